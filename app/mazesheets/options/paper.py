"""The paper, and the words on it."""

from typing import Annotated, NamedTuple

from mazesheets.i18n import LANGUAGES, translations
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Translate


class Paper(NamedTuple):
    label: str
    width: float  # upright, in mm
    height: float


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "a5": Paper("A5", 148, 210),
    "legal": Paper("Legal", 215.9, 355.6),
}


class PaperOptions(Group):
    title: Annotated[
        str | None,
        Option(N_("Title"), Text(120), "words", "The sheet's heading.", blank=N_("Automatic")),
    ] = None
    instructions: Annotated[
        str | None,
        Option(
            N_("Instructions"),
            Text(300, widget="textarea"),
            "words",
            "The line under the heading.",
            blank=N_("Automatic"),
        ),
    ] = None
    paper: Annotated[
        str,
        Option(
            N_("Paper"),
            Choice({name: paper.label for name, paper in PAPERS.items()}),
            "pages",
            "The paper's size.",
            kept=True,
        ),
    ] = "a4"
    orientation: Annotated[
        str,
        Option(
            N_("Orientation"),
            Choice(
                {"auto": N_("Automatic"), "portrait": N_("Portrait"), "landscape": N_("Landscape")}
            ),
            "pages",
            "`auto` turns the paper whichever way gives the larger maze.",
        ),
    ] = "auto"
    lang: Annotated[
        str,
        Option(
            N_("Language"), Choice(LANGUAGES), "language", "The language of the sheet.", kept=True
        ),
    ] = "en"

    @property
    def translate(self) -> Translate:
        return translations(self.lang).gettext

    def paper_sizes(self) -> list[tuple[float, float]]:
        """Width and height in mm, for each way that the paper may lie."""
        _, short, long = PAPERS[self.paper]
        ways = {"portrait": (short, long), "landscape": (long, short)}
        return [size for way, size in ways.items() if self.orientation in (way, "auto")]
