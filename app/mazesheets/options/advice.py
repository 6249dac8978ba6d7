"""The search for what would fit. Each change is tried before it is advised."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, Self, TypeVar

from mazesheets.options.option import Option
from mazesheets.options.schema import Options
from mazesheets.words import N_, Phrase, Refusal, Translate

T = TypeVar("T")
MOST_TRIES = 60


class Change(NamedTuple):
    parameters: dict[str, Any]  # None leaves one out
    advice: Refusal | None = None  # the field and the sentence, unless the refusal has said it


class Misfit(Refusal):
    """A request that passes a limit, or is too much for its paper."""

    changes: Iterable[Change] = ()
    advice: Sequence[Refusal] = ()

    def mended_by(self, *changes: Iterable[Change]) -> Self:
        """With changes that might mend it, the gentlest first. They are read only as needed."""
        self.changes = chain(*changes)
        return self

    def sentence(self, translate: Translate = str) -> str:
        advice = [each.sentence(translate) for each in self.advice]
        return " ".join([super().sentence(translate), *advice])

    def __reduce__(self) -> tuple[Any, ...]:
        """It leaves a worker process without its untried changes, which cannot be pickled."""
        return type(self), self.args, self.__dict__ | {"changes": ()}


def advised(
    make: Callable[[Options], T], options: Options, trial: Callable[[Options], object] | None = None
) -> T:
    """What `make` gives; or its refusal, with the fewest changes that pass a cheaper `trial`."""
    try:
        return make(options)
    except Misfit as misfit:
        changes = _mending(trial or make, options, misfit.changes)
        misfit.advice = [change.advice for change in changes if change.advice]
        misfit.parameter = (misfit.advice or [misfit])[0].parameter
        raise misfit.remedied_by(**_together(changes)) from None


def _mending(
    trial: Callable[[Options], object], options: Options, first: Iterable[Change]
) -> list[Change]:
    """Breadth first: a change that only meets another limit is tried with that one's changes."""
    waiting = deque([(list[Change](), first)])

    def plans() -> Iterator[list[Change]]:
        while waiting:
            earlier, changes = waiting.popleft()
            changed = _together(earlier).keys()
            yield from ([*earlier, one] for one in changes if changed.isdisjoint(one.parameters))

    for plan in islice(plans(), MOST_TRIES):
        try:
            trial(options.as_if_given(**_together(plan)))
        except Misfit as misfit:
            waiting.append((plan, misfit.changes))
        except Refusal:
            continue
        else:
            return plan
    return []


def _together(changes: Iterable[Change]) -> dict[str, Any]:
    return {name: value for change in changes for name, value in change.parameters.items()}


def setting(option: Option[Any], value: object, words: str | None = None) -> Change:
    message = N_("Set “{field}” to {value}.")
    advice = Refusal(option.name, message, field=Phrase(option.label), value=words or value)
    return Change({option.name: value}, advice)


def resetting(options: Options, *fields: Option[Any]) -> Iterator[Change]:
    """Each of `fields` that is set, put back as the form first had it."""
    chosen = options.parameters()
    for option in (option for option in fields if option.name in chosen):
        usual = options.schema.defaults[option.name]
        if label := getattr(option.values, "labels", {}).get(usual):
            yield setting(option, usual, Phrase(label))
        else:
            message = N_("Turn off “{field}”.") if usual is False else N_("Clear “{field}”.")
            advice = Refusal(option.name, message, field=Phrase(option.label))
            yield Change({option.name: False if usual is False else None}, advice)
