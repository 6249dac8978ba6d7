"""OpenAPI and `--help` list what each kind takes, and the limits that they state are true."""

import pytest
from click.testing import CliRunner

from mazesheets.cli import main
from mazesheets.kinds import KINDS
from mazesheets.options.option import as_text
from mazesheets.options.reading import read


@pytest.fixture(scope="module")
def listed(client):
    paths = client.get("/openapi.json").json()["paths"]

    def of(route):
        [operation] = paths[f"/api/v1/{route}"].values()
        return {each["name"]: each["schema"] for each in operation["parameters"]}

    return of


def test_a_route_lists_only_what_its_kind_and_its_format_take(listed):
    assert listed("quiz.pdf").keys().isdisjoint({"braid", "start", "difficulty", "pixels", "page"})
    assert listed("picture.png").keys().isdisjoint({"grid", "algorithm", "figures"})
    assert listed("maze.json").keys().isdisjoint({"paper", "title", "walls", "pixels"})
    assert {"page", "pixels", "paper", "braid", "size"} <= listed("maze.png").keys()
    assert listed("tracing.pdf")["level"]["enum"] == [1, 2, 3, 4]
    assert listed("logic.pdf")["to_level"]["enum"] == [2, 3, 4, 5, 6, 7]
    assert listed("steps.pdf")["width"]["maximum"] == 20
    assert listed("compare.pdf")["rings"]["maximum"] == 34
    assert listed("boxes.pdf")["topic"]["default"] == "times-tables"
    sorting, logic = listed("class-set.pdf")["rule"]["anyOf"]
    assert ("rhyme" in sorting["enum"], "jump" in logic["enum"]) == (True, True)


def test_what_is_not_listed_is_still_read(api):
    assert api("maze.json", paper="a3", pixels=500, figures="svg", seed=1).is_success
    assert api("quiz.json", braid=0, endpoints=True, seed=1).is_success
    assert api("tracing.json", level=7, seed=1).is_success


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_stated_defaults_are_those_of_a_bare_link(listed, kind):
    bare = read(kind.schema, [])
    for name, values in listed(f"{kind.name}.png").items():
        if "default" in values:
            assert as_text(bare.values[name]) == as_text(values["default"]), name


def test_help_states_values_and_defaults_and_hides_what_a_kind_cannot_do():
    text = " ".join(CliRunner().invoke(main, ["picture", "--help"]).output.split())
    assert "Cells down. From 12 to 500. Default: 32." in text
    assert "A line for the date. Default: true." in text
    assert "--algorithm" not in text
    refused = CliRunner().invoke(main, ["picture", "--algorithm", "prim"])
    assert "built around its route" in refused.output


@pytest.mark.parametrize(("kind", "least", "most"), [("boxes", 6, 23), ("quiz", 1, 20)])
def test_the_stated_numbers_of_questions_are_the_true_ones(api, refusal, kind, least, most):
    def rows(count):
        return "\n".join(f"{n} + {n}?;{2 * n};{2 * n + 101};{n + 200}" for n in range(1, count + 1))

    for count in least, most:
        assert api(f"{kind}.json", rows=rows(count), seed=1).is_success
    for count in filter(None, (least - 1, most + 1, 30)):
        assert f"{least} to {most} " in refusal(f"{kind}.json", rows=rows(count))["rows"]


def test_a_large_comparison_takes_fewer_seeds_unless_they_were_chosen(refusal):
    assert read(KINDS["compare"].schema, [("size", "60")]).values["seeds"] == "1-79"
    assert "at most 79 seeds" in refusal("compare.pdf", size=60, seeds="1-80")["seeds"]
