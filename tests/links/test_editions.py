"""Which edition a request gets, and that all we give out names it."""

import json
import re
from html import unescape

import pytest
from click.testing import CliRunner

import mazesheets
from mazesheets.cli import main
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.edition import NEWEST
from mazesheets.options.option import Option
from mazesheets.options.schema import Group, Schema
from mazesheets.options.seed import SEED
from mazesheets.options.values import Choice, Whole
from mazesheets.puzzles.table import PUZZLES
from tests.support.codes import maze_of
from tests.support.form import Form, choose
from tests.test_permalinks import puzzle_hash

OLD_LEO, NEW_LEO = (88, 40), (24, 18)


def size_of(data):
    return data["width"], data["height"]


@pytest.mark.parametrize(
    ("link", "edition", "size"),
    [
        ({"seed": 1}, 1, OLD_LEO),
        ({"seed": 1, "edition": ""}, 1, OLD_LEO),
        ({"seed": 1, "edition": 2}, 2, NEW_LEO),
        ({"edition": 1}, 1, OLD_LEO),
        ({"seed": " "}, 2, NEW_LEO),
        ({}, 2, NEW_LEO),
    ],
    ids=str,
)
def test_only_a_seed_with_no_edition_means_the_first(api, client, link, edition, size):
    response = api("picture.json", text="LEO", **link)
    data = response.json()
    assert (data["edition"], size_of(data)) == (edition, size)
    page = client.get("/picture", params={"text": "LEO", **link}, follow_redirects=True).text
    pdf = unescape(re.search(r'href="(/api/v1/picture\.pdf[^"]*)', page)[1])
    for given_out in data["url"], response.headers["Content-Location"], pdf:
        assert f"edition={edition}" in given_out
    assert data["code"][0] == str(edition)
    assert puzzle_hash(maze_of(client, data["code"])) == puzzle_hash(data)


@pytest.mark.parametrize("kind", PUZZLES)
def test_the_api_the_command_and_python_give_the_same_new_puzzle(api, tmp_path, kind):
    served = api(f"{kind}.json").json()
    seed, file = served["seed"], tmp_path / "puzzle.json"
    CliRunner().invoke(main, f"{kind} --seed {seed} -o {file}", catch_exceptions=False)
    assert served["edition"] == NEWEST
    assert served == json.loads(file.read_text()) == getattr(mazesheets, kind)(seed=seed).data()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_plain_maze_is_the_same_in_every_edition(algorithm):
    link = {"size": "9x7", "algorithm": algorithm, "seed": 3}
    made = [mazesheets.maze(edition=n, **link).data() for n in range(1, NEWEST + 1)]
    assert len(set(map(puzzle_hash, made))) == 1


def test_an_edition_that_is_yet_to_come_is_refused(refusal):
    assert "edition" in refusal("maze.json", seed=1, edition=NEWEST + 1)


@pytest.mark.parametrize(("topic", "edition"), [("subtract", "1"), ("time", "2")])
def test_a_form_leaves_edition_1_only_for_what_it_lacks(client, topic, edition):
    form = Form(client.get("/boxes?seed=1&topic=add&level=2"))
    assert Form(choose(client, "/boxes", form, "topic", topic)).link["edition"] == edition


WORDS = {"label": "", "section": SEED.section, "doc": ""}
GRID = Option("grid", Choice({"kite": "", "later": ""}), default="kite", code=1, **WORDS)
TOYS = Option("toys", Whole(1, 9), default=1, code=43, **WORDS)
OLD_KIND = Schema("toy maze", [Group([SEED, GRID, TOYS])])
LATER_KIND = Schema("toy train", [Group([SEED])])


@pytest.mark.parametrize(
    ("schema", "link", "is_first"),
    [
        (OLD_KIND, {"grid": "kite"}, True),
        (OLD_KIND, {"grid": "later"}, False),
        (OLD_KIND, {"toys": "2"}, False),
        (LATER_KIND, {}, False),
    ],
)
def test_a_link_to_what_the_first_edition_lacks_is_not_of_it(schema, link, is_first):
    assert (("edition", "1") in with_edition(schema, {"seed": "1", **link}.items())) == is_first
