"""Every document is a list of puzzles, each made once, on pages that are planned once."""

import re
from collections import Counter
from html import unescape
from urllib.parse import parse_qsl

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient

import mazesheets
from mazesheets.cli import main
from mazesheets.documents import worksheet
from mazesheets.kinds import KINDS
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import PUZZLES
from mazesheets.web.application import create_app
from mazesheets.web.workers.pool import Pool
from tests.support.pdf import page_size, pages

NAMES = {"names": "\n".join(f"Ida {letter}oss" for letter in "BCDFGHJKLMNP")}


@pytest.fixture
def counted(monkeypatch):
    """A client whose jobs run in this process, and what they have done."""
    counts = Counter()

    def count(owner, name, what, does=None):
        does = does or getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: counts.update([what]) or does(*a, **k))

    count(Kind, "entry", "made")
    count(worksheet, "_whole_page", "planned")
    count(worksheet, "_shared_page", "planned")
    count(Pool, "run", "trips", does=lambda _pool, job, *_: job())
    return TestClient(create_app()), counts


# Beyond one plan for each page: the first puzzle is checked alone before the rest are made, and
# a page is tried with the paper turned.
@pytest.mark.parametrize(
    ("link", "names", "made", "page_count", "planned"),
    [
        ("maze.pdf?level=3", None, 1, 1, 2),
        ("maze.pdf?level=3&answers=after", None, 1, 2, 3),
        ("maze.pdf?level=3&count=12&answers=after", None, 12, 14, 16),
        ("class-set.pdf?level=3", NAMES, 12, 14, 16),
        ("booklet.pdf?cover=false&part=maze%3Flevel%3D3%26count%3D12", None, 12, 14, 14),
        ("booklet.pdf?cover=false&part=maze%3Flevel%3D3", NAMES, 12, 26, 14),  # blank backs
    ],
)
def test_nothing_is_done_twice(counted, link, names, made, page_count, planned):
    client, counts = counted
    address = f"/api/v1/{link}&seed=1&edition=2"
    response = client.post(address, data=names) if names else client.get(address)
    assert (len(pages(response.content)), dict(counts)) == (
        page_count,
        {"made": made, "planned": planned, "trips": 1},
    )


@pytest.mark.parametrize("name", PUZZLES)
def test_a_remedy_is_tried_on_one_puzzle_unless_each_needs_its_own_room(counted, name):
    client, counts = counted
    link = {**PUZZLES[name].starter, "count": 12, "qr": "true", "seed": 1, "edition": 2}
    unreachable = "http://localhost"  # so a QR code is refused
    [fault] = client.get(f"{unreachable}/api/v1/{name}.pdf", params=link).json()["detail"]
    assert (fault["remedy"], counts["made"]) == ({"qr": ""}, 12 if name == "boxes" else 1)


@pytest.mark.parametrize("file", ["roads.pdf", "roads.svg", "roads.json", "roads.zip"])
def test_a_pack_past_the_limit_is_refused_after_one_puzzle(counted, tmp_path, file):
    _, counts = counted
    asked = ["roads", "--count=200", "--forks=30", "--figures=svg", f"--output={tmp_path / file}"]
    assert "at most 156 of these" in CliRunner().invoke(main, asked).stderr
    assert counts["made"] == 1


def test_a_class_sets_data_tries_a_remedy_on_one_pupil_of_each_level(counted):
    client, counts = counted
    names = {"names": "Omar Aziz, 1\n" + NAMES["names"]}
    link = "/api/v1/class-set.json?sheet=roads&level=3&bridges=true&seed=1"
    [fault] = client.post(link, data=names).json()["detail"]
    assert (fault["remedy"], counts["made"]) == ({"bridges": ""}, 2)


def test_the_largest_size_is_not_sought_a_cell_at_a_time(counted):
    client, counts = counted
    link = "/api/v1/maze.pdf?size=300&answers=after&count=6&per_page=6&seed=1&edition=2"
    [fault] = client.get(link).json()["detail"]
    assert fault["remedy"] == {"size": "", "width": "68", "height": "61"}
    assert counts["made"] < 25


def test_a_preview_makes_its_puzzle_once(counted):
    client, counts = counted
    client.get("/?level=3&seed=1&edition=2").raise_for_status()
    assert (counts["made"], counts["trips"]) == (1, 1)


def test_a_class_that_plays_a_pack_makes_each_puzzle_once(counted):
    client, counts = counted
    query = "level=2&count=6&seed=made+once&edition=2"
    client.get(f"/board/multiples?{query}").raise_for_status()
    for number in 1, 4, 6, 2, 5, 3, 4:
        page = client.get(f"/play/multiples?{query}&number={number}&fbclid=1")
        trips, check = counts["trips"], unescape(re.search('data-check="(.*?)"', page.text)[1])
        client.post(check, data={"trail": "0"}).raise_for_status()
        assert counts["trips"] == trips
    assert counts["made"] == 6


def corridors(client, query):
    page = client.get(f"/?{query}&seed=1&edition=2").text
    return float(re.search(r"<dt>Corridors</dt><dd>([\d.]+) mm", page)[1])


@pytest.mark.parametrize("levels", ["level=2&to_level=4", "level=4&to_level=2"])
def test_the_corridors_shown_are_those_of_the_narrowest_page(client, levels):
    assert corridors(client, levels) == corridors(client, "level=4") < corridors(client, "level=2")


def test_corridors_too_fine_for_a_pencil_are_told_of_even_beyond_a_classs_preview(client):
    def is_told(names):
        link = "/class?level=1&scene=owl&per_page=4&seed=1&edition=2"
        page = client.post(link, data={"names": names}).raise_for_status()
        return "Some corridors are under 2 mm wide" in page.text

    assert not is_told(NAMES["names"])
    assert is_told(NAMES["names"] + "\nOmar Aziz, 5")


def is_turned(content):
    [(width, height)] = {page_size(page) for page in pages(content)}
    return width > height


def test_a_wide_scene_turns_the_paper_only_if_no_other_loses_by_it(api):
    """Edition 1 has the wide scenes. Later ones are drawn to fill upright paper."""

    def turned(query, seed):
        link = dict(parse_qsl(query), level=1, seed=seed, edition=1)
        return is_turned(api("maze.pdf", **link).content)

    seed = next(seed for seed in range(20) if turned("scene=mixed", seed))
    scene = api("maze.json", scene="mixed", level=1, seed=seed, edition=1).json()["scene"]
    assert turned(f"scene={scene}&count=2", seed)
    assert not turned("scene=mixed&count=6", seed)


def test_one_pupils_wide_scene_does_not_turn_the_class_set(client):
    def turned(names, seed):
        link = f"/api/v1/class-set.pdf?level=1&scene=mixed&seed={seed}&edition=1"
        return is_turned(client.post(link, data={"names": names}).content)

    seed = next(seed for seed in range(20) if turned("Ida Boss", seed))
    assert not turned(NAMES["names"], seed)


@pytest.mark.parametrize(
    ("route", "groups"),
    [
        ("boxes.pdf?topic=add-fractions", ["level=5", "level=6", "level=7"]),
        ("boxes.pdf?level=3", ["topic=times-tables", "topic=add-fractions"]),
        ("multiples.pdf?level=2", ["of=2", "of=5"]),
        ("tracing.pdf?", ["level=1", "level=2"]),
    ],
)
def test_sheets_for_different_groups_have_different_file_names(api, route, groups):
    names = [api(f"{route}&{own}&seed=1").headers["Content-Disposition"] for own in groups]
    assert len(set(names)) == len(groups), names


def test_a_file_is_named_after_its_level_but_never_after_her_words(api):
    header = api("spelling.pdf", word="Leo", level=2, size=8, seed=3).headers["Content-Disposition"]
    assert 'filename="spelling-level-2-8x8-3.pdf"' in header


@pytest.mark.parametrize("kind", KINDS)
def test_every_kinds_data_names_its_edition(kind):
    sheet = getattr(mazesheets, kind)
    sample = dict(parse_qsl(KINDS[kind].sample))
    assert [sheet(**sample, edition=n).data()["edition"] for n in (1, 2)] == [1, 2]
