"""Questions as teachers type them and as quiz tools export them, through the route."""

import json
from random import Random

import pytest
from click.testing import CliRunner

from mazesheets.cli import main
from mazesheets.content.question import Question
from mazesheets.links.rows import Rows, as_table, questions_in
from mazesheets.options.lines import clean_lines
from tests.support.workbooks import ods, xls, xlsx

PERU, ICE = "Capital of Peru?", "What is ice made of?"
EXPECTED = [(PERU, "Lima", ["Quito", "Cusco"]), (ICE, "Water", ["Salt"])]


def keyed(first, second, top=""):
    return f"{top}{PERU};Quito;Lima;Cusco;{first}\n{ICE};Water;Salt;;{second}"


FORMS = {
    "letters": keyed("B", "a"),
    "ragged letters": keyed("B", "A").replace(";;", ";"),
    "repeated answers": keyed("Lima", "Water"),
    "numbers": keyed(2, 1, "Question;A;B;C;Answer\n"),
    "mixed keys": keyed("Option B", "water", "question;option_a;option_b;option_c;CorrectAnswer\n"),
    "spanish": keyed(
        "b)", "a)", "Repaso\nPregunta;Opción A;Opción B;Opción C;Respuesta correcta\n"
    ),
    "key first": f"Question;Answer;A;B;C\n{PERU};B;Quito;Lima;Cusco\n{ICE};A;Water;Salt",
    "reordered": f"Key;C;B;A;Question max 99\nB;Cusco;Lima;Quito;{PERU}\nA;;Salt;Water;{ICE}",
    "extras": f"No.;Question;Answer;Other;Other;Marks\n1;{PERU};Lima;Quito;Cusco;2\n"
    f"2;{ICE};Water;Salt;;1",
    "topics": f"Places\t{PERU}\tLima\tQuito\tCusco\nMatter\t{ICE}\tWater\tSalt",
    "numbered": f"Q1;{PERU};Lima;Quito;Cusco\nQ2;{ICE};Water;Salt",
    "blooket": '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
    '"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
    f'"Correct Answer(s)\n(Only include Answer #)"\n1,{PERU},Quito,Lima,Cusco,,20,2\n'
    f"2,{ICE},Water,Salt,,,20,1\n3,,,,,,20,\n",
    "quizizz": "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,"
    'Time in seconds,Image Link,Answer explanation\n"Text of the question\n(required)",Type,'
    f"Text,Text,Text,The option,Time,Link,Why\n{PERU},Multiple Choice,Quito,Lima,Cusco,2,30,,So\n"
    f"{ICE},Multiple Choice,Water,Salt,,1,30,,",
    "blackboard": f"MC\t{PERU}\tQuito\tincorrect\tLima\tCorrect\tCusco\tincorrect\n"
    f"MC\t{ICE}\tWater\tcorrect\tSalt\tincorrect",
    "markdown": f"Here it is:\n\n| Question | A | B | C |\n|:--|---|---|--:|\n"
    f"| {PERU} | Quito | **Lima** | Cusco |\n| {ICE} | **Water** | Salt | |\n\nGood luck!",
    "aiken": f"{PERU}\nA. Quito\nB. Lima\nC. Cusco\nANSWER: B\n{ICE}\nA) Water\nB) Salt\nANSWER: A",
    "starred": f"Test\n1. {PERU}\n\ta)\tQuito\n\t*b)\tLima\n\tc)\tCusco\n"
    "2. What is ice\nmade of?\n\n(a) Water (correct)\n(b) Salt",
    "key at the end": f"1) {PERU}\na) Quito  b) Lima  c) Cusco\n2) {ICE} a) Water b) Salt\n\n"
    "Answer key\n1. B\n2. A",
}


def found(answer):
    return [(each["text"], each["right"], each["wrong"]) for each in answer["questions"]]


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_is_read_alike_pasted_uploaded_and_in_a_link(post, text):
    answer = post(text)
    assert found(answer) == found(post(text.replace("\n", "\r\n").encode("utf-16"))) == EXPECTED
    assert Rows().read("rows", clean_lines(text)) == answer["rows"]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_kahoots_keys_are_places_even_among_numbers(post, save):
    answers = [f"Answer {number} - max 75 characters" for number in (1, 2, 3)]
    headings = [None, "Question - max 120 characters", *answers, "Time limit (sec) – 5, 10"]
    rows = [[None, "Quiz template"], [*headings, "Correct answer(s) - choose at least one"]]
    rows += [[1, "1 + 2?", 2, 3, 1, 20, 2], [2, "Odd?", 1, 2, 3, 20, "1,3"], [3]]
    answer = post(save(rows))
    assert found(answer) == [("1 + 2?", "3", ["2", "1"])]
    assert "more than one right" in answer["skipped"][-1]["reason"]
    assert answer["columns"] == ["ignore", "question", *["choice"] * 3, "ignore", "key"]


@pytest.mark.parametrize(
    "text",
    [
        "pas\tdog\nkonj\thorse, pony\nponi\tpony",
        "Term;Definition\npas;dog\nkonj;horse, pony\nponi;pony",
        "pas - dog\nkonj - horse, pony\nponi - pony",
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nA\tpas[sound:p.mp3]\t"
        "<b>dog</b>\tpets\nA\tkonj\thorse,&nbsp;pony\t\nA\tponi\tpony\tfarm",
    ],
)
def test_a_word_list_borrows_no_answer_that_is_also_right(post, text):
    dog, *horses = found(post(text))
    assert dog == ("pas", "dog", ["horse, pony"])
    assert horses == [("konj", "horse, pony", ["dog"]), ("poni", "pony", ["dog"])]


@pytest.mark.parametrize(
    "source",
    [
        "TF\tIce is hot\tfalse",
        "Ice is hot\tFALSE\tTRUE",
        xlsx([["Statement", "True or false"], ["Ice is hot", False]]),
        xlsx([["Ice is hot", False, True]]),
    ],
    ids=range(4),
)
def test_true_and_false_are_words(post, source):
    assert found(post(source)) == [("Ice is hot", "False", ["True"])]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Find |3 - 8|, 5, -5", ("Find |3 - 8|", "5", ["-5"])),
        ("Flip (2, 7), (7, 2), [2, 7)", ("Flip (2, 7)", "(7, 2)", ["[2, 7)"])),
        ("Symbol of beryllium?;Be;Br;B", ("Symbol of beryllium?", "Be", ["Br", "B"])),
        ("1 + 1;2;3;1\n1 + 2;3;4;2", ("1 + 1", "2", ["3", "1"])),
        ("front;back;side\nup;down;in", ("front", "back", ["side"])),
        ("a) 2 + 2;4;5\nb) 3 + 3;6;7", ("a) 2 + 2", "4", ["5"])),
    ],
)
def test_plain_rows_that_look_like_something_else(post, text, first):
    assert found(post(text))[0] == first


@pytest.mark.parametrize(
    ("text", "cause", "right"),
    [
        (keyed(2, 1), "Column 5 may say", "Lima"),
        ("Question;A;B;C;Answer\n1 + 1;2;3;1;1", "the answer itself or the place", "2"),
        ("Question;Option 1;Option 2\nWhy?;So;No", "Head the columns", "So"),
        ("1;uno;dos;tres\n2;dos;uno;tres", "starts with its number", "dos"),
    ],
)
def test_an_unclear_layout_is_refused_with_a_guess_that_can_be_sent_back(post, text, cause, right):
    refused = post(text, 422)
    assert cause in refused["detail"][0]["msg"]
    assert {len(row) for row in refused["table"]} == {len(refused["columns"])}
    assert found(post(text, columns=",".join(refused["columns"])))[0][1] == right


def test_she_can_say_which_column_is_which(post):
    text = "Oui;Quoi;Non\nLima;Peru;Quito"
    told = {"columns": "right,question,wrong", "headings": "true"}
    assert found(post(text, **told)) == [("Peru", "Lima", ["Quito"])]
    assert post(text, 422, columns="right,right,wrong")["detail"][0]["loc"] == ["body", "columns"]


def test_a_faulty_row_is_listed_by_the_route_and_refuses_a_link(post, refusal):
    text = keyed("B", "D", "Question;A;B;C;Correct\n")
    reason = "In row 3, “D” names none of the choices."
    assert post(text)["skipped"] == [{"row": 3, "reason": reason}]
    assert refusal("quiz.json", rows=text) == {"rows": reason}


def test_more_questions_than_a_sheet_holds_are_all_given(post):
    assert len(post("Why?;So;No\n" * 200)["questions"]) == 200
    assert "1000 rows" in post("Why?;So;No\n" * 1001, 422)["detail"][0]["msg"]


def test_twenty_long_questions_fit_in_a_link(post, api):
    answers = "\t".join(
        f"{word}, and a few more words to fill it up." for word in ("Red", "Tan", "Sky")
    )
    rows = post("\n".join(f"{n} {'Why, ' * 15}so?\t{answers}" for n in range(10, 30)))["rows"]
    answer = api("quiz.json", rows=rows, seed=1)
    assert len(answer.json()["questions"]) == 20
    assert len(str(answer.url)) < 8192


def test_the_plain_form_reads_back_exactly():
    pieces = ['"', '"a"', "Question", "Right", "Wrong", "A", "B", "1", "a) x", "b) y", "*z", ";"]
    pieces += ["|", "|-4|", "(1, 2)", "MC", "TF", "correct", "true", "TRUE", "#html:true", r"\(x\)"]
    pieces += ["&lt;", "&amp;", "<p>a</p>", "{=a ~b}", "1.", "Answer: B"]
    rng = Random(1)
    for _ in range(2000):
        questions = []
        for _ in range(rng.randint(1, 3)):
            cells = (" ".join(rng.sample(pieces, rng.choice([1, 1, 2]))) for _ in range(5))
            text, *answers = cells
            right, *wrong = dict.fromkeys([*answers[: rng.randint(1, 4)], "end"])
            questions.append(Question(text, right, tuple(wrong[:-1] or wrong)))
        assert questions_in(Rows().read("rows", clean_lines(as_table(questions)))) == questions


def test_the_command_takes_rows_from_a_file(tmp_path, api):
    (file := tmp_path / "quiz.txt").write_text(FORMS["aiken"])
    line = ["quiz", "--seed", "1", "--format", "json", "-o", "-", "--rows"]
    expected = api("quiz.json", rows=FORMS["aiken"], seed=1, edition=2).json()["questions"]
    for rows in str(file), FORMS["aiken"], "-":
        done = CliRunner().invoke(main, [*line, rows], input=FORMS["aiken"])
        assert json.loads(done.stdout)["questions"] == expected
    assert "No such file" in CliRunner().invoke(main, [*line, str(tmp_path / "no.csv")]).stderr
