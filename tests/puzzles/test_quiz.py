import operator
from collections import Counter

import pytest

import mazesheets
from mazesheets.content.topics import TOPICS
from tests.support.guessers import steps_to_finish
from tests.support.pdf import page_text, pages
from tests.support.pupil import ways_of

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
ROWS = "Capital of Peru?\tLima\tQuito\tCusco\nHalf of 3\t1,5\t6\nPlural of “mouse”\tmice\tmouses"
ANSWERS = {"Capital of Peru?": "Lima", "Half of 3": "1,5", "Plural of “mouse”": "mice"}


def worked_out(question):
    if question in ANSWERS:
        return ANSWERS[question]
    a, sign, b = question.split()
    return f"{SIGNS[sign](int(a), int(b)):g}"


def answer_each_fork(data):
    """Her route and its questions. Between circles she tries every way, and one must lead on."""
    circles = {each["cell"]: int(each["text"]) for each in data["labels"] if each["role"] == "fork"}
    ways, labels = ways_of(data), {each["cell"]: each["text"] for each in data["labels"]}
    found, trails = [], [[data["start"]]]
    for trail in trails:
        onward = [cell for cell in ways[trail[-1]] if cell not in trail]
        if trail[-1] == data["finish"]:
            found.append(trail)
            continue
        if trail[-1] in circles:
            question = data["questions"][circles[trail[-1]] - 1]
            meant = {cell: (question["choices"] or {}).get(labels[cell]) for cell in onward}
            right = worked_out(question["text"])
            onward = [cell for cell in onward if (meant[cell] or labels[cell]) == right]
            assert len(onward) == 1
        trails += ([*trail, cell] for cell in onward)
    [route] = found
    return route, [circles[cell] for cell in route if cell in circles]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"operations": "+ - x /", "numbers": "2-12", "questions": 12},
        {"operations": "subtract", "numbers": "20-99", "second": "11-19", "questions": 20},
        {"operations": "x", "numbers": "100-999", "grid": "hex"},
        {"level": 1},
        {"level": 1, "questions": 12},
        {"level": 2, "questions": 8},
        {"level": 4, "shape": "star"},
        {"level": 2, "grid": "rhombille"},
        {"rows": ROWS, "shape": "heart", "size": 14},
        {"rows": ROWS, "choices": "cells", "algorithm": "prim"},
    ],
    ids=lambda settings: ",".join(settings),
)
def test_right_answers_give_the_route_and_every_wrong_one_leads_on(settings):
    for seed in range(12):
        data = mazesheets.quiz(seed=seed, solution=True, **settings).data()
        route, asked = answer_each_fork(data)
        assert route == data["solution"]
        assert asked == list(range(1, len(data["questions"]) + 1))
        ways = ways_of(data)
        assert len(steps_to_finish(ways, data["finish"], set())) == len(data["cells"])
        for question in data["questions"]:
            drawn = route[: route.index(question["cell"]) + 1]
            onward = set(ways[question["cell"]]).difference(drawn)
            assert len(onward) >= 2
            assert onward <= steps_to_finish(ways, data["finish"], set(drawn)).keys()
        assert len({label["cell"] for label in data["labels"]}) == len(data["labels"])


def test_only_the_key_has_the_answers(api):
    link = {"seed": 2, "operations": "x"}
    questions = api("quiz.json", **link).json()["questions"]
    assert {question["answer"] for question in questions} == {None}
    puzzle, key = map(page_text, pages(api("quiz.pdf", answers="after", **link).content))
    assert "=" not in puzzle
    for question in questions:
        assert f"{question['number']}) {question['text']}" in puzzle
        assert f"{question['text']} = {worked_out(question['text'])}" in key


@pytest.mark.parametrize(
    "typed",
    [
        ROWS.replace("\t", ";"),
        ROWS.replace("\t", " | ").replace("\n", "\r\n\r\n"),
        "\n".join(",".join(f'"{cell}"' for cell in row.split("\t")) for row in ROWS.split("\n")),
        f"\ufeffFriday’s quiz\n\nQUESTION\tRight answer\tWrong 1\tWrong 2\n{ROWS}\t\n\t\t\n",
        "Pitanje;Točan odgovor;Netočan odgovor;\n" + ROWS.replace("\t", ";"),
        "\t" + ROWS.replace("\n", "\n\t"),
    ],
    ids=["semicolons", "bars", "csv", "title", "croatian", "indented"],
)
def test_rows_as_people_paste_them(api, typed):
    clean, other = (api("quiz.json", rows=rows, seed=1).json() for rows in (ROWS, typed))
    assert (other["questions"], other["labels"]) == (clean["questions"], clean["labels"])


@pytest.mark.parametrize(
    ("settings", "parameter", "advice"),
    [
        ({"rows": "2 + 2;4;5\n3 + 3;6"}, "rows", "Row 2 needs"),
        ({"rows": "2 + 2;4;4"}, "rows", "both right and wrong"),
        ({"rows": "Half of 3, exactly?, 1,5, 6"}, "rows", "semicolons"),
        ({"rows": "a;b;c\n" * 21}, "rows", "1 to 20"),
        ({"numbers": "1-2", "questions": 9}, "questions", "only 3."),
        ({"rows": "Animal;Sound;Wrong\ndog;woof;moo"}, "rows", "Head the columns in row 1"),
        ({"rows": "Q;A;B\ndog;pas;miš"}, "rows", "Head the columns in row 1"),
        ({"size": 5, "questions": 9}, "width", "Make the size"),
    ],
)
def test_what_cannot_be_asked_is_refused(refusal, settings, parameter, advice):
    assert advice in refusal("quiz.json", seed=1, **settings)[parameter]


def test_true_and_false_are_answers_not_headings(api):
    assert (
        len(api("quiz.json", rows="Fish fly;False;True\nCats purr;True;False").json()["questions"])
        == 2
    )


def test_the_page_says_when_a_sheet_has_no_code(client):
    page = client.get("/quiz", params={"rows": ROWS, "seed": 1}, follow_redirects=True)
    assert "keep the link" in page.text
    assert "keep the link" not in client.get("/quiz?seed=1").text


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_prints_at_its_hardest_and_is_the_same_maze_in_each_language(topic):
    link = {"topic": topic, "level": TOPICS[topic].levels[-1], "seed": 2, "solution": True}
    english, croatian = (mazesheets.quiz(**link, lang=lang) for lang in ("en", "hr"))
    # A code names the region of any money or units.
    for field in (
        ("passages", "labels") if TOPICS[topic].regional else ("passages", "labels", "code")
    ):
        assert english.data()[field] == croatian.data()[field]
    assert "⁄" not in str(english.data())
    if not TOPICS[topic].pictured:  # pictures share their wording, and take a page of their own
        assert len({question["text"] for question in english.data()["questions"]}) == 8
        sheet = mazesheets.quiz(**link | {"solution": False}, paper="letter", lang="pt")
        assert len(pages(sheet.pdf())) == 1


def test_the_api_and_the_menu_list_every_topic(api, client):
    listed = api("topics").json()["topics"]
    [tables] = [topic for topic in listed if topic["name"] == "times-tables"]
    assert (tables["label"], tables["levels"]) == ("Times tables", [2, 3, 4])
    page = client.get("/quiz", follow_redirects=True).text
    assert len(listed) >= 30
    assert all(f'<option value="{topic["name"]}"' in page for topic in listed)


def test_a_topic_does_not_go_with_other_sources_of_questions(refusal):
    assert refusal("quiz.json", topic="times-tables", operations="-").keys() == {"operations"}
    assert refusal("quiz.json", topic="times-tables", rows="Why?;A;B").keys() == {"topic"}


@pytest.mark.parametrize("count", [3, 8])
def test_the_right_letters_are_dealt_evenly(count):
    rows = "\n".join(f"Question {n}?;right;wrong;worse" for n in range(count))
    for seed in 5045060, *range(8):
        choices = [q["choices"] for q in mazesheets.quiz(rows=rows, seed=seed).data()["questions"]]
        right = Counter((len(c), letter) for c in choices for letter in c if c[letter] == "right")
        assert len({letter for _, letter in right}) > 1
        for ways in 2, 3:
            times = [right[ways, letter] for letter in "ABC"[:ways]]
            assert max(times) - min(times) <= 1
