"""Rubbing out the printed lines of lined and squared paper."""

import cv2
import numpy as np

from mazesheets.readers.pictures.pixels import Pixels, highest

FAINTEST_RULE = 14  # of 255
BROADEST_RULE = 7  # in pixels
FEWEST_RULES = 5  # side by side; a drawing may have a few long straight lines of its own
MARGIN = 0.15  # of the picture: a rule starts and ends this near to the frame


def without_ruling(contrast: Pixels) -> Pixels:
    """What was drawn across a rule stays, since it is darker or of another colour."""
    rules = _long_lines(contrast)
    across, down = np.abs(rules[:, 2:] - rules[:, :2]).T
    if max(_count(rules[way], contrast) for way in (across > down, across <= down)) < FEWEST_RULES:
        return contrast
    strongest_near = cv2.dilate(contrast, np.ones((5, 5), np.uint8))
    printed = np.zeros_like(contrast)
    for rule in rules:
        x, y = np.linspace(rule[:2], rule[2:], 200).round().astype(int).T
        # The lower part of the range, because a solid shape may hide half of the rule.
        strength = np.percentile(strongest_near[y, x], 40, axis=0)
        start, end = rule[:2], rule[2:]
        ends = (2 * start - end).tolist(), (2 * end - start).tolist()  # on to the frame
        cv2.line(printed, *ends, (1.25 * strength + 10).tolist(), BROADEST_RULE)
    printed = cv2.dilate(printed, np.ones((3, 3), np.uint8))
    return np.asarray(contrast * highest(contrast > printed)[..., None])


def _long_lines(contrast: Pixels) -> Pixels:
    """The two ends of each thin, straight line that crosses the picture."""
    size = np.array(contrast.shape[1::-1])
    kernel = np.ones((BROADEST_RULE, BROADEST_RULE), np.uint8)
    thin = cv2.morphologyEx(highest(contrast), cv2.MORPH_TOPHAT, kernel) > FAINTEST_RULE
    side = int(size.min())
    found = cv2.HoughLinesP(
        thin.astype(np.uint8), 1, np.pi / 720, side // 5, minLineLength=side / 3, maxLineGap=side
    )
    lines = np.array([] if found is None else found, int).reshape(-1, 2, 2)
    at_frame = (np.abs(lines / size - 0.5) > 0.5 - MARGIN).any(axis=2).all(axis=1)
    ruled = [line for line in lines[at_frame] if _is_unbroken(line, contrast)]
    return np.array(ruled, int).reshape(-1, 4)


def _is_unbroken(line: Pixels, contrast: Pixels) -> bool:
    """Unlike a line that only joins up the crossings of other lines."""
    x, y = np.linspace(line[0], line[1], 100).round().astype(int).T
    return bool((contrast[y, x].max(axis=1) > FAINTEST_RULE).mean() > 0.8)


def _count(lines: Pixels, picture: Pixels) -> int:
    """One printed line is often found several times."""
    drawn = np.zeros(picture.shape[:2], np.uint8)
    cv2.polylines(drawn, list(lines.reshape(-1, 2, 2).astype(np.int32)), False, (1,), 3)
    return cv2.connectedComponents(drawn)[0] - 1
