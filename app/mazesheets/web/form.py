"""The form's state: what a link puts in each field, and which link a submitted form means.

A browser sends every field, but only those that the teacher changed should count as chosen: the
rest must stay free to follow other options. So the form carries the link that it was filled from,
and a submission is read as changes to that link.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from starlette.datastructures import ImmutableMultiDict

from mazesheets.options.lines import Lines
from mazesheets.options.option import Section, as_text
from mazesheets.options.reading import cleaned, names, read
from mazesheets.options.schema import Options, Schema
from mazesheets.options.text import clean
from mazesheets.words import Refusal

Parameters = dict[str, str]

# One choice on the form stands for two parameters.
VIEWS = {
    "plain": {"endpoints": "false", "solution": "false"},
    "endpoints": {"endpoints": "true", "solution": "false"},
    "solution": {"endpoints": "true", "solution": "true"},
}
_WITHOUT_FIELDS = (Section.VIEW, Section.HIDDEN)


class Filled(NamedTuple):
    options: Options  # from the parameters that could be read
    values: Parameters  # each field's text; a faulty one keeps what was typed
    faults: list[Refusal]


def known(schema: Schema, query: Mapping[str, str] | Iterable[tuple[str, str]]) -> Parameters:
    """A page ignores what is blank or not its own, such as `utm_source`."""
    wanted = names(schema)
    return {name: text for name, text in dict(query).items() if name in wanted and clean(text)}


def is_long(schema: Schema) -> bool:
    """Whether the form must be posted: it sends each text twice, as its field and in its link."""
    return any(isinstance(option.values, Lines) for option in schema.options.values())


def fill(schema: Schema, link: Parameters) -> Filled:
    usable, faults = dict(link), list[Refusal]()
    while True:
        try:
            options = read(schema, usable.items())
            break
        except Refusal as refusal:
            faults += refusal.each
            faulty = {fault.parameter for fault in refusal.each} & usable.keys() or usable.keys()
            usable = {name: text for name, text in usable.items() if name not in faulty}
    values = {name: as_text(value) for name, value in options.values.items()}
    values |= {
        name: cleaned(schema.for_link(link), name, text)
        for name, text in link.items()
        if name not in usable
    }
    if "solution" in values:
        chosen = (name for name, view in VIEWS.items() if view.items() <= values.items())
        values["view"] = next(chosen, "plain")
    return Filled(options, values, faults)


def submitted(schema: Schema, was: str, form: ImmutableMultiDict[str, str]) -> Parameters:
    """The query that `form` was filled from, with the changes that it makes."""
    link = known(schema, parse_qsl(was))
    schema, (before, shown, _) = schema.for_link(link), fill(schema, link)
    changes = {}
    for name, option in schema.options.items():
        unticked = option.values.widget == "checkbox" and option.section not in _WITHOUT_FIELDS
        text = form.get(name, "false" if unticked else shown[name])
        if option.values.widget == "ticks":
            text = ",".join(form.getlist(name)) or ","  # none at all is a fault, not the default
        if cleaned(schema, name, text) != shown[name]:
            changes[name] = text
    if (last := form.get("last")) in changes:  # of two quick changes, the later one wins
        options = schema.options
        changes = {
            name: text for name, text in changes.items() if last not in options[name].follows
        }
    if "new" in form:
        changes["seed"] = ""
    if (view := form.get("view")) in VIEWS and "view" in shown:
        changes |= VIEWS[view]
        if view == "plain" != shown["view"]:
            changes |= {"start": "", "finish": "", "answers": ""}
    link = changed(schema, _with_sides(link, shown), changes)
    if schema.for_link(link) is not schema:
        return as_new(schema, link)
    # What she has seen on the form stays as it is. New maze brings the rest up to date.
    unseen = before.section(Section.HIDDEN) if "new" in form else []
    settled = set(filter(before.applies, schema.options)).difference(unseen)
    return as_new(schema, link, settled)


def as_new(schema: Schema, link: Parameters, settled: Collection[str] = ()) -> Parameters:
    """`link` with the `on_forms` of each option that applies to it and is not `settled`."""
    options = fill(schema, link).options
    return {
        name: as_text(option.on_forms)
        for name, option in options.schema.options.items()
        if option.on_forms is not None and options.applies(name) and name not in settled
    } | link


def changed(schema: Schema, link: Parameters, changes: Parameters) -> Parameters:
    """`link` with `changes`, and without what follows them or no longer applies."""
    made, changes = changes, dict(changes)
    for name, option in schema.options.items():
        ruled_out = any(
            other in changes and changes[other] not in map(as_text, allowed)
            for other, allowed in option.only_with.items()
        )
        # Of two that follow each other, the one that was dropped does not take the other with it.
        is_led = any(
            other in made or name not in schema.options[other].follows
            for other in changes.keys() & option.follows
        )
        if ruled_out or is_led:
            changes.setdefault(name, "")
    return {name: text for name, text in (link | changes).items() if text}


def _with_sides(link: Parameters, shown: Parameters) -> Parameters:
    """The form has a field for each side, and none for `size`."""
    if "size" not in link:
        return link
    sides = {side: shown[side] for side in ("width", "height")}
    return {name: text for name, text in link.items() if name != "size"} | sides
