"""The pupils' link: a sheet's parameters, less those of paper and answers, and a few of its own."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from mazesheets.core.rng import short_seed
from mazesheets.links.code import encode_pack
from mazesheets.links.editions.retired import with_chime
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.links.sealing import sealed, unsealed
from mazesheets.options.files import FILES_GROUP
from mazesheets.options.look import DISTANCES, LOW_VISION_GROUP, PIXELS, SOLUTION_COLOUR
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.pages import COUNT, PAGES_GROUP
from mazesheets.options.paper import ORIENTATION, PAPER
from mazesheets.options.reading import names, read
from mazesheets.options.schema import Group, Options, Schema
from mazesheets.options.seed import seed_number
from mazesheets.options.tiles import TILES
from mazesheets.options.values import Flag, Whole
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import PUZZLES
from mazesheets.words import N_, Refusal

NUMBER = Option(
    "number",
    Whole(1, 200),
    default=1,
    code=Uncoded.NO_PUZZLE,
    label=N_("Maze"),
    section=Section.HIDDEN,
    doc="Which puzzle of a pack.",
)
CLOCK = Option(
    "clock",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Show a clock"),
    section=Section.MAIN,
    doc="Show the time since the first move.",
)
CHIME = Option(
    "chime",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Play a sound at the finish"),
    section=Section.MAIN,
    doc="Play a chime at the finish.",
)
PLAY_SCHEMA = Schema("play", [Group([NUMBER, CLOCK, CHIME])])

_NOT_ON_SCREEN = {
    option.name
    for option in (
        *(*PAGES_GROUP.options, *FILES_GROUP.options, *LOW_VISION_GROUP.options),
        *(PAPER, ORIENTATION, TILES),
        *(PIXELS, SOLUTION, SOLUTION_COLOUR, ANSWERS, DISTANCES, ENDPOINTS),
    )
}


class PlayLink(NamedTuple):
    sheet: Options
    play: Options

    @classmethod
    def read(cls, kind: Kind, query: Mapping[str, str]) -> "PlayLink":
        """Like any page's, it may hold parameters of others, such as a class platform."""

        def own(schema: Schema) -> list[tuple[str, str]]:
            wanted = set(names(schema)) - _NOT_ON_SCREEN
            given = with_chime(unsealed(query.items()))
            return [(name, text) for name, text in given if name in wanted]

        # Start and finish move no wall, and there is nothing to play without them.
        ends = [(ENDPOINTS.name, "true")] if ENDPOINTS.name in kind.schema.options else []
        sheet = read(kind.schema, with_edition(kind.schema, own(kind.schema) + ends))
        link = cls(sheet, read(PLAY_SCHEMA, own(PLAY_SCHEMA)))
        if link.play[NUMBER] > (last := link.sheet[COUNT]):
            raise Refusal("number", N_("The last puzzle is number {last}."), last=last)
        return link

    @property
    def kind(self) -> Kind:
        return PUZZLES[self.sheet.schema.name]

    @property
    def path(self) -> str:
        return f"/play/{self.kind.name}?{play_query(self.sheet, self.play)}"

    @property
    def check_path(self) -> str:
        return self.path.replace("?", "/check?", 1)

    @property
    def pack_code(self) -> str | None:
        return encode_pack(self.kind.number, self.kind.settings, self.sheet)

    def in_language(self, lang: str) -> "PlayLink":
        """The same puzzle: what its own language suggested stays."""
        return self._replace(sheet=self.sheet.patched(lang=lang))

    @property
    def is_last(self) -> bool:
        return self.play[NUMBER] == self.sheet[COUNT]

    @property
    def following(self) -> "PlayLink":
        """The next of its pack, or else another like it. A whole class gets the same one."""
        if not self.is_last:
            return self._replace(play=self.play.as_if_given(number=self.play[NUMBER] + 1))
        seed = short_seed(seed_number(self.sheet), "another")
        return PlayLink(self.sheet.as_if_given(seed=seed), self.play.as_if_given(number=1))


def play_query(*options: Options) -> str:
    parameters = (
        pair for each in options for pair in sealed(each.schema, each.parameters()).items()
    )
    return urlencode([pair for pair in parameters if pair[0] not in _NOT_ON_SCREEN], safe=",")
