import re
from itertools import accumulate, cycle, islice
from statistics import mean

import pytest
import regex

import mazesheets
from mazesheets.content.words.offensive import offences
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from tests.support.pdf import page_text, pages
from tests.support.pupil import walk
from tests.support.variety import sheets


def followed(data, letters):
    """The route of a pupil who spells `letters` over and over. The start may have no letter."""
    bare = data["start"] not in {label["cell"] for label in data["labels"]}
    return walk(data, lambda label, route: label == letters[(len(route) - bare) % len(letters)])


@pytest.mark.parametrize(
    "word", ["necessary", "cat, dog", "ČAŠA", "coração", "λόγος", "שלום", "हिंदी", "朋友"]
)
def test_spelling_leads_out(word):
    letters = regex.findall(r"\X", word.replace(", ", ""))
    for data in sheets(mazesheets.spelling, word=word):
        assert followed(data, letters) == data["solution"]


def test_vowels_are_as_common_off_the_route_as_on_it():
    on, off = [], []
    for seed in range(20):
        data = mazesheets.spelling(word="because", seed=seed, solution=True).data()
        for label in data["labels"]:
            (on if label["cell"] in data["solution"] else off).append(label["text"] in "aeiouy")
    assert mean(off) == pytest.approx(mean(on), abs=0.1)


@pytest.mark.parametrize("word", ["sat, pit, sun", "loop, star", "bus, exam", "sofas", "tap, cut"])
def test_no_row_column_or_route_spells_an_offensive_word(word):
    for seed in range(12):
        data = mazesheets.spelling(word=word, seed=seed, solution=True).data()
        letters, width = "".join(label["text"] for label in data["labels"]), data["width"]
        rows = [letters[first : first + width] for first in range(0, len(letters), width)]
        for line in (*rows, *map("".join, zip(*rows, strict=True)), "".join(spelt(data))):
            assert not any(offences(language, line) for language in ("en", "es", "pt", "hr"))


def test_words_that_would_run_into_an_offensive_one_are_parted_on_the_sheet_too():
    sheet = mazesheets.spelling(word="bus, exam, pen", seed=1, solution=True)
    assert followed(sheet.data(), "bus/exampen") == sheet.data()["solution"]
    assert "bus / exam, pen" in page_text(pages(sheet.pdf())[0])


def test_her_own_word_stands_whatever_is_inside_it():
    data = mazesheets.spelling(word="class", seed=1, solution=True).data()
    assert followed(data, "class") == data["solution"]


@pytest.mark.parametrize(
    "typed",
    [
        " c\u030caj;\nmlijeko ",
        "čaj\nmlijeko",
        "čaj\r\n\r\nmlijeko\r\n",
        "čaj\tmlijeko",
        "1.\tčaj\n2.\tmlijeko",
        "Tjedan 3:\n• čaj\n• mlijeko",
    ],
    ids=ascii,
)
def test_words_as_people_type_them(api, typed):
    clean = api("spelling.json", word="čaj, mlijeko", seed=1).json()
    assert api("spelling.json", word=typed, seed=1).json() == clean


def test_what_cannot_be_set_is_refused(refusal):
    assert "joins its letters" in refusal("spelling.pdf", word="مدرسة")["word"]
    assert "not a letter" in refusal("spelling.pdf", word="r2d2")["word"]
    assert re.search(r"size \d+x\d+", refusal("spelling.pdf", word="necessary", size=2)["word"])


@pytest.mark.parametrize("level", [None, 1, 3])
@pytest.mark.parametrize("letters", [12, 21, 36, 60])
def test_any_seed_has_room_for_the_letters(letters, level):
    for seed in range(3):
        maze = mazesheets.spelling(word=("abc" * 20)[:letters], level=level, seed=seed).data()
        assert maze["stats"]["route_length"] >= letters


def test_the_page_opens_with_a_word_of_its_language(client):
    assert "word=labirinto" in client.get("/spelling?lang=pt").headers["Location"]


LINK = "Content-Location"
HARD_WORDS = "necessary, separate, definitely, believe, receive"


def spelt(data):
    labels = {label["cell"]: label["text"] for label in data["labels"]}
    return [labels[cell] for cell in data["solution"] if cell in labels]


def check_whole_words(data, word):
    entries = word.replace(" ", "").split(",")
    letters, text = "".join(entries), "".join(spelt(data))
    assert text.startswith(letters)
    assert text in accumulate(islice(cycle(entries), len(text)))
    bare = len(data["solution"]) - len(text)
    assert followed(data, letters) == data["solution"]
    return bare


@pytest.mark.parametrize("word", ["maze", HARD_WORDS, "ice cream, tea", "abcde" * 12])
@pytest.mark.parametrize(
    "settings",
    [
        [{"level": 4}] * 13,
        [{"level": level} for level in range(1, 8)],
        [{"grid": grid} for grid in GRIDS],
        [{"shape": shape} for shape in OUTLINES],
        [{"text": "A"}, {"logo": "A"}, {"grid": "polar", "rings": 8}],
    ],
    ids=["seeds", "levels", "grids", "shapes", "others"],
)
def test_a_new_sheet_spells_whole_words_from_start_to_finish(word, settings):
    for seed, more in enumerate(settings):
        sheet = mazesheets.spelling(word=word, seed=seed, solution=True, **more)
        assert check_whole_words(sheet.data(), word) == 0


@pytest.mark.parametrize("word", ["maze", HARD_WORDS])
@pytest.mark.parametrize(
    "ends",
    [{"start": 20}, {"start": 20, "finish": 21}, {"placement": "centre"}, {"placement": "longest"}],
    ids=str,
)
def test_her_ends_stay_where_she_put_them_and_the_words_stay_whole(word, ends):
    for seed in range(6):
        sheet = mazesheets.spelling(word=word, seed=seed, solution=True, **ends)
        assert check_whole_words(data := sheet.data(), word) <= 1
        assert all(data[end] == ends[end] for end in ends.keys() & {"start", "finish"})


@pytest.mark.parametrize("edition", [1, 2])
def test_a_size_too_small_for_the_words_is_refused_with_one_that_works(api, refusal, edition):
    link = {"word": HARD_WORDS, "edition": edition, "seed": 1}
    size = re.search(r"\d+x\d+", refusal("spelling.json", size=4, **link)["word"])[0]
    assert api("spelling.pdf", size=size, **link).status_code == 200


@pytest.mark.parametrize("more", [{}, {"count": 4, "per_page": 2}])
def test_her_own_instruction_keeps_the_words(api, more):
    link = {"word": "ice  cream;tea", "instructions": "Use a pencil.", "size": 6, "seed": 1}
    text = page_text(pages(api("spelling.pdf", **link, **more).content)[0])
    assert "Use a pencil. Spell: ice cream, tea" in re.sub("[\u2066-\u2069]", "", text)


@pytest.mark.parametrize(
    ("word", "spell", "cells"),
    [
        ("Ljiljan, KONJ, džep", "croatian", "Lj i lj a n K O NJ dž e p"),
        ("on je", "croatian", "o n j e"),
        ("injekcija, nadživjeti", "croatian", "i n j e k c i j a n a d ž i v j e t i"),
        ("konjugacija, konj", "croatian", "k o n j u g a c i j a k o nj"),
        ("konj", "letters", "k o n j"),
        ("ក្បាល", "", "ក្បា ល"),
        ("क्षमा", "", "क्ष मा"),
        ("ক্ষমা", "", "ক্ষ মা"),
        ("မင်္ဂလာ", "", "မ င်္ဂ လာ"),
        ("น้ำแข็ง", "", "น้ำ แ ข็ ง"),
        ("தமிழ்", "", "த மி ழ்"),
        ("ಕನ್ನಡ", "", "ಕ ನ್ ನ ಡ"),
        ("שָׁלוֹם", "", "שָׁ ל וֹ ם"),
        ("한글", "", "한 글"),
    ],
)
def test_what_shares_a_cell(word, spell, cells):
    for lang in "en", "hr":
        data = mazesheets.spelling(word=word, spell=spell, lang=lang, seed=1, solution=True).data()
        assert spelt(data)[: len(cells.split())] == cells.split()


@pytest.mark.parametrize(("lang", "spell"), [("en", "letters"), ("hr", "croatian")])
def test_the_language_chooses_digraphs_once_and_the_link_keeps_the_choice(api, lang, spell):
    assert f"spell={spell}" in api("spelling.json", word="konj", lang=lang).headers[LINK]
    assert "spell=" not in api("spelling.json", word="kuća", lang=lang).headers[LINK]


@pytest.mark.parametrize(
    ("ends", "named"),
    [
        ({}, []),
        ({"start": "3,3"}, ["circle"]),
        ({"finish": "3,3"}, ["square"]),
        ({"start": "3,3", "finish": "5,5"}, ["circle", "square"]),
    ],
)
def test_the_instructions_name_only_the_markers_that_are_drawn(api, ends, named):
    [page] = pages(api("spelling.pdf", seed=1, **ends).content)
    assert re.findall("circle|square", page_text(page)) == named
