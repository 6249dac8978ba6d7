"""How a kind of sheet is declared. Packs, class sets, codes and routes all follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from mazesheets.layout.low_vision import document_as_seen, picture_as_seen
from mazesheets.layout.page import Document, Picture
from mazesheets.links.code import encode, numbered_settings
from mazesheets.links.editions.retired import RETIRED
from mazesheets.links.sealing import sealed
from mazesheets.options.advice import Misfit
from mazesheets.options.carving import CARVING_GROUP
from mazesheets.options.files import FILES_GROUP
from mazesheets.options.level import LEVEL_GROUP
from mazesheets.options.look import LOOK_GROUP, LOW_VISION_GROUP, with_fresh_theme
from mazesheets.options.option import Option
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import LANG, PAPER_GROUP, translator
from mazesheets.options.schema import ByName, Group, Options, Schema
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.shape import Size, as_drawn, least_size, shape_group
from mazesheets.options.twists import TWISTS_GROUP, maze_work
from mazesheets.options.view import ENDPOINTS, VIEW_GROUP
from mazesheets.puzzles.common.shaping import TooSmall
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.puzzles.puzzle import Entry, Puzzle
from mazesheets.words import N_


def maze_groups(least: Callable[[Options], Size] = least_size) -> list[Group]:
    """What every puzzle with walls takes. `least` gives its smallest size."""
    return [
        *(LEVEL_GROUP, shape_group(least), SEED_GROUP, CARVING_GROUP, TWISTS_GROUP),
        *(VIEW_GROUP, LOOK_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP),
    ]


class LessonSheet(NamedTuple):
    """What a lesson gives in place of puzzles."""

    document: Callable[[tuple[float, float] | None], Document]  # given a booklet's page size in mm
    alone: Callable[[bool], Picture]  # as an `Entry` has
    data: Callable[[], dict[str, Any]]


@dataclass(kw_only=True)
class Kind:
    name: str
    label: str
    summary: str
    groups: Sequence[Group]  # the options that it takes
    sample: str  # the query of the small picture that stands for it in menus
    starter: Mapping[str, str] = field(default_factory=dict)  # what its bare page opens with
    path: str = ""  # of its page, if that is not its name
    renewal: str = N_("New maze")  # on the button that draws another seed
    work: Callable[[Options], int] = maze_work  # roughly how many cells one sheet costs

    # A lesson has this, and none of the fields below.
    handout: Callable[[Options], LessonSheet] | None = None

    make: Callable[[Options], Puzzle] | None = None
    number: int = -1  # in a sheet's code, for ever
    # Makes the choices that are to differ from those of the earlier puzzles.
    varied: Callable[[Options, Sequence[Options]], Options] = lambda options, earlier: options
    # If a puzzle can be a pupil's first name: the settings for that, given those of the class.
    for_name: Callable[[ByName, str], ByName] | None = None
    rises_by: Sequence[Option[int]] = ()  # what a rising pack steps through, between levels
    most_candidates: int = 50_000  # for all the pages of a rising pack; links depend on it
    sizing: Sizing | None = field(default_factory=Sizing)  # none if it has no width and height
    room_varies: bool = False  # if each puzzle's own words decide how much paper it needs

    def __post_init__(self) -> None:
        self.path = self.path or f"/{self.name}"
        self.groups = [*self.groups, LOW_VISION_GROUP, *RETIRED.get(self.name, ())]
        self.schema = Schema(self.name, [*self.groups, FILES_GROUP])
        self.settings = numbered_settings(self.schema) if self.make else {}

    def lesson(self, options: Options) -> LessonSheet:
        assert self.handout, "a puzzle has no handout"
        document, alone, data = self.handout(options)
        return LessonSheet(
            lambda size: document_as_seen(document(size), options),
            lambda solved: picture_as_seen(alone(solved), options),
            data,
        )

    def api_link(self, options: Options, format: str) -> str:
        return f"/api/v1/{self.name}.{format}?{options.query()}"

    def page_link(self, options: Options) -> str:
        return f"{self.path}?{options.query()}"

    def entry(self, options: Options, earlier: Sequence[Entry] = ()) -> Entry:
        """`earlier` are those before it in a pack."""
        options, puzzle = self._with_room(self.unlike(options, earlier))
        code = encode(self.number, self.settings, as_drawn(options))
        return Entry(puzzle, options, code, self._pupils_link(options, code))

    def unlike(self, options: Options, earlier: Sequence[Entry]) -> Options:
        """With a picture that the `earlier` puzzles have not had, while any remains."""
        used = [each.options for each in earlier]
        return with_fresh_theme(self.varied(options, used), used)

    def _pupils_link(self, options: Options, code: str | None) -> str:
        """For a QR code, which every character makes finer."""
        lang = {} if options[LANG] == LANG.default else {LANG.name: options[LANG]}
        if code:
            return f"/play?{urlencode({'code': code} | lang)}"
        parameters = sealed(self.schema, shaping_parameters(options) | lang)
        return f"/play/{self.name}?{urlencode(parameters, safe=',')}"

    def _with_room(self, options: Options) -> tuple[Options, Puzzle]:
        """Applies a `TooSmall` refusal's remedy, if it changes nothing that the user set."""
        assert self.make, "a lesson has no puzzles"
        try:
            return options, self.make(options)
        except TooSmall as refusal:
            fixed = options.given | ({"width"} if "rings" in options.given else set())
            if not refusal.remedy or fixed & refusal.remedy.keys():
                raise
            try:
                roomier, puzzle = self._with_room(
                    Options(options.schema, options.values | refusal.remedy, options.given)
                )
            except Misfit:  # about a size that the user never asked for
                raise refusal from None
            note = translator(options)(refusal.note).format_map(roomier.values)
        notes = dict.fromkeys([note, *puzzle.notes])
        return roomier, replace(puzzle, notes=list(notes))


def puzzle_query(options: Options) -> str:
    """The query that gives this one puzzle again, unsolved."""
    ends = {"endpoints": "true"} if options[ENDPOINTS] else {}
    return urlencode(shaping_parameters(options) | ends, safe=",")


def shaping_parameters(options: Options) -> dict[str, str]:
    declared, chosen = options.schema.options, options.parameters().items()
    return {name: text for name, text in chosen if declared[name].shapes_puzzle}
