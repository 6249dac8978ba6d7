"""The paper, and the words on it."""

from typing import NamedTuple

from mazesheets.i18n import LANGUAGES, translations
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Options, Schema
from mazesheets.options.tiles import TILES
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Translate


class Paper(NamedTuple):
    label: str
    width: float  # upright, in mm
    height: float
    is_trim: bool = False  # a page of a print-on-demand book
    is_poster: bool = False  # read from afar, so its words and lines grow with it

    def covers(self, other: "Paper") -> bool:
        return self.width >= other.width and self.height >= other.height


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "a5": Paper("A5", 148, 210),
    "legal": Paper("Legal", 215.9, 355.6),
    "tabloid": Paper("Tabloid", 279.4, 431.8, is_poster=True),
    "a2": Paper("A2", 420, 594, is_poster=True),
    "a1": Paper("A1", 594, 841, is_poster=True),
    "a0": Paper("A0", 841, 1189, is_poster=True),
    "6x9": Paper("6 × 9 in", 152.4, 228.6, is_trim=True),
    "8x10": Paper("8 × 10 in", 203.2, 254, is_trim=True),
}


def is_trim(size: tuple[float, float]) -> bool:
    """Whether a page of this size in mm, lying either way, is for a print-on-demand book."""
    return any(
        each.is_trim and sorted(size) == [each.width, each.height] for each in PAPERS.values()
    )


TITLE = Option[str | None](
    "title",
    Text(120),
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Title"),
    section=Section.WORDS,
    doc="The sheet's heading.",
    blank=N_("Automatic"),
)
INSTRUCTIONS = Option[str | None](
    "instructions",
    Text(300, widget="textarea"),
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Instructions"),
    section=Section.WORDS,
    doc="The line under the heading.",
    blank=N_("Automatic"),
)
PAPER = Option(
    "paper",
    Choice({name: paper.label for name, paper in PAPERS.items()}, widget="papers"),
    default="a4",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Paper"),
    section=Section.PAGES,
    doc="The paper's size. With `lang=en-US` the default is `letter`.",
    kept=True,
)
ORIENTATION = Option(
    "orientation",
    Choice({"auto": N_("Automatic"), "portrait": N_("Portrait"), "landscape": N_("Landscape")}),
    default="auto",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Orientation"),
    section=Section.PAGES,
    doc="`auto` turns the paper whichever way gives the larger maze.",
)
LANG = Option(
    "lang",
    Choice(LANGUAGES),
    default="en",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Language"),
    section=Section.LANGUAGE,
    doc="The language of the sheet.",
    kept=True,
)


def paper_of_language(options: Options) -> ByName:
    return {"paper": "letter"} if options[LANG] == "en-US" else {}


PAPER_GROUP = Group(
    [TITLE, INSTRUCTIONS, PAPER, ORIENTATION, TILES, LANG], presumes=paper_of_language
)
PAPER_SCHEMA = Schema("paper", [PAPER_GROUP])  # for the routes that only read a file


def translator(options: Options) -> Translate:
    return translations(options[LANG]).gettext


def paper_sizes(options: Options) -> list[tuple[float, float]]:
    """Width and height in mm, for each way that the paper may lie."""
    paper = PAPERS[options[PAPER]]
    ways = {"portrait": (paper.width, paper.height), "landscape": (paper.height, paper.width)}
    return [size for way, size in ways.items() if options[ORIENTATION] in (way, "auto")]
