"""Which edition a link means when it names none. Links had none before edition 2."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from mazesheets.options.edition import EDITION
from mazesheets.options.option import Option
from mazesheets.options.schema import Schema
from mazesheets.options.seed import SEED
from mazesheets.options.text import clean
from mazesheets.options.values import Choice
from mazesheets.words import Refusal

# What edition 1 had. Later options take higher numbers in a code, and choices grow at their end.
_KINDS = {
    *("maze", "tracing", "boxes", "multiples", "sorting", "spelling", "quiz", "picture"),
    *("steps", "compare", "booklet"),
}
_LAST_OPTION = 42
_LAST_CHOICES = {
    "algorithm": "division",
    "grid": "kite",
    "path": "winding",
    "path_width": "narrow",
    "rule": "letter",
    "scene": "seasons",
    "shape": "cat",
    "topic": "unknowns-on-both-sides",
}


def with_edition(schema: Schema, parameters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A link's parameters, with `edition=1` added if it can be a link of that edition."""
    pairs = list(parameters)
    given = {name: clean(text) for name, text in pairs if clean(text)}
    is_first = EDITION.name not in given and _is_of_first_edition(schema.for_link(given), given)
    return [*pairs, (EDITION.name, "1")] if is_first else pairs


def needs_later_edition(schema: Schema, given: Mapping[str, str]) -> bool:
    """Whether a value that shapes the puzzle is one that edition 1 lacks."""
    return any(_is_later(option, given[option.name]) for option in _shaping(schema, given))


def _is_of_first_edition(schema: Schema, given: Mapping[str, str]) -> bool:
    is_fixed = SEED.name in given if SEED.name in schema.options else bool(_shaping(schema, given))
    kind = schema.name.split()[-1]  # a class set's schema is named after its kind too
    return is_fixed and kind in _KINDS and not needs_later_edition(schema, given)


def _shaping(schema: Schema, given: Mapping[str, str]) -> list[Option[Any]]:
    return [each for each in schema.options.values() if each.shapes_puzzle and given.get(each.name)]


def _is_later(option: Option[Any], text: str) -> bool:
    if isinstance(option.code, int) and option.code > _LAST_OPTION:
        return True
    if isinstance(option.values, Choice) and option.name in _LAST_CHOICES:
        with suppress(Refusal, ValueError):  # a bad value is refused when the link is read
            chosen, last = option.values.read(option.name, text), _LAST_CHOICES[option.name]
            return option.values.number_of(chosen) > option.values.number_of(last)
    return False
