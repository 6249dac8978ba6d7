"""The ink equals the data. `ROADS_SEEDS=100` makes a long run."""

import os
import re
from io import BytesIO

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter

from mazesheets.core.grid import Box
from mazesheets.draw.svg import svg
from mazesheets.puzzles.roads import KIND

SEEDS = range(int(os.environ.get("ROADS_SEEDS", "2")))
SPACES = {"portrait": Box(0, 0, 188, 240), "landscape": Box(0, 0, 275, 150)}
PIXELS_PER_PITCH = 36
OF_ROADS = "edges", "rims", "roads", "clearings", "deck", "rails", "posts"


def ink(drawing, *roles):
    """Which pixels are dark when only these shapes are rendered, with a margin around them."""
    shapes = [shape for shape in drawing.shapes if shape.name in roles]
    frame = drawing.frame.grown(1)
    text = svg(drawing._replace(frame=frame, shapes=shapes, labels=()), "", 1)
    size = {"width": frame.width, "height": frame.height}
    for side, length in size.items():
        text = re.sub(
            f' {side}="\\d+"', f' {side}="{length * PIXELS_PER_PITCH:.0f}"', text, count=1
        )
    png = resvg_py.svg_to_bytes(svg_string=text, skip_system_fonts=True)
    return np.array(Image.open(BytesIO(bytes(png))).convert("L")) < 150


def regions(dark):
    """Numbers each connected white area from 1, and ink as 0."""
    white = ~dark
    starts = white & ~np.pad(white, ((0, 0), (1, 0)))[:, :-1]
    runs = starts.cumsum().reshape(white.shape) * white
    joins = white[1:] & white[:-1] & (starts[1:] | starts[:-1])
    parent = list(range(runs.max() + 1))

    def root(run):
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    for a, b in zip(runs[1:][joins].tolist(), runs[:-1][joins].tolist(), strict=True):
        parent[root(a)] = root(b)
    return np.array([root(run) for run in range(len(parent))])[runs]


def at(pixels, point):
    x, y = (round((each + 1) * PIXELS_PER_PITCH) for each in point)
    return pixels[y, x]


def grown(dark):
    return np.array(Image.fromarray(dark).convert("L").filter(ImageFilter.MaxFilter(3))) > 0


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", range(1, 7))
def test_no_road_touches_another_or_a_picture(level, seed):
    way = ("portrait", "landscape")[seed // 2 % 2]
    given = {"level": level, "seed": seed, "counting": True, "orientation": way}
    entry = KIND.entry(KIND.schema.resolve(given))
    puzzle = (entry.within(SPACES[way], is_key=False) if seed % 2 else entry).puzzle
    data, figure = entry.data(), puzzle.figure
    drawing = figure.draw(188 / min(figure.frame.width, figure.frame.height), solved=False)
    roads = ink(drawing, *OF_ROADS)
    areas = regions(roads)
    numbers, sizes = np.unique(areas[areas > 0], return_counts=True)
    on_road = {at(areas, place) for place in figure.places}
    ground = set(numbers[sizes > 6]) - on_road

    margin = PIXELS_PER_PITCH - 1
    assert roads[margin:-margin, margin:-margin].sum() == roads.sum(), "it leaves its frame"

    # Roads that met would close a loop and cut the ground in two, as only a bridge may.
    bridges = len(data["crossings"])
    assert 0 not in on_road
    assert (len(on_road), len(ground)) == (1 + bridges, 1 + bridges)
    for move in figure.course().moves:
        line = [figure.places[move.tail], *move.bends, figure.places[move.head]]
        assert move.covered or len({at(areas, point) for point in line}) == 1

    for roles, allowed in (
        (["scenery", "tally"], ground),
        (["character", "goal", "dead-end", "thing"], on_road),
    ):
        pictures = ink(drawing, *roles)
        assert pictures.any()
        assert set(np.unique(areas[pictures])) <= allowed, roles
    assert not (grown(ink(drawing, "scenery")) & roads).any()
