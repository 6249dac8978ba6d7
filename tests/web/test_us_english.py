"""`lang=en-US`: Letter paper, grades, US spelling and terms, and customary units."""

import re

import pytest
from babel.messages.pofile import read_po

from mazesheets.i18n import CATALOGUES, translations
from mazesheets.kinds import KINDS
from scripts.catalogues import source_messages
from tests.support.pdf import page_text, pages

BRITISH = re.compile(
    r"\b(\w*(?:col|fav|neighb|behavi|flav|hon|hum|lab|harb|arm)our\w*"
    r"|\w*(?:cent|met|lit|theat|fib)re[sd]?"
    r"|(?!(?:otherw|likew|\w*clockw|exerc|surpr|sunr|prec|prom|adv|rev|pra|cru|no)is)"
    r"\w{3,}[iy]s(?:e[sd]?|ing|ation)"
    r"|(?:cancel|label|travel|model|level|total|tunnel)l(?:ed|ing|er)"
    r"|grey|maths|pupils?|brackets?|anticlockwise|analogue|catalogue|programme|tyres?|autumn"
    r"|petrol|lorry|ladybird|mummy|sledge|biscuits?|sweets|aeroplane|pyjamas|rubbish|torch"
    r"|HCF|highest common|lowest common multiple|cuboids?|trapezium|gradient|pictograms?|indices"
    r"|surds?|simultaneous|standard form|BIDMAS|noughts?|bar charts?|an fall)\b",
    re.IGNORECASE,
)
LETTER_PT = (612, 792)
say = translations("en-US").gettext


def test_no_british_spelling_or_term_is_left():
    sentences = (re.sub(r"{.*?}", "", say(message)) for message in source_messages())
    assert [(found[0], each) for each in sentences if (found := BRITISH.search(each))] == []


def test_the_catalogue_holds_only_what_differs():
    with (CATALOGUES / "en-US.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert all(entry.string not in ("", entry.id) for entry in entries)
    assert {entry.id for entry in entries if not entry.context} <= source_messages()


def test_terms_keep_their_capitals_and_leave_fields_alone():
    assert say("Colour {colour} for pupils") == "Color {colour} for students"


def size_of(pdf):
    return tuple(sorted(round(side) for side in pages(pdf)[0].get_size()))


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_has_its_page_and_letter_paper(client, kind):
    page = client.get(f"{kind.path}?{kind.sample}&lang=en-US")
    assert page.status_code == 200
    assert '<html lang="en-US"' in page.text
    assert not re.search(r"\d mm\b", page.text)
    pdf = client.get(f"/api/v1/{kind.name}.pdf?{kind.sample}&lang=en-US").content
    assert size_of(pdf) == LETTER_PT


def test_a_booklet_has_letter_paper(api):
    assert size_of(api("booklet.pdf", part="maze?level=1&seed=1&lang=en-US").content) == LETTER_PT


def test_a_paper_that_was_chosen_stays(api):
    assert size_of(api("maze.pdf", seed=1, lang="en_us", paper="a4").content) == (595, 842)


def test_a_us_teacher_sees_grades_and_her_own_terms(client, api):
    assert "Grades 2–3" in client.get("/boxes?seed=1&lang=en-US").text
    text = page_text(pages(api("boxes.pdf", topic="hcf", seed=1, lang="en-US").content)[0])
    assert "Greatest common factor" in text
    assert "GCF of" in text
