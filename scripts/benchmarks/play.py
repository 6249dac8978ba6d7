"""The play page: what a move costs in Chromium, and what the page weighs."""

from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Browser

from benchmarks.result import Result, ratio
from benchmarks.server import served
from tests.support.chromium import chromium
from tests.support.hand import TABLET, Hand

MOVES, ROUNDS = 25, 7


def move_time(browser: Browser, address: str) -> float:
    """The page's own work for one move of a finger: its scripts, layout and painting."""
    with browser.new_page(**TABLET) as page:
        hand = Hand(page, address)
        hand.touches.send("Performance.enable", {"timeDomain": "threadTicks"})

        def worked() -> float:
            metrics = hand.touches.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        first, *rest = hand.pixels(hand.line(hand.route[: MOVES + 1]))
        hand.touch("touchStart", first)
        began = worked()
        for pixel in rest:
            hand.touch("touchMove", pixel)
        spent = worked() - began
        assert hand.trail() == hand.route[: MOVES + 1]
        return spent / MOVES


def weight(browser: Browser, address: str) -> int:
    """Uncompressed, with all that it loads but fonts."""
    with browser.new_page() as page:
        responses = []
        page.on("response", lambda response: responses.append(response))
        page.goto(address, wait_until="networkidle")
        return sum(len(each.body()) for each in responses if each.request.resource_type != "font")


def results() -> Iterator[Result]:
    with served() as (server, _), chromium() as browser:
        at_level = partial("{}/play/maze?seed=1&level={}".format, server.url)
        turns = [[move_time(browser, at_level(level)) for level in (3, 7)] for _ in range(ROUNDS)]
        easy, hard = map(min, zip(*turns, strict=True))
        yield ratio("A move, level 7 against level 3", hard, easy, most=2)
        yield Result("A level 3 page", weight(browser, at_level(3)) / 1000, "KB", most=100)
