"""A pupil's sheet depends on that pupil alone, in a class set and in a booklet."""

import json
from random import Random

import pytest
from click.testing import CliRunner

import mazesheets
from mazesheets.cli import main
from mazesheets.puzzles.table import PUZZLES
from tests.support.booklets import parameters

CLASS = ["Nia Okafor,1", "Tom Berg,2", "Li Wu,", "Ida Voss,", "Zoë Martin,1", "Li Wu,1"]
SETTINGS = [
    *({"sheet": kind} for kind in PUZZLES),
    {"scene": "food"},
    {"scene": "animals", "initials": True},
    {"sheet": "picture", "first_names": True},
]


def listed(lines):
    return "\n".join(["Name,Level", *lines])


@pytest.fixture
def sheets(client):
    def post(lines, **settings):
        query, form = {"seed": 5, "level": 2} | settings, {"names": listed(lines)}
        response = client.post("/api/v1/class-set.json", params=query, data=form)
        return response.raise_for_status().json()["sheets"]

    return post


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_removing_adding_and_reordering_pupils_changes_nobody_else(sheets, settings):
    before = dict(zip(CLASS, sheets(CLASS, **settings), strict=True))
    newcomer, staying = "Мария Иванова,", Random(str(settings)).sample(CLASS, 4)
    assert sheets([newcomer, *staying], **settings)[1:] == [before[line] for line in staying]


@pytest.mark.parametrize("link", ["maze?scene=animals&", "boxes?"])
def test_a_pupil_has_the_same_puzzle_in_a_class_set_and_a_booklet(sheets, link):
    lines = [*CLASS, "Ida Voss,"]
    part = f"{link}level=2&seed=5&edition=2"
    in_booklet = mazesheets.booklet([part], names=listed(lines)).data()["puzzles"]
    in_set = sheets(lines, sheet=link.partition("?")[0], **parameters({"url": part}))
    assert [each["code"] for each in in_booklet] == [each["code"] for each in in_set]
    assert len({each["code"] for each in in_set}) == len(lines)


def test_initials_keep_their_accents(api, sheets):
    for sheet, text in zip(sheets(["Şule,", "Łukasz,"], initials=True), "ŞŁ", strict=True):
        assert sheet["maze"]["cells"] == api("maze.json", level=2, text=text).json()["cells"]


@pytest.mark.parametrize("name", ["Zoë", "Şule", "Łukasz"])
def test_a_hidden_name_keeps_its_case_and_accents(api, sheets, name):
    (sheet,) = sheets([f"{name} Roy,"], sheet="picture", first_names=True)
    alone = api("picture.json", level=2, text=name, seed=sheet["maze"]["seed"], edition=2).json()
    assert sheet["maze"]["passages"] == alone["passages"]

    flags = (
        "class-set --names - --sheet picture --first-names --level 2 --seed 5 --format json -o -"
    )
    done = CliRunner().invoke(main, flags, input=f"{name} Roy")
    assert json.loads(done.stdout)["sheets"] == [sheet]
