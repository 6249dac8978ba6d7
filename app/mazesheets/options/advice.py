"""The search for what would mend a refusal. Each change is tried before it is advised."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple, Self, TypeVar

from mazesheets.options.option import Option
from mazesheets.options.schema import ByName, Options
from mazesheets.options.shape import GRID, LOGO, MASK, RINGS, SHAPE, TEXT
from mazesheets.words import N_, Phrase, Refusal

T = TypeVar("T")
Trial = Callable[[Options], object]  # raises a `Refusal` if these options give no sheet

MOST_TRIES = 30  # of ordinary changes, and as many again of last resorts
_SIDES = "width", "height"


class Change(NamedTuple):
    parameters: ByName  # None leaves one out
    size_words: Refusal | None = None  # if there is more to say of its size than "make it so"
    is_last_resort: bool = False


class Misfit(Refusal):
    """A request that passes a limit or lacks room. Its message leaves what to do to `advice`."""

    changes: Iterable[Change] = ()

    def mended_by(self, *changes: Iterable[Change]) -> Self:
        """With changes that might mend it, the gentlest first. They are read only as needed."""
        self.changes = chain(*changes)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """It leaves a worker process without its untried changes, which cannot be pickled."""
        return type(self), self.args, self.__dict__ | {"changes": ()}


def advised(make: Callable[[Options], T], options: Options, trial: Trial | None = None) -> T:
    """What `make` gives; or its refusal, with the fewest changes that pass a cheaper `trial`."""
    try:
        return make(options)
    except Refusal as refusal:
        raise with_advice(refusal, options, trial or make) from None


def with_advice(refusal: Refusal, options: Options, trial: Trial) -> Refusal:
    """`refusal`, with a remedy that passes `trial`, in words too; or else with none."""
    if not (refusal.remedy or isinstance(refusal, Misfit)):
        return refusal  # a slip that only its author can put right
    said = {} if isinstance(refusal, Misfit) else refusal.remedy
    remedy = _together(plan := _mending(refusal, options, trial))
    unsaid = {name: value for name, value in remedy.items() if (name, value) not in said.items()}
    if unsaid.keys() & _SIDES:
        unsaid |= {side: remedy[side] for side in _SIDES}
    # A later change may alter what is true of an earlier one's size.
    refusal.advice = list(_in_words(options, unsaid, plan[-1].size_words if plan else None))
    # A size that mends it is no reason to blame another field than the one that needs it.
    if refusal.advice and not said and remedy != refusal.remedy:
        refusal.parameter = refusal.advice[0].parameter
    return refusal.remedied_by(**remedy)


def _mending(refusal: Refusal, options: Options, trial: Trial) -> list[Change]:
    """Breadth first: a change that only meets another refusal is tried with that one's changes."""
    waiting, last_resorts = deque([(list[Change](), refusal)]), []
    seen: list[ByName] = [{}]

    def plans() -> Iterator[list[Change]]:
        while waiting:
            earlier, fault = waiting.popleft()
            for change in _changes_for(fault, options.patched(**_together(earlier))):
                if (parameters := _together(plan := [*earlier, change])) not in seen:
                    seen.append(parameters)
                    if change.is_last_resort:
                        last_resorts.append(plan)
                    else:
                        yield plan

    for plan in chain(islice(plans(), MOST_TRIES), islice(last_resorts, MOST_TRIES)):
        try:
            trial(options.as_if_given(**_together(plan)))
        except Refusal as fault:
            waiting.append((plan, fault))
        else:
            return plan
    return []


def _changes_for(refusal: Refusal, options: Options) -> Iterator[Change]:
    """Its own; then doing without the setting that it blames, and without any shape or size."""
    if refusal.remedy:
        yield Change(refusal.remedy)
    if isinstance(refusal, Misfit):
        yield from refusal.changes
    elif blamed := options.schema.options.get(refusal.parameter):
        yield from resetting(options, blamed) if blamed.name not in _SIDES else ()
    if any(options.values[side] for side in options.given & {*_SIDES}):
        yield Change(dict.fromkeys(_SIDES))
    yield from resetting(options, RINGS, LOGO, TEXT, MASK, SHAPE, GRID)


def _together(changes: Iterable[Change]) -> ByName:
    return {name: value for change in changes for name, value in change.parameters.items()}


def _in_words(options: Options, changes: ByName, size_words: Refusal | None) -> Iterator[Refusal]:
    """A sentence for each, in the form's terms."""
    for name, value in changes.items():
        option = options.schema.options[name]
        field, labels = Phrase(option.label), getattr(option.values, "labels", {})
        if name == "width" and value:
            size = {side: changes[side] for side in _SIDES}
            yield size_words or Refusal(name, N_("Make the size {width}x{height}."), **size)
        elif name == "width":
            yield Refusal(name, N_("Clear the width and the height."))
        elif name == "height":
            continue
        elif value is None:
            yield Refusal(name, N_("Clear “{field}”."), field=field)
        elif value is False:
            yield Refusal(name, N_("Turn off “{field}”."), field=field)
        else:
            words = Phrase(labels[value]) if value in labels else value
            yield Refusal(name, N_("Set “{field}” to {value}."), field=field, value=words)


def setting(option: Option[Any], value: object) -> Change:
    return Change({option.name: value})


def resetting(options: Options, *fields: Option[Any]) -> Iterator[Change]:
    """Each of `fields` that is set, put back as the form first had it."""
    for option in (option for option in fields if option.name in options.given):
        usual = options.schema.defaults.get(option.name)
        if option.name in options.schema.options and options[option] not in (None, usual):
            is_chosen = usual is False or usual in getattr(option.values, "labels", ())
            yield setting(option, usual if is_chosen else None)
