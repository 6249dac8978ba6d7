"""The play page as a pupil uses it: changing her mind, slipping, zooming and coming back."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import field
from tests.browser.test_axe import violations
from tests.support.hand import PHONE, TABLET, Hand, shortest
from tests.support.server import own_computer

MAZE = "/play/maze?seed=3&level=3"
QUIZ = "/play/quiz?seed=3&level=3&topic=times-tables"


@pytest.fixture
def tablet(new_page):
    return new_page(**TABLET)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def astray(hand):
    """A way to the finish that leaves the route, and how many of its places are right."""
    route = hand.route
    for right in range(2, len(route)):
        for wrong in sorted(hand.ways[route[right - 1]].keys() - set(route)):
            if rest := shortest(hand.course, wrong, route[-1], avoiding=route[:right]):
                return route[:right] + rest, right
    raise AssertionError("There is no wrong way to the finish.")


def test_going_back_rubs_out_and_lifting_loses_nothing(tablet):
    hand = Hand(tablet, MAZE)
    route = hand.route
    hand.by_finger(hand.line(route[:10] + route[8:5:-1]))
    assert hand.trail() == route[:7]
    expect(tablet.locator(".lines polyline[stroke-dasharray]:not([points=''])")).to_have_count(6)
    hand.by_finger(hand.line(route[6:14]))
    assert hand.trail() == route[:14]
    hand.by_finger(hand.line(route[3:4]))
    assert hand.trail() == route[:4]
    button(tablet, "Undo").tap()
    assert hand.trail() == route[:14]
    tablet.reload()
    assert hand.trail() == route[:14]
    button(tablet, "Start again").tap()
    assert hand.trail() == route[:1]
    button(tablet, "Undo").tap()
    assert hand.trail() == route[:14]


def test_small_hands_can_tap_their_way(tablet):
    hand = Hand(tablet, "/play/maze?seed=3&level=1")
    for place in hand.route[1:]:
        hand.by_finger([hand.course.places[place]])
    assert hand.has_won()


def test_a_resting_hand_does_not_stop_the_line(tablet):
    hand = Hand(tablet, MAZE)
    first, *rest = hand.pixels(hand.line(hand.route))
    hand.touch("touchStart", first)
    tablet.wait_for_timeout(400)
    hand.touch("touchStart", first, (700, 700))
    for pixel in rest:
        hand.touch("touchMove", pixel, (700, 700))
    hand.touch("touchEnd")
    expect(tablet.locator("#won")).to_be_visible()


def test_drawing_neither_scrolls_nor_selects(new_page):
    hand = Hand(page := new_page(**PHONE), QUIZ)
    before = page.locator("#board").bounding_box()
    hand.by_finger(hand.line(hand.route[:12]))
    hand.swipe([(180, y) for y in range(500, 0, -50)])
    hand.by_mouse([hand.course.places[0], (-20, -20)])
    assert page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]
    assert page.locator("#board").bounding_box() == before


def test_a_large_maze_zooms_and_pans(new_page):
    hand = Hand(page := new_page(**PHONE), "/play/maze?seed=3&level=7")

    def room():
        (a, _), (b, _) = hand.pixels([(0, 0), (hand.course.room, 0)])
        return b - a

    whole, start = room(), hand.course.places[hand.route[0]]
    hand.touch("touchStart", (150, 300), (200, 300))
    hand.touch("touchMove", (125, 300), (225, 300))
    hand.touch("touchEnd")
    assert room() == pytest.approx(2 * whole, rel=0.02)
    [(x, y)] = hand.pixels([start])
    hand.swipe([(200, 300), (230, 320)])
    assert hand.pixels([start]) == [pytest.approx((x + 30, y + 20), abs=1)]
    for _ in range(2):
        button(page, "Zoom out").tap()
    hand.by_finger([start])
    assert room() == pytest.approx(36)
    while (done := len(hand.trail())) < 40:  # the view keeps up
        hand.by_finger(hand.line(hand.route[done - 1 : done + 2]))
        assert hand.trail() == hand.route[: done + 2]


def test_each_question_is_shown_as_it_is_reached_and_its_buttons_answer_it(tablet):
    hand = Hand(tablet, QUIZ)
    tablet.keyboard.press("Enter")
    for place in (place for place in hand.route if place in hand.course.asks):
        hand.by_finger(hand.line(hand.route[len(hand.trail()) - 1 : hand.route.index(place) + 1]))
        question = tablet.locator(".ask:visible [dir]").first.inner_text()
        a, b = map(int, re.findall(r"\d+", question))
        tablet.locator(".ask:visible").get_by_role("button", name=str(a * b), exact=True).tap()
    hand.by_finger(hand.line(hand.route[len(hand.trail()) - 1 :]))
    expect(tablet.locator("#won")).to_be_visible()


def test_the_instructions_stay_in_sight_when_the_start_asks_a_question(tablet):
    Hand(tablet, "/play/boxes?topic=time&seed=4605643&edition=2")
    expect(tablet.locator(".ask.shown")).to_be_visible()
    expect(tablet.locator("#reminder")).to_contain_text("add up to the total")
    expect(tablet.locator("#reminder")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("link", ["boxes?level=3", "sorting?level=3&count=3&number=2"])
def test_a_wrong_route_is_told_at_the_finish_and_leads_back_to_the_first_slip(tablet, link):
    hand = Hand(tablet, f"/play/{link}&seed=3")
    wrong, right = astray(hand)
    hand.by_finger(hand.line(wrong))
    expect(tablet.locator("#wrong")).to_be_visible()
    assert hand.trail() == wrong
    assert not violations(tablet)
    button(tablet, "Back to my first slip").tap()
    expect(tablet.locator(".slip")).to_be_visible()
    assert hand.trail() == hand.route[:right]
    hand.by_finger(hand.line(hand.route[right - 1 :]))
    expect(tablet.locator("#won")).to_be_visible()


def test_a_dead_end_in_a_quiz_leads_back_to_the_wrong_answer(tablet):
    hand = Hand(tablet, QUIZ)
    end = next(p for p, ways in enumerate(hand.ways) if len(ways) == 1 and p not in hand.route)
    trail = shortest(hand.course, hand.route[0], end)
    hand.by_finger(hand.line(trail))
    button(tablet, "Back to my first slip").tap()
    expect(tablet.locator(".slip")).to_be_visible()
    assert hand.trail() == [place for place in trail if place in hand.route]


def test_a_hidden_picture_is_coloured_cell_by_cell(tablet):
    hand = Hand(tablet, "/play/picture?seed=3")
    hand.by_finger(hand.line(hand.route[:15]))
    expect(tablet.locator("#ink polygon")).to_have_count(15)


def test_a_screen_reader_is_told_the_ways_on_and_has_buttons_for_them(page):
    hand = Hand(page, "/play/spelling?seed=3&word=maze&lang=es")
    expect(page.get_by_role("status")).to_have_text("m – Caminos: 1: derecha, a; 2: abajo, n.")
    button(page, "derecha, a").dispatch_event("click")
    assert hand.trail() == hand.route[:2]
    expect(page.locator("#gathered")).to_have_text("m a")


@pytest.mark.parametrize(("motion", "is_thrown"), [("no-preference", True), ("reduce", False)])
def test_confetti_respects_reduced_motion(new_page, motion, is_thrown):
    hand = Hand(page := new_page(reduced_motion=motion, color_scheme="dark"), MAZE)
    hand.by_mouse(hand.line(hand.route))
    assert hand.has_won()
    assert page.evaluate("document.getAnimations().length > 0") == is_thrown
    assert not violations(page)


@pytest.mark.parametrize("extras", ["", "&clock=true&sound=true"])
def test_clock_and_sound_are_there_only_if_asked_for(page, extras):
    page.add_init_script(
        "const note = OscillatorNode.prototype; note.start = note.stop = () => (hasSounded = true)"
    )
    page.clock.install()
    hand = Hand(page, MAZE + extras)
    page.keyboard.press("1")
    page.clock.run_for(65_000)
    hand.by_keys(hand.route)
    page.clock.run_for(120_000)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text([re.compile(r"^1:\d\d$")] if extras else [])
    assert page.evaluate("Boolean(window.hasSounded)") == bool(extras)


def test_a_pack_plays_in_order_and_then_gives_another(page, api):
    hand = Hand(page, "/play/maze?seed=3&level=1&count=2")
    seen = []
    for progress, onwards in [("1 / 2", "Next"), ("2 / 2", "Another"), ("1 / 2", "Next")]:
        expect(page.locator("#progress")).to_have_text(progress)
        seen.append([(tail, head) for tail, head, *_ in hand.course.moves])
        hand.by_keys(hand.route)
        expect(page.locator("#won")).to_contain_text("All done" if "2 /" in progress else "Well")
        with page.expect_navigation():
            button(page, onwards).press("Enter")
        hand.open(page.url)
    assert len(set(map(tuple, seen))) == 3
    assert "level=1" in page.url


def test_a_plain_maze_needs_no_network(tablet):
    hand, asked = Hand(tablet, MAZE), []
    tablet.wait_for_load_state("networkidle")
    tablet.on("request", asked.append)
    hand.by_finger(hand.line(hand.route))
    assert hand.has_won()
    assert not asked


def test_a_verdict_that_cannot_be_fetched_can_be_asked_for_again(new_page):
    hand = Hand(page := new_page(tolerate=(502, 503)), QUIZ)
    for status in 503, 502:  # the last comes first
        page.route("**/check?*", lambda route, _, code=status: route.fulfill(status=code), times=1)
    hand.by_mouse(hand.line(hand.route))
    button(page, "Try again").click()
    expect(page.locator("#waiting")).to_contain_text("will try again by itself")
    expect(page.locator("#won")).to_be_visible()
    expect(page.locator("#waiting")).to_be_empty()


def test_another_language_keeps_her_line(tablet):
    hand = Hand(tablet, MAZE)
    hand.by_finger(hand.line(hand.route[:9]))
    with tablet.expect_navigation():
        tablet.get_by_label("Language").press("ArrowDown")
    expect(tablet.locator("html")).to_have_attribute("lang", "en-US")
    assert hand.trail() == hand.route[:9]


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_another_sites_frame(browser, server, sandbox):
    class Platform(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            frame = f'<iframe {sandbox} width=800 height=600 src="{server.url}{link}"></iframe>'
            self.wfile.write(frame.encode())

    link = "/play/boxes?seed=3&level=2"
    with ThreadingHTTPServer(("127.0.0.1", 0), Platform) as platform, browser.new_page() as page:
        threading.Thread(target=platform.serve_forever, daemon=True).start()
        route = Hand(page, server.url + link).route
        page.goto(f"http://127.0.0.1:{platform.server_port}")
        frame = page.frame_locator("iframe")
        for place in route[1:]:
            frame.locator(f".ask.shown [data-to='{place}']").click()
        expect(frame.locator("#won")).to_be_visible()
        platform.shutdown()


def test_the_teacher_goes_from_her_sheet_to_the_pupils_tablets_and_back(browser, tmp_path):
    with (
        own_computer(tmp_path) as (http, _),
        browser.new_page(permissions=["clipboard-read", "clipboard-write"]) as page,
        browser.new_page(**TABLET) as tablet,
    ):
        page.goto(f"{http.base_url}/?seed=3&level=2&lang=en&solution=true")
        field(page, "title").fill("Friday <b>fun")
        page.get_by_role("link", name="Play on screen").click()
        button(page, "Let pupils join").click()
        with page.expect_navigation(url=re.compile("clock=true")):
            page.get_by_label("Show a clock").check()
        assert not violations(page)
        button(page, "Copy link").click()
        expect(page.get_by_role("status")).to_have_text("Link copied.")
        button(page, "Full screen").click()
        expect(page.locator("#extras")).to_be_hidden()

        failed = []
        tablet.on("response", lambda answer: answer.status >= 400 and failed.append(answer.url))
        address = f"http://{page.locator('#address').inner_text()}"
        tablet.goto(f"{address}/play/robot", wait_until="networkidle")
        tablet.goto(address, wait_until="networkidle")
        assert tablet.url == page.evaluate("navigator.clipboard.readText()")
        expect(tablet.get_by_role("heading")).to_have_text("Friday <b>fun")
        expect(tablet.get_by_role("timer")).to_have_text("0:00")
        assert not failed

        page.go_back()
        expect(page.locator("[name=title]")).to_have_value("Friday <b>fun")
