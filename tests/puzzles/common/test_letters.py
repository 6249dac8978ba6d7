"""Names as mazes: their accents, their small letters, and the links from before either."""

from unicodedata import normalize

import pytest

import mazesheets
from tests.support.codes import maze_of

ALPHABETS = {
    "Polish": "ąćęłńóśźż",
    "Czech and Slovak": "áäčďéěíĺľňóôŕřšťúůýž",
    "Hungarian": "őű",
    "Romanian": "ăâîșțşţ",
    "Baltic": "āēģīķļņōŗūėįųõ",
    "Nordic and Icelandic": "åæøöðþǿ",
    "Sami": "đŋŧǧǩ",
    "Turkish and Azeri": "çğıİşüə",
    "Maltese": "ċġħż",
    "Welsh": "ŵŷẁẃẅỳÿ",
    "French, German and Catalan": "àèêëïùûœßŀ",
}
NAMES = ["Zoë", "Anaïs", "Søren", "Åsa", "Łukasz", "Şule"]


def cells(text, **more):
    return mazesheets.maze(text=text, seed=1, **more).data()["cells"]


def class_sheets(client, names, **link):
    response = client.post(
        "/api/v1/class-set.json", params=link | {"seed": 1}, data={"names": names}
    )
    return [sheet["maze"] for sheet in response.raise_for_status().json()["sheets"]]


@pytest.mark.parametrize("language", ALPHABETS)
def test_each_letter_has_a_shape_of_its_own_in_both_cases(language):
    letters = set(ALPHABETS[language] + ALPHABETS[language].upper())
    letters |= {normalize("NFD", letter)[0] for letter in letters}
    shapes = {str(cells(f"H{letter}")) for letter in letters}
    assert len(shapes) == len(letters)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_as_typed_unless_capitals_are_asked_for(name):
    assert cells(name, letters="capitals") == cells(name.upper()) == cells(name, edition=1)
    assert cells(name.upper()) != cells(name) == cells(normalize("NFD", name))


@pytest.mark.parametrize("kind", ["maze", "picture"])
def test_a_code_brings_back_small_letters(api, client, kind):
    data = api(f"{kind}.json", text="Zoë", letters="as-typed", seed=5).json()
    assert maze_of(client, data["code"])["passages"] == data["passages"]


@pytest.mark.parametrize("edition", [1, 2])
def test_the_same_letters_have_the_same_code(edition):
    def code(**link):
        return mazesheets.maze(level=2, seed=5, edition=edition, **link).data()["code"]

    assert code(letters="as-typed") == code(letters="capitals") == code()
    capitals = code(text="Ana", letters="capitals")
    assert capitals == code(text="ANA") == code(text="ANA", letters="as-typed")


@pytest.mark.parametrize(("text", "letter"), [("Иван", "И"), ("Nguyễn", "ễ"), ("Hi!", "!")])
def test_a_refusal_names_the_letter_as_typed(refusal, text, letter):
    message = refusal("maze.json", text=text)["text"]
    assert f"“{letter}”" in message
    assert "European" in message


def test_the_form_keeps_what_was_typed(client):
    assert 'value="Zoë"' in client.get("/", params={"text": "Zoë", "seed": 1}).text


@pytest.mark.parametrize(
    ("link", "drawn"),
    [
        ({}, ["Å", "Ł", "é"]),
        ({"letters": "capitals"}, ["Å", "Ł", "É"]),
        ({"edition": 1}, ["A", None, "É"]),
        ({"edition": 1, "letters": "capitals"}, ["Å", "Ł", "É"]),
    ],
    ids=str,
)
def test_initials_keep_their_accents(client, link, drawn):
    sheets = class_sheets(client, "Åsa\nŁukasz\néva", initials=True, **link)
    assert [sheet["cells"] for sheet in sheets] == [cells(text) for text in drawn]


@pytest.mark.parametrize(
    ("edition", "letters", "drawn"),
    [(2, "", "Zoë"), (2, "capitals", "ZOË"), (1, "", "ZOE"), (1, "as-typed", "Zoë")],
)
def test_hidden_first_names_follow_letters(client, edition, letters, drawn):
    link = {"sheet": "picture", "first_names": True, "letters": letters, "edition": edition}
    [sheet] = class_sheets(client, "Zoë Voss", **link)
    expected = mazesheets.picture(text=drawn, letters="as-typed", seed=1, edition=edition).data()
    assert sheet["picture"] == expected["picture"]
