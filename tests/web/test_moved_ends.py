"""On every kind's form, a moved start stays for as long as the maze has the same cells."""

import pytest

from mazesheets.kinds import KINDS
from tests.support.codes import maze_of, printed_codes
from tests.support.form import Form, choose

PATHS = [kind.path for kind in KINDS.values() if "start" in kind.schema.options]


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("edition", [1, 2])
def test_only_other_cells_replace_a_moved_start(client, path, edition):
    form = Form(client.get(path, params={"seed": 3, "edition": edition, "level": 3, "start": 1}))
    for name, value in ("lang", "hr"), ("paper", "letter"):
        page = choose(client, path, form, name, value)
        assert page.url.params["start"] == "1"
        assert "replaced" not in page.url.params
    page = choose(client, path, form, "level", "5")
    assert "start" not in page.url.params
    assert "Your change replaced: Start." in page.text


@pytest.mark.parametrize(("edition", "start"), [(1, 5), (2, None)])
def test_moved_ends_can_be_hidden_from_edition_2_and_their_code_says_so(
    api, client, edition, start
):
    link = {"seed": 3, "edition": edition, "size": 8, "start": 5, "endpoints": "false"}
    maze = api("maze.json", **link).json()
    [code] = printed_codes(api("maze.pdf", **link).content)
    assert maze["start"] == start
    assert maze_of(client, code) == maze
