import re

import pytest
import regex

import mazesheets
from tests.support.pupil import walk, ways_of
from tests.support.variety import sheets


@pytest.mark.parametrize(
    "word", ["necessary", "cat, dog", "ČAŠA", "coração", "λόγος", "שלום", "हिंदी", "朋友"]
)
def test_spelling_leads_out(word):
    letters = regex.findall(r"\X", word.replace(", ", ""))
    for data in sheets(mazesheets.spelling, word=word):
        route = walk(data, lambda label, route: label == letters[len(route) % len(letters)])
        assert route == data["solution"]


def test_the_route_ends_with_the_word_and_no_run_of_filler_has_a_vowel():
    for seed in range(40):
        data = mazesheets.spelling(word="because", seed=seed, solution=True).data()
        assert len(data["solution"]) % len("because") == 0
        ways, route = ways_of(data), set(data["solution"])
        vowels = {label["cell"] for label in data["labels"] if label["text"] in "aeiouy"} - route
        assert all(route.issuperset(ways[cell]) for cell in vowels)


def test_a_word_as_people_type_it(api):
    clean = api("spelling.json", word="čaj, mlijeko", seed=1).json()
    assert api("spelling.json", word=" c\u030caj;\nmlijeko ", seed=1).json() == clean


def test_what_cannot_be_set_is_refused(refusal):
    assert "joins its letters" in refusal("spelling.pdf", word="مدرسة")["word"]
    assert "not a letter" in refusal("spelling.pdf", word="r2d2")["word"]
    assert re.search(r"room for \d+", refusal("spelling.pdf", word="necessary", size=2)["word"])


@pytest.mark.parametrize("level", [None, 1, 3])
@pytest.mark.parametrize("letters", [12, 21, 36, 60])
def test_any_seed_has_room_for_the_letters(letters, level):
    for seed in range(3):
        maze = mazesheets.spelling(word=("abc" * 20)[:letters], level=level, seed=seed).data()
        assert maze["stats"]["route_length"] >= letters


def test_the_page_opens_with_a_word_of_its_language(client):
    assert "word=labirinto" in client.get("/spelling?lang=pt").headers["Location"]
