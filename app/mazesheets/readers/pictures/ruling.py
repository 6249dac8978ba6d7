"""Rubbing out the printed lines of lined and squared paper."""

from collections.abc import Iterator
from math import sqrt

import numpy as np
from PIL import Image, ImageDraw

from mazesheets.readers.pictures.areas import Area, pieces
from mazesheets.readers.pictures.pixels import Pixels, highest, highest_near, ridges

FAINTEST_RULE = 14  # of 255
BROADEST_RULE = 9  # in pixels, with its blur
FEWEST_RULES = 5  # side by side; a drawing may have a few long straight lines of its own
MARGIN = 0.15  # of the picture: a rule starts and ends this near to the frame
MOST_VOTERS, MOST_LINES = 12_000, 400  # which bound the work


def without_ruling(contrast: Pixels) -> Pixels:
    """What was drawn across a rule stays, since it is darker or of another colour."""
    thin = ridges(highest(contrast)) > FAINTEST_RULE
    rules = _long_lines(thin, highest(contrast))
    across, down = np.abs(rules[:, 1] - rules[:, 0]).T
    if max(_count(rules[way], contrast) for way in (across > down, across <= down)) < FEWEST_RULES:
        return contrast
    strongest_near, near_thin = highest_near(contrast, 2), highest_near(thin, 1)
    printed = Image.new("RGB", contrast.shape[1::-1])
    for start, end in rules:
        seen = _along(start, end, strongest_near)[_along(start, end, near_thin)]
        strength = np.percentile(seen, 40, axis=0)  # low, since what crosses it is stronger
        colour = tuple((1.25 * strength + 10).clip(0, 255).astype(int))
        ends = [*(2 * start - end), *(2 * end - start)]  # on to the frame
        ImageDraw.Draw(printed).line(ends, colour, BROADEST_RULE)
    is_drawn = highest(contrast > highest_near(np.asarray(printed), 1))
    return np.asarray(contrast * is_drawn[..., None])


def _long_lines(thin: Area, contrast: Pixels) -> Pixels:
    """The two ends of each thin, straight line that crosses the picture."""
    lines = np.reshape([*_straight_lines(thin)], (-1, 2, 2))
    at_frame = (np.abs(lines / contrast.shape[::-1] - 0.5) > 0.5 - MARGIN).any(axis=2).all(axis=1)
    is_long = np.hypot(*(lines[:, 1] - lines[:, 0]).T) > min(contrast.shape) / 3
    # A rule is unbroken, unlike a line that only joins up the crossings of other lines.
    is_unbroken = [(_along(a, b, contrast) > FAINTEST_RULE).mean() > 0.8 for a, b in lines]
    return np.asarray(lines[at_frame & is_long & np.array(is_unbroken, bool)])


def _straight_lines(area: Area) -> Iterator[Pixels]:
    """Hough's transform: pixels vote for each line through them, and a winner uses up its own."""
    points = np.argwhere(area)[:, ::-1].astype(np.float32)
    share = min(MOST_VOTERS / max(len(points), 1), 1)
    voters = points[np.arange(len(points)) * sqrt(2) % 1 < share]  # in step with no ruling
    angles, span = np.radians(np.arange(0, 180, 0.25, dtype=np.float32)), sum(area.shape)
    normals = np.c_[np.cos(angles), np.sin(angles)]
    votes = np.zeros(len(angles) * 2 * span, np.int16)  # for each angle, for each offset
    through_corner = np.arange(span, len(votes), 2 * span)

    def vote(voters: Pixels, weight: int) -> None:
        for some in np.array_split(voters, len(voters) // 500 + 1):
            offsets = np.rint(normals[:, :1] * some[:, 0] + normals[:, 1:] * some[:, 1])
            lines = through_corner[:, None] + offsets.astype(int)
            np.add.at(votes, lines.ravel(), np.int16(weight))

    vote(voters, 1)
    for _ in range(MOST_LINES):
        angle, offset = divmod(winner := int(votes.argmax()), 2 * span)
        if votes[winner] <= share * min(area.shape) / 5:
            return
        (x, y), offset = normals[angle], offset - span
        on_line = points[np.abs(points @ (x, y) - offset) <= 0.51]
        yield on_line[np.argsort(on_line @ (-y, x))[[0, -1]]]
        is_used = np.abs(voters @ (x, y) - offset) <= 1
        vote(voters[is_used], -1)
        voters = voters[~is_used]


def _along(start: Pixels, end: Pixels, pixels: Pixels) -> Pixels:
    x, y = np.linspace(start, end, 200).round().astype(int).T
    return np.asarray(pixels[y, x])


def _count(lines: Pixels, picture: Pixels) -> int:
    """One printed line is often found several times."""
    drawn = Image.new("L", picture.shape[1::-1])
    for line in lines:
        ImageDraw.Draw(drawn).line(line.ravel().tolist(), 1, 5)
    return sum(1 for _ in pieces(np.asarray(drawn) > 0))
