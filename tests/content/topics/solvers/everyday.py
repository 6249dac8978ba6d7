"""Solvers for the pictures of number and measure. They count and measure the drawing."""

import re
from collections import Counter
from fractions import Fraction
from math import atan2, dist, isclose, tau

from tests.content.topics.solvers.secondary import value

WHITE = "#ffffff"


def points(shape):
    return [values[-2:] for _, values in shape.path if values]


def extent(shape):
    xs, ys = zip(*points(shape), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def middle(shape):
    left, top, right, bottom = extent(shape)
    return (left + right) / 2, (top + bottom) / 2


def holds(shape, point):
    left, top, right, bottom = extent(shape)
    return left < point[0] < right and top < point[1] < bottom


def area(shape):
    """Arcs count as chords, which keeps equal sectors equal."""
    corners = points(shape)
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides)) / 2


def turn(point):
    """Clockwise from the top, about the origin: between minus a half and a half."""
    return atan2(point[0], -point[1]) / tau


def text_in(seen, shape):
    (text,) = (label.text for label in seen.labels if holds(shape, label.centre))
    return text


def count(seen, answer):
    return int(answer) == len(seen.named("thing") + seen.named("counter"))


def add_pictures(seen, answer):
    (plus,) = seen.labels
    left = sum(middle(thing)[0] < plus.centre[0] for thing in seen.named("thing"))
    assert seen.numbers == [left, len(seen.named("thing")) - left]
    return count(seen, answer)


def subtract_pictures(seen, answer):
    things, strokes = seen.named("thing"), [middle(each) for each in seen.named("crossing")]
    gone = sum(any(holds(thing, stroke) for stroke in strokes) for thing in things)
    assert seen.numbers == [len(things), gone]
    return int(answer) == len(things) - gone


def equal_groups(seen, answer):
    spots = [middle(counter) for counter in seen.named("counter")]
    (each,) = {sum(holds(ring, spot) for spot in spots) for ring in seen.named("ring")}
    return int(answer) == each * len(seen.named("ring"))


def base_ten_blocks(seen, answer):
    sizes = [
        (right - left, foot - top) for left, top, right, foot in map(extent, seen.named("block"))
    ]
    cube = max(height for _, height in sizes) / 10
    return isclose(int(answer), sum(width * height for width, height in sizes) / cube**2)


def parts_and_whole(seen, answer):
    whole, *parts = sorted(seen.named("circle") + seen.named("bar"), key=lambda s: middle(s)[1])
    total, *sizes = (int(text_in(seen, each).replace("?", answer)) for each in (whole, *parts))
    if total != sum(sizes):
        return False
    for bar, size in zip(parts, sizes, strict=True):
        assert bar.name == "circle" or isclose(area(bar) / area(whole), size / total)
    return True


def scale(seen, along):
    """From a distance `along` the scale to its value, by the marks that bear numbers."""
    marks = [points(mark) for mark in seen.named("mark")]
    known = [
        (along(min(marks, key=lambda mark: dist(mark[1], label.centre))[0]), value(label.text))
        for label in seen.labels
        if re.fullmatch(r"−?[\d.]+", label.text)
    ]
    (start, first), *_, (end, last) = known

    def read(distance):
        return first + (last - first) * (distance - start) / (end - start)

    assert all(isclose(read(distance), number, abs_tol=1e-9) for distance, number in known)
    return read


def reads(seen, answer, size):
    number, unit = re.fullmatch(r"(.*\d) ?(\D*)", answer).groups()
    units = {label.text for label in seen.labels} | {""}
    if unit == "mm" and "cm" in units:
        return isclose(value(number), 10 * size)
    return unit in units and isclose(value(number), size, abs_tol=1e-9)


def number_line(seen, answer):
    tip = max(points(*seen.named("pointer")), key=lambda point: point[1])
    return reads(seen, answer, scale(seen, lambda point: point[0])(tip[0]))


def rulers(seen, answer):
    read, (left, _, right, _) = scale(seen, lambda point: point[0]), extent(*seen.named("pencil"))
    assert answer.endswith("in") == (seen.lang == "en-US")
    return reads(seen, answer, read(right) - read(left))


def dial(seen, answer):
    tip = max(points(*seen.named("pointer")), key=lambda point: dist(point, (0, 0)))
    return reads(seen, answer, scale(seen, turn)(turn(tip)))


def level(seen, answer):
    return reads(seen, answer, scale(seen, lambda point: point[1])(extent(*seen.named("level"))[1]))


def fraction_pictures(seen, answer):
    parts = seen.named("part")
    assert all(isclose(area(part), area(parts[0])) for part in parts)
    # The parts of one whole touch at their corners, and those of two wholes do not.
    corners = [{(round(x, 6), round(y, 6)) for x, y in points(part)} for part in parts]
    reached = set(corners[0])
    for _ in parts:
        reached = reached.union(*(each for each in corners if each & reached))
    in_a_whole = sum(bool(each & reached) for each in corners)
    return value(answer) == Fraction(sum(part.fill != WHITE for part in parts), in_a_whole)


def fraction_bars(seen, answer):
    rows = Counter(round(middle(part)[1], 6) for part in seen.named("part"))
    upper, lower = (rows[y] for y in sorted(rows))
    shaded = [part for part in seen.named("part") if part.fill != WHITE]
    assert seen.text == f"{len(shaded)}/{upper} = ?/{lower}"
    return isclose(int(answer) * area(seen.named("part")[-1]), sum(map(area, shaded)))


def hundred_square(seen, answer):
    share = area(*seen.named("shading")) / area(*seen.named("frame"))
    assert answer.endswith("%") == ("percentage" in seen.text)
    return isclose(value(answer.replace("%", " ÷ 100")), share)


def clock(seen):
    """Minutes past twelve."""
    for label in seen.labels:
        assert round(12 * turn(label.centre)) % 12 == int(label.text) % 12
    short, long = sorted(
        (points(hand)[1] for hand in seen.named("hand")), key=lambda p: dist(p, (0, 0))
    )
    now = round(720 * turn(short)) % 720
    assert now % 60 == round(60 * turn(long)) % 60
    return now


def minutes(text):
    hour, minute = re.search(r"(\d+):([0-5]\d)\b", text).groups()
    return 60 * int(hour) + int(minute)


def time(seen, answer):
    assert 60 <= minutes(answer) < 13 * 60
    return minutes(answer) % 720 == (clock(seen) + sum(seen.numbers)) % 720


def elapsed_time(seen, answer):
    if "until" in seen.text:
        return answer == f"{(minutes(seen.text) - clock(seen)) % 720} min"
    return time(seen, answer)


def twenty_four_hours(seen, answer):
    return minutes(answer) == clock(seen) + 720 * seen.text.startswith("After")


def amounts(seen, text):
    """In cents."""
    major, minor = (r"\$", "¢") if seen.lang == "en-US" else ("£", "p")
    found = re.findall(rf"{major}(\d+(?:\.\d\d)?)|(\d+){minor}", text)
    return [100 * Fraction(large) if large else int(small) for large, small in found]


def money(seen, answer):
    """What is drawn, less any prices in the question."""
    pieces = [text_in(seen, piece) for piece in seen.named("coin") + seen.named("note")]
    left = sum(amounts(seen, " ".join(pieces))) - sum(amounts(seen, seen.text))
    return amounts(seen, answer) == [left]


SOLVERS = {
    "count-things": count,
    "ten-frames": count,
    "add-pictures": add_pictures,
    "subtract-pictures": subtract_pictures,
    "base-ten-blocks": base_ten_blocks,
    "equal-groups": equal_groups,
    "arrays": count,
    "part-whole": parts_and_whole,
    "bar-models": parts_and_whole,
    "number-line": number_line,
    "fraction-number-line": number_line,
    "decimal-number-line": number_line,
    "fraction-pictures": fraction_pictures,
    "fraction-bars": fraction_bars,
    "hundred-square": hundred_square,
    "time": time,
    "elapsed-time": elapsed_time,
    "24-hour-clock": twenty_four_hours,
    "money": money,
    "change": money,
    "rulers": rulers,
    "scales": dial,
    "jugs": level,
    "thermometers": level,
}
