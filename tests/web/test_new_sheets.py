"""A page gives a new sheet what is declared `on_forms`, and leaves an old link alone."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazesheets.options.option import Section
from mazesheets.options.shape import CASE
from mazesheets.puzzles.table import PUZZLES
from mazesheets.web.form.submission import Form, submitted


def link_of(response):
    return dict(parse_qsl(urlsplit(str(response.url)).query))


@pytest.mark.parametrize(
    ("address", "letters"),
    [
        ("/", "as-typed"),
        ("/?text=Ana", "as-typed"),
        ("/class?level=2", "as-typed"),
        ("/?letters=capitals", "capitals"),
        ("/?text=Ana&seed=1", None),
        ("/?was=seed%3D1&level=2", None),
        ("/?was=seed%3D1&new=1", None),
        ("/class?sheet=tracing", None),
    ],
)
def test_only_a_new_sheet_gets_the_value_for_forms(client, address, letters):
    page = client.get(address, follow_redirects=True).raise_for_status()
    assert link_of(page).get("letters") == letters


def test_another_kind_for_a_class_is_a_new_sheet(client):
    address = "/class/settings?sheet=tracing&seed=1"
    page = client.post(address, data={"sheet": "maze", "dotted": "true"}, follow_redirects=True)
    assert link_of(page.raise_for_status())["letters"] == "as-typed"


def test_a_hidden_option_comes_with_a_new_maze_only(monkeypatch):
    schema = PUZZLES["maze"].schema
    monkeypatch.setitem(schema.options, "letters", replace(CASE, section=Section.HIDDEN))
    assert "letters" not in submitted(schema, "seed=1", Form(level="3"))[0]
    assert submitted(schema, "seed=1", Form(new="1"))[0]["letters"] == "as-typed"
