"""Mistakes in declaring an option or a kind fail at once, and no option is left out anywhere."""

import re
from dataclasses import replace

import pytest

import mazesheets
from mazesheets.documents import class_options
from mazesheets.kinds import KINDS
from mazesheets.links.code import decode
from mazesheets.options.option import Option, Section, Uncoded, as_text
from mazesheets.options.reading import read
from mazesheets.options.schema import Group
from mazesheets.options.values import Whole
from mazesheets.puzzles.kind import maze_groups
from mazesheets.puzzles.table import PUZZLES
from mazesheets.words import Refusal
from tests.fuzz.test_mixtures import choices
from tests.test_permalinks import puzzle_hash

MAZE = PUZZLES["maze"]
WORDS = {"label": "Toys", "section": Section.MAIN, "doc": ""}


def kind_with(name, option, number=9):
    return replace(MAZE, name=name, number=number, groups=[*maze_groups(), Group([option])])


def test_an_option_must_say_where_it_stands_in_a_code():
    with pytest.raises(TypeError, match="code"):
        Option("toys", Whole(1, 9), default=1, **WORDS)


@pytest.mark.parametrize(
    ("name", "code", "fault"),
    [("toys", 2, "is taken"), ("width", 40, "twice"), ("toys", Uncoded.NO_PUZZLE, "of a puzzle")],
)
def test_a_clash_fails_when_the_kind_is_declared(name, code, fault):
    with pytest.raises(ValueError, match=fault):
        kind_with(f"clash {code}", Option(name, Whole(1, 9), default=1, code=code, **WORDS))


@pytest.mark.parametrize(("number", "code"), [(6, 62), (7, 63), (8, 64), (300, 2000)])
def test_a_code_holds_any_number_of_kinds_and_settings(number, code):
    toys = Option("toys", Whole(1, 9), default=1, code=code, **WORDS)
    kind = kind_with(f"toy {number}", toys, number)
    link = {"level": "1", "toys": "5", "seed": "77", "edition": "2"}
    printed = kind.entry(read(kind.schema, link.items())).code
    assert decode(printed, {0: MAZE.settings, number: kind.settings}) == (number, link)
    with pytest.raises(Refusal, match="newer version"):
        decode(printed, {0: MAZE.settings})


def test_in_a_class_set_two_kinds_may_have_options_of_one_name(monkeypatch):
    kind = kind_with("wordy", Option("word", Whole(1, 9), default=4, code=40, **WORDS))
    monkeypatch.setitem(PUZZLES, "wordy", kind)
    schema = class_options._ClassSchema(kind)
    assert schema.defaults["word"] == 4
    assert schema.options["word"].values.read("word", "7") == 7
    assert (
        read(class_options.CLASS_SCHEMA, [("sheet", "Spelling"), ("word", "cat")]).values["word"]
        == "cat"
    )


@pytest.mark.parametrize("name", PUZZLES)
def test_an_option_outside_the_code_moves_no_wall(name):
    make, always = getattr(mazesheets, name), {"seed": 1, "level": 2}
    usual, tried = puzzle_hash(make(**always).data()), 0
    outside = [each for each in PUZZLES[name].schema.options.values() if not each.shapes_puzzle]
    if name == "boxes":  # they hold words, and their own tests show that nothing else changes
        outside = [each for each in outside if each.name != "lang"]
    for option in outside:
        for value in choices(option.name, option)[:3]:
            try:
                data = make(**always, **{option.name: as_text(value)}).data()
            except Refusal:
                continue
            assert puzzle_hash(data) == usual, option.name
            tried += 1
    assert tried > 1.5 * len(outside)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_has_a_function_and_every_option_a_field(client, api, kind):
    assert kind.name in mazesheets.__all__
    link = dict(part.split("=") for part in f"{kind.sample}&edition=2".split("&"))
    assert getattr(mazesheets, kind.name)(**link).svg() == api(f"{kind.name}.svg", **link).text
    page = client.get(f"/{kind.name}", follow_redirects=True).text
    options = kind.schema.options.items()
    assert {name for name, option in options if option.section is not Section.HIDDEN} <= set(
        re.findall(r'id="(\w+)-error"', page)
    )
