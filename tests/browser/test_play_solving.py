"""Every puzzle can be solved on a screen, and only by finding its way."""

from random import Random

import pytest
from playwright.sync_api import expect

from mazesheets.core.grids import GRIDS
from tests.support.hand import DRAWN_KINDS, PHONE, TABLET, Hand, shortest, spaced

KINDS = dict.fromkeys(DRAWN_KINDS, "level=2") | {
    "maze": "level=2&scene=animals",
    "multiples": "level=2&of=3",
    "spelling": "level=2&word=cat",
    "quiz": "level=2&topic=times-tables",
    "picture": "level=1",
    "tracing": "level=1",
}
MAZES = [*(f"grid={name}&size=6" for name in GRIDS), "size=7&weave=90", "size=7&braid=100"]
ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")


def solve(hand, how):
    for route in hand.routes:
        expect(hand.page.locator("#won")).to_be_hidden()
        if how == "keys":
            hand.by_keys(route)
        else:
            getattr(hand, f"by_{how}")(hand.line(route))
    expect(hand.page.get_by_text("Well done!").first).to_be_visible()
    assert [hand.trail(leg) for leg in range(len(hand.routes))] == hand.routes


@pytest.mark.parametrize("screen", [PHONE, TABLET], ids=["phone", "tablet"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_by_finger_mouse_and_keys(new_page, kind, screen):
    hand = Hand(new_page(**screen, reduced_motion="reduce"), f"/play/{kind}?seed=3&{KINDS[kind]}")
    for how in ("finger", "mouse", "keys"):
        solve(hand, how)
        hand.page.get_by_role("button", name="Start again").click()


@pytest.mark.parametrize("query", MAZES)
def test_every_grid_by_finger_and_keys(new_page, query):
    hand = Hand(new_page(**TABLET, reduced_motion="reduce"), f"/play/maze?seed=5&{query}")
    solve(hand, "finger")
    hand.page.get_by_role("button", name="Start again").click()
    solve(hand, "keys")


@pytest.mark.parametrize("query", ["size=7", "size=7&weave=90", "size=6&grid=triangle"])
def test_arrows_alone_reach_the_finish(page, query):
    hand = Hand(page, f"/play/maze?seed=5&{query}")
    for done in range(1, len(hand.route)):
        for arrow in ARROWS:
            page.keyboard.press(arrow)
            if hand.trail() == hand.route[: done + 1]:
                break
            if hand.trail() != hand.route[:done]:
                page.keyboard.press("Backspace")
    assert hand.has_won()


@pytest.mark.parametrize("grid", ["square", "hex", "polar"])
@pytest.mark.parametrize(
    ("rooms_apart", "wobble"), [(0.4, 0.4), (1.6, 0.15)], ids=["unsteady", "fast"]
)
def test_a_finger_need_not_be_exact(new_page, grid, rooms_apart, wobble):
    page, chance = new_page(**TABLET, reduced_motion="reduce"), Random(1)
    hand = Hand(page, f"/play/maze?seed=1&level=3&grid={grid}")
    room, line = hand.course.room, hand.line(hand.route)
    points = list(spaced(line, room / 10))[:: round(10 * rooms_apart)]
    stray = [[at + chance.uniform(-wobble, wobble) * room for at in point] for point in points]
    hand.by_finger([line[0], *stray, line[-1]])
    assert hand.has_won()


@pytest.mark.parametrize("query", ["level=2", "level=3&grid=hex", "level=3&weave=60"])
def test_a_scribble_across_walls_never_reaches_the_finish(new_page, query):
    hand, chance = Hand(new_page(**PHONE), f"/play/maze?seed=2&{query}"), Random(2)
    places, room = hand.course.places, hand.course.room
    finish = places[hand.route[-1]]
    for step in (room / 2, 3 * room, 100 * room):
        for corners in ([], chance.sample(places, 6)):
            hand.by_finger(list(spaced([places[hand.head()], *corners, finish], step)))
            assert not hand.has_won()
            trail = hand.trail()
            assert trail == shortest(hand.course, trail[0], trail[-1])
