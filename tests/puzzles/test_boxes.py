"""Answer mazes: as pupils solve them or guess at them, and as they are printed."""

import re
from collections import Counter
from fractions import Fraction
from itertools import cycle, pairwise
from math import prod
from statistics import mean

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw

import mazesheets
from mazesheets.content.topics import TOPICS
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import (
    font_points,
    ink_margin,
    page_size,
    page_text,
    pages,
    rasterise,
    text_boxes,
)

WORDY = "\n".join(
    f"Why does plant {n} grow towards the window?;It needs light to make food {n};"
    "It is trying to get away from the room;The glass pulls it"
    for n in range(11)
)


def sums(count, wrong=3):
    lines = ([f"{n} × 7", *(7 * n + slip for slip in (0, 7, -7, 1))] for n in range(2, count + 2))
    return "\n".join(";".join(map(str, line[: 2 + wrong])) for line in lines)


def exits(sheet, box):
    return {arrow["to"]: arrow["text"] for arrow in sheet["arrows"] if arrow["from"] == box}


def ways(sheet, slips=99):
    """With no more than so many wrong turns."""
    onward = [list(exits(sheet, box)) for box in range(len(sheet["boxes"]))]
    right = [solved_from(sheet, box)[1] for box in range(sheet["finish"])]
    found = [([sheet["start"]], slips)]
    for way, left in found:
        steps = ((box, left - (box != right[way[-1]])) for box in onward[way[-1]] if box not in way)
        found += [([*way, box], rest) for box, rest in steps if rest >= 0]
    return [way for way, _ in found if way[-1] == sheet["finish"]]


def total(sheet, way):
    return sum(sheet["boxes"][box]["token"] for box in way)


def solved_from(sheet, box):
    """The way of a pupil who can multiply."""
    way = [box]
    while way[-1] != sheet["finish"]:
        a, b = map(int, sheet["boxes"][way[-1]]["text"].split(" × "))
        [right] = [to for to, text in exits(sheet, way[-1]).items() if text == str(a * b)]
        assert right not in way
        way.append(right)
    return way


def check_rules(sheet):
    boxes, every_way = sheet["boxes"], ways(sheet, slips=3)
    route = solved_from(sheet, sheet["start"])
    assert route == sheet["solution"]
    assert 0.55 <= len(route) / len(boxes) <= 0.8
    assert len(route) > min(map(len, every_way))
    assert len(every_way) >= (10 if len(boxes) >= 12 else 2)
    assert total(sheet, route) == sheet["check"]
    others = [total(sheet, way) for way in every_way if way != route]
    assert others.count(sheet["check"]) <= len(others) / 20
    assert (boxes[sheet["finish"]]["text"], exits(sheet, sheet["finish"])) == ("", {})
    for box in range(sheet["finish"]):
        assert len(set(exits(sheet, box).values())) == len(exits(sheet, box)) >= 2
        assert solved_from(sheet, box)[-1] == sheet["finish"]
    pairs = {frozenset((arrow["from"], arrow["to"])) for arrow in sheet["arrows"]}
    middles = [
        tuple(boxes[a][axis] + boxes[b][axis] for axis in ("column", "row")) for a, b in pairs
    ]
    assert len(set(middles)) == len(middles)  # no two arrows cross


@pytest.mark.parametrize("width", [3, 4])
@pytest.mark.parametrize("height", [3, 4, 5, 6])
def test_a_pupil_who_knows_the_answers_finishes_with_the_total(width, height):
    for level in range(1, 8):
        link = {"width": width, "height": height, "level": level, "seed": level}
        sheet = mazesheets.boxes(solution=True, **link).data()
        assert len(sheet["boxes"]) == width * height
        check_rules(sheet)


@pytest.mark.parametrize("count", range(6, 24))
def test_all_of_the_teachers_rows_are_used(count):
    for wrong in 1, 3:
        sheet = mazesheets.boxes(rows=sums(count, wrong), seed=count, solution=True).data()
        asked = sorted(box["text"] for box in sheet["boxes"][:-1])
        assert asked == sorted(f"{n} × 7" for n in range(2, count + 2))
        check_rules(sheet)


@pytest.mark.parametrize("size", ["3x3", "3x4", "4x6"])
def test_most_boxes_have_three_ways_out_on_the_route_and_off_it(size):
    off_route = []
    for seed in range(20):
        sheet = mazesheets.boxes(size=size, seed=seed, solution=True).data()
        has_three = {box: len(exits(sheet, box)) == 3 for box in range(sheet["finish"])}
        assert mean(has_three.pop(box) for box in sheet["solution"][:-1]) > 0.5
        off_route += has_three.values()
    assert mean(off_route) > 0.8


def spelling_of(sheet, way):
    return "".join(sheet["letters"][box] for box in way)


@pytest.mark.parametrize("lang", ["en", "en-US", "es", "pt", "hr"])
@pytest.mark.parametrize(
    "link", [{"level": 2}, {"check": "riddle"}, {"check": "word", "size": "4x4"}]
)
def test_only_the_route_spells_the_message(lang, link):
    for seed in range(4):
        # The same board, in signs that the solver reads.
        board = mazesheets.boxes(seed=seed, solution=True, **link).data()
        sheet = mazesheets.boxes(seed=seed, solution=True, lang=lang, **link).data()
        check_spelling(board | {"letters": sheet["letters"], "message": sheet["message"]})


@pytest.mark.parametrize(
    "message", ["a", "aaaaaaa", "Well done!", "Ćiril i Žana", "x" * 30, "שלום"]
)
def test_only_the_route_spells_the_teachers_word(message):
    for seed in range(4):
        sheet = mazesheets.boxes(message=message, seed=seed, solution=True).data()
        assert sheet["message"] == message
        check_spelling(sheet)


def check_spelling(sheet):
    spelt = spelling_of(sheet, sheet["solution"])
    assert [way for way in ways(sheet) if spelling_of(sheet, way) == spelt] == [sheet["solution"]]
    assert re.search(".*".join(filter(str.isalnum, spelt)), sheet["message"])


def test_a_pupil_who_knows_the_message_still_needs_the_answers():
    def chance(sheet):
        signs, steps = sheet["letters"], pairwise(sheet["solution"])
        return 1 / prod(sum(signs[b] == signs[to] for b in exits(sheet, box)) for box, to in steps)

    for link in {"level": 2}, {"check": "riddle"}:
        sheets = (mazesheets.boxes(seed=seed, solution=True, **link).data() for seed in range(30))
        assert mean(map(chance, sheets)) < 1 / 3


def test_a_riddles_answer_is_only_in_the_key(api):
    link = {"check": "riddle", "level": 3, "seed": 1}
    sheet, solved = (api("boxes.json", solution=each, **link).json() for each in (False, True))
    puzzle, key = pages(api("boxes.pdf", answers="after", **link).content)
    answer = solved["message"].replace(" ", "")
    assert sheet["message"] is None
    assert sheet["riddle"] in " ".join(page_text(puzzle).split())
    assert answer in "".join(page_text(key).split())
    assert answer not in "".join(page_text(puzzle).split())
    check_print(puzzle)
    check_print(key)


def test_the_youngest_match_a_word_and_add_nothing():
    sheet = mazesheets.boxes(topic="add", level=1, seed=1, solution=True).data()
    [page] = pages(mazesheets.boxes(topic="add", level=1, seed=1).pdf())
    assert len(sheet["boxes"]) == 9
    assert sheet["message"] in page_text(page)
    assert "Total" not in page_text(page)


@pytest.mark.parametrize("lang", ["en", "es", "pt", "hr"])
def test_neither_the_start_nor_the_blanks_tell_which_picture_is_spelt(lang):
    links = [{"rows": sums(6)}, {"size": "4x6"}, *({"size": "3x3"},) * 4]
    for seed, link in enumerate(links):
        sheet = mazesheets.boxes(check="word", lang=lang, seed=seed, solution=True, **link)
        data, words = sheet.data(), re.findall(r">([^\W\d]{3,})</text>", sheet.svg())[-3:]
        assert data["message"] in words
        assert len(set(words)) == 3
        assert len({(word[0], len(word)) for word in words}) == 1
        assert "".join(filter(str.isalpha, spelling_of(data, data["solution"]))) == data["message"]


def test_the_route_has_as_many_different_answers_as_the_sheet_allows():
    for seed in 4605643, *range(15):
        sheet = mazesheets.boxes(topic="add,subtract", seed=seed, solution=True).data()
        terms = (box["text"].replace("− ", "-").replace("+", "") for box in sheet["boxes"][:-1])
        answers = [sum(map(int, each.split())) for each in terms]
        met = [answers[box] for box in sheet["solution"][:-1]]
        assert len(set(met)) == min(len(met), len(set(answers)))


def test_only_the_route_is_black_on_the_key():
    sheet = mazesheets.boxes(topic="time", seed=4605643, solution=True)
    arrows = re.findall(r'<path class="arrow"[^>]*>', sheet.svg())
    assert len(arrows) == len(sheet.data()["arrows"])
    assert sum("#a8a8a8" not in arrow for arrow in arrows) == len(sheet.data()["solution"]) - 1


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ({"of": 7}, "Times tables for 7"),
        ({"topic": "division-facts", "of": "2-5,10"}, "Dividing by 2\u20135, 10"),
        ({"topic": "number-bonds", "of": 10}, "Number bonds to 10"),
    ],
)
def test_the_title_names_the_chosen_numbers(link, title):
    [page] = pages(mazesheets.boxes(seed=1, **link).pdf())
    assert title in page_text(page)
    assert all("{numbers}" in topic.title_of for topic in TOPICS.values() if topic.of)


def test_the_key_names_the_misconception_behind_each_wrong_arrow(api):
    link = {"level": 3, "seed": 5, "edition": 2}
    sheet = api("boxes.json", solution=True, **link).json()
    puzzle, key = map(page_text, pages(api("boxes.pdf", answers="after", **link).content))
    for arrow, named in zip(sheet["arrows"], sheet["misconceptions"], strict=True):
        times, table = map(int, sheet["boxes"][arrow["from"]]["text"].split(" × "))
        out_by = int(arrow["text"]) - times * table
        why = {table: "Counted a group too many", -table: "Counted a group too few"}.get(out_by)
        assert bool(named) == bool(out_by)
        if out_by:
            assert named == (why or named)
            number = re.search(rf"(\d+)\)\s*{named}", key)[1]
            assert re.search(rf"{arrow['text']}\s*\[{number}\]", key)
            assert named not in puzzle
    assert api("boxes.json", **link).json()["misconceptions"] is None


def test_a_quizs_key_names_the_misconceptions_too():
    link = {"topic": "times-tables", "level": 3, "seed": 1, "answers": "after"}
    puzzle, key = map(page_text, pages(mazesheets.quiz(**link).pdf()))
    assert len(re.findall(r"\d+: [A-Z]", key)) >= 8
    assert not re.search(r"\d+: [A-Z]", puzzle)


@pytest.mark.parametrize(
    ("link", "has_working"),
    [
        ({"level": 3}, [False]),
        ({"level": 4}, [True]),
        ({"level": 4, "working": False}, [False]),
        ({"level": 4, "edition": 1}, [False]),
        ({"topic": "add-fractions", "size": "4x6", "level": 6}, [False, True]),
    ],
)
def test_from_level_four_there_is_room_for_working(link, has_working):
    printed = pages(mazesheets.boxes(seed=1, **link).pdf())
    assert ["Working" in page_text(page) for page in printed] == has_working


def size_of(answer):
    found = re.search(r"(−?)([\d.]+(?: \d+(?=/))?(?:/\d+)?)", answer)
    return sum(map(Fraction, found[2].split())) * (-1 if found[1] else 1) if found else 0


def guessers(sheet):
    repeats = Counter(arrow["text"] for arrow in sheet["arrows"])
    return {
        "largest": lambda answers: max(answers, key=size_of),
        "smallest": lambda answers: min(answers, key=size_of),
        "middle": lambda answers: sorted(answers, key=size_of)[len(answers) // 2],
        "lower middle": lambda answers: sorted(answers, key=size_of)[(len(answers) - 1) // 2],
        "longest": lambda answers: max(answers, key=len),
        "most repeated": lambda answers: max(answers, key=repeats.get),
    }


def lucky_guessers(sheet):
    route = sheet["solution"]
    steps = [(exits(sheet, box), to) for box, to in pairwise(route)]
    return [
        name
        for name, guess in guessers(sheet).items()
        if all(guess(list(answers.values())) == answers[to] for answers, to in steps)
    ]


@pytest.mark.parametrize("topic", ["times-tables", "add-fractions", "expand-brackets", "ratio"])
def test_pupils_who_guess_rarely_get_the_whole_route(topic):
    links = ({"topic": topic, "level": seed % 7 + 1, "seed": seed} for seed in range(40))
    sheets = [mazesheets.boxes(solution=True, **link).data() for link in links]
    wins = Counter(name for sheet in sheets for name in lucky_guessers(sheet))
    assert max(wins.values(), default=0) <= len(sheets) * 0.05, wins


def point_sizes(page):
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        if not re.search(r"Code|[0-9A-Z]{4}-|online", _words(page, text)):
            yield font_points(text)


def _words(page, text):
    return page.get_textpage().get_text_bounded(*text.get_bounds())


def text_touches_a_line(page, per_mm=8):
    """Whether ink is left under any text's box once the text is taken away."""
    footer = page_size(page)[1] - 16  # a link there is underlined
    boxes = [box for box in text_boxes(page) if box.top < footer]
    for text in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])):
        pypdfium2.raw.FPDFTextObj_SetTextRenderMode(text, 3)  # invisible
    lines = rasterise(page, per_mm).convert("L").point(lambda grey: 255 * (grey < 190))
    texts = Image.new("L", lines.size)
    for box in boxes:
        ImageDraw.Draw(texts).rectangle([edge * per_mm for edge in box], 255)
    assert lines.getbbox()
    return ImageChops.darker(lines, texts).getbbox()


def check_print(page):
    assert min(point_sizes(page)) >= 10.99
    assert ink_margin(page) >= 10
    assert not text_touches_a_line(page)


@pytest.mark.parametrize(("topic", "paper"), list(zip(TOPICS, cycle(["a4", "letter"]))))
def test_every_topic_prints_clearly_at_its_hardest_and_largest(topic, paper):
    largest = "4x5" if topic == "completing-the-square" else "4x6"  # its answers are the longest
    size = {} if TOPICS[topic].pictured else {"size": largest}
    sheet = mazesheets.boxes(topic=topic, level=7, paper=paper, seed=1, working=False, **size)
    check_print(*pages(sheet.pdf()))


def test_long_answers_become_lettered_choices(api):
    puzzle, key = pages(api("boxes.pdf", rows=WORDY, seed=1, answers="after").content)
    assert page_text(puzzle).count("A)") == page_text(puzzle).count("B)") == 11
    assert f"Total {api('boxes.json', rows=WORDY, seed=1).json()['check']}" in page_text(puzzle)
    check_print(puzzle)
    check_print(key)


@pytest.mark.parametrize(
    ("link", "key_pages"), [({}, 1), ({"topic": "add-fractions", "size": "4x6"}, 2)]
)
def test_keys_get_the_room_that_they_need(api, link, key_pages):
    printed = pages(api("boxes.pdf", count=6, answers="only", seed=1, level=7, **link).content)
    assert len(printed) == key_pages
    for page in printed:
        check_print(page)


def test_a_small_key_has_every_answer(api):
    [page] = pages(api("boxes.pdf", rows=sums(14), count=6, answers="only", seed=1).content)
    words = Counter(page_text(page).split())
    assert [words[str(7 * n)] for n in range(2, 16)] == [6] * 14


@pytest.mark.parametrize("topic", ["divide-decimals", "rounding", "remainders"])
def test_language_and_paper_change_only_words(api, topic):
    def digits(**link):
        sheet = api("boxes.json", topic=topic, seed=4, solution=True, **link).json()
        arrows = [(a["from"], a["to"], re.findall(r"\d", a["text"])) for a in sheet["arrows"]]
        return arrows, [box["token"] for box in sheet["boxes"]], sheet["solution"], sheet["code"]

    assert digits() == digits(lang="hr", paper="a5") == digits(lang="es", paper="letter")


def test_a_pupils_level_sets_their_sums_and_their_code_brings_them_back(client):
    def class_set(format):
        names = {"names": "Name,Level\nIda Voss,1\nMei Tan,7"}
        link = {"sheet": "boxes", "topic": "add", "size": "4x4", "seed": 2}
        return client.post(f"/api/v1/class-set.{format}", params=link, data=names)

    sheets = class_set("json").json()["sheets"]
    easy, hard = (max(int(a["text"]) for a in sheet["maze"]["arrows"]) for sheet in sheets)
    assert easy < 20 < hard
    assert printed_codes(class_set("pdf").content) == [sheet["code"] for sheet in sheets] * 2
    for sheet in sheets:
        assert maze_of(client, sheet["code"])["arrows"] == sheet["maze"]["arrows"]


def test_its_page_shows_the_sheet_or_keeps_faulty_rows(client):
    assert "FINISH" in client.get("/boxes", params={"seed": 1}).raise_for_status().text
    link = {"rows": "Capital of Peru?;Lima;Quito", "seed": 1}
    page = client.get("/boxes", params=link, follow_redirects=True).text
    assert "6 to 23" in page
    assert re.search(r"Capital of Peru\?\W+Lima\W+Quito", page)


def test_refusals_name_their_cause(refusal):
    assert "6 to 23" in refusal("boxes.json", rows=sums(5))["rows"]
    assert "follows the number" in refusal("boxes.json", rows=sums(11), size="4x6")["width"]
    assert "too small" in refusal("boxes.pdf", size="4x6", count=9, per_page=9)["per_page"]
    crowded = {"size": "4x6", "topic": "add-fractions", "count": 9, "answers_per_page": 9}
    assert "too small" in refusal("boxes.pdf", answers="after", **crowded)["answers_per_page"]


def test_too_few_questions_are_said_on_the_page_and_kept(client):
    link = {"seed": 1, "rows": "Why not?;Because;No"}
    page = client.get("/boxes", params=link, follow_redirects=True)
    assert page.status_code == 422
    assert "Why not?" in page.text
    assert "this has 1" in page.text
