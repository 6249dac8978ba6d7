from itertools import pairwise

import pytest

import mazesheets
from mazesheets.core.grid import pair
from mazesheets.draw.bridges import DECK_SHARE, bridges_of
from tests.support.picture import Rendered

ORANGE = (255, 165, 82)


@pytest.mark.parametrize("style", ["walls", "corridors"])
def test_rails_and_shadows_tell_over_from_under_and_the_solution_obeys(style):
    shown = Rendered(seed=3, size=16, weave=100, style=style, solution=True, pixels=1200)
    width = DECK_SHARE if style == "walls" else shown.figure.corridor
    steps = {pair(*step) for step in pairwise(shown.figure.route)}
    met = set()
    for bridge, crossing in zip(bridges_of(shown.maze, width), shown.maze.crossings, strict=True):
        over, under = bridge.cell in shown.figure.route, crossing.under in steps
        met.add((over, under))
        assert shown.colour(bridge.centre) == (ORANGE if over else (255, 255, 255))
        for side in (-1, 1):
            assert shown.grey(bridge.at(0, side * width / 2)) < 40
            assert shown.grey(bridge.at(side * width / 2, 0)) > 150
            assert (shown.colour(bridge.at(0, side * 0.5)) == ORANGE) == under
            assert 120 < shown.grey(bridge.at(0.24, side * (width / 2 + 0.08))) < 200
    assert {(True, False), (False, True), (False, False)} <= met


def test_weave_implies_corridors_unless_a_style_is_given():
    def svg(**style):
        return mazesheets.maze(seed=1, weave=50, **style).svg()

    assert svg() == svg(style="corridors") != svg(style="walls")
    assert "style=walls" in mazesheets.maze(weave=50, style="walls").link
