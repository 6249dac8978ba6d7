"""The player follows a rule that it does not know, if the course's places are states."""

import json
import re
from itertools import pairwise

import pytest

from mazesheets.playing.game import course_data
from mazesheets.puzzles.course import Course, Move
from tests.support.hand import TABLET, Hand, spaced

ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}


def course_of(cells, start, finish, step):
    """`step(cell, state, next_cell)` gives the state after that move, or None if it is barred."""
    places, moves = [start, (finish, None)], []
    for tail, (cell, state) in enumerate(places):  # it grows as states are found
        for to in ((cell[0] + dx, cell[1] + dy) for dx, dy in ARROWS):
            if cell != finish and to in cells and (after := step(cell, state, to)) is not None:
                place = (to, None if to == finish else after)
                places += [place] * (place not in places)
                moves.append(Move(tail, places.index(place)))
    spots = [(x + 0.5, y + 0.5) for (x, y), _ in places]
    return Course(places=spots, moves=moves, legs=[(0, 1)], room=1, line=0.3, is_one_way=True)


def with_a_key(_cell, has_key, to):
    return None if to == (3, 0) and not has_key else has_key or to == (1, 2)


def with_no_left_turn(cell, heading, to):
    way = to[0] - cell[0], to[1] - cell[1]
    return way if way in (heading, (-heading[1], heading[0])) else None


# The solution, the short way that breaks the rule, the first state, and the rule.
TOYS = {
    "keys": (
        [(0, 0), (1, 0), (1, 1), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0)],
        [(0, 0), (1, 0), (2, 0), (3, 0)],
        False,
        with_a_key,
    ),
    "no left turn": (
        [(0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (1, 1), (1, 0)],
        [(0, 1), (1, 1), (1, 0)],
        (1, 0),
        with_no_left_turn,
    ),
}


@pytest.mark.parametrize("how", ["finger", "taps", "arrows"])
@pytest.mark.parametrize("toy", TOYS)
def test_a_route_may_pass_a_spot_twice_and_cannot_break_the_rule(new_page, client, toy, how):
    solution, cheat, state, rule = TOYS[toy]
    course = course_of(set(solution), (solution[0], state), solution[-1], rule)
    address, page = "/play/maze?seed=1&size=4", new_page(**TABLET, reduced_motion="reduce")
    data = json.dumps(course_data(course))
    html = re.sub(r'(?<=id="course">).*?(?=</script>)', data, client.get(address).text)
    page.route("**/play/maze?*", lambda route: route.fulfill(body=html, content_type="text/html"))
    hand = Hand(page, address, course)

    def walk(cells):
        spots = [(x + 0.5, y + 0.5) for x, y in cells]
        if how == "finger":
            return hand.by_finger(list(spaced(spots, 0.25)))
        for (x, y), (to_x, to_y) in pairwise(spots):
            if how == "taps":
                hand.by_finger([(to_x, to_y)])
            else:
                page.keyboard.press(ARROWS[to_x - x, to_y - y])
        return None

    walk(cheat)
    assert not hand.has_won()
    page.locator("#again").tap()
    page.wait_for_timeout(500 * (how == "taps"))  # or the first would be half of a double tap
    walk(solution)
    page.reload()
    assert [course.places[place] for place in hand.trail()] == [
        (x + 0.5, y + 0.5) for x, y in solution
    ]
    assert hand.has_won()
