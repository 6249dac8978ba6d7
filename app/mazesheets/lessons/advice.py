"""Advice for a lesson that is too much for its limits or its paper, tried before it is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from math import isqrt
from typing import Any, NamedTuple, TypeVar

from mazesheets.options.option import Option
from mazesheets.options.paper import INSTRUCTIONS, ORIENTATION, PAPER, TITLE
from mazesheets.options.schema import Options
from mazesheets.options.shape import GRID, LOGO, MASK, RINGS, SHAPE, TEXT, size_of, sized
from mazesheets.words import N_, Phrase, Refusal, Translate

T = TypeVar("T")
MOST_TRIES = 60


class Change(NamedTuple):
    parameters: dict[str, Any]
    advice: Refusal  # the field to change, and the sentence that says how


class Excess(Refusal):
    """A limit that was passed. `changes` are those that might mend it, the gentlest first."""

    changes: Sequence[Change] = ()
    advice: Sequence[Refusal] = ()

    def mended_by(self, *changes: Change) -> "Excess":
        self.changes = changes
        return self

    def sentence(self, translate: Translate = str) -> str:
        return " ".join(
            [super().sentence(translate), *(a.sentence(translate) for a in self.advice)]
        )


def advised(
    make: Callable[[Options], T], options: Options, trial: Callable[[Options], object] | None = None
) -> T:
    """What `make` gives; or its refusal, with the fewest changes that pass `trial`."""
    try:
        return make(options)
    except Excess as excess:
        if changes := _mending(trial or make, options, excess.changes):
            excess.parameter = changes[0].advice.parameter
            excess.advice = [change.advice for change in changes]
            excess.remedied_by(**_together(changes))
        raise excess.mended_by() from None


def _mending(
    trial: Callable[[Options], object], options: Options, first: Sequence[Change]
) -> Sequence[Change]:
    """Breadth first: a change that only meets another limit is tried with that one's changes."""
    plans: list[tuple[Change, ...]] = [(change,) for change in first]
    for tries, plan in enumerate(plans):
        if tries == MOST_TRIES:
            break
        try:
            trial(options.as_if_given(**_together(plan)))
        except Excess as excess:
            longer = [(*plan, change) for change in excess.changes]
            plans += filter(_changes_each_field_once, longer)
        except Refusal:
            continue
        else:
            return plan
    return ()


def _changes_each_field_once(plan: Sequence[Change]) -> bool:
    return all(a.parameters.keys().isdisjoint(b.parameters) for a, b in combinations(plan, 2))


def _together(changes: Iterable[Change]) -> dict[str, Any]:
    return {name: value for change in changes for name, value in change.parameters.items()}


def setting(option: Option[Any], value: object, words: str | None = None) -> Change:
    message = N_("Set “{field}” to {value}.")
    advice = Refusal(option.name, message, field=Phrase(option.label), value=words or value)
    return Change({option.name: value}, advice)


def resetting(options: Options, *fields: Option[Any]) -> Iterator[Change]:
    """Each of `fields` that is set, put back as the form first had it."""
    for option in fields:
        usual = options.schema.defaults[option.name]
        if option.name not in options.given or options[option] == usual:
            continue
        if label := getattr(option.values, "labels", {}).get(usual):
            yield setting(option, usual, Phrase(label))
        else:
            advice = Refusal(option.name, N_("Clear “{field}”."), field=Phrase(option.label))
            yield Change({option.name: None}, advice)


def smaller(options: Options, cells: int, side: int) -> Iterator[Change]:
    """Sizes of at most so many `cells`, in much the same proportions; then plainer shapes."""
    width, height = (min(each, side) for each in size_of(options))
    if not options[RINGS]:
        for most in (cells, cells * 2 // 3, cells // 3, cells // 6):
            across = min(width, max(isqrt(most * width // height), 2))
            size = across, min(height, max(most // across, 2))
            if size != size_of(options):
                message = N_("Make the size {width}x{height}.")
                yield Change(sized(size), Refusal("width", message, **sized(size)))
    yield from resetting(options, RINGS, TEXT, MASK, LOGO, SHAPE, GRID)


def no_room(options: Options) -> Excess:
    width, height = size_of(options)
    return Excess("width", N_("The frames would be too small.")).mended_by(
        *resetting(options, PAPER, ORIENTATION),
        *smaller(options, width * height, max(width, height)),
        *resetting(options, INSTRUCTIONS, TITLE),
    )
