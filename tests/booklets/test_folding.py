"""A folded booklet, printed on both sides, folded and read as a child would."""

import pytest
from PIL import Image, ImageChops

from tests.support.booklets import Fetched
from tests.support.pdf import rasterise


def folded_and_read(sides):
    """Turned on its short edge, a sheet has the right of its front behind the left of its back."""
    outward, inward = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):  # the outermost sheet first
        (front_left, front_right), (back_left, back_right) = halves(front), halves(back)
        inward += [front_right, back_left]
        outward = [back_right, front_left, *outward]
    return inward + outward


def halves(side):
    picture = rasterise(side, 4).convert("L")
    middle = picture.width // 2
    return [picture.crop((left, 0, left + middle, picture.height)) for left in (0, middle)]


def unlikeness(one, other):
    small = [each.resize((74, 105), Image.Resampling.BOX) for each in (one, other)]
    return sum(ImageChops.difference(*small).tobytes())


@pytest.mark.parametrize("length", [4, 8, 20])
def test_the_pages_come_in_order_and_upright(client, length):
    parts = [f"maze?size=6x8&seed=1&count={length - 1}"]
    read = folded_and_read(Fetched(client, parts, fold=True, answers="none").pages)
    flat = Fetched(client, parts, paper="a5", two_sided=True, answers="none")
    assert [puzzle["page"] for puzzle in flat.puzzles] == list(range(2, length + 1))
    upright = [rasterise(page, 4).convert("L") for page in flat.pages]
    known = upright + [page.rotate(180) for page in upright]
    likest = [min(range(len(known)), key=lambda n: unlikeness(page, known[n])) for page in read]
    assert likest == list(range(length))


LONG_QUIZ = "quiz?seed=1&rows=" + "%0A".join(
    f"Which of the four words here means the same as number {n} in our list?,yes {n},no,maybe,never"
    for n in range(10)
)


@pytest.mark.parametrize("cover", [True, False])
@pytest.mark.parametrize("settings", [{"fold": True}, {"paper": "a5"}, {"paper": "6x9"}])
def test_a_quizs_questions_face_its_maze(client, settings, cover):
    parts = [LONG_QUIZ, "maze?size=6&seed=1", f"{LONG_QUIZ}&count=2", "maze?size=6&seed=2"]
    booklet = Fetched(client, parts, cover=cover, certificate=True, **settings)
    quizzes = [puzzle["page"] for puzzle in booklet.puzzles if "/quiz." in puzzle["url"]]
    assert [page % 2 for page in quizzes] == [0, 0, 0]
    for page in quizzes:
        if "fold" not in settings:
            assert "The questions are on the next page" in booklet.text(page)
            assert "Questions: " in booklet.text(page + 1)
