"""A pupil's work is judged rightly and kept, whatever her hands do."""

import json
from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from tests.support.hand import DRAWN_KINDS, PHONE, TABLET, Hand, spaced

MAZE = "/play/maze?seed=3&level=3"
# Its route begins 0, 3, 4, 6. There 9 × 5 has the wrong answer 40, which points back to box 3.
BOXES = "/play/boxes?seed=5044362"
CIRCLE = [0, 3, 4, 6, 3]
SLIP_CENTRE = """(cross) => {
    const { x, y, width, height } = cross.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


@pytest.fixture
def tablet(new_page):
    return new_page(**TABLET, reduced_motion="reduce")


def answer_at(hand, tail, head):
    return next(each for each in hand.course.asks[tail].answers if each.leads_to == head)


def walk(hand, places, how):
    if how == "finger":
        return hand.by_finger(list(spaced(hand.line(places), hand.course.room / 3)))
    for tail, head in pairwise(places):
        if how == "buttons":
            hand.page.locator(f".ask.shown [data-to='{head}']").tap()
        elif how == "digits":
            hand.page.keyboard.press(str(hand.offered().index(head) + 1))
        else:
            on_box = hand.course.places[head]
            hand.by_finger([on_box if how == "boxes" else answer_at(hand, tail, head).at])
    return None


@pytest.mark.parametrize("how", ["buttons", "finger", "digits", "boxes", "tags"])
def test_a_wrong_answer_that_leads_to_a_visited_box_is_kept_and_told(tablet, how):
    hand = Hand(tablet, BOXES)
    walk(hand, CIRCLE, how)
    expect(tablet.locator("#circle")).to_be_visible()
    hand.by_finger(list(spaced(hand.line([3, 4]), 0.5)))
    tablet.reload()
    assert hand.trail() == CIRCLE
    tablet.get_by_role("button", name="Back to my first slip").tap()
    expect(tablet.locator(".ask.shown .slipped")).to_have_text("40")
    assert hand.trail() == CIRCLE[:-1]
    hand.by_finger(hand.line(hand.route[3:]))
    expect(tablet.locator("#won")).to_be_visible()


def test_the_cross_is_on_the_wrong_answer_and_not_on_the_box_that_it_leads_to(tablet):
    hand = Hand(tablet, BOXES)
    walk(hand, [0, 3, 4, 7, 11], "finger")
    tablet.get_by_role("button", name="Back to my first slip").tap()
    expect(tablet.locator(".ask.shown .slipped")).to_have_text("44")
    cross = tablet.locator(".slip").evaluate(SLIP_CENTRE)
    written = [each.evaluate(SLIP_CENTRE) for each in tablet.locator("#board text").all()]
    nearest = min(range(len(written)), key=lambda n: dist(cross, written[n]))
    assert tablet.locator("#board text").nth(nearest).text_content() == "44"
    assert dist(cross, written[nearest]) < 5


@pytest.mark.parametrize("link", [BOXES, "/play/quiz?seed=3&level=3&topic=times-tables"])
def test_a_double_tap_answers_one_question(tablet, link):
    hand = Hand(tablet, link)
    tablet.keyboard.press("Enter")
    right = hand.route[len(hand.trail())]
    tablet.evaluate(
        "document.querySelectorAll('[data-to]').forEach((button) => button.addEventListener("
        "'click', () => (window.presses = (window.presses ?? 0) + 1)))"
    )
    hand.tap_twice(f".ask.shown [data-to='{right}']")
    expect(tablet.locator("#panel.paused")).to_have_count(0)
    assert tablet.evaluate("presses") == 1
    assert right in hand.trail()


@pytest.mark.parametrize("how", ["tap", "Enter"])
def test_a_double_press_does_not_skip_the_celebration(tablet, how):
    hand = Hand(tablet, BOXES)
    address, last = tablet.url, f".ask.shown [data-to='{hand.route[-1]}']"
    walk(hand, hand.route[:-1], "finger")
    tablet.clock.install(time=0)
    tablet.clock.pause_at(10)
    if how == "tap":
        tablet.locator(last).tap()
        expect(tablet.locator("#won")).to_be_visible()
        hand.tap_twice("#another")
    else:
        tablet.locator(last).press("Enter")
        expect(tablet.locator("#won")).to_be_visible()
        tablet.keyboard.press("Enter")
    tablet.clock.resume()
    expect(tablet.locator("#another")).to_be_focused()
    assert tablet.url == address


def test_a_key_that_is_held_down_answers_one_question(page):
    hand = Hand(page, BOXES)
    for _ in range(4):
        page.keyboard.down("1")
    assert len(hand.trail()) == 2


@pytest.mark.parametrize("screen", [PHONE, TABLET], ids=["phone", "tablet"])
@pytest.mark.parametrize("link", ["tracing?level=1", "tracing?level=4", "maze?level=2"])
def test_a_finger_may_lift_just_short_of_the_finish(new_page, screen, link):
    hand = Hand(new_page(**screen, reduced_motion="reduce"), f"/play/{link}&seed=3")
    for route in hand.routes:
        track = list(spaced(hand.pixels(hand.line(route)), 1))
        while dist(track[-1], hand.pixels([hand.course.places[route[-1]]])[0]) < 8:
            track.pop()
        hand.swipe([*track[::25], track[-1]])
    assert hand.has_won()


@pytest.mark.parametrize("slide", [0, 30])
def test_a_cancelled_palm_leaves_the_line_whole(tablet, slide):
    hand = Hand(tablet, MAZE)
    hand.by_finger(hand.line(hand.route[:37]))
    [(x, y)] = hand.pixels([hand.course.places[hand.route[3]]])
    hand.touch("touchStart", (x, y))
    hand.touch("touchMove", (x + slide, y))
    hand.touch("touchCancel")
    assert hand.trail() == hand.route[:37]


def test_a_cancelled_finger_keeps_what_it_drew(tablet):
    hand = Hand(tablet, MAZE)
    first, *rest = hand.pixels(hand.line(hand.route[:9]))
    hand.touch("touchStart", first)
    for pixel in rest:
        hand.touch("touchMove", pixel)
    hand.touch("touchCancel")
    assert hand.trail() == hand.route[:9]


@pytest.mark.parametrize(("slide", "lead_ms"), [(0, 0), (0, 400), (25, 400)])
@pytest.mark.parametrize("rests_on", ["the line", "blank paper"])
@pytest.mark.parametrize("link", [MAZE, BOXES])
def test_a_palm_that_lands_first_does_not_stop_the_finger(tablet, link, rests_on, slide, lead_ms):
    hand = Hand(tablet, link)
    done = len(hand.route) // 2
    hand.by_finger(hand.line(hand.route[: done + 1]))
    [(x, y)] = hand.pixels([hand.course.places[hand.route[1]]])
    x, y = (x, y) if rests_on == "the line" else (740, 20)
    hand.touch("touchStart", (x, y))
    hand.touch("touchMove", palm := (x, y + slide))
    tablet.wait_for_timeout(lead_ms)
    first, *rest = hand.pixels(hand.line(hand.route[done:-1]))
    hand.touch("touchStart", palm, first)
    for pixel in rest:
        hand.touch("touchMove", palm, pixel)
    hand.touch("touchEnd", None, rest[-1])
    hand.touch("touchEnd")
    assert hand.trail() == hand.route[:-1]


def test_a_pinch_that_begins_on_the_line_zooms_and_draws_nothing(new_page):
    hand = Hand(new_page(**PHONE), MAZE)
    hand.by_finger(hand.line(hand.route[:20]))
    [(x, y)] = before = hand.pixels([hand.course.places[hand.route[9]]])
    hand.touch("touchStart", (x, y), (x, y + 60))
    hand.touch("touchMove", (x, y - 20), (x, y + 80))
    hand.touch("touchEnd")
    assert hand.trail() == hand.route[:20]
    assert hand.pixels([hand.course.places[hand.route[9]]]) != before


@pytest.mark.parametrize("kind", DRAWN_KINDS)
def test_undo_after_a_reload_takes_back_one_stroke(tablet, kind):
    hand = Hand(tablet, f"/play/{kind}?seed=3")
    step = min(8, len(hand.route) // 3)
    for end in (step, 2 * step):
        hand.by_finger(hand.line(hand.route[end - step : end + 1]))
    tablet.locator("#again").tap()
    for left in (2 * step, step, 0):
        tablet.reload()
        tablet.locator("#undo").tap()
        assert hand.trail() == hand.route[: left + 1]


def test_a_line_stored_without_its_strokes_opens_and_is_undone_step_by_step(tablet):
    hand = Hand(tablet, MAZE)
    stored = json.dumps({"lines": [hand.route[:9]], "seconds": 7})
    tablet.goto("/play")
    tablet.evaluate(
        "([key, value]) => (sessionStorage.clear(), sessionStorage.setItem(key, value))",
        [f"play {MAZE}", stored],
    )
    hand.open(MAZE)
    assert hand.trail() == hand.route[:9]
    tablet.locator("#undo").tap()
    assert hand.trail() == hand.route[:8]


def test_an_old_link_leaves_no_answers_in_the_address_and_keeps_the_line(tablet):
    old = "/play/sorting?seed=3&right=cat%0Adog%0Acow&wrong=hen%0Aowl%0Aant"
    hand = Hand(tablet, old)
    assert "right=" not in tablet.url
    hand.by_finger(hand.line(hand.route[:3]))
    for link in tablet.url, old:
        hand.open(link)
        assert hand.trail() == hand.route[:3]


@pytest.mark.parametrize("tool", ["#again", "#undo"])
@pytest.mark.parametrize("how", ["click", "tap", "keys"])
def test_enter_runs_on_after_a_tool_was_used(tablet, tool, how):
    hand = Hand(tablet, "/play/tracing?seed=3")
    if how == "keys":
        tablet.locator(tool).press("Enter")
        tablet.keyboard.press("ArrowRight")
    else:
        getattr(tablet.locator(tool), how)()
    tablet.keyboard.press("Enter")
    assert hand.trail() == hand.route
