"""Playing and printing in a second browser."""

from base64 import b64decode

import pypdfium2
import pytest

from tests.browser.test_printing import POINTS_PER_MM, ink, strays
from tests.support.firefox import firefox
from tests.support.hand import SCREEN_MATRIX, course_at, line_of, on_screen, routes_of

HAS_WON = "document.querySelector('#won.shown')"
ENTER = "\ue007"


@pytest.fixture(scope="module")
def fox(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as running:
        yield running


def opened(fox, address):
    fox.send("Navigate", url=address)
    fox.wait_for("document.querySelector('.tip[cx]') && document.fonts.status === 'loaded'")
    return course_at(address)


@pytest.mark.parametrize(
    ("link", "pointer"),
    [
        ("maze?level=2&scene=animals", "touch"),
        ("maze?size=6&weave=80", "mouse"),
        ("quiz?level=2&topic=times-tables", "touch"),
        ("boxes?level=2", "mouse"),
    ],
)
def test_a_puzzle_is_solved(fox, server, link, pointer):
    course = opened(fox, f"{server.url}/play/{link}&seed=3")
    assert not fox.value(HAS_WON)
    fox.drag(on_screen(line_of(course, *routes_of(course)), fox.value(SCREEN_MATRIX)), pointer)
    fox.wait_for(HAS_WON)
    fox.send("Refresh")
    fox.wait_for(HAS_WON)


def test_keys_trace_every_road(fox, server):
    course = opened(fox, f"{server.url}/play/tracing?seed=3")
    for _ in course.legs:
        assert not fox.value(HAS_WON)
        fox.press(ENTER)
    assert fox.value(HAS_WON)


@pytest.mark.parametrize(
    ("path", "kind", "query"),
    [
        ("/", "maze", "level=2&scene=animals&answers=after"),
        ("/", "maze", "level=3&count=8&per_page=4"),
        ("/quiz", "quiz", "level=3&topic=times-tables"),
    ],
)
def test_print_is_the_pdf(fox, server, client, path, kind, query):
    fox.send("Navigate", url=f"{server.url}{path}?seed=3&lang=en&{query}")
    fox.wait_for("document.fonts.status === 'loaded'")
    margin = dict.fromkeys(("top", "right", "bottom", "left"), 0)
    printed = fox.send("Print", page={"width": 21, "height": 29.7}, margin=margin, background=True)
    ours = pypdfium2.PdfDocument(b64decode(printed))
    theirs = pypdfium2.PdfDocument(client.get(f"/api/v1/{kind}.pdf?seed=3&{query}").content)
    assert len(ours) == len(theirs)
    for our, their in zip(ours, theirs, strict=True):
        assert our.get_size() == pytest.approx(their.get_size(), abs=POINTS_PER_MM / 2)
        their_ink = ink(their)
        our_ink = ink(our).crop((0, 0, *their_ink.size))
        assert not strays(our_ink, their_ink)
        assert not strays(their_ink, our_ink)
