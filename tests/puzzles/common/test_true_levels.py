"""The level and the ages that a sheet or its form shows are true of it."""

import re
from urllib.parse import parse_qs, parse_qsl

import pytest

import mazesheets
from mazesheets.booklets.ready import READY
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.options.level import LEVELS
from tests.support.pdf import page_text, pages


def hardness(figures):
    return figures["route_length"] * (figures["decisions"] + 1)


def printed_level(sheet):
    found = re.search(r"Level (\d)", page_text(pages(sheet.pdf())[0]))
    return found and int(found[1])


def level_cards(client, link):
    """What each card in sight says under its number, and the number of the chosen one."""
    html = client.get(link).text
    hints = re.findall(r'(?s)id="level-\d-card" >.*?-hint"[^>]*>([^<]*)<', html)
    return hints, re.search(r'id="level-(\d)"[^>]*checked', html)[1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_levels_figures_are_those_of_its_plain_maze(level):
    assert mazesheets.maze(level=level, seed=1).data()["target"] == LEVELS[level].effort._asdict()


@pytest.mark.parametrize(
    ("shape", "levels"),
    [
        *(({"grid": grid}, (1, 3)) for grid in GRIDS),
        *(({"shape": shape}, (1, 3)) for shape in OUTLINES),
        ({"grid": "polar"}, (2, 4, 5, 7)),
        ({"shape": "star"}, (6,)),
        ({"shape": "heart", "grid": "polar"}, (2, 5)),
        ({"scene": "rocket", "grid": "hex"}, (2, 4)),
    ],
    ids=str,
)
def test_a_level_is_as_hard_on_every_grid_and_outline(shape, levels):
    for level in levels:
        for seed in range(3):
            stats = mazesheets.maze(level=level, seed=seed, **shape).data()["stats"]
            ratio = hardness(stats) / LEVELS[level].effort.hardness
            assert 0.55 < ratio < 1.8 if level < 6 else ratio > 2  # detours lengthen 6 and 7


def test_difficulty_keeps_its_order_on_another_grid():
    easy, medium, hard = (
        hardness(mazesheets.maze(level=4, grid="polar", difficulty=name, seed=1).data()["target"])
        for name in ("easy", "medium", "hard")
    )
    assert easy < medium < hard


@pytest.mark.parametrize(
    ("kind", "settings", "level"),
    [
        ("maze", {"level": 7, "grid": "polar"}, 7),
        ("maze", {"level": 7, "grid": "polar", "edition": 1}, 5),
        ("maze", {"level": 1, "size": "20x26"}, 5),
        ("maze", {"level": 1, "text": "Isabella"}, None),
        ("maze", {"level": 1, "text": "Isabella", "edition": 1}, None),
        ("multiples", {"level": 7, "edition": 1}, 4),
        ("quiz", {"level": 1, "topic": "two-step-equations", "edition": 1}, 5),
        ("quiz", {"level": 1, "size": 14}, None),
        ("picture", {"level": 4, "text": "LEO"}, 4),
        ("picture", {"level": 1, "size": 52}, 7),
    ],
    ids=str,
)
def test_the_footer_gives_the_level_that_the_puzzle_has(kind, settings, level):
    assert printed_level(getattr(mazesheets, kind)(seed=1, **settings)) == level


def test_the_form_says_when_the_level_is_another(client):
    assert "is of level 5, not 7" in client.get("/?level=7&grid=polar&seed=1").text


def test_a_booklets_parts_show_the_levels_that_they_have(client):
    parts = ["boxes?level=1&topic=ratio", "maze?level=1&text=Leo", "maze?level=1&to_level=3"]
    query = {"part": [f"{part}&seed=1" for part in parts]}
    html = client.get("/booklet", params=query, follow_redirects=True).text
    details = re.findall(r'id="part-\d-details"[^>]*>([^<]*)<', html)
    assert details == ["Level 4 · Page 2", "Page 3", "Level 1–3 · Pages 4–6"]


def test_a_hidden_name_grows_with_its_level():
    made = [mazesheets.picture(text="LEO", level=level, seed=1).data() for level in LEVELS]
    cells = [len(each["cells"]) for each in made]
    assert cells == sorted(set(cells))


@pytest.mark.parametrize("kind", ["boxes", "quiz"])
def test_a_level_that_a_topic_lacks_is_read_as_the_nearest(kind):
    def made(level):
        return getattr(mazesheets, kind)(topic="add-fractions", level=level, seed=1).data()

    assert [made(level)["level"] for level in LEVELS] == [4, 4, 4, 4, 5, 6, 6]
    assert made(1) == made(4)


@pytest.mark.parametrize(("edition", "chosen"), [(1, "1"), (2, "4")])
def test_the_form_offers_only_the_levels_of_the_topic(client, edition, chosen):
    link = f"/boxes?topic=add-fractions&level=1&seed=1&edition={edition}"
    hints = ["Ages 3–4"] * (chosen == "1") + ["Ages 9–10", "Ages 11–13", "Ages 14+"]
    assert level_cards(client, link) == (hints, chosen)


@pytest.mark.parametrize(
    "link", ["/?text=Leo", "/quiz?numbers=100-900", "/multiples?of=17", "/sorting?rule=primes"]
)
def test_ages_are_called_rough_beside_the_teachers_own_content(client, link):
    assert 'id="rough-ages" >' in client.get(f"{link}&level=1&seed=1&edition=2").text
    assert 'id="rough-ages" hidden>' in client.get("/?level=1&seed=1&edition=2").text


@pytest.mark.parametrize(("edition", "levels"), [(1, "3445"), (2, "2333")])
def test_a_pupils_booklet_does_not_rise_past_their_level(edition, levels):
    parts = [f"maze?level={level}&seed=1&edition={edition}" for level in (2, 3, 3, 4)]
    puzzles = mazesheets.booklet(parts, names=["Ida, 3"]).data()["puzzles"]
    assert "".join(re.search(r"level=(\d)", each["url"])[1] for each in puzzles) == levels


def test_a_ready_booklet_does_not_rise_past_its_ages():
    for ready in READY:
        oldest = re.search(r"–(\d+)", ready.ages)  # "Ages 11+" has none
        for part in parse_qs(ready.query)["part"] if oldest else ():
            level = int(dict(parse_qsl(part.partition("?")[2]))["level"])
            assert int(re.search(r"\d+", LEVELS[level].ages)[0]) <= int(oldest[1]), ready.label
