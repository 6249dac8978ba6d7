"""What a picture file holds. The sheet itself is the same whatever these say."""

from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Group, Options
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_

PAGE = Option[int | None](
    "page",
    Whole(1, 9999),
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Page"),
    section=Section.HIDDEN,
    doc="For SVG and PNG: this whole page of the PDF, from 1, in place of the first figure.",
)
FIGURES = Option(
    "figures",
    Choice({"png": "PNG", "svg": "SVG"}),
    default="png",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Pictures"),
    section=Section.HIDDEN,
    doc="For ZIP: the format of the figures in it.",
)

FILES_GROUP = Group([PAGE, FIGURES])


def of_the_sheet(options: Options) -> Options:
    """Without these, which must not reach a link that is printed."""
    return options.patched(**{option.name: option.default for option in FILES_GROUP.options})
