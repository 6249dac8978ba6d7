"""A topic that gives its problems a figure needs nothing more to have it drawn everywhere."""

from io import BytesIO
from math import cos, sin, tau

import numpy
import pytest
from PIL import Image

import mazesheets
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.topic import Problem, between
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import Diagram
from mazesheets.draw.drawing import Drawing, Label, Shape, line
from mazesheets.export.preview import preview
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.playing.game import game_of
from mazesheets.playing.link import PlayLink
from mazesheets.puzzles.table import PUZZLES
from mazesheets.readers.pictures.areas import extent, numbered
from tests.support.pdf import page_text, pages, rasterise

RED = (255, 0, 0)
RADIUS = 3.3  # 25 mm across at 11 pt


def dial(rng, _step):
    """It is drawn around the origin and with arcs, as no formula is."""
    hour = between(rng, 1, 12)
    x, y = sin(tau * hour / 12), -cos(tau * hour / 12)
    quarters = [(0, RADIUS), (-RADIUS, 0), (0, -RADIUS), (RADIUS, 0)]
    rim = [("M", quarters[-1]), *(("A", (RADIUS, *point)) for point in quarters)]
    shapes = [
        Shape("rim", rim, stroke="#ff0000", width=0.2),
        Shape("hand", line([(0, 0), (1.8 * x, 1.8 * y)]), stroke="#000000", width=0.2),
    ]
    frame = Box(-RADIUS, -RADIUS, RADIUS, RADIUS).grown(0.1)
    drawing = Drawing(frame, shapes, labels=[Label((0, -2.5), "XII", 1)])
    figure = Diagram(drawing, {"kind": "dial", "turn": 30 * hour}, "A hand at {turn} degrees.")
    return Problem(
        "What time is it?", (), hour, {"Miscounted": [hour - 1, hour + 1]}, most=13, figure=figure
    )


@pytest.fixture(params=["boxes", "quiz"])
def kind(request, monkeypatch):
    monkeypatch.setitem(TOPICS, "add", TOPICS["add"]._replace(function=dial))
    return request.param


def link(kind):
    """Eight questions. No other test has this seed, since puzzles may be cached."""
    size = {"size": "3x3"} if kind == "boxes" else {"questions": "8"}
    return {"topic": "add", "level": "3", "seed": "dials", "edition": "2", **size}


def sheet(kind, **more):
    return getattr(mazesheets, kind)(**link(kind), **more)


def rims_in(image):
    """The width and height of each red ring, in pixels."""
    is_red = abs(numpy.asarray(image.convert("RGB"), int) - RED).max(axis=2) < 90
    numbers = numbered(is_red, diagonally=True)
    return [extent(numbers == each) for each in numpy.unique(numbers[is_red])]


def test_json_has_each_figure_beside_its_text_and_none_repeats(kind):
    data = sheet(kind).data()
    asked = [each for each in data.get("boxes") or data["questions"] if each["text"]]
    assert {(each["text"], each["figure"]["kind"]) for each in asked} == {
        ("What time is it?", "dial")
    }
    assert len({each["figure"]["turn"] for each in asked}) == 8


def test_the_sheet_and_its_key_have_every_figure_whole_and_full_size(kind):
    printed = pages(sheet(kind, answers="after", answers_per_page=1).pdf())
    rims = [rim for page in printed for rim in rims_in(rasterise(page, 4))]
    assert len(rims) == "".join(map(page_text, printed)).count("XII") == 16
    assert all(width >= 4 * 25 and abs(width - height) <= 2 for width, height in rims)


def test_figures_that_do_not_fit_beside_a_quiz_share_one_page():
    link = {"topic": "bar-charts", "level": 3, "questions": 8, "seed": 4, "edition": 2}
    _, questions = pages(mazesheets.quiz(**link, answers="none").pdf())
    assert page_text(questions).count("team") == 8


def test_a_lone_picture_has_every_figure(kind):
    assert sheet(kind).svg().count('class="rim"') == 8
    assert len(rims_in(Image.open(BytesIO(sheet(kind, pixels=1200).png())))) == 8


def test_the_preview_draws_and_describes_every_figure(kind):
    options = read(PUZZLES[kind].schema, [*link(kind).items(), ("answers", "none")])
    html = "".join(preview(kind, options, Site()).sheets)
    assert html.count('class="rim"') == 8
    assert html.count("A hand at ") == 8


def test_play_draws_and_describes_the_figure_with_its_question(kind):
    game = game_of(PlayLink.read(PUZZLES[kind], link(kind)))
    assert len(game.asks) >= 8
    for place, ask in game.asks.items():
        spoken = game.course["asks"][place]["text"]
        assert spoken == f"What time is it? A hand at {ask.figure.data['turn']} degrees."
        assert f"<title>{spoken}</title>" in ask.text
        assert 'class="rim"' in ask.text
