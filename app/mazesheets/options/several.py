"""A choice of one or more, with commas between them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from mazesheets.options.values import Choice
from mazesheets.words import N_, Names, Refusal

BASE = 512  # of the number that a code holds, with a digit for each choice


@dataclass(frozen=True)
class Several(Choice):
    most: int = 8
    near: Callable[[str], Iterable[str]] = lambda text: ()  # the names that `text` may mean

    def read(self, name: str, text: str) -> str:
        """In the order of `labels`, so that one choice has one link."""
        whole = self.value_of(text)  # a label may hold a comma
        parts = [text] if whole else list(filter(None, map(str.strip, re.split("[,;]", text))))
        chosen = {self._one(name, part) for part in parts or [text]}
        if len(chosen) > self.most:
            raise Refusal(name, N_("Choose at most {most}."), most=self.most)
        return ",".join(each for each in self.labels if each in chosen)

    def _one(self, name: str, text: str) -> object:
        if found := self.value_of(text):
            return found
        if near := {each: self.labels[each] for each in self.near(text)}:
            message = N_("There is no “{typed}”. Did you mean: {near}?")
            raise Refusal(name, message, typed=text[:40], near=Names.of(near))
        return super().read(name, text)

    def schema(self) -> dict[str, Any]:
        name = f"({'|'.join(self.labels)})"
        return {"type": "string", "pattern": f"^{name}(,{name}){{0,{self.most - 1}}}$"}

    def number_of(self, value: Any) -> int:
        """One alone has the number that it has in a `Choice`. No later digit is 0, as they rise."""
        digits = map(super().number_of, value.split(","))
        return sum(digit * BASE**place for place, digit in enumerate(digits))

    def numbered(self, number: int) -> str:
        rest, digit = divmod(number, BASE)
        return super().numbered(digit) + (f",{self.numbered(rest)}" if rest else "")


@dataclass(frozen=True)
class AnyOf(Collection[object]):
    """For `only_with`: the values of a `Several` that include one of these names."""

    names: Collection[str]

    def __contains__(self, value: object) -> bool:
        return any(name in self.names for name in str(value).split(","))

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)
