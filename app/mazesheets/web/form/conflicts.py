"""Dropping the earlier settings that conflict with the latest change to a form."""

from collections.abc import Collection, Iterator
from itertools import combinations

from mazesheets.options.option import Section, as_text
from mazesheets.options.schema import Schema
from mazesheets.web.form.fields import Parameters, fill
from mazesheets.words import Refusal

_NEVER_DROPPED = ("sheet", "seed", "edition", "lang")
_SIDES = {"width", "height"}


def changed(schema: Schema, link: Parameters, changes: Parameters) -> Parameters:
    """`link` with `changes`, and without what follows them or no longer applies."""
    changes = dict.fromkeys(_followers(schema, changes), "") | changes
    for name, option in schema.options.items():
        if any(
            other in changes and not _is_among(changes[other], allowed)
            for other, allowed in option.only_with.items()
        ):
            changes.setdefault(name, "")
    return {name: text for name, text in (link | changes).items() if text}


def _is_among(text: str, allowed: Collection[object]) -> bool:
    return text in allowed or text in map(as_text, allowed)


def _followers(schema: Schema, changes: Collection[str]) -> set[str]:
    """The options whose values a change of these replaces."""
    found = set[str]()
    for name, option in schema.options.items():
        # Of two that follow each other, the one that was dropped does not take the other with it.
        if name not in changes and any(
            other in changes or (other in found and name not in schema.options[other].follows)
            for other in option.follows
        ):
            found.add(name)
    return found


def is_content(schema: Schema, name: str) -> bool:
    """Whether it holds her own words or picture, and is no mere setting."""
    option = schema.options[name]
    is_free = option.values.widget in ("text", "textarea", "questions", "picture")
    return is_free and option.section is not Section.ENDS


def reconciled(
    schema: Schema, link: Parameters, latest: Collection[str], known: list[Refusal]
) -> Parameters:
    """`link` without the settings in the way of `latest`; or as it is, if that would not help.

    The `known` faults were there before the change, and keep what she typed.
    """
    tried = link
    while faults := _new_faults(schema, tried, known):
        ways = _ways_out(schema, tried, faults[0], latest)
        better = (way for way in ways if not _among(faults[0], fill(schema, way).faults))
        if (found := next(better, None)) is None:
            return link
        tried = found
    return tried


def _new_faults(schema: Schema, link: Parameters, known: list[Refusal]) -> list[Refusal]:
    return [fault for fault in fill(schema, link).faults if not _among(fault, known)]


def _among(fault: Refusal, faults: list[Refusal]) -> bool:
    return (fault.parameter, fault.message) in [(each.parameter, each.message) for each in faults]


def _ways_out(
    schema: Schema, link: Parameters, fault: Refusal, latest: Collection[str]
) -> Iterator[Parameters]:
    """`link` less one setting: first what `fault` blames, then what that needs, the level last.

    A choice that was just picked from a list always wins, over her words and several settings.
    """
    schema = schema.for_link(link)
    blamed, needed = [fault.parameter, *fault.remedy], _needs(schema, fault.parameter)
    is_picked = fault.parameter in latest and hasattr(
        schema.options[fault.parameter].values, "labels"
    )
    free = [
        name
        for name in sorted(link, key=lambda n: (n not in blamed, n not in needed, n == "level"))
        if name in schema.options and name not in _NEVER_DROPPED
        if _with_other_side(name).isdisjoint(latest)
    ]
    ways = [[name] for name in free if name in fault.remedy or not is_content(schema, name)]
    if is_picked:
        shaping = [name for name in free if schema.options[name].shapes_puzzle]
        ways += (list(some) for count in (1, 2, 3) for some in combinations(shaping, count))
    for names in ways:
        gone = set[str]().union(*map(_with_other_side, names))
        yield {other: text for other, text in link.items() if other not in gone}


def _with_other_side(name: str) -> set[str]:
    return _SIDES if name in _SIDES else {name}


def _needs(schema: Schema, name: str) -> Collection[str]:
    return schema.options[name].only_with if name in schema.options else ()
