"""Every scene is a perfect maze at every level, and prints as its data says."""

import random
from functools import cache, partial
from math import dist, prod

import pytest

import mazesheets
from mazesheets.content.scenes import GROUPS, SCENES
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.difficulty import Effort
from mazesheets.core.grids import GRIDS
from mazesheets.core.solve import spread
from mazesheets.documents.document import laid_out
from mazesheets.documents.pack import pack
from mazesheets.draw.ends import clearance
from mazesheets.export.formats import document
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Picture
from mazesheets.layout.site import Site
from mazesheets.options.level import LEVELS
from mazesheets.options.reading import read
from mazesheets.options.shape import size_of
from mazesheets.puzzles.table import PUZZLES
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import ink_margin, page_size, page_text, pages, rasterise

PIXELS_PER_MM = 9


@pytest.fixture(scope="module", params=SCENES)
def scene(request):
    """A scene's tests run together, while its clipped grids are still in the product's cache."""
    return request.param


@cache
def aim_at(level, grid):
    return Effort(**mazesheets.maze(level=level, grid=grid).data()["target"])


def options_of(**link):
    return read(KINDS["maze"].schema, [(name, str(value)) for name, value in link.items()])


def figure_of(**link):
    return PUZZLES["maze"].entry(options_of(**link)).puzzle.figure


def assert_perfect(maze):
    assert len(spread(maze, 0)) == len(maze.grid) == len(maze.passages) + 1


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_every_level_has_its_cells_route_and_decisions_and_no_sliver(scene, grid):
    for number in LEVELS:
        aim = aim_at(number, grid)
        for seed in range(8 if number < 5 else 1):
            figure = figure_of(scene=scene, grid=grid, level=number, seed=seed)
            maze = figure.maze
            assert_perfect(maze)
            effort = Effort.of(maze)
            assert min(effort.miss(aim), effort.miss_in_hardness(aim)) <= 1, (number, seed)
        assert 0.75 < len(maze.grid) / prod(size_of(options_of(scene=scene, level=number))) < 1.25
        least = min(0.66, GRIDS[grid].build(3, 3).corridor) / 2 - 0.002
        for wall in maze.grid.walls:
            if wall not in figure.clipped.doors:
                for cell in wall.between:
                    assert cell < 0 or clearance(maze.grid.centres[cell], wall) > least


def test_the_walls_on_the_page_are_those_of_the_data(scene):
    for level in LEVELS:
        link = {"scene": scene, "level": level, "seed": len(scene) + level}
        link["grid"] = ["square", "hex"][link["seed"] % 2]
        sheet, figure = mazesheets.maze(**link), figure_of(**link)
        [page] = pages(sheet.pdf())
        [planned] = document(KINDS["maze"], options_of(**link), Site()).pages
        [picture] = [block for block in planned.blocks if isinstance(block, Picture)]
        is_ink = ink_reader(page, picture)
        walls, data = figure.maze.grid.walls, sheet.data()
        is_long = [wall for wall in walls if wall.between[0] >= 0 and dist(*wall[1:3]) > 0.45]
        assert {wall.between for wall in is_long if not is_ink(wall.middle)} == {
            tuple(passage) for passage in data["passages"]
        }
        gaps = {wall for wall in walls if wall.between[0] < 0 and not is_ink(wall.middle)}
        assert gaps == set(figure.clipped.doors)
        assert not any(map(is_ink, data["cells"]))
        assert ink_margin(page) >= 10


def ink_reader(page, picture):
    image, frame = rasterise(page, PIXELS_PER_MM).convert("L"), picture.drawing.frame
    width, height = page_size(page)

    def is_ink(point):
        x = picture.box.left + (point[0] - frame.left) * picture.unit_mm
        y = picture.box.top + (point[1] - frame.top) * picture.unit_mm
        return image.getpixel((int(x / width * image.width), int(y / height * image.height))) < 150

    return is_ink


def test_a_first_maze_fills_a4_and_has_wide_corridors_and_doors(scene):
    options = options_of(scene=scene, level=1, seed=1, orientation="portrait")  # as in a booklet
    [slot] = laid_out(partial(pack, KINDS["maze"]), options, Site()).puzzles[0].slots
    figure, mm = slot.figure, slot.unit_mm
    assert figure.corridor * mm >= 15
    assert figure.frame.width * mm >= 0.95 * slot.space.width
    assert figure.frame.height * mm >= 0.6 * slot.space.height
    _, doors, scale, offset = figure.clipped
    for door, character in zip(doors, (figure.scene.start, figure.scene.finish), strict=True):
        at = [(value - by) / scale for value, by in zip(door.middle, offset, strict=True)]
        assert dist(at, character.box.centre) < 1.4 * character.size
        assert dist(door.start, door.end) * mm >= 15


def test_any_size_grid_and_algorithm_gives_a_perfect_maze():
    chance = random.Random(1)
    grids = [name for name, grid in GRIDS.items() if not grid.cover]
    algorithms = [name for name, each in ALGORITHMS.items() if not each.needs_rectangle]
    for turn in range(2 * len(grids)):
        link = {"grid": grids[turn % len(grids)], "algorithm": algorithms[turn % len(algorithms)]}
        link |= {"width": chance.randint(5, 12), "height": chance.randint(4, 12), "seed": turn}
        assert_perfect(figure_of(scene=chance.choice(list(SCENES)), **link).maze)


def test_a_scene_has_its_own_words_in_each_language(api):
    [english], [spanish] = (
        pages(api("maze.pdf", scene="pumpkin", level=1, lang=lang).content) for lang in ("en", "es")
    )
    assert f"{SCENES['pumpkin'].title} {SCENES['pumpkin'].story}" in page_text(english)
    assert "calabaza" in page_text(spanish)
    for part in ("title", "story", "outline"):
        assert len({getattr(scene, part) for scene in SCENES.values()}) == len(SCENES) >= 24


@pytest.mark.parametrize("group", GROUPS)
def test_a_group_gives_each_maze_of_a_pack_another_scene(api, client, group):
    members = GROUPS[group].members
    count, link = min(len(members), 6), {"scene": group, "level": 1, "seed": 4}
    codes = printed_codes(api("maze.pdf", count=count, answers="after", **link).content)
    assert codes[:count] == codes[count:]
    mazes = [maze_of(client, code) for code in codes[:count]]
    assert len({maze["scene"] for maze in mazes} & set(members)) == count
    assert mazes[0]["passages"] == api("maze.json", **link).json()["passages"]


def test_each_pupil_gets_another_scene_and_a_newcomer_disturbs_nobody(client):
    def sheets(count):
        names = {"names": "\n".join(f"Pupil {letter}a" for letter in "BCDFGHJKLM"[:count])}
        link = "/api/v1/class-set.json?scene=mixed&level=1&seed=2"
        return client.post(link, data=names).raise_for_status().json()["sheets"]

    ten = sheets(10)
    assert len({sheet["maze"]["scene"] for sheet in ten}) == 10
    assert sheets(9) == ten[:9]
    assert client.get(ten[7]["maze"]["url"]).json()["passages"] == ten[7]["maze"]["passages"]


def test_a_moved_start_gets_markers_and_words_to_match(api):
    link = {"scene": "pumpkin", "level": 2, "seed": 1, "start": 30}
    assert "from the dot to the star" in page_text(pages(api("maze.pdf", **link).content)[0])
    assert "start-picture" not in api("maze.svg", **link).text


@pytest.mark.parametrize(
    ("more", "blamed"),
    [
        ({"shape": "cat"}, "shape"),
        ({"grid": "polar"}, "scene"),
        ({"weave": 50}, "weave"),
        ({"logo": "A"}, "logo"),
        ({"size": 3}, "width"),
        ({"algorithm": "eller"}, "algorithm"),
    ],
)
def test_what_a_scene_cannot_do_is_refused(refusal, more, blamed):
    assert refusal("maze.json", scene="pumpkin", **more).keys() == {blamed}
