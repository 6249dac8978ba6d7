"""The kinds of value that an option can hold, and how each is read from what people type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar, NamedTuple, Protocol

from mazesheets.core.rng import MAX_SEED
from mazesheets.options.text import is_garbled, plain_digits
from mazesheets.words import N_, Refusal


class Values(Protocol):
    @property
    def widget(self) -> str:
        """The macro in `site/widgets.html` that asks for it."""

    def read(self, name: str, text: str) -> object:
        """The value that `text` stands for, or a `Refusal` about the option `name`."""

    def schema(self) -> dict[str, Any]:
        """Its JSON schema."""


def whole_number(text: str) -> int | None:
    # A spreadsheet may write 20 as 20.0 or 20,00. With three zeros it could mean thousands.
    match = re.fullmatch(r"\+?0*([0-9]{1,18})(?:[.,]00?)?", plain_digits(text))
    return int(match[1]) if match else None


@dataclass(frozen=True)
class Whole:
    least: int
    most: int
    widget: ClassVar = "number"

    def read(self, name: str, text: str) -> int:
        number = whole_number(text)
        if number is None or not self.least <= number <= self.most:
            message = N_("Use a whole number from {least} to {most}.")
            raise Refusal(name, message, least=self.least, most=self.most)
        return number

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


def _as_name(text: str) -> str:
    name = re.sub(r"(?<=\d)\s*[x×]\s*(?=\d)", "x", text.lower())
    return re.sub(r"[\s_–-]+", "-", name).replace("center", "centre")


@dataclass(frozen=True)
class Choice:
    labels: Mapping[Any, str]  # by value: a name, or a whole number
    widget: str = "select"
    hints: Mapping[Any, str] = field(default_factory=dict)

    def value_of(self, text: str) -> object:
        """The one with this name or label, if any."""
        wanted, number = _as_name(text), whole_number(text)
        by_name = (each for each in self.labels if each == number or str(each).lower() == wanted)
        by_label = (value for value, label in self.labels.items() if _as_name(label) == wanted)
        return next(chain(by_name, by_label), None)

    def number_of(self, value: Any) -> int:
        """As a sheet's code holds it."""
        return list(self.labels).index(value)

    def numbered(self, number: int) -> str:
        return str(list(self.labels)[number])

    def read(self, name: str, text: str) -> object:
        if (found := self.value_of(text)) is not None:
            return found
        choices = ", ".join(map(str, self.labels))
        raise Refusal(name, N_("Choose one of: {choices}."), choices=choices)

    def schema(self) -> dict[str, Any]:
        values = list(self.labels)
        return {"type": "string" if isinstance(values[0], str) else "integer", "enum": values}


class Flag:
    widget: ClassVar = "checkbox"

    def read(self, name: str, text: str) -> bool:
        if text.lower() in ("true", "1", "yes", "on"):
            return True
        if text.lower() in ("false", "0", "no", "off"):
            return False
        raise Refusal(name, N_("Use true or false."))

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


@dataclass(frozen=True)
class Text:
    longest: int
    widget: str = "text"

    def read(self, name: str, text: str) -> object:
        if len(text) > self.longest:
            message = N_("Use at most {most} characters; this has {length}.")
            raise Refusal(name, message, most=self.longest, length=len(text))
        if is_garbled(text):
            raise Refusal(name, N_("Some letters arrived garbled. Type them again, or use UTF-8."))
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest}


class Seed(Text):
    """A number if it can be one, else the text, which stays readable in the link."""

    def read(self, name: str, text: str) -> object:
        super().read(name, text)
        return int(text) if re.fullmatch("[0-9]+", text) and int(text) <= MAX_SEED else text


class XY(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Place:
    """A cell, by its index or by its column and row."""

    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> int | XY:
        text = plain_digits(text)
        match re.fullmatch(r"[(\[]?\s*([0-9]{1,9})(?:\s*[,;，،\s]\s*([0-9]{1,9}))?\s*[)\]]?", text):
            case None:
                raise Refusal(name, N_("Give a column and row such as 0,3, or a cell's number."))
            case found if found[2] is None:
                return int(found[1])
            case found:
                return XY(int(found[1]), int(found[2]))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9]+(,[0-9]+)?$"}
