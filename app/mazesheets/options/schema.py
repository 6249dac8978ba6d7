"""Which options a kind of sheet takes, and how the value of each is found: see `Schema.resolve`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, TypeVar, cast
from urllib.parse import urlencode

from mazesheets.options.option import Option, as_text
from mazesheets.options.values import Choice
from mazesheets.words import N_, Names, Refusal

T = TypeVar("T")
ByName = dict[str, Any]


class Levels(NamedTuple):
    """The levels that a sheet has, given its other options."""

    span: range
    has_ages: bool  # False if the teacher's own content decides whom it suits


@dataclass(frozen=True)
class Group:
    """Options that belong together, and what they mean for those of the groups before it."""

    options: Sequence[Option[Any]] = ()
    defaults: Mapping[Option[Any], object] = field(default_factory=dict)
    redeclares: Sequence[Option[Any]] = ()  # with other words or choices
    cannot: Mapping[Option[Any], str] = field(default_factory=dict)  # with the reason why
    # By name, the part of an option's values that is of use here. Only the references read it.
    bounds: Mapping[str, range] = field(default_factory=dict)
    # Defaults that depend on what was given. Every group's suggestions see them.
    presumes: Callable[["Options"], ByName] = lambda options: {}
    # Values for what was not given, from what was given and what earlier groups suggest.
    suggests: Callable[["Options", ByName], ByName] = lambda options, earlier: {}
    check: Callable[["Options"], None] = lambda options: None  # raises a `Refusal`
    forces: Callable[["Options"], ByName] = lambda options: {}  # even over what was given
    # Values that count as given in place of those that were, so that the rest follow from them.
    rereads: Callable[["Options"], ByName] = lambda options: {}
    levels: Callable[["Options"], "Levels"] | None = None  # the last group with any decides


class Schema:
    """A list of groups, under a name of its own."""

    _by_name: ClassVar[dict[str, "Schema"]] = {}

    def __init__(self, name: str, groups: Iterable[Group]) -> None:
        self.name, self.groups = name, tuple(groups)
        own = [option for group in self.groups for option in group.options]
        _all_differ(name, [option.name for option in own])
        _all_differ("schemas", [*self._by_name, name])
        self.options = {option.name: option for option in own}
        self.defaults = {option.name: option.default for option in own}
        for group in self.groups:
            self.options |= {option.name: option for option in group.redeclares}
            self.defaults |= {option.name: value for option, value in group.defaults.items()}
        self.cannot = {option.name for group in self.groups for option in group.cannot}
        self._by_name[name] = self

    def resolve(self, given: ByName) -> "Options":
        """Options from values that are each valid.

        A value is what was given; else what the level or another option suggests; else the default.
        """
        defaults = self._defaults_beside(Options(self, self.defaults | given, given.keys()))
        usual = self.usual(Options(self, defaults | given, given.keys()))
        options = Options(self, usual | given, frozenset(given))
        for group in self.groups:
            if instead := group.rereads(options):
                return self.resolve(given | instead)
        for group in reversed(self.groups):  # a kind's own reasons are the most helpful
            for option, reason in group.cannot.items():
                if options[option] != defaults[option.name]:
                    raise Refusal(option.name, reason).remedied_by(**{option.name: None})
            group.check(options)
        for group in self.groups:
            options = options.patched(**group.forces(options))
        _refuse_what_does_not_apply(options)
        return options

    def usual(self, options: "Options") -> ByName:
        """What each option is, beside the others in `options`, if it is not given."""
        suggested: ByName = {}
        for group in self.groups:
            suggested |= group.suggests(options, suggested)
        open_to_it = (self.options.keys() - self.cannot) & suggested.keys()
        return self._defaults_beside(options) | {name: suggested[name] for name in open_to_it}

    def _defaults_beside(self, options: "Options") -> ByName:
        presumed = (pair for group in self.groups for pair in group.presumes(options).items())
        return self.defaults | {name: value for name, value in presumed if name in self.options}

    def for_link(self, parameters: Mapping[str, str]) -> "Schema":
        """The schema that reads `parameters`. Only a class set has one for each kind of puzzle."""
        return self

    @classmethod
    def named(cls, name: str) -> "Schema":
        return cls._by_name[name]

    def __reduce__(self) -> tuple[Callable[[str], "Schema"], tuple[str]]:
        """Its functions cannot be pickled, so it goes to a worker process by name."""
        return Schema.named, (self.name,)


@dataclass(frozen=True)
class Options:
    """The value of each option of a schema, as in `options[WIDTH]`."""

    schema: Schema
    values: ByName
    given: Set[str]

    def __getitem__(self, option: Option[T]) -> T:
        """An option that the schema does not take has its default."""
        return cast(T, self.values.get(option.name, option.default))

    def resolved(self) -> "Options":
        return self.schema.resolve(self.given_to(self.schema))

    def as_if_given(self, **changes: object) -> "Options":
        """Resolved again with `changes`, so that what was not given follows them. None un-gives."""
        given = self.given_to(self.schema) | changes
        return self.schema.resolve({name: v for name, v in given.items() if v is not None})

    def patched(self, **changes: object) -> "Options":
        """With `changes` and nothing else changed or checked."""
        return replace(self, values=self.values | changes, given=self.given | changes.keys())

    def following(self, suggestions: ByName) -> "Options":
        """Patched with each of `suggestions` that is not about a given value."""
        return self.patched(**{n: v for n, v in suggestions.items() if n not in self.given})

    def given_to(self, schema: Schema) -> ByName:
        """The given values that `schema` takes too."""
        return {name: self.values[name] for name in self.given & schema.options.keys()}

    def applies(self, name: str) -> bool:
        needs = self.schema.options[name].only_with.items()
        is_met = all(self.values.get(other) in values for other, values in needs)
        return is_met and name not in self.schema.cannot

    def section(self, *titles: str) -> list[str]:
        declared = self.schema.options.items()
        return [name for title in titles for name, each in declared if each.section == title]

    def parameters(self) -> dict[str, str]:
        """The fewest parameters that give these options again."""
        usual = self.schema.usual(self)
        return {
            name: as_text(self.values[name])
            for name, option in self.schema.options.items()
            if self.values[name] != usual[name] or (name in self.given and option.stays_in_link)
        }

    def query(self) -> str:
        return urlencode(self.parameters(), safe=",")


def _all_differ(owner: str, names: list[str]) -> None:
    if twice := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"{owner}: {', '.join(twice)} declared twice")


def _refuse_what_does_not_apply(options: Options) -> None:
    for name in options.parameters():
        for other, values in options.schema.options[name].only_with.items():
            if options.values.get(other) not in values:
                raise _needs(name, options.schema.options[other], values).remedied_by(
                    **{name: None}
                )


def _needs(name: str, other: Option[Any], values: Collection[object]) -> Refusal:
    labels = other.values.labels if isinstance(other.values, Choice) else {}
    choices = Names.of({as_text(value): labels.get(value, as_text(value)) for value in values})
    message = N_("This does not go with {other}. Leave out one of them.")
    if choices:
        message = N_("This works only when {other} is one of: {choices}.")
    return Refusal(name, message, other=Names.of({other.name: other.label}), choices=choices)
