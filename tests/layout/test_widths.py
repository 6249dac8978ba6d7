"""Estimates of width arrange pages. No change to one can change a puzzle."""

from hashlib import sha256

import pytest

import mazesheets
from mazesheets.layout import widths

IS_LETTERED = {"1; 345": False, "cat; ox": False, "Na; 水": False, "1234; 5": True, "Yes; No": True}


def test_the_measurements_that_size_sorting_boards_never_change():
    bold = [(character, glyph.bold_width) for character, glyph in widths.measured().items()]
    assert sha256(ascii(bold).encode()).hexdigest()[:16] == "37ab81f7d933e7dc"


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("width", [100, 900])
def test_no_estimate_moves_a_quizs_answers(monkeypatch, edition, width):
    true = widths._glyph  # regular widths stay, since they are cached for other tests too
    monkeypatch.setattr(widths, "_glyph", lambda each: true(each)._replace(bold_width=width))
    for answers, is_lettered in IS_LETTERED.items():
        quiz = mazesheets.quiz(rows=f"Which?; {answers}", seed=1, edition=edition)
        assert bool(quiz.data()["questions"][0]["choices"]) == is_lettered
