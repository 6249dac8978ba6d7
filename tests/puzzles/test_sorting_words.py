"""Picture paths and word paths, judged from what a pupil sees and by a pronouncing dictionary."""

import json
import re
from collections import Counter
from itertools import pairwise
from math import dist, prod

import pytest

import mazesheets
from mazesheets.content.words import lists
from mazesheets.content.words.pictured import LANGUAGES
from mazesheets.puzzles.sorting.options import SOUND_PLACES
from mazesheets.puzzles.sorting.rules import RULES
from mazesheets.puzzles.sorting.rules.pictures import SOUNDS, sounds_at
from tests.support.codes import maze_of
from tests.support.pdf import ink_margin, page_text, pages
from tests.support.phonics import dictionary

WORDED = list(RULES)[list(RULES).index("first-sound") :]
ARPABET = {
    "a": "AE", "e": "EH", "i": "IH", "o": "AA AO", "u": "AH", "ai": "EY", "ee": "IY", "i-e": "AY",
    "oa": "OW", "oo": "UW", "ow": "AW", "c": "K", "h": "HH", "j": "JH", "ar": "AA-R", "or": "AO-R",
}  # fmt: skip


def solved(rule, seed=1, **link):
    return mazesheets.sorting(rule=rule, seed=seed, solution=True, **link).data()


def texts(data):
    return [label["text"] for label in data["labels"]]


def near(data, cell, reach=1.1):
    return [i for i, at in enumerate(data["cells"]) if 0 < dist(at, data["cells"][cell]) < reach]


def check(data, obeys):
    """The path obeys the rule, and no tile that touches it does."""
    path, words = data["solution"], texts(data)
    touching = {cell for each in path for cell in near(data, each, 1.5)} - set(path)
    assert [words[cell] for cell in path if not obeys(words[cell])] == []
    assert [words[cell] for cell in touching if obeys(words[cell])] == []


def heard(word):
    """Its sounds without stress, and with the r of car and door joined to the vowel."""
    said = re.sub(r"(A[AO])[12] R(?! [AEIOU])", r"\1-R", " ".join(dictionary(word)[0]))
    return re.sub(r"\d", "", said).split()


def vowels(word):
    return [sound for sound in heard(word) if sound[0] in "AEIOU"]


def said_in_america(rule, **link):
    """A sheet with none of the few words that the dictionary lacks."""
    sheets = (solved(rule, seed, **link) for seed in range(20))
    return next(data for data in sheets if all(map(dictionary, texts(data))))


@pytest.mark.parametrize(
    ("rule", "place", "sound_of"),
    [
        ("first-sound", "first", lambda word: heard(word)[0]),
        ("last-sound", "last", lambda word: heard(word)[-1]),
        ("middle-vowel", "middle", lambda word: vowels(word)[0]),
    ],
)
def test_the_path_has_the_sound_and_nothing_beside_it_does(rule, place, sound_of):
    for number, sound in enumerate(sounds_at("en", place)):
        wanted = ARPABET.get(sound, sound.upper()).split()
        data = said_in_america(rule, sound=sound, level=number % 3 + 1)
        check(data, lambda word, wanted=wanted: sound_of(word) in wanted)


def test_the_first_phonics_sets_are_offered():
    assert set(sounds_at("en", "first")) >= {*"satpnmdgckrhbfljw", "sh", "ch", "th"}
    assert set(sounds_at("en", "middle")) >= set("aeiou")


@pytest.mark.parametrize("word", ["cat", "Train", "moon", "star", "bee", "king", "bear"])
def test_rhymes(word):
    def ending(word):
        sounds = [{"AO": "AA"}.get(sound, sound) for sound in heard(word)]
        return sounds[max(i for i, sound in enumerate(sounds) if sound[0] in "AEIOU") :]

    data = said_in_america("rhyme", word=word)
    check(data, lambda other: ending(other) == ending(word))
    assert word.lower() not in texts(data)


@pytest.mark.parametrize("claps", [1, 2, 3])
def test_syllables(claps):
    check(said_in_america("syllables", of=claps), lambda word: len(vowels(word)) == claps)


def shown(rule, **link):
    """The pictures on paths and those beside them, over many sheets."""
    on, off = set(), set()
    for data in (solved(rule, seed, **link) for seed in range(25)):
        beside = {cell for each in data["solution"] for cell in near(data, each)}
        on |= {data["labels"][cell]["picture"] for cell in data["solution"]}
        off |= {data["labels"][cell]["picture"] for cell in beside - set(data["solution"])}
    return on, off


def test_a_rare_name_lets_a_picture_be_right_but_never_wrong():
    assert shown("first-sound", sound="sh")[0] >= {"sheep", "shoe", "shell"}
    for sound, picture in ("l", "sheep"), ("s", "shell"), ("t", "shoe"):
        assert picture not in set.union(*shown("first-sound", sound=sound))


@pytest.mark.parametrize(("rule", "place"), SOUND_PLACES.items())
def test_every_sound_gets_many_different_pictures(rule, place):
    for lang in LANGUAGES if place == "first" else ["en"]:
        for seed, sound in enumerate(sounds_at(lang, place)):
            link = {"level": seed % 3 + 1, "grid": ("square", "hex")[seed % 2], "lang": lang}
            data = solved(rule, seed, sound=sound, **link)
            right = {texts(data)[cell] for cell in data["solution"]}
            assert len(set(texts(data)) - right) >= max(5, len(right)), (lang, sound)


def test_the_sh_board_is_varied():
    assert len(set(texts(solved("first-sound", 9470137, sound="sh", level=3, grid="hex")))) >= 20


def test_the_menu_lists_only_the_sounds_of_the_language(client):
    def listed(lang):
        page = client.get("/sorting", params={"rule": "first-sound", "lang": lang, "seed": 1}).text
        return set(re.findall(r'<option id="sound-([^"]+)"(?![^>]*hidden)', page))

    unpictured = {"ai", "ar", "e", "ee", "i", "ng", "o", "oa", "oo", "or", "ow", "u", "v", "z"}
    assert set(SOUNDS) - listed("en") == {"ll", "č", "š", "ž"} | unpictured
    for lang in "es", "pt", "hr":
        assert set(sounds_at(lang, "first")) <= listed(lang) <= set(SOUNDS) - {"sh", "ee"}


def test_the_first_screen_mentions_phonics(client):
    assert "Phonics" in client.get("/?lang=en").text


def test_a_picture_with_two_names_is_used_only_where_they_agree():
    for sound in "sh", "b":
        assert "ship" not in set.union(*shown("first-sound", sound=sound))
    assert "ship" in shown("category", category="vehicles")[0]
    assert "bath" not in set.union(*shown("middle-vowel", sound="a"))


@pytest.mark.parametrize(
    ("link", "right", "wrong"),
    [
        ({"category": "animals"}, "cat fish bee", "tree car"),
        ({"category": "things-that-fly"}, "plane bat", "fish car"),
        ({"category": "living-things"}, "tree dog", "car"),
        ({"lang": "es", "sound": "c"}, "house cheese", "cherries"),
        ({"lang": "es", "sound": "o"}, "ant sheep", ""),
        ({"lang": "pt", "sound": "s"}, "carrot sun", ""),
        ({"lang": "hr", "sound": "š"}, "scissors tent", "sun"),
    ],
)
def test_known_pictures_fall_on_the_right_side(link, right, wrong):
    on, off = shown("category" if "category" in link else "first-sound", **link)
    assert set(right.split()) <= on
    assert not set(wrong.split()) & on
    assert not on & off


def test_shapes_and_numbers_of_things():
    check(solved("shape", find="triangle"), "triangle".__eq__)
    assert "square" not in texts(solved("shape", find="rectangle"))
    for number in 1, 5, 10:
        sheet = mazesheets.sorting(rule="how-many", of=number, seed=1, solution=True)
        check(data := sheet.data(), str(number).__eq__)
        drawn = len(re.findall(r'(?:class|id)="picture\b', sheet.svg()))
        assert drawn == sum(map(int, texts(data))) + number  # and the example


def test_ready_word_lists():
    for grapheme in lists.GRAPHEMES:
        has_it = re.compile(grapheme.replace("-", ".")).search
        check(solved("grapheme", grapheme=grapheme), has_it)
    for level in 2, 3, 4:
        check(solved("real-words", level=level), dictionary)
        check(data := solved("sight-words", level=level), data["of"].split(", ").__contains__)
        check(solved("verbs", level=level), lists.VERBS[level > 3].__contains__)
    check(solved("sight-words", word="was, Said"), ["was", "Said"].__contains__)


def test_her_own_lists_may_name_pictures(client):
    link = {"right": "Cat\nbunny\naardvark", "wrong": "bike\nboat", "seed": 1}
    labels = mazesheets.sorting(pictures=True, **link).data()["labels"]
    assert {label["text"]: label.get("picture") for label in labels} == {
        "Cat": "cat", "bunny": "rabbit", "aardvark": None, "bike": "bicycle", "boat": "sailboat",
    }  # fmt: skip
    assert "stay words: aardvark." in client.get("/sorting", params=link | {"pictures": 1}).text
    assert not any("picture" in label for label in mazesheets.sorting(**link).data()["labels"])


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize(
    ("link", "route"),
    [
        ({"word": "necessary, because, friend"}, "necessarybecausefriend"),
        ({"word": "cat", "level": 1}, "catcatcat"),
        ({"word": "New York, don't"}, "NewYorkdon't"),
        ({"word": "кошка, собака, дом"}, "кошкасобакадом"),
        ({"word": "aa", "level": 1}, "a" * 10),
        ({"word": "bus, hit, class, pen"}, "busclasshitpen"),
        ({"word": "sofas"}, "sofas"),
    ],
)
def test_only_spelling_the_words_in_order_leads_through(link, route, grid):
    for seed in range(4):
        data = solved("spelling", seed, grid=grid, **link)
        path, letters = data["solution"], texts(data)
        assert sorted(letters[cell] for cell in path) == sorted(route)
        assert "".join(letters[cell] for cell in path).startswith(re.sub("[, ]", "", data["of"]))
        for here, step in pairwise(path):
            others = set(near(data, here, 1.5)) - set(path)
            assert others
            assert letters[step].lower() not in {letters[cell].lower() for cell in others}


def test_wrong_letters_are_those_that_children_write():
    offered = Counter()
    for data in (solved("spelling", seed, word="necessary, friend") for seed in range(20)):
        beside_ne = set(near(data, data["solution"][1])) - set(data["solution"])
        offered.update(texts(data)[cell] for cell in beside_ne)
    assert {letter for letter, _ in offered.most_common(3)} >= {"s", "k"}


def test_the_alphabet_is_that_of_the_language():
    def run(**link):
        data = solved("alphabet", **link)
        return [texts(data)[cell] for cell in data["solution"]]

    assert run(lang="es")[13:16] == ["n", "ñ", "o"]
    assert run(lang="hr", level=1) == ["A", "B", "C", "Č", "Ć", "D", "Dž", "Đ", "E", "F"]
    assert len(run(lang="hr")) == 30
    assert len(run(lang="hr", edition=1)) == 26
    data = solved("spelling", word="ljuljačka, konj", lang="hr")
    assert [texts(data)[cell] for cell in data["solution"]][:3] == ["lj", "u", "lj"]
    assert not set(texts(data)) & set("qwxy")


@pytest.mark.parametrize(
    "link",
    [
        {"rule": "letter", "letter": "t", "level": 7},
        {"rule": "spelling", "word": "necessary, this, ships, tiles"},
        {"rule": "spelling", "word": "bus, hit, pen, is"},
    ],
)
def test_no_row_column_or_route_spells_an_offensive_word(link):
    for data in (solved(seed=seed, **link) for seed in range(20)):
        lines = [[texts(data)[cell] for cell in data["solution"]]]
        for axis in 0, 1:
            for at in range(data["width"]):
                tiles = zip(texts(data), data["cells"], strict=True)
                lines.append([text for text, place in tiles if place[axis] == at])
        assert not re.search("tit|ass|shit|penis|piss", " ".join(map("".join, lines)))


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("link", [{"rule": "letter"}, {"rule": "counting", "of": 2}])
def test_a_chain_is_never_a_line_or_an_l(link, grid):
    for data in (solved(seed=seed, level=1, grid=grid, **link) for seed in range(40)):
        places = [data["cells"][cell] for cell in data["solution"]]
        steps = [(b[0] - a[0], b[1] > a[1]) for a, b in pairwise(places)]
        assert sum(a != b for a, b in pairwise(steps)) >= 2


def pupils(data):
    """How much each pupil who cannot read likes a tile."""
    words = ["" if "picture" in label else label["text"] for label in data["labels"]]
    finish = data["cells"][data["finish"]]
    repeats = Counter(json.dumps(label | {"cell": 0}) for label in data["labels"])
    return {
        "chance": lambda cell: 0,
        "shortest way": lambda cell: (
            -sum(abs(a - b) for a, b in zip(data["cells"][cell], finish, strict=True))
        ),
        "vowels": lambda cell: sum(letter in "aeiou" for letter in words[cell]),
        "long words": lambda cell: len(words[cell]),
        "repeats": lambda cell: repeats[json.dumps(data["labels"][cell] | {"cell": 0})],
        "rarities": lambda cell: -repeats[json.dumps(data["labels"][cell] | {"cell": 0})],
    }


def odds(data, liking):
    """Of each right step, for a pupil who is on the path and takes a tile that she likes best."""
    path = data["solution"]
    for i, (here, step) in enumerate(pairwise(path)):
        ways = [cell for cell in near(data, here) if cell not in path[:i]]
        best = [cell for cell in ways if liking(cell) == max(map(liking, ways))]
        yield (step in best) / len(best)


@pytest.mark.parametrize(
    "rule", ["first-sound", "rhyme", "spelling", "grapheme", "real-words", "sight-words", "nouns"]
)
def test_pupils_who_cannot_read_do_little_better_than_chance(rule):
    sheets = [solved(rule, seed, level=2) for seed in range(40)]
    steps, wins = Counter(), Counter()
    for data in sheets:
        for name, liking in pupils(data).items():
            each = list(odds(data, liking))
            steps[name] += sum(each) / len(each) / len(sheets)
            wins[name] += prod(each) / len(sheets)
    assert max(wins.values()) < 0.03
    # Heading for the finish is right more often at one step, but never at all of them.
    del steps["shortest way"]
    assert max(steps.values()) < steps["chance"] + 0.12


@pytest.mark.parametrize("rule", WORDED)
def test_every_rule_fits_the_paper_plays_and_comes_back_from_its_code(api, client, rule):
    levels = RULES[rule].levels
    for level, lang, grid in (levels[0], "hr", "square"), (levels[-1], "en-US", "hex"):
        link = {"rule": rule, "level": level, "lang": lang, "grid": grid, "seed": 1}
        assert client.get("/sorting", params=link).status_code == 200
    data = api("sorting.json", rule=rule, seed=1).json()
    assert maze_of(client, data["code"])["labels"] == data["labels"]
    assert client.get("/play", params={"code": data["code"]}, follow_redirects=True).is_success


@pytest.mark.parametrize("rule", [name for name, rule in RULES.items() if 7 not in rule.levels])
def test_a_level_above_a_rules_last_is_read_as_that_in_an_old_link_too(api, rule):
    link, last = {"rule": rule, "seed": 1, "edition": 1}, RULES[rule].levels[-1]
    labels = [api("sorting.json", level=level, **link).json()["labels"] for level in (7, last)]
    assert labels[0] == labels[1]


@pytest.mark.parametrize(("made_in", "opened_in"), [("en", "es"), ("hr", "en")])
def test_a_code_keeps_its_words_in_any_language(api, client, made_in, opened_in):
    data = api("sorting.json", rule="first-sound", sound="m", lang=made_in, seed=1).json()
    link = client.get("/play", params={"code": data["code"], "lang": opened_in}).headers["location"]
    assert f"vocabulary={made_in}" in link
    page = client.get(link + "&chime=true").text
    assert "data-sound" in page
    assert json.dumps(data["labels"][0]["text"]) in page or data["labels"][0]["text"] in page


def test_only_the_key_prints_the_words(api):
    for link in {"rule": "first-sound", "sound": "sh"}, {"rule": "spelling", "word": "fish, tent"}:
        link |= {"level": 2, "seed": 1, "paper": "letter"}
        words = {w for w in texts(api("sorting.json", **link).json()) if w[1:]} or {"fish", "tent"}
        sheet, key = pages(api("sorting.pdf", answers="after", **link).content)
        assert [word for word in words if word not in page_text(key)] == []
        assert words & set(re.findall(r"\w+", page_text(sheet))) <= {"sheep"}  # the example
        assert ink_margin(sheet) >= 10


def test_a_young_childs_pictures_are_never_small(refusal):
    assert "per_page" in refusal("sorting.pdf", rule="category", level=2, count=4, per_page=4)


def test_picture_and_word_paths_go_into_a_booklet(api):
    parts = [f"sorting?rule={rule}&level=1&seed=1" for rule in ("first-sound", "spelling")]
    printed = " ".join(map(page_text, pages(api("booklet.pdf", part=parts, paper="a5").content)))
    assert "begin like “sun”" in printed
    assert "Spell each word" in printed


def test_a_class_gets_the_sound_at_each_pupils_level(client):
    query = {"sheet": "sorting", "rule": "first-sound", "sound": "b", "seed": 1}
    names = {"names": "Name,Level\nIda,1\nMei,5"}
    sheets = client.post("/api/v1/class-set.json", params=query, data=names).json()["sheets"]
    assert [(each["maze"]["width"], each["maze"]["of"]) for each in sheets] == [(5, "b"), (7, "b")]


@pytest.mark.parametrize(
    ("link", "parameter", "words"),
    [
        ({"rule": "first-sound", "sound": "ng"}, "sound", "Choose one of: s, a, t"),
        ({"rule": "rhyme", "word": "orange"}, "word", "bear, bee"),
        ({"rule": "syllables", "of": 9}, "of", "1, 2, 3"),
        ({"rule": "how-many", "of": 11}, "of", "1 to 10"),
        ({"rule": "odd", "category": "food"}, "category", "only when"),
    ],
)
def test_refusals_say_what_would_work(refusal, link, parameter, words):
    assert words in refusal("sorting.pdf", **link)[parameter]


def test_every_sound_on_the_menu_makes_a_sheet_somewhere():
    places = [("en", "last"), ("en", "middle"), *((each, "first") for each in ("en", "es", "hr"))]
    assert {sound for place in places for sound in sounds_at(*place)} == set(SOUNDS)
