"""A pupil at the play page, who uses it only through real touch, mouse and key events."""

import json
from collections import deque
from itertools import pairwise
from math import ceil, dist
from urllib.parse import parse_qsl, urlsplit

from mazesheets.playing.link import PlayLink
from mazesheets.playing.packs import entry_of
from mazesheets.puzzles.table import PUZZLES

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1080, "height": 810}, "has_touch": True}
DRAWN_KINDS = [name for name in PUZZLES if name != "robot"]  # a program solves that one
SCREEN_MATRIX = "[...'aef'].map((part) => document.getElementById('ink').getScreenCTM()[part])"


def course_at(address):
    """With its route, which the page does not have."""
    parts = urlsplit(address)
    kind = PUZZLES[parts.path.rpartition("/")[2]]
    return entry_of(PlayLink.read(kind, dict(parse_qsl(parts.query)))).puzzle.course()


def ways_of(course):
    """For each place, the line to each place that is one move on."""
    ways = [{} for _ in course.places]
    for tail, head, bends, _ in course.moves:
        ways[tail][head] = line = [course.places[tail], *bends, course.places[head]]
        if not course.is_one_way:
            ways[head][tail] = line[::-1]
    return ways


def shortest(course, start, finish, avoiding=()):
    ways, routes, queue = ways_of(course), {start: [start]}, deque([start])
    while queue and finish not in routes:
        here = queue.popleft()
        for place in ways[here].keys() - routes.keys() - set(avoiding):
            routes[place] = [*routes[here], place]
            queue.append(place)
    return routes.get(finish)


def routes_of(course):
    return [list(course.route)] if course.route else [shortest(course, *leg) for leg in course.legs]


def line_of(course, places):
    ways = ways_of(course)
    steps = (ways[a][b][1:] for a, b in pairwise(places))
    return [course.places[places[0]], *(point for step in steps for point in step)]


def on_screen(points, matrix):
    scale, x, y = matrix
    return [(x + scale * across, y + scale * down) for across, down in points]


def spaced(line, step):
    """Points along `line`, at most `step` apart."""
    yield line[0]
    for a, b in pairwise(line):
        count = ceil(dist(a, b) / step)
        for n in range(1, count + 1):
            yield a[0] + (b[0] - a[0]) * n / count, a[1] + (b[1] - a[1]) * n / count


class Hand:
    def __init__(self, page, address, course=None):
        self.page = page
        self.touches = page.context.new_cdp_session(page)
        self.open(address, course)

    def open(self, address, course=None):
        self.page.goto(address)
        self.page.wait_for_selector(".tip[cx]", state="attached")
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        self.course = course or course_at(self.page.url)
        self.ways, self.routes = ways_of(self.course), routes_of(self.course)
        self.route = self.routes[0]

    def line(self, places):
        return line_of(self.course, places)

    def pixels(self, points):
        return on_screen(points, self.page.evaluate(SCREEN_MATRIX))

    def touch(self, kind, *fingers):
        """Each finger keeps its position among `fingers`, where None stands for one left out."""
        points = [{"x": at[0], "y": at[1], "id": n} for n, at in enumerate(fingers) if at]
        self.touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, pixels):
        self.touch("touchStart", pixels[0])
        for pixel in pixels[1:]:
            self.touch("touchMove", pixel)
        self.touch("touchEnd")

    def tap_twice(self, selector):
        box = self.page.locator(selector).bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.swipe([middle])
        self.page.wait_for_timeout(120)
        self.swipe([middle])

    def by_finger(self, points):
        self.swipe(self.pixels(points))

    def by_mouse(self, points):
        first, *rest = self.pixels(points)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel)
        self.page.mouse.up()

    def by_keys(self, route):
        """As a pupil who cannot see: she knows where to go, and hears which digit leads there."""
        while (head := self.head(self.routes.index(route))) != route[-1]:
            wanted = route[route.index(head) + 1]
            self.page.keyboard.press(str(self.offered().index(wanted) + 1))

    def has_won(self):
        return self.page.locator("#won").is_visible()

    def offered(self):
        return self._ask("ways", "choices().map((way) => way.to)")

    def trail(self, leg=0):
        return self._ask("game", f"game.trails[{leg}].places")

    def head(self, leg=0):
        return self.trail(leg)[-1]

    def _ask(self, module, expression):
        script = self.page.get_attribute("script[src$='main.js']", "src").replace("main", module)
        return self.page.evaluate(f"import({json.dumps(script)}).then((m) => m.{expression})")
