"""From names and text, as a link or a command gives them, to checked options."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from mazesheets.core.rng import fresh_seed
from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.options.lines import Lines, clean_lines
from mazesheets.options.schema import Options, Schema
from mazesheets.options.text import clean
from mazesheets.words import N_, Refusal


def names(schema: Schema) -> list[str]:
    """Every parameter that `schema` understands."""
    return [*schema.options, *(["size"] if "width" in schema.options else [])]


def read(schema: Schema, parameters: Collection[tuple[str, str]]) -> Options:
    """The options that `parameters` ask for. By default: a fresh seed, the newest edition."""
    return as_asked(schema, parameters).resolved()


def as_asked(schema: Schema, parameters: Collection[tuple[str, str]]) -> Options:
    """Values that are each valid, but may not go together. The rest are bare defaults."""
    schema = schema.for_link(dict(parameters))
    given: dict[str, object] = {}
    faults = []
    for name, text in parameters:
        try:
            for option, value in _values(schema, name, cleaned(schema, name, text)):
                if given.setdefault(option, value) != value:
                    raise Refusal(option, N_("This is given twice, with different values."))
        except Refusal as fault:
            faults.append(fault)
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    if "seed" in schema.options and "seed" not in given:
        given["seed"] = fresh_seed()
    if EDITION.name in schema.options:
        given.setdefault(EDITION.name, NEWEST)  # given, so that every link names it
    return Options(schema, schema.defaults | given, frozenset(given))


def cleaned(schema: Schema, name: str, text: str) -> str:
    """As one line, unless the option is one that takes several."""
    option = schema.options.get(name)
    return clean_lines(text) if option and isinstance(option.values, Lines) else clean(text)


def _values(schema: Schema, name: str, text: str) -> list[tuple[str, object]]:
    options = schema.options
    if name not in options and name not in names(schema):
        raise unknown(name, [each for each in names(schema) if each not in schema.cannot])
    if not text:
        return []
    if name != "size":
        return [(name, options[name].values.read(name, text))]
    sides = re.split(r"\s*[xX×*]\s*", text)
    if len(sides) > 2 or not all(side[:1].isdigit() and " " not in side for side in sides):
        raise Refusal(name, N_("Give a size such as 20 or 20x15."))
    return [
        ("width", options["width"].values.read(name, sides[0])),
        ("height", options["height"].values.read(name, sides[-1])),
    ]


def unknown(name: str, known: Collection[str]) -> Refusal:
    name = clean(name)[:40]
    # A slip of the fingers keeps the first letter: `age` is no slip for `page`.
    alike = [each for each in known if each[0] == name[:1].lower()]
    if nearest := get_close_matches(name.lower(), alike, n=1, cutoff=0.8):
        return Refusal(name, N_("There is no such setting. Did you mean {name}?"), name=nearest[0])
    return Refusal(name, N_("There is no such setting. Use: {names}."), names=", ".join(known))
