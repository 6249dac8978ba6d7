"""Solvers that measure the drawing, as a pupil could with a ruler and a protractor.

On the way they assert that every number on a figure is true of what is drawn.
"""

import re
from cmath import phase
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import cos, degrees, isclose, pi, radians, sin, tan
from statistics import mean, median

import pytest

POLYGONS = {3: "triangle", 5: "pentagon", 6: "hexagon", 8: "octagon"}


def on_curve(handles, share):
    while handles[1:]:
        handles = [a + (b - a) * share for a, b in pairwise(handles)]
    return handles[0]


def runs(shape):
    """Its unbroken lines, as complex points with y upwards."""
    found = []
    for verb, at in shape.path:
        points = [complex(x, -y) for x, y in zip(at[::2], at[1::2], strict=True)]
        if verb == "M":
            found.append([])
        if verb == "C":
            points = [on_curve([found[-1][-1], *points], step / 6) for step in range(1, 7)]
        found[-1] += points or found[-1][:1]
    return found


def lines(seen, *names):
    return [run for name in names for shape in seen.named(name) for run in runs(shape)]


def segments(seen, *names):
    return [pair for run in lines(seen, *names) for pair in pairwise(run)]


def writing(seen):
    return [(complex(each.centre[0], -each.centre[1]), each.text) for each in seen.labels]


def nearest_text(seen, point):
    return min(writing(seen), key=lambda each: abs(each[0] - point))[1]


def number(text):
    return Fraction(re.match(r"−?[\d./]+", text)[0].replace("−", "-"))


def is_about(answer, value, within=1e-6):
    size = float(number(answer.replace("π", "") or "1")) * (pi if "π" in answer else 1)
    return abs(size - value) <= within


def area_in(run):
    return abs(sum((a.conjugate() * b).imag for a, b in pairwise(run))) / 2


def length_of(run):
    return sum(abs(b - a) for a, b in pairwise(run))


def off_line(point, start, end):
    along = min(max(((point - start) / (end - start)).real, 0), 1)
    return abs(point - start - along * (end - start))


def scale_of(seen, edges, size=abs):
    """Units to an em, on which all the lengths that are written agree."""
    scales = [
        float(number(text)) / size(end - start)
        for at, text in writing(seen)
        if re.fullmatch(r"\d+( \w+)?", text)
        for start, end in [min(edges, key=lambda edge: abs(sum(edge) / 2 - at))]
    ]
    assert scales == pytest.approx([scales[0]] * len(scales), rel=1e-4), seen.data
    return scales[0]


def side_marked(seen, text, edges):
    [at] = [at for at, each in writing(seen) if each == text]
    start, end = min(edges, key=lambda edge: abs(sum(edge) / 2 - at))
    return abs(end - start)


# Shapes and solids


def names_of(outline):
    """All that any school's definitions allow, with the best first."""
    steps = [b - a for a, b in pairwise(outline)]
    if len(steps) > 20:
        return ["circle"]
    same = [isclose(abs(steps[at - 1]), abs(step), rel_tol=0.01) for at, step in enumerate(steps)]
    square = [abs((steps[at - 1] / step).real) < 1e-6 for at, step in enumerate(steps)]
    tests = {}
    if len(steps) == 3:
        tests = {"right-angled": any(square), "equilateral": all(same), "isosceles": any(same)}
        tests["scalene"] = not any(same)
    if len(steps) == 4:
        parallel = [abs((steps[at] / steps[at + 2]).imag) < 1e-6 for at in (0, 1)]
        tests = {"square": all(same + square), "rectangle": all(square), "rhombus": all(same)}
        tests |= {"parallelogram": all(parallel), "trapezium": any(parallel)}
        tests["kite"] = all(same[::2]) or all(same[1::2])
    return [*(name for name, holds in tests.items() if holds), POLYGONS.get(len(steps))]


def shapes(seen, answer):
    [outline] = lines(seen, "outline")
    if answer.isdigit():
        return int(answer) == len(outline) - 1
    return answer in names_of(outline)


def symmetry(seen, answer):
    [[*corners, _]] = lines(seen, "outline")
    spokes = [corner - sum(corners) / len(corners) for corner in corners]
    images = spokes if "rotational" in seen.text else [each.conjugate() for each in spokes]
    turns = [
        each / images[0] for each in spokes if isclose(abs(each), abs(images[0]), rel_tol=0.03)
    ]
    fits = [
        all(min(abs(turn * image - each) for each in spokes) < 0.1 for image in images)
        for turn in turns
    ]
    return int(answer) == sum(fits)


def edges_of(seen):
    hidden = [(runs(each)[0][0], runs(each)[-1][-1]) for each in seen.named("hidden-edge")]
    return segments(seen, "edge") + hidden


def true_length(step):
    """What runs into the page, at 40°, is drawn at half size."""
    return abs(step) * (2 if isclose(degrees(phase(step)) % 180, 40) else 1)


def solids(seen, answer):
    edges = edges_of(seen)
    meeting = Counter((round(at.real, 4), round(at.imag, 4)) for edge in edges for at in edge)
    if answer.isdigit():
        counts = {"edges": len(edges), "vertices": len(meeting)}
        counts["faces"] = 2 + len(edges) - len(meeting)
        return int(answer) == counts[seen.text.split()[-1].strip("?")]
    if not edges:
        return answer == (
            "cylinder" if seen.named("lid") else "cone" if seen.named("side") else "sphere"
        )
    if len(meeting) == 8:
        is_cube = len({round(true_length(b - a), 4) for a, b in edges}) == 1
        return answer in ("prism", "cuboid", "cube" if is_cube else None)
    return answer == ("pyramid" if len(edges) == 2 * (len(meeting) - 1) else "prism")


def prism_of(seen):
    """The area and perimeter of its end, and its length."""
    edges = edges_of(seen)
    scale = scale_of(seen, edges, true_length)
    steps = [b - a for a, b in edges]
    [depth] = {round(true_length(each), 9) for each in steps if true_length(each) > abs(each)}
    flat = [each for each in steps if true_length(each) == abs(each)]
    box = max(abs(each.real) for each in flat) * max(abs(each.imag) for each in flat)
    end = box if len(flat) == 8 else box / 2
    return end * scale**2, sum(map(abs, flat)) / 2 * scale, depth * scale


def volume(seen, answer):
    if seen.named("front"):
        front, top = (lines(seen, f"{face}-joins") for face in ("front", "top"))
        upright = sum(isclose(a.real, b.real) for a, b in front)
        level = sum(isclose(a.imag, b.imag) for a, b in top)
        return int(answer) == (upright + 1) * (len(front) - upright + 1) * (level + 1)
    if seen.named("lid"):
        [radius], side = lines(seen, "measured"), lines(seen, "side")[1]
        scale = scale_of(seen, [radius, side])
        return is_about(answer, pi * length_of(radius) ** 2 * length_of(side) * scale**3)
    end, _, depth = prism_of(seen)
    return is_about(answer, end * depth, 1e-4)


def surface_area(seen, answer):
    end, around, depth = prism_of(seen)
    return is_about(answer, 2 * end + around * depth, 1e-4)


# Angles


def arcs(seen):
    """Each one's size, vertex and middle direction. Its ends must be on lines."""
    drawn = segments(seen, "arms", "outline", "extension")
    for run in lines(seen, "arc"):
        assert all(min(off_line(end, *each) for each in drawn) < 1e-6 for end in (run[0], run[-1]))
        bend = (run[2] - run[1]) / (run[1] - run[0])
        vertex = run[0] - (run[1] - run[0]) / (bend - 1)
        yield (
            degrees(phase(bend)) * (len(run) - 1),
            vertex,
            (run[0] - vertex) * bend ** ((len(run) - 1) / 2),
        )


def marked_angles(seen):
    """Each label that stands in the middle of an arc's opening, with that angle's size."""
    found = []
    for size, vertex, way in arcs(seen):
        inside = [
            (abs(at - vertex), text)
            for at, text in writing(seen)
            if abs(phase((at - vertex) / way)) < 1e-4
        ]
        found.append((text := min(inside)[1], size))
        assert not text.endswith("°") or is_about(text, size, 1e-3), seen.data
    return found


def find_x(seen, answer):
    found = [(text, size) for text, size in marked_angles(seen) if text.endswith("x")]
    assert len(marked_angles(seen)) == len(seen.labels)
    [x] = {round(size / int(text[:-1] or 1), 4) for text, size in found}
    return is_about(answer, x)


def angle_types(seen, answer):
    [[first, vertex, last]] = lines(seen, "arms")
    sizes = [round(size) for size, _, _ in arcs(seen)]
    [size] = sizes or [round(abs(degrees(phase((last - vertex) / (first - vertex)))))]
    tests = {"acute": size < 90, "right angle": size == 90, "obtuse": 90 < size < 180}
    return (tests | {"straight angle": size == 180, "reflex": size > 180})[answer]


def protractor(seen, answer):
    [[first, vertex, last]] = lines(seen, "arms")
    zero = next(at for at, text in writing(seen) if text == "0")
    for at, text in writing(seen):
        assert is_about(text, abs(degrees(phase((at - vertex) / (zero - vertex)))))
    return is_about(answer, abs(degrees(phase((last - vertex) / (first - vertex)))))


# Lengths and areas


def flat_measure(seen, answer):
    [outline], edges = lines(seen, "outline"), segments(seen, "outline", "height")
    scale = scale_of(seen, edges)
    if "missing side" in seen.text:
        assert length_of(outline) * scale == pytest.approx(seen.numbers[0])
        [missing] = [text for _, text in writing(seen) if "?" in text]
        return is_about(answer, side_marked(seen, missing, edges) * scale)
    is_area = seen.text.startswith("Area")
    return is_about(answer, area_in(outline) * scale**2 if is_area else length_of(outline) * scale)


def counting_squares(seen, answer):
    first, second, *_ = lines(seen, "grid")
    return is_about(answer, area_in(*lines(seen, "outline")) / abs(second[0] - first[0]) ** 2)


def circles(seen, answer):
    [[edge, *_]], [[centre, _]] = lines(seen, "outline"), lines(seen, "centre")
    radius = abs(edge - centre) * scale_of(seen, lines(seen, "measured"))
    sizes = {"Radius": radius, "Diameter": 2 * radius, "Circumference": 2 * pi * radius}
    return is_about(answer, (sizes | {"Area": pi * radius**2})[seen.text.split()[0]])


def side_x(seen, answer):
    edges = segments(seen, "outline")
    marked_angles(seen)
    size = side_marked(seen, "x", edges) * scale_of(seen, edges)
    return is_about(answer, size, 0.05 if "decimal place" in seen.text else 1e-6)


def similar_shapes(seen, answer):
    first, second = lines(seen, "outline")
    times = (second[1] - second[0]) / (first[1] - first[0])
    assert [each - second[0] for each in second] == pytest.approx(
        [times * (each - first[0]) for each in first]
    )
    return side_x(seen, answer)


def trigonometry(seen, answer):
    if "Find x" in seen.text:
        return side_x(seen, answer)
    scale_of(seen, segments(seen, "outline"))
    [(_, angle)] = marked_angles(seen)
    return is_about(
        answer, {"sin": sin, "cos": cos, "tan": tan}[seen.text.split()[1]](radians(angle))
    )


# Grids


def on_grid(seen, points):
    """By the numbers along the bottom and up the left."""
    numbers = [(at, number(text)) for at, text in writing(seen) if text not in "xy"]
    corner = lines(seen, "grid")[0][0]
    across = [(at.real, n) for at, n in numbers if at.imag < corner.imag - 0.3]
    up = [(at.imag, n) for at, n in numbers if at.imag > corner.imag - 0.3]
    return [complex(reading(across, each.real), reading(up, each.imag)) for each in points]


def reading(marks, place):
    (low, least), (high, most) = min(marks), max(marks)

    def read(at):
        return round(least + (at - low) / (high - low) * (most - least), 6)

    assert all(read(at) == value for at, value in marks)
    return read(place)


def dots(seen):
    return on_grid(seen, [run[0] for run in lines(seen, "dot")])


def is_at(answer, point):
    return complex(*(number(each) for each in answer.strip("()").split(", "))) == point


def coordinates(seen, answer):
    assert len(dots(seen)) == 1 + ("Midpoint" in seen.text)
    return is_at(answer, sum(dots(seen)) / len(dots(seen)))


def translations(seen, answer):
    ways = {"right": 1, "up": 1j, "left": -1, "down": -1j}
    moves = [int(far) * ways[way] for far, way in re.findall(r"(\d) (\w+)", seen.text)]
    return is_at(answer, sum(dots(seen) + moves))


def reflections(seen, answer):
    [dot] = dots(seen)
    if seen.text.startswith("Turn"):
        quarter = 1j if re.search("anti|counter", seen.text) else -1j
        return is_at(answer, dot * quarter ** int(seen.numbers[0] / 90))
    mirror = seen.text.rstrip(".").split(" in ")[1]
    named = {
        "the x-axis": (0, 1),
        "the y-axis": (0, 1j),
        "y = x": (0, 1 + 1j),
        "y = −x": (0, 1 - 1j),
    }
    at = int(sum(seen.numbers))
    start, way = named.get(mirror) or ((at, 1j) if mirror[0] == "x" else (at * 1j, 1))
    return is_at(answer, start + ((dot - start) / way).conjugate() * way)


def slope(seen, answer):
    [line] = lines(seen, "line")
    assert all(off_line(run[0], *line) < 1e-6 for run in lines(seen, "dot"))
    start, end = on_grid(seen, line)
    return is_about(answer, (end - start).imag / (end - start).real, 1e-4)


def line_equations(seen, answer):
    times, constant = answer.split("x")
    m = number(times if times.strip("−") else times + "1")
    c = number(re.sub("[ +]", "", constant) or "0")
    ends = on_grid(seen, *lines(seen, "line"))
    return all(abs(m * at.real + c - at.imag) < 1e-4 for at in [*ends, *dots(seen)])


# Data


def about_teams(seen, answer, points):
    named = [points[team] for team in re.findall(r"\b[A-D]\b", seen.text)]
    return is_about(answer, named[0] - named[1] if "more" in seen.text else sum(named))


def team_beside(seen, run):
    teams = [(at, text) for at, text in writing(seen) if text.isalpha()]
    return min(teams, key=lambda each: abs(each[0].imag - mean(at.imag for at in run)))[1]


def tally_charts(seen, answer):
    return about_teams(
        seen, answer, Counter(team_beside(seen, run) for run in lines(seen, "tally"))
    )


def pictograms(seen, answer):
    [key], points = lines(seen, "key"), Counter()
    worth = int(nearest_text(seen, key[0]).removeprefix("= "))
    for symbol in lines(seen, "symbol"):
        points[team_beside(seen, symbol)] += worth * round(area_in(symbol) / area_in(key), 1)
    return about_teams(seen, answer, points)


def bar_charts(seen, answer):
    marks = [(at.imag, int(text)) for at, text in writing(seen) if text.isdigit()]
    points = {
        nearest_text(seen, (bar[0] + bar[1]) / 2): reading(marks, max(at.imag for at in bar))
        for bar in lines(seen, "bar")
    }
    return about_teams(seen, answer, points)


def line_plots(seen, answer):
    scores = [int(nearest_text(seen, run[0])) for run in lines(seen, "dot")]
    if seen.numbers:
        return int(answer) == sum(score > seen.numbers[0] for score in scores)
    found = {"Mean": mean(scores), "Median": median(scores), "Range": max(scores) - min(scores)}
    return int(answer) == found[seen.text.split()[0]]


def shares(seen):
    """Each sector's share of the circle, its label and its fill."""
    for shape in seen.named("sector"):
        [[centre, *rim, _]] = runs(shape)
        sweep = sum(phase((b - centre) / (a - centre)) for a, b in pairwise(rim))
        texts = [
            text
            for at, text in writing(seen)
            if 0 < phase((rim[0] - centre) / (at - centre)) % (2 * pi) < -sweep
        ]
        yield -sweep / (2 * pi), "".join(texts), shape.fill


def pie_charts(seen, answer):
    for share, text, _ in shares(seen):
        assert not text or is_about(text, share * (100 if "%" in text else 360))
    return is_about(answer, seen.numbers[0] * sum(share for share, _, fill in shares(seen) if fill))


def spinners(seen, answer):
    parts, wanted = list(shares(seen)), tuple(re.findall(r"\b[A-C]\b", seen.text))
    assert all(isclose(a[0], b[0]) for a, b in combinations(parts, 2))
    spins = list(product([text for _, text, _ in parts], repeat=len(wanted)))
    chance = spins.count(wanted) / len(spins)
    return is_about(answer, 1 - chance if " not " in seen.text else chance)


SOLVERS = {
    "shapes": shapes,
    "solids": solids,
    "symmetry": symmetry,
    "angle-types": angle_types,
    "protractor": protractor,
    "angles": find_x,
    "triangle-angles": find_x,
    "polygon-angles": find_x,
    "parallel-lines": find_x,
    "counting-squares": counting_squares,
    "perimeter": flat_measure,
    "area": flat_measure,
    "triangle-area": flat_measure,
    "quadrilateral-area": flat_measure,
    "compound-shapes": flat_measure,
    "circles": circles,
    "volume": volume,
    "surface-area": surface_area,
    "pythagoras": side_x,
    "similar-shapes": similar_shapes,
    "trigonometry": trigonometry,
    "coordinates": coordinates,
    "translations": translations,
    "reflections": reflections,
    "slope": slope,
    "line-equations": line_equations,
    "tally-charts": tally_charts,
    "pictograms": pictograms,
    "bar-charts": bar_charts,
    "line-plots": line_plots,
    "pie-charts": pie_charts,
    "spinners": spinners,
}
