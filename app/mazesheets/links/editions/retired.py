"""Options that only an older edition reads, by kind of puzzle."""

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
