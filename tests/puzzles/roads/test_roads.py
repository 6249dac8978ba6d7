import re
from collections import Counter
from itertools import pairwise

import pytest

import mazesheets
from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.core.measure import DECISION_DEPTH
from mazesheets.puzzles.roads import KIND
from tests.support.class_page import ClassPage
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_text, pages


def data_of(**given):
    return KIND.entry(KIND.schema.resolve({"solution": True} | given)).data()


def depths(data):
    """How far each wrong turn from the route runs. It fails unless the roads make one tree."""
    ways = {cell: set() for cell in range(len(data["cells"]))}
    for a, b in data["passages"]:
        ways[a].add(b)
        ways[b].add(a)
    route, reached = data["solution"], list(data["solution"])

    def depth(last, cell):
        reached.append(cell)
        return 1 + max((depth(cell, to) for to in ways[cell] - {last}), default=0)

    found = [depth(fork, to) for fork in route for to in ways[fork] - set(route)]
    assert sorted(reached) == sorted(ways)
    assert len(data["passages"]) == len(ways) - 1
    assert (route[0], route[-1]) == (data["start"], data["finish"])
    assert all(b in ways[a] for a, b in pairwise(route))
    return found


@pytest.mark.parametrize(("level", "forks"), {1: 2, 2: 4, 3: 7, 4: 12, 5: 18, 6: 26}.items())
def test_one_route_with_the_levels_wrong_turns_and_bridges_from_level_4(level, forks):
    data = data_of(level=level, seed=level)
    wrong_turns = depths(data)
    assert len(wrong_turns) == data["stats"]["decisions"] == forks
    assert min(wrong_turns) >= DECISION_DEPTH
    assert bool(data["crossings"]) == (level >= 4)
    assert all(list(each["under"]) in map(list, data["passages"]) for each in data["crossings"])
    assert len(data["lines"]) == len(data["passages"])


def test_forks_and_bridges_can_be_chosen(api, refusal):
    assert len(depths(data_of(forks=1, seed=1))) == 1
    assert data_of(forks=5, bridges=True, seed=1)["crossings"]
    assert not data_of(level=4, bridges=False, seed=1)["crossings"]
    assert "level 3" in refusal("roads.json", level=1, bridges="true")["bridges"]
    sheet = api("roads.pdf", level=1, forks=7, seed=1).content
    assert "Level 3" in page_text(pages(sheet)[0])


@pytest.mark.parametrize(("level", "least_mm"), [(1, 18), (2, 12)])
def test_roads_are_wide_even_under_the_longest_heading(client, level, least_mm):
    link = {"level": level, "seed": 1, "story": "firefighter", "counting": "true"}
    page = client.get("/roads", params=link).text
    assert float(re.search(r"Road width</dt><dd>([\d.]+) mm", page)[1]) >= least_mm


@pytest.mark.parametrize(
    "paper", [{}, {"paper": "letter"}, {"paper": "legal"}, {"orientation": "landscape"}], ids=str
)
def test_it_fills_the_page(api, paper):
    [page] = pages(api("roads.pdf", level=2, seed=2, footer="false", **paper).content)
    ink = page.render(grayscale=True).to_pil().point(lambda grey: 255 * (grey < 128))
    text = page.get_textpage()
    heading = ink.height - min(text.get_charbox(i)[1] for i in range(text.count_chars() - 1))
    left, top, right, bottom = ink.crop((0, round(heading) + 4, *ink.size)).getbbox()
    margin = 11 / 25.4 * 72
    assert right - left >= 0.85 * (ink.width - 2 * margin)
    assert bottom - top >= 0.85 * (ink.height - margin - heading)
    assert ink_margin(page) >= 10


def test_only_the_key_gives_the_number_of_things(api):
    link = {"level": 3, "seed": 4, "story": "rocket", "counting": "true"}
    data = api("roads.json", solution="true", **link).json()
    on_route = set(data["things"]) & set(data["solution"])
    assert 3 <= len(on_route) == data["collected"] < len(data["things"])
    assert api("roads.json", **link).json()["collected"] is None
    assert api("roads.svg", **link).text.count('class="thing"') == len(data["things"])
    pdf = api("roads.pdf", answers="after", footer="false", **link).content
    sheet, key = map(page_text, pages(pdf))
    assert "Count the stars" in sheet
    assert (re.findall(r"\d+", sheet), re.findall(r"\d+", key)) == ([], [str(len(on_route))])


def test_puzzles_that_share_a_page_name_no_one_thing(api):
    pdf = api("roads.pdf", level=1, count=2, per_page=2, counting="true", seed=1).content
    assert "Count the things" in page_text(pages(pdf)[0])


def test_story_counting_and_paper_move_no_road():
    others = {"story": "bus", "counting": True, "paper": "letter", "lang": "hr"}
    plain, changed = data_of(level=2, seed=9), data_of(level=2, seed=9, **others)
    assert all(plain[name] == changed[name] for name in ("cells", "passages", "solution"))


def test_a_pack_rises_repeats_no_story_and_comes_back_from_its_codes(api, client):
    count = len(GROUPS["winter"].members)
    pdf = api("roads.pdf", story="winter", level=1, to_level=3, count=count, seed=2).content
    pack = [maze_of(client, code) for code in printed_codes(pdf)]
    assert Counter(each["story"] for each in pack) == Counter(GROUPS["winter"].members)
    forks = [each["stats"]["decisions"] for each in pack]
    assert forks == [2, 3, 3, 4, 4, 5, 6, 7]
    for page, each in zip(pages(pdf), pack, strict=True):
        assert STORIES[each["story"]].sentence in page_text(page)


def test_the_class_page_deals_each_pupil_another_story_and_keeps_it(client):
    names = [
        f"{first} Voss" for first in ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]
    ]
    page = ClassPage(client, "sheet=roads&story=winter&level=1&seed=4&edition=2").paste(*names)
    before = page.sheets()
    assert {maze_of(client, sheet["code"])["story"] for sheet in before.values()} == {
        *GROUPS["winter"].members
    }
    assert page.remove(names[0]).sheets() == {name: before[name] for name in names[1:]}


def test_a_code_keeps_forks_and_bridges(api, client):
    link = {"level": 1, "forks": 12, "bridges": "false", "counting": "true", "seed": 1}
    link["story"] = "bee"
    data = api("roads.json", **link).json()
    assert maze_of(client, data["code"]) == data


def test_a_booklet_takes_roads():
    book = mazesheets.booklet([mazesheets.roads(story="bee", level=1, seed=1)])
    assert any("Help the bee" in page_text(page) for page in pages(book.pdf()))
