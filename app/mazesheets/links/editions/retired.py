"""Options that only an older edition reads, by kind of puzzle, and names that only it gave."""

from collections.abc import Iterable

from mazesheets.options.option import Option, Section
from mazesheets.options.schema import Group
from mazesheets.options.values import Choice
from mazesheets.words import N_

LETTERING = Option(
    "lettering",
    Choice({"underlined": N_("On a line"), "dotted": N_("Joined by dots")}),
    default="dotted",
    code=37,
    label=N_("Letters"),
    section=Section.HIDDEN,
    doc="For edition 1, whose default is `underlined`: large letters that stand on a line.",
    only_with={"edition": [1]},
)

RETIRED = {"picture": [Group([LETTERING])]}


def with_chime(parameters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A pupils' link had `sound=true` for its chime. Now `sound` is the one of a phonics sheet."""
    switches = "true", "false", "1", "0", "yes", "no", "on", "off"
    return [
        ("chime" if name == "sound" and text.strip().lower() in switches else name, text)
        for name, text in parameters
    ]
