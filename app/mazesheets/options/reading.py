"""From names and text, as a link or a command gives them, to checked options."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TypeVar

from mazesheets.core.rng import fresh_seed
from mazesheets.options.lines import Lines, clean_lines
from mazesheets.options.schema import Group
from mazesheets.options.text import clean
from mazesheets.words import N_, Refusal

G = TypeVar("G", bound=Group)

SIZE_DOC = "Sets `width` and `height` at once: `20`, or `20x15`."


def names(group: type[Group]) -> list[str]:
    """Every parameter that `group` understands."""
    return [*group.declared(), *(["size"] if "width" in group.declared() else [])]


def read(group: type[G], parameters: Iterable[tuple[str, str]]) -> G:
    """The options that `parameters` ask for. With no seed among them, a fresh one is drawn."""
    given: dict[str, object] = {}
    faults = []
    for name, text in parameters:
        try:
            for option, value in _values(group, name, cleaned(group, name, text)):
                if given.setdefault(option, value) != value:
                    raise Refusal(option, N_("This is given twice, with different values."))
        except Refusal as fault:
            faults.append(fault)
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    if "seed" in group.declared() and "seed" not in given:
        given["seed"] = fresh_seed()
    return group.completed(given)


def cleaned(group: type[Group], name: str, text: str) -> str:
    """As one line, unless the option is one that takes several."""
    option = group.declared().get(name)
    return clean_lines(text) if option and isinstance(option.values, Lines) else clean(text)


def _values(group: type[Group], name: str, text: str) -> list[tuple[str, object]]:
    options = group.declared()
    if name not in options and name not in names(group):
        raise _unknown(clean(name)[:40], names(group))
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


def _unknown(name: str, known: Collection[str]) -> Refusal:
    if nearest := get_close_matches(name.lower(), known, n=1, cutoff=0.5):
        return Refusal(name, N_("There is no such setting. Did you mean {name}?"), name=nearest[0])
    return Refusal(name, N_("There is no such setting. Use: {names}."), names=", ".join(known))
