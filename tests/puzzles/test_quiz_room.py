"""A quiz finds room for its forks in any shape, and for its questions on any paper."""

import re

import pytest

import mazesheets
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.options.reading import read
from mazesheets.public.arguments import as_parameters
from mazesheets.puzzles.table import PUZZLES
from mazesheets.words import Refusal
from tests.puzzles.test_quiz import answer_each_fork
from tests.support.pdf import ink_margin, page_text, pages
from tests.support.pupil import ways_of

QUESTION = "Which of these three rather long statements about parcel {} is the truest of all?"
ANSWER = "The {} parcel weighs just about {} kg now"
LONG = "\n".join(
    "\t".join([QUESTION.format(n), *(ANSWER.format(w, n) for w in ("brown", "green", "white"))])
    for n in range(10, 30)
)
TEN = "\n".join(LONG.split("\n")[:10])


def texts(content):
    return [page_text(page) for page in pages(content)]


@pytest.mark.parametrize("shape", OUTLINES)
def test_every_outline_has_a_quiz_that_right_answers_solve(shape):
    for level in 1, 3:
        data = mazesheets.quiz(shape=shape, level=level, seed=4, solution=True).data()
        route, asked = answer_each_fork(data)
        assert route == data["solution"]
        assert asked == list(range(1, 3 if level == 1 else 9))
        assert len(ways_of(data)) == len(data["cells"])


def test_a_size_that_has_room_has_it_for_every_seed():
    made = [mazesheets.quiz(level=4, shape="star", seed=seed).data() for seed in range(5)]
    assert {(data["width"], data["height"]) for data in made} == {(14, 18)}
    assert len({str(data["passages"]) for data in made}) == 5


@pytest.mark.parametrize(
    ("settings", "note"),
    [
        ({"level": 1, "questions": 12}, "The size went up"),
        ({"size": 5}, "questions went down to 3"),
        ({"grid": "polar", "rings": 3}, "questions went down to 2"),
        ({"numbers": "1-2"}, "questions went down to 3"),
    ],
)
def test_what_was_not_set_gives_way_and_the_code_remembers(client, api, settings, note):
    assert note in client.get("/quiz", params=settings | {"seed": 1}).text
    data = api("quiz.json", seed=1, **settings).json()
    page = client.get("/reprint", params={"code": data["code"]}, follow_redirects=True)
    assert api("quiz.json", **page.url.params).json()["labels"] == data["labels"]


@pytest.mark.parametrize(
    "given",
    [
        {"width": 5, "height": 5, "questions": 9},
        {"grid": "polar", "rings": 3, "questions": 6},
        {"numbers": "1-2", "questions": 9},
        {"width": 6, "height": 6, "rows": TEN},
    ],
    ids=",".join,
)
def test_a_refusal_names_what_was_set_and_its_advice_works(given):
    quiz = PUZZLES["quiz"]
    options = read(quiz.schema, as_parameters(given | {"seed": 1}))
    with pytest.raises(Refusal) as raised:
        quiz.entry(options)
    assert raised.value.parameter in given
    for seed in range(3):
        assert quiz.entry(
            options.as_if_given(**raised.value.remedy, seed=seed)
        ).puzzle.listing.solved


def test_the_note_names_the_questions_that_lost_wrong_answers(client):
    rows = "One?;a;b\nTwo?;a;b;c;d\nThree?;a;b\nFour?;a;b;c;d"
    page = client.get("/quiz", params={"rows": rows, "seed": 1}, follow_redirects=True)
    assert "Questions 2, 4 have too many wrong answers" in page.text
    link = {"rows": rows.removesuffix(";c;d"), "seed": 1}
    assert "Question 2 has too many" in client.get("/quiz", params=link, follow_redirects=True).text


@pytest.mark.parametrize(("level", "paper"), [(1, "letter"), (4, "a4")])
def test_long_questions_go_onto_the_next_pages_with_their_choices_whole(level, paper):
    sheet = mazesheets.quiz(rows=LONG, level=level, paper=paper, seed=1)
    maze, *lists = pages(sheet.pdf())
    assert "The questions are on the next page." in page_text(maze)
    assert all("Questions: Quiz maze" in page_text(page) for page in lists)
    assert min(map(ink_margin, lists)) >= 10
    lines = "\n".join(page.get_textpage().get_text_range() for page in lists)
    for question in sheet.data()["questions"]:
        assert question["text"] in " ".join(lines.split())
        assert all(f"({letter}) {text}" in lines for letter, text in question["choices"].items())


def test_each_pupil_has_her_own_paper_with_her_name_on_her_questions(client):
    query = {"sheet": "quiz", "rows": LONG, "seed": 1, "two_sided": True, "answers": "none"}
    response = client.post("/api/v1/class-set.pdf", params=query, data={"names": "Ada\nBen"})
    sides = [set(re.findall("Ada|Ben", text)) for text in texts(response.content)]
    assert sides == [{"Ada"}] * 3 + [set()] + [{"Ben"}] * 3 + [set()]


def test_a_key_lists_its_answers_after_its_maze():
    sheet = mazesheets.quiz(rows=LONG, level=4, seed=1, answers="only")
    maze, *lists = texts(sheet.pdf())
    assert "The answers are on the next page." in maze
    assert len(re.findall(r"\([ABC]\) The brown parcel", " ".join(lists))) == 20


def test_choices_of_a_hebrew_question_stand_to_the_left_of_their_letters():
    sheet = mazesheets.quiz(rows="כמה זה ארבע ועוד חמש?\t900\t500\t200", choices="letters", seed=1)
    [page] = pages(sheet.pdf())
    text = page.get_textpage()
    boxes = [(text.get_charbox(i), text.get_text_range(i, 1)) for i in range(text.count_chars())]
    [baseline] = [box[1] for box, character in boxes if character == "9"]
    line = sorted((box[0], c) for box, c in boxes if abs(box[1] - baseline) < 2 and c in "ABC259")
    choices = sheet.data()["questions"][0]["choices"].items()
    assert [c for _, c in reversed(line)] == [c for a, words in choices for c in (a, words[0])]
