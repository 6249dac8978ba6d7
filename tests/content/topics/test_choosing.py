"""Finding a topic, choosing its numbers, and mixing several."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import mazesheets
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.content.topics.search import search
from mazesheets.core.rng import Rng
from tests.content.topics.test_every_topic import SOLVERS, check_answers, seen

LANGS = "en", "en-US", "es"


def texts(data):
    return [each["text"] for each in data.get("boxes") or data["questions"] if each["text"]]


def reprinted(client, data):
    """The parameters that a sheet's code brings back."""
    address = client.get("/reprint", params={"code": data["code"]}).headers["Location"]
    return dict(parse_qsl(urlsplit(address).query))


@pytest.mark.parametrize(
    ("typed", "lang", "first"),
    [
        ("GCF", "en", "hcf"),
        ("greatest common factor", "en", "hcf"),
        ("PEMDAS", "en-US", "order-of-operations"),
        ("adding fractions", "en", "add-fractions"),
        ("subtraction with regrouping", "en", "subtract-borrowing"),
        ("perimiter", "en", "perimeter"),
        ("equiv", "en", "equivalent-fractions"),
        ("2 step equations", "en", "two-step-equations"),
        ("7 times table", "en", "times-tables"),
        ("perimetro", "es", "perimeter"),
    ],
)
def test_a_teachers_words_find_her_topic(typed, lang, first):
    assert search(typed, lang)[0].topic.name == first


def test_a_search_gives_the_numbers_and_the_step_that_it_names():
    found = search("year 4 6 and 7 times tables")[0]
    assert (found.of, [step.level for step in found.steps]) == ([6, 7], [4])


@pytest.mark.parametrize(
    ("ways", "suits"),
    [
        (["year 4", "Y4", "Year four"], lambda step: step.year == 4),
        (["grade 3", "3rd grade", "third-grade math", "3. razred"], lambda step: step.grade == 3),
        (["Kindergarten", "grade K"], lambda step: step.grade == 0),
        (["3.OA.7", "CCSS.MATH.CONTENT.3.OA.C.7"], lambda step: step.standard == "3.OA.C.7"),
    ],
)
def test_a_class_or_a_standard_finds_all_that_it_has(ways, suits):
    wanted = {name for name, topic in TOPICS.items() if any(map(suits, topic.steps))}
    assert wanted
    for typed in ways:
        assert {found.topic.name for found in search(typed)} == wanted, typed


def test_the_api_lists_and_searches_topics(api):
    assert api("topics", search="GCF", lang="en-US").json()["topics"][0] == {
        "name": "hcf",
        "label": "Greatest common factor",
        "levels": [4, 5, 6],
        "strand": "number",
        "pictured": False,
        "of": [],
        "steps": [
            {"level": level, "year": level + 2, "grade": 6, "standard": "6.NS.B.4"}
            for level in (4, 5, 6)
        ],
    }
    assert api("topics", search="qqqq").json() == {"topics": []}


@pytest.mark.parametrize(
    ("typed", "near"), [("gcf", "hcf"), ("add,timestables", "times-tables"), ("aera", "area")]
)
def test_an_unknown_topic_suggests_near_ones(client, typed, near):
    [fault] = client.get("/api/v1/boxes.json", params={"topic": typed}).json()["detail"]
    assert f"Did you mean: {near}" in fault["msg"]


@pytest.mark.parametrize("kind", [mazesheets.boxes, mazesheets.quiz])
def test_of_picks_the_table(kind):
    asked = texts(kind(topic="times-tables", of=7, seed=1).data())
    assert all(text.endswith(" × 7") for text in asked)
    assert len(set(asked)) == min(len(asked), 11)


@pytest.mark.parametrize("name", [name for name, topic in TOPICS.items() if topic.of])
def test_every_number_on_offer_gives_sound_questions(name):
    topic = TOPICS[name]
    for number in {*topic.of[:12], topic.of[-1]}:
        for level in topic.levels:
            for question in questions_on(topic, level, 3, Rng(number), "en", [number]):
                check_answers(question, SOLVERS[name], seen(question, "uk"))


@pytest.mark.parametrize("link", ["topic=times-tables&of=99", "topic=rounding&of=7"])
def test_numbers_that_a_topic_cannot_practise_are_refused(client, link):
    [fault] = client.get(f"/api/v1/boxes.json?{link}").json()["detail"]
    assert fault["loc"][-1] == "of"


@pytest.mark.parametrize("kind", ["boxes", "quiz"])
def test_a_review_shares_its_questions_and_its_code_brings_it_back(client, api, kind):
    link = {"topic": "times-tables, add;subtract", "of": "6-8", "level": 3, "seed": 5}
    data = api(f"{kind}.json", **link).json()
    counts = [sum(sign in text for text in texts(data)) for sign in "+−×"]
    assert max(counts) - min(counts) <= 1 <= min(counts)
    assert data["edition"] == 2
    again = reprinted(client, data)
    assert again["topic"] == "add,subtract,times-tables"
    assert texts(api(f"{kind}.json", **again).json()) == texts(data)


def test_a_code_is_the_same_in_every_language_unless_it_has_money_or_units(api):
    codes = {api("boxes.json", topic="add", seed=1, lang=lang).json()["code"] for lang in LANGS}
    assert len(codes) == 1


@pytest.mark.parametrize("kind", ["boxes", "quiz"])
def test_a_code_keeps_its_units_in_any_language(client, api, kind):
    def drawn(data):
        return [each.get("figure") for each in data.get("boxes") or data["questions"]]

    link = {"topic": "perimeter", "level": 4, "seed": 1, "edition": 2}
    british, american = (api(f"{kind}.json", **link, lang=lang).json() for lang in LANGS[:2])
    assert (texts(british), drawn(british)) != (texts(american), drawn(american))
    again = api(f"{kind}.json", **reprinted(client, american)).json()
    assert (texts(again), drawn(again)) == (texts(american), drawn(american))


def test_a_code_of_edition_1_is_the_same_in_every_language(api):
    codes = {api("boxes.json", topic="area", seed=1, lang=lang).json()["code"] for lang in LANGS}
    assert len(codes) == 1
