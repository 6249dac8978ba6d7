"""The first screen, and what one press makes of a sheet."""

import random
import re
from html import unescape
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from mazesheets.content.scenes import SCENES
from mazesheets.content.stories import STORIES
from mazesheets.content.topics import TOPICS
from mazesheets.core.grids import GRIDS
from mazesheets.i18n import LANGUAGES
from mazesheets.puzzles.sorting.rules import RULES
from mazesheets.puzzles.table import PUZZLES
from mazesheets.web.form.choices import GEOMETRIC
from mazesheets.web.pages.finder.offers import offers
from mazesheets.web.pages.finder.sheet import PAPERS, Sheet, takes_a_frame
from mazesheets.web.pages.finder.vocabulary import THEMES
from tests.support.pdf import page_text, pages

# A language, what she types, and patterns that the first result's link must all have.
SEARCHES = Path(__file__).with_name("searches.tsv").read_text("utf-8").splitlines()


def shown(client, **asked):
    """Each sheet's link, picture and PDF."""
    page = unescape(client.get("/", params=asked).raise_for_status().text)
    card = r'class="open" href="(.+?)">\s*<img src="(.+?)".*?class="pdf" href="(.+?)"'
    return re.findall(card, page, re.DOTALL)


def further(client, link, name):
    page = client.get(link, follow_redirects=True).raise_for_status().text
    found = re.search(rf'id="{name}" href="(.+?)"', page)
    return found and unescape(found[1])


def any_sheet(rng):
    lang = rng.choice([*LANGUAGES])
    kind = rng.choice([*PUZZLES])
    offer = rng.choice([each for each in offers(lang) if each.kind == kind])
    of = rng.choice(["", *map(str, offer.terms.numbers)][:21])
    is_framed = takes_a_frame(offer) and rng.random() < 0.5
    story = rng.choice(THEMES).pictures.split()[0] if is_framed else ""
    return Sheet(offer, rng.choice(offer.steps).level, lang, rng.choice(PAPERS), of, story)


@pytest.mark.parametrize("row", SEARCHES)
def test_the_first_result_is_what_she_asked_for(client, row):
    lang, typed, patterns = row.split("\t")
    link, *_ = shown(client, q=typed, lang=lang)[0]
    assert all(re.search(rf"(?:{each})\b", link) for each in patterns.split()), link


def test_every_table_of_content_is_on_offer():
    offered = {pair for offer in offers("en") for pair in offer.settings.items()}
    tables = {"topic": TOPICS, "story": STORIES, "scene": SCENES, "rule": RULES.keys() - {"lists"}}
    assert offered >= {(option, name) for option, names in tables.items() for name in names}
    assert {offer.kind for offer in offers("en")} == {*PUZZLES, "booklet"}


@pytest.mark.parametrize("seed", range(25))
def test_any_sheet_on_offer_opens_with_no_fault_as_its_picture_shows_it(client, seed):
    sheet = any_sheet(random.Random(seed))
    page = client.get(sheet.link).raise_for_status().text
    picture = client.get(sheet.picture).raise_for_status().text
    walls = re.findall(r' d="(M[^"]{200,})"', picture)
    assert walls
    assert all(each in page for each in walls), sheet.link


def test_the_first_screen_is_in_her_language_and_on_her_paper(client):
    sheets = shown(client, lang="es", paper="letter", age="7-8")
    assert len(sheets) == 20
    assert all("lang=es&paper=letter" in link for link, _, _ in sheets)
    assert client.get(sheets[0][2]).content.startswith(b"%PDF")


def test_words_that_find_nothing_are_named_and_other_sheets_are_shown(client):
    page = client.get("/", params={"q": "<b>volcanoes"}).text
    assert "without “volcanoes”" in page
    assert "<b>volcanoes" not in page
    assert "without “" not in client.get("/?q=nouns+and+verbs").text  # each has its sheet
    assert "No sheet has “volcanoes”" in client.get("/?q=volcanoes").text
    assert shown(client, q="volcanoes") == shown(client)


def test_age_and_purpose_give_way_to_her_words_and_say_so(client):
    page = client.get("/?q=pythagoras&age=3-4&for=phonics").text
    assert "topic=pythagoras" in page
    assert "None has that purpose" in page
    assert "None is for that age" in page


def test_links_of_mazes_and_of_the_gallery_still_open(client):
    for link in "/?seed=3&width=10", "/?width=10", "/maze", "/?paper=a3":
        assert 'id="preview"' in client.get(link, follow_redirects=True).text, link
    assert client.get("/gallery?lang=es").headers["Location"] == "/?lang=es"


def test_only_pictures_of_what_is_on_offer_are_made(client):
    _, picture, _ = shown(client, q="cat")[0]
    for link in f"{picture}&size=500", picture.replace("a4", "a0"), "/gallery/maze.svg?seed=1":
        assert client.get(link).status_code == 404, link


@pytest.mark.parametrize(
    ("link", "levels"),
    [
        ("/?level=3&scene=cat&seed=5&count=4", ["2", "3", "4"]),
        ("/?level=1&seed=5&start=1,1", ["1", "2", "3"]),
        ("/?size=14x17&seed=5&endpoints=true", ["3", None, "5"]),
        ("/boxes?topic=percentages&seed=5&edition=2", ["4", None, "6"]),
        ("/boxes?topic=money&level=3&seed=5", ["2", "3"]),
    ],
)
def test_three_levels_are_this_very_sheet_and_its_neighbours_with_keys(client, link, levels):
    address = further(client, link, "levels")
    parts = parse_qs(urlsplit(address).query)["part"]
    assert [parse_qs(urlsplit(part).query).get("level", [None])[0] for part in parts] == levels
    texts = list(map(page_text, pages(client.get(address).raise_for_status().content)))
    code = re.search(r"Code ([-\w]+)", client.get(link).text.partition('id="preview"')[2])[1]
    assert [code in text for text in texts[: len(levels)]].count(True) == 1
    assert all(f"Puzzle {n + 1} · Code" in texts[n] for n in range(len(levels)))
    assert "Answer" in texts[len(levels)]


@pytest.mark.parametrize("seed", range(5))
def test_what_one_press_makes_of_a_sheet_has_no_fault(client, seed):
    link = any_sheet(random.Random(seed)).link
    for name in "levels", "for-pupils", "as-booklet":
        assert client.get(further(client, link, name), follow_redirects=True).is_success, link


def test_three_levels_of_an_answer_maze_keep_the_misconceptions(client):
    link = "/boxes?topic=times-tables&level=3&of=7&seed=599&edition=2"
    keys = pages(client.get(further(client, link, "levels")).content)[3:]
    assert ["names the mistake" in page_text(key) for key in keys] == [True] * 3


@pytest.mark.parametrize(
    ("link", "is_own"),
    [
        ("/tracing?write=Mia", True),
        ("/picture?text=LEO", True),
        ("/tracing?write=s,a,t", False),
        ("/tracing?write=cat", False),
        ("/maze?text=Mia", False),
    ],
)
def test_a_name_becomes_each_pupils_own(client, link, is_own):
    page = client.get(further(client, f"{link}&seed=1&edition=2", "for-pupils")).raise_for_status()
    assert bool(re.search(r'id="first_names"[^>]*checked', page.text)) == is_own


def test_every_lesson_has_its_picture_and_opens_its_page(client):
    tiles = re.findall(r'<a href="([^"]+)">\s*<img src="([^"]+)"', client.get("/learn").text)
    assert len(tiles) == 15
    for link, picture in tiles:
        assert client.get(unescape(picture)).headers["Content-Type"] == "image/svg+xml", picture
        assert client.get(unescape(link), follow_redirects=True).status_code == 200, link


def test_the_form_has_a_picture_of_every_grid_shape_and_scene(client):
    for option, values in {"grid": GRIDS, "shape": GEOMETRIC[1:], "scene": SCENES}.items():
        thumbnails = {
            client.get(f"/thumbnails/{option}/{v}.svg").raise_for_status().text for v in values
        }
        assert len(thumbnails) == len(values)
    assert client.get("/thumbnails/grid/heart.svg").status_code == 404
