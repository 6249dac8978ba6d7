"""A printed code gives the same puzzle for ever. Rows of codes.tsv are added, never changed."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazesheets.content import stories
from mazesheets.content.scenes import GROUPS
from mazesheets.core.rng import MAX_SEED
from mazesheets.links.code import ALPHABET
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.reading import read
from mazesheets.options.values import Choice
from mazesheets.puzzles.table import PUZZLES, read_code
from mazesheets.words import Refusal
from tests.support.codes import maze_of
from tests.test_permalinks import pinned, puzzle_hash

TABLE = Path(__file__).parents[2] / "codes.tsv"
PRINTED = dict(row.split("\t") for row in TABLE.read_text(encoding="utf-8").splitlines()[1:])


def settings_of(kind, parameters):
    options = read(kind.schema, with_edition(kind.schema, parameters))
    return {name: options[each] for name, each in kind.schema.options.items() if each.shapes_puzzle}


def test_printed_codes_give_the_puzzles_of_their_links(client):
    hashes = pinned()
    for code, link in PRINTED.items():
        kind, parameters = read_code(code)
        linked = parse_qsl(urlsplit(link).query)
        assert link.startswith(f"/api/v1/{kind.name}.json"), code
        # The same settings give the same puzzle, which test_permalinks.py makes.
        if settings_of(kind, parameters.items()) != settings_of(kind, linked):
            lang = dict(linked).get("lang", "")  # it words the questions
            assert puzzle_hash(maze_of(client, code, lang)) == hashes[link], code
        assert link in hashes


def test_every_choice_that_a_code_can_hold_is_pinned():
    """A code holds a choice's position, so a reordered table would change what old codes mean."""
    held = {setting for code in PRINTED for setting in read_code(code)[1].items()}
    wanted = {
        (option.name, str(choice))
        for kind in PUZZLES.values()
        for option in kind.settings.values()
        if isinstance(option.values, Choice)
        for choice in set(option.values.labels) - {kind.schema.defaults[option.name]}
    }
    assert ("grid", "hex") in wanted
    wanted.remove(("rule", "lists"))  # the lists imply it
    wanted.remove(("lettering", "underlined"))  # edition 1 implies it
    wanted.remove(("path", "letters"))  # `write` implies it
    groups = {*(("scene", name) for name in GROUPS), *(("story", name) for name in stories.GROUPS)}
    assert wanted - held <= groups  # a code names the one scene or story


@pytest.mark.parametrize(
    "view", [{"solution": True}, {"answers": "after"}, {"level": 2, "endpoints": False}, {}]
)
def test_a_code_keeps_start_and_finish_but_not_the_solution(api, client, view):
    maze = api("maze.json", seed="dragon", size=6, **view).json()
    again = maze_of(client, maze["code"])
    assert (puzzle_hash(again), again["solution"]) == (puzzle_hash(maze), None)


@pytest.mark.parametrize("seed", [0, 9_999_999, 2**33, 2**40, 2**45, MAX_SEED, "any text"])
def test_a_level_code_has_at_most_sixteen_characters_in_fours(api, client, seed):
    maze = api("maze.json", level=3, seed=seed, theme="cat", answers="after").json()
    assert re.fullmatch(r"(\w{4}-){1,3}\w{1,4}", maze["code"])
    assert puzzle_hash(maze_of(client, maze["code"])) == puzzle_hash(maze)


def test_the_code_of_a_pack_never_changes():
    pack = {"level": "2", "count": "10", "to_level": "5", "seed": "3", "edition": "2"}
    assert read_code("2R97-JMTG-XZE") == (PUZZLES["maze"], pack)


def test_case_spacing_and_look_alikes_do_not_matter(api, client):
    maze = api("maze.json", level=1, seed=2**30).json()
    typed = " ".join(maze["code"].lower().replace("0", "o").replace("1", "l"))
    assert maze_of(client, f" Code {typed} ") == maze


def test_every_single_slip_is_noticed(api):
    code = api("maze.json", level=4, seed=1234567).json()["code"].replace("-", "")
    spots = range(len(code))
    slips = {code[:i] + other + code[i + 1 :] for i in spots for other in ["", *ALPHABET]}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in spots[:-1]}
    for slip in slips - {code}:
        with pytest.raises(Refusal):
            read_code(slip)


def test_a_mistyped_code_is_reported_and_kept(client):
    response = client.get("/reprint", params={"code": "1ABC-<b>"})
    assert response.status_code == 422
    assert "Check each character" in response.text
    assert 'value="1ABC-&lt;b&gt;"' in response.text


@pytest.mark.parametrize(
    "pasted",
    [
        "Code-{}",
        "Código:{}",
        "Kod {}.",
        "Level 2 · Hunt-and-kill · 7×9 · Code {}",
        "Kruskal Code {} 1/2",
    ],
)
def test_a_code_is_found_in_a_pasted_footer_and_with_u_for_v(client, pasted):
    code = next(code for code in PRINTED if "V" in code)
    assert maze_of(client, pasted.format(code.replace("V", "U"))) == maze_of(client, code)


def test_reprint_says_what_a_code_does_not_hold(client):
    assert "does not hold your title" in client.get("/reprint").text
