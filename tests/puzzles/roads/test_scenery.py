from itertools import combinations

import pytest

from mazesheets.core.grid import Box
from mazesheets.puzzles.roads import KIND
from mazesheets.puzzles.roads.scenery import Disc, furnished


def test_the_sky_is_high_the_ground_low_and_twins_far_apart():
    frame = Box(0, 0, 200, 240)
    discs = [Disc(complex(x, y), 18) for x in range(20, 200, 40) for y in range(20, 240, 40)]
    placed = furnished(discs, ["tulip", "sun", "tree", "cloud", "butterfly"], frame, 1)

    def of(*names):
        return [disc for disc, name in placed if name in names]

    assert len(of("sun")) == 1
    assert max(d.centre.imag for d in of("sun", "cloud")) < min(
        d.centre.imag for d in of("tree", "tulip")
    )
    assert max(d.radius for d in of("tulip", "butterfly")) < min(d.radius for d in of("tree"))
    assert min(abs(a.centre - b.centre) for a, b in combinations(of("tree"), 2)) > 75


@pytest.mark.parametrize("level", [1, 6])
def test_few_dead_ends_have_a_picture_and_the_markers_stay_large(level):
    figure = KIND.entry(KIND.schema.resolve({"level": level, "seed": 1})).puzzle.figure
    unit_mm = 188 / figure.frame.width
    paths = {shape.name: shape.path for shape in figure.draw(unit_mm, solved=False).shapes}
    assert 1 <= sum(verb == "M" for verb, _ in paths["clearings"]) - 2 <= 4
    for marker in ("start", "finish"):
        assert Box.around([at for _, at in paths[marker] if at]).span * unit_mm > 8
