"""Which scene a maze fills."""

from typing import Any

from mazesheets.content.scenes import GROUPS, SCENES
from mazesheets.content.scenes.fillings import filling_its_page
from mazesheets.core.grids import GRIDS
from mazesheets.core.silhouette.clipping import Silhouette
from mazesheets.core.silhouette.rooms import LEAST_GAP
from mazesheets.draw.scene import Scene
from mazesheets.options.deck import Deck
from mazesheets.options.edition import Revised
from mazesheets.options.option import Option, Section
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.values import Choice
from mazesheets.words import N_, Refusal

FEWEST_SCENE_CELLS, MOST_SCENE_CELLS = 20, 10_000
FEW_SCENE_CELLS, WIDE_GAP = 36, 760  # the gap is in thousandths of a cell

SCENE = Option[str | None](
    "scene",
    Choice({name: each.label for name, each in (SCENES | GROUPS).items()}, widget="scenes"),
    default=None,
    code=27,
    label=N_("Picture"),
    section=Section.MAIN,
    doc="An illustrated shape of about `width` times `height` cells, with its own characters, "
    "title and story. `mixed`, or a group's name, gives each maze another. Implies `endpoints`.",
    blank=N_("None"),
    only_with={"grid": [name for name, grid in GRIDS.items() if not grid.cover]},
    follows=("shape", "text", "mask"),
)


@Revised
def scene_of(options: Options) -> Scene:
    """The one that is chosen, which is no group."""
    return filling_its_page(str(options[SCENE]))


@Revised
def least_gap_of(options: Options) -> int:
    """A maze of few cells is for a small hand, so it has no narrow place at its outline."""
    return WIDE_GAP if _cells(options) <= FEW_SCENE_CELLS else LEAST_GAP


def silhouette_of(options: Options) -> Silhouette | None:
    if options[SCENE] not in SCENES:
        return None
    *_, start, finish = scene = scene_of(options)
    entrances = (start.x, start.y), (finish.x, finish.y)
    return Silhouette(scene.outline, entrances, least_gap_of(options))


def _cells(options: Options) -> int:
    return int(options.values["width"] * options.values["height"])


SCENE_DECK = Deck(SCENE, GROUPS)


def _ends_for_the_story(options: Options, _earlier: ByName) -> ByName:
    return {"endpoints": True} if options[SCENE] else {}


def _check(options: Options) -> None:
    cells = _cells(options)
    if options[SCENE] and not FEWEST_SCENE_CELLS <= cells <= MOST_SCENE_CELLS:
        message = N_("A picture holds from {least} to {most} cells, such as 5x4 to 100x100.")
        refusal = Refusal("width", message, least=FEWEST_SCENE_CELLS, most=MOST_SCENE_CELLS)
        side = 5 if cells < FEWEST_SCENE_CELLS else 100
        raise refusal.remedied_by(width=side, height=side)


SCENE_GROUP = Group([SCENE], suggests=_ends_for_the_story, check=_check)
WITHOUT_SCENE: dict[str, list[Any]] = {"scene": [None]}
