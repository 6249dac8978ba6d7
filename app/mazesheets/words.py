"""Sentences for people, written in English and translated only when they are shown."""

from collections.abc import Callable, Mapping
from typing import Self

Translate = Callable[[str], str]


def N_(message: str) -> str:
    """Mark `message` for the translation catalogues."""
    return message


class Phrase(str):
    """A value in a sentence that is itself to be translated."""


class Names(str):
    """Names of options or choices, as a link has them. A page shows their `labels` instead."""

    labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, labels: Mapping[str, str]) -> Self:
        names = cls(", ".join(labels))
        names.labels = tuple(labels.values())
        return names


class Refusal(ValueError):
    """A request that cannot be met: the parameter to change, and a sentence that says how."""

    def __init__(self, parameter: str, message: str, /, **values: object) -> None:
        super().__init__(parameter, message)
        self.parameter = parameter
        self.message = message
        self.values = values
        self.others: list[Refusal] = []
        self.remedy: dict[str, object] = {}
        self.advice: list[Refusal] = []  # says what the message does not, of the remedy

    def remedied_by(self, **changes: object) -> Self:
        """With the parameters that follow its advice. None stands for leaving one out."""
        self.remedy = changes
        return self

    @property
    def each(self) -> list["Refusal"]:
        """This fault and any others found with it, so that one round can mend them all."""
        return [self, *self.others]

    def sentence(self, translate: Translate = str) -> str:
        values = {name: _worded(value, translate) for name, value in self.values.items()}
        advice = (each.sentence(translate) for each in self.advice)
        return " ".join([translate(self.message).format_map(values), *advice])

    def __str__(self) -> str:
        return "\n".join(f"{fault.parameter}: {fault.sentence()}" for fault in self.each)


def _worded(value: object, translate: Translate) -> object:
    if isinstance(value, Refusal):
        return value.sentence(translate)
    if isinstance(value, Names) and translate is not str:
        return ", ".join(map(translate, value.labels))
    return translate(value) if isinstance(value, Phrase) else value


class TooLarge(Refusal):
    """A file or a request over its limit."""
