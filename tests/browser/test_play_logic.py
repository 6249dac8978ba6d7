"""Logic mazes on a screen: the rule holds, and a refused move is explained."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.hand import TABLET, Hand, shortest, spaced

ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}
REASONS = {
    "jump": "jump exactly",
    "no-left-turn": "That is a left turn",
    "alternate": "Take the other kind",
    "keys": "That door is locked",
}


def go(hand, how, spots):
    if how == "finger":
        return hand.by_finger(list(spaced(spots, 0.45)))
    for (x, y), (to_x, to_y) in pairwise(spots):
        if how == "taps":
            hand.by_finger([(to_x, to_y)])
        else:
            hand.page.keyboard.press(ARROWS[(to_x > x) - (to_x < x), (to_y > y) - (to_y < y)])
    return None


def a_refused_move(hand):
    """The places that lead up to it, and the spot that it aims at."""
    course, (start, finish) = hand.course, hand.course.legs[0]
    if course.is_hopped:  # up, off the board
        return [start], (0, -1)
    walks = [shortest(course, start, place, avoiding=[finish]) for place in course.bars]
    return next(
        (walk, bar.to)
        for walk in sorted(walks, key=len)
        for bar in course.bars[walk[-1]]
        if len(walk) > 1 and bar.to != course.places[walk[-2]]
    )


@pytest.mark.parametrize("rule", REASONS)
def test_a_move_against_the_rule_is_refused_and_the_solution_wins(new_page, rule):
    page = new_page(**TABLET, reduced_motion="reduce")
    hand = Hand(page, f"/play/logic?rule={rule}&level=2&seed=1")
    spots, (walk, barred) = hand.course.places, a_refused_move(hand)
    reason = page.locator(".card.shown", has_text=REASONS[rule])
    for how in "finger", "taps", "arrows":
        go(hand, how, [*(spots[place] for place in walk), barred])
        expect(reason).to_be_visible()
        assert hand.trail() == walk
        page.locator("#again").tap()
        page.wait_for_timeout(500 * (how == "taps"))  # or the next would be half of a double tap
        go(hand, how, [spots[place] for place in hand.route])
        expect(page.locator("#won")).to_be_visible()
        assert hand.trail() == hand.route
        page.locator("#again").tap()


def test_a_longer_way_is_not_yet_a_win(page):
    hand = Hand(page, "/play/logic?rule=jump&level=3&seed=1")
    detours = (shortest(hand.course, *hand.course.legs[0], [place]) for place in hand.route[1:-1])
    go(hand, "arrows", [hand.course.places[place] for place in next(filter(None, detours))])
    expect(page.locator("#wrong")).to_contain_text("there is a shorter way")
    expect(page.locator("#wrong")).to_be_visible()
