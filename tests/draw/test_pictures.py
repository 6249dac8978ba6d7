"""Every grid, outline and algorithm, judged by the rendered picture."""

import io
import subprocess
from itertools import cycle

import pytest
from PIL import Image, ImageChops, ImageFilter

import mazesheets
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import OUTSIDE, Box
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.core.measure import dead_ends
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.figure import STYLES
from mazesheets.export.png import png
from tests.support.picture import Rendered, overlap
from tests.support.programs import program

ANY_SHAPE = [name for name, each in ALGORITHMS.items() if not each.needs_rectangle]
# Each grid, outline and algorithm is met; tests/core has every combination, without pictures.
CASES = [
    *({"size": 7, "algorithm": name} for name in ALGORITHMS),
    *({"size": "9x7", "grid": name} for name in GRIDS),
    *(
        {"size": 14, "shape": shape, "grid": grid, "algorithm": algorithm}
        for shape, grid, algorithm in zip(OUTLINES, cycle(GRIDS), cycle(ANY_SHAPE))
    ),
    {"text": "GO"},
    {"size": 11, "logo": "42"},
    {"size": 8, "braid": 100},
]
cases = pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(map(str, case.values())))
styles = pytest.mark.parametrize("style", STYLES)


def layer(shown, *names, margin=0):
    """Where the shapes of these names put ink."""
    picture = shown.entry.alone(shown.entry.options.values["solution"])
    frame, shapes, *_ = picture.drawing
    drawing = Drawing(frame.grown(margin), [s for s in shapes if not names or s.name in names])
    image = Image.open(io.BytesIO(png(picture._replace(drawing=drawing), 400)))
    return image.convert("L").point(lambda value: 255 * (value < 215))


@cases
@styles
def test_the_inside_is_one_region_and_nothing_leaks_out(case, style):
    shown = Rendered(seed=5, style=style, walls="thick", pixels=300, **case)
    walls, passages = shown.maze.grid.walls, shown.maze.passages
    gaps = [wall.middle for wall in walls if wall.between in passages]
    reached = shown.reach(shown.ink("G"), gaps[0])
    assert all(map(reached, gaps))
    assert not any(reached(wall.middle) for wall in walls if wall.between not in passages)
    assert not reached(shown.figure.frame[:2])


@cases
@styles
def test_the_solution_joins_start_and_finish_and_crosses_no_wall(case, style):
    shown = Rendered(seed=6, style=style, solution=True, pixels=400, **case)
    route = layer(shown, "solution")
    walls = layer(shown, "walls", "clearing-walls", "clearing", "floor", "logo")
    assert walls.getbbox()
    assert overlap(route, walls) is None
    start, finish = (shown.maze.grid.centres[cell] for cell in shown.maze.ends)
    assert route.getpixel(shown.pixel(start))
    assert shown.reach(route, start)(finish)


@cases
@styles
def test_arrows_point_through_a_real_gap_and_touch_no_wall(case, style):
    shown = Rendered(seed=7, style=style, endpoints=True, theme="dog", pixels=400, **case)
    walls = layer(shown, "walls", "clearing-walls", "clearing", "floor")
    signs = layer(shown, "way-in", "way-out", "start-picture", "finish-picture")
    assert overlap(signs, walls) is None
    start, finish = shown.figure.ends
    assert start.door
    assert finish.door or case["grid"] == "polar"
    for end in filter(lambda end: end.door, (start, finish)):
        assert end.door.wall.between == (OUTSIDE, end.cell)
        assert signs.getpixel(shown.pixel(end.door.outside(0.55)))
        (x0, y0), (x1, y1) = end.centre, end.door.wall.middle
        inside = [(x0 + (x1 - x0) * i / 20, y0 + (y1 - y0) * i / 20) for i in range(21)]
        outside = [end.door.outside(i / 20) for i in range(21)]
        assert not any(walls.getpixel(shown.pixel(point)) for point in inside + outside)


def test_no_door_in_a_notch_runs_into_the_walls():
    parameters = {"seed": 1, "text": "ES", "width": 40, "theme": "cat", "pixels": 400}
    border = Rendered(**parameters).maze.grid.border
    for cell in list(border)[1:-1:9]:
        shown = Rendered(start=cell, **parameters)
        assert overlap(layer(shown, "way-in", "start-picture"), layer(shown, "walls")) is None


@cases
def test_the_frame_holds_all_the_ink(case):
    shown = Rendered(seed=8, endpoints=True, theme="bus", walls="thick", pixels=400, **case)
    frame = shown.figure.frame
    scale = 400 / frame.grown(1).span
    room = Box(scale, scale, (frame.width + 1) * scale, (frame.height + 1) * scale).grown(1)
    assert room.joined(Box(*layer(shown, margin=1).getbbox())) == room


@styles
@pytest.mark.parametrize("grid", ["polar", "hex"])
def test_the_svg_and_the_png_show_the_same(grid, style):
    sheet = mazesheets.maze(
        seed=2, size=18, grid=grid, style=style, logo="0", distances=True, solution=True
    )
    ours = Image.open(io.BytesIO(sheet.png())).convert("L")
    command = [program("rsvg-convert"), "-w", str(ours.width), "-h", str(ours.height)]
    theirs = Image.open(io.BytesIO(subprocess.check_output(command, input=sheet.svg().encode())))
    difference = ImageChops.difference(ours, theirs.convert("L"))
    assert difference.filter(ImageFilter.MinFilter(5)).getextrema()[1] < 30


def test_a_ring_is_a_few_true_arcs():
    walls = Rendered(seed=1, grid="polar", rings=12).entry.alone(False).drawing.shapes[-1]
    radii = [abs(values[0]) for verb, values in walls.path if verb == "A"]
    assert 3 <= radii.count(max(radii)) <= 5


@styles
@pytest.mark.parametrize("grid", ["square", "hex", "polar"])
def test_a_logo_is_filled_without_seams(grid, style):
    shown = Rendered(seed=1, size=26, grid=grid, logo="80", style=style, pixels=700)
    walls = [wall for outline in shown.maze.grid.solid for wall in outline]
    corners = [{wall.start, wall.end} for wall in walls]
    seams = [wall for wall in walls if corners.count({wall.start, wall.end}) == 2]
    assert seams
    assert {shown.colour(wall.middle) for wall in seams} == {(209, 209, 209)}


def test_a_dead_end_on_a_ring_reaches_the_middle_of_its_cell():
    shown = Rendered(
        seed=5, size=14, grid="polar", shape="butterfly", style="corridors", pixels=500
    )
    centres = [shown.maze.grid.centres[cell] for cell in dead_ends(shown.maze)]
    assert {shown.colour(centre) for centre in centres} == {(255, 255, 255)}
