"""The ready-made booklets, as they are offered."""

import re
from itertools import pairwise, product
from urllib.parse import parse_qsl

import pytest

import mazesheets
from mazesheets.booklets.booklet import read_booklet
from mazesheets.booklets.orders import orders_of
from mazesheets.booklets.pages import notes_on
from mazesheets.booklets.paging import paged
from mazesheets.booklets.ready import READY
from mazesheets.content.stories import STORIES
from mazesheets.i18n import LANGUAGES
from mazesheets.layout.site import Site
from tests.support.pdf import page_text, pages

BOOK = READY[-1]


def paging(ready, **settings):
    booklet = read_booklet([*parse_qsl(ready.query), ("title", ready.label), *settings.items()])
    return paged(booklet, orders_of(booklet, []), Site.from_environment())


@pytest.mark.parametrize("ready", READY, ids=lambda ready: ready.label)
def test_none_warns_or_is_refused_flat_or_folded(ready):
    for paper, fold in product(["a4", "letter"], ["false", "true"]):
        assert notes_on(paging(ready, paper=paper, fold=fold)) == [], (paper, fold)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_book_has_100_pages_in_every_language(lang):
    book = paging(BOOK, paper=BOOK.paper, lang=lang)
    assert (book.page_count, notes_on(book)) == (100, [])


def test_the_book_rises_steadily_and_repeats_no_picture():
    entries = paging(BOOK, paper=BOOK.paper).copies[0].entries
    stats = [entry.data()["stats"] for entry in entries]
    hardness = [each["route_length"] * (each["decisions"] + 1) for each in stats]
    steps = [after / before for before, after in pairwise(hardness)]
    assert 1 <= min(steps) <= max(steps) < 1.2
    assert all(hardness[page + 10] > 1.1 * hardness[page] for page in range(len(entries) - 10))

    pictures = []
    for values in (entry.options.values for entry in entries):
        story = STORIES.get(values.get("story") or values["theme"])
        pictures += [values["scene"]] if values.get("scene") else [story.character, story.goal]
        if values.get("shape", "rectangle") != "rectangle":
            pictures.append(values["shape"] + " outline")
    assert len(set(pictures)) == len(pictures)
    assert len({entry.title for entry in entries}) == len(entries) == 76


def test_the_book_has_nothing_that_a_buyer_would_puzzle_over():
    link = f"/booklet?{BOOK.query}"
    book = mazesheets.booklet([link], title=BOOK.label, paper=BOOK.paper, author="Ida Voss")
    texts = list(map(page_text, pages(book.pdf())))
    assert len(texts) == 100
    assert all(texts)
    assert not re.search(r"Code |Name|Date|http|Draw your own", " ".join(texts[:-1]))
    listed = re.findall(r"(\d+\. \D+) (\d+)", " ".join(texts[2:4]))
    assert len(listed) == 76
    assert all(texts[int(page) - 1].startswith(title) for title, page in listed)
    assert texts[3].endswith("Answers 81")
    assert texts[80].startswith("Answers")
