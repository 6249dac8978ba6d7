"""A word in whole squares over a line, for hidden pictures. Links depend on every pixel."""

from mazesheets.core.masks.alphabet import BARE, BASELINE, glyph, hangs
from mazesheets.core.masks.bitmap import OFF, ON, Bitmap, glyphs

LONGEST_LINE = 7  # in letters; more would make a thin strip with fine corridors
# Letters whose diagonals and bends would clog when drawn in whole squares.
_FORMS = BARE | glyphs(
    {
        "MNW": """
            ##...## ##...# #.....#
            ###.### ##...# #.....#
            #.###.# ###..# #.....#
            #..#..# #.##.# #..#..#
            #.....# #..### #.###.#
            #.....# #...## ###.###
            #.....# #...## ##...##
        """,
        "ØŁẞ": """
            .######### .#.... ######.
            .#....#.#. .#.##. #...##.
            .#...##.#. .###.. #..##..
            .#..##..#. ##.... #..####
            .#.##...#. .#.... #.....#
            .#.#....#. .#.... #.....#
            #########. .##### #.#####
        """,
        "ekorsxzə": """
            ..... #.... ..... .... .... ....... ..... .....
            ..... #.... ..... .... .... ....... ..... .....
            ##### #..## ##### #### #### ##...## ##### #####
            #...# #.##. #...# #..# #... .##.##. ...## ....#
            ##### ###.. #...# #... #### ..###.. .###. #####
            #.... #.##. #...# #... ...# .##.##. ##... #...#
            ##### #..## ##### #... #### ##...## ##### #####
        """,
        "æœøðß": """
            ......... ......... ....... .###.. ####.
            ......... ......... ....##. ...#.. #..#.
            ######### ######### ####### .##### #..#.
            ....#...# #...#...# #...#.# ....#. #.###
            ######### #...##### #.###.# #####. #...#
            #...#.... #...#.... #.#...# #...#. #...#
            ######### ######### ####### #####. #.###
        """,
        "gjyȷŋ": """
            ..... ..# ..... ... .....
            ..... ... ..... ... .....
            ##### ..# #...# ..# #####
            #...# ..# #...# ..# #...#
            #...# ..# #...# ..# #...#
            #...# ..# #...# ..# #...#
            ##### ..# ##### ..# #...#
            ....# ..# ....# ..# ....#
            ##### ### ##### ### ..###
        """,
    }
)


def underlined(text: str) -> Bitmap:
    """Long text takes two lines, and a bar at the left joins them."""
    if len(text) <= LONGEST_LINE:
        return _on_a_line(text)
    upper, lower = map(_on_a_line, _halves(text))
    rows = [*upper.rows, "", "", *lower.rows]
    top, bottom = upper.rows.index(ON * upper.width), len(rows) - lower.height
    bottom += lower.rows.index(ON * lower.width)
    bars = dict.fromkeys(range(top, bottom), ON + OFF) | dict.fromkeys((top, bottom), 2 * ON)
    width = max(upper.width, lower.width)
    return Bitmap(tuple(bars.get(y, 2 * OFF) + row.ljust(width, OFF) for y, row in enumerate(rows)))


def _halves(text: str) -> tuple[str, str]:
    """Broken after a space or a hyphen if that leaves two short lines, else in the middle."""
    cuts = range(len(text) - LONGEST_LINE, LONGEST_LINE + 1)
    cut = next((cut for cut in cuts if text[cut - 1] in " -"), (len(text) + 1) // 2)
    return text[:cut].strip(), text[cut:].strip()


def _on_a_line(text: str) -> Bitmap:
    """Letters are nearer to the underline than to each other, so bridges join them to it."""
    rows = [OFF + (2 * OFF).join(row) + OFF for row in zip(*map(_lifted, text), strict=True)]
    rows.insert(BASELINE + 1, ON * len(rows[0]))
    return Bitmap(tuple(rows)).cropped()


def _lifted(letter: str) -> list[str]:
    """With a row between it and the underline, which only a tail crosses."""
    rows = _stepped(letter)
    rows.insert(BASELINE, rows[BASELINE] if hangs(letter) else OFF * len(rows[0]))
    return rows


def _stepped(letter: str) -> list[str]:
    """Where two squares touch only at a corner, the one beside them nearer the middle is filled."""
    rows = glyph(letter, _FORMS)
    width = len(rows[0])
    inked = {(x, y) for y, row in enumerate(rows) for x, ink in enumerate(row) if ink == ON}
    steps = {
        min(beside, key=lambda square: abs(2 * square[0] + 1 - width))
        for x, y in inked
        for dx in (-1, 1)
        if (x + dx, y + 1) in inked and inked.isdisjoint(beside := ((x + dx, y), (x, y + 1)))
    }
    filled = inked | steps
    return list(Bitmap.of(((x, y) in filled for x in range(width)) for y in range(len(rows))).rows)
