"""What a link puts in each field of the form."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.lines import Lines
from mazesheets.options.option import as_text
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


class Filled(NamedTuple):
    options: Options  # from the parameters that could be read
    values: Parameters  # each field's text; a faulty one keeps what was typed
    faults: list[Refusal]


def known(schema: Schema, query: Mapping[str, str] | Iterable[tuple[str, str]]) -> Parameters:
    """A page ignores what is blank or not its own, such as `utm_source`."""
    wanted, pairs = names(schema), with_edition(schema, dict(query).items())
    return {name: text for name, text in pairs if name in wanted and clean(text)}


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
