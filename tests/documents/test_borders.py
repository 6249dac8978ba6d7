"""A story frames any learning sheet, and changes nothing in its puzzle."""

import pytest

import mazesheets
from tests.support.pdf import ink_margin, page_text, pages


@pytest.mark.parametrize("kind", ["boxes", "quiz", "multiples", "sorting", "spelling"])
def test_a_learning_sheet_takes_a_story(kind):
    plain, framed = (getattr(mazesheets, kind)(seed=1, **more) for more in ({}, {"story": "swan"}))
    [page] = pages(framed.pdf())
    assert framed.data() | {"url": ""} == plain.data() | {"url": ""}
    assert "Help the swan swim to its nest." in page_text(page)
    assert ink_margin(page) >= 10


def test_a_season_gives_a_pack_several_of_its_stories():
    printed = pages(mazesheets.boxes(story="winter", count=6, seed=1).pdf())
    sentences = {page_text(page).splitlines()[0] for page in printed}
    assert len(sentences) > 1
    assert all(each.startswith("Help the ") for each in sentences)
