"""How an option is declared, and how a group of them relates to its link."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any, Self
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict

from mazesheets.options.values import Values
from mazesheets.words import N_, Refusal


@dataclass(frozen=True, eq=False)
class Option:
    """Stands in a field's `Annotated`, and tells the form, the API and the command about it."""

    label: str
    values: Values
    section: str  # where the form shows it
    doc: str  # for programmers, in the API's reference and `--help`
    _: KW_ONLY
    hint: str = ""  # for teachers, under the field
    blank: str = ""  # what leaving it empty means
    example: object = None
    # It applies only while each of these other options has one of the given values.
    only_with: Mapping[str, Collection[object]] = field(default_factory=dict)
    # The form lets go of its value when one of these changes.
    follows: tuple[str, ...] = ()
    # Why one of its choices cannot be had with the other options, if it cannot.
    obstacle: Callable[[Any, Any], str | None] = lambda options, choice: None
    kept: bool = False  # once given, it stays in the link even at its default


class Group(BaseModel):
    """Some options. A kind of sheet inherits the groups that it takes."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    @cache
    def declared(cls) -> dict[str, Option]:
        return {name: info.metadata[0] for name, info in cls.model_fields.items()}

    @classmethod
    @cache
    def defaults(cls) -> dict[str, Any]:
        return {name: info.default for name, info in cls.model_fields.items()}

    @classmethod
    def completed(cls, given: dict[str, Any]) -> Self:
        """Options from values that are each valid: fill in the rest, and check how they combine."""
        chosen = cls.model_validate(given)
        options = cls.model_construct(set(given), **chosen.implied() | given).settled()
        for name in options.parameters():
            for other, values in cls.declared()[name].only_with.items():
                if getattr(options, other) not in values:
                    message = N_("This works only when {other} is one of: {choices}.")
                    raise Refusal(
                        name, message, other=other, choices=", ".join(map(as_text, values))
                    )
        return options

    def revised(self, **changes: object) -> Self:
        """As if `changes` had been given too: what was not chosen follows them."""
        return self.completed(
            {name: getattr(self, name) for name in self.model_fields_set} | changes
        )

    def implied(self) -> dict[str, Any]:
        """Defaults that other options change. Groups add theirs to `super()`'s."""
        return {}

    def settled(self) -> Self:
        """With conflicts between options resolved or refused. Groups extend `super()`'s."""
        return self

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def applies(self, name: str) -> bool:
        needs = self.declared()[name].only_with
        return all(getattr(self, other) in values for other, values in needs.items())

    def section(self, title: str) -> list[str]:
        return [name for name, option in self.declared().items() if option.section == title]

    def offers(self, section: str) -> bool:
        return any(map(self.applies, self.section(section)))

    def parameters(self) -> dict[str, str]:
        """The fewest parameters that give these options again."""
        usual = self.defaults() | self.implied()
        # A chosen size must still override the level of each pupil, or of each maze in a pack.
        kept = self._kept() & self.model_fields_set
        return {
            name: as_text(value) for name, value in self if value != usual[name] or name in kept
        }

    @classmethod
    @cache
    def _kept(cls) -> set[str]:
        options = cls.declared().items()
        return {name for name, option in options if option.kept or "level" in option.follows}

    def query(self) -> str:
        return urlencode(self.parameters(), safe=",")


def as_text(value: object) -> str:
    """A value as a link or a form field holds it."""
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)
