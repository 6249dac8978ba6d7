"""Narrow letters in whole squares, for hidden names. Links depend on every square."""

from collections.abc import Sequence
from typing import NamedTuple

from mazesheets.core.masks.alphabet import MARKS, glyph
from mazesheets.core.masks.bitmap import ON, glyphs

Spot = tuple[int, int]
Letter = list[Spot]

GAP = 1  # in squares, between letters and between lines
_FORMS = glyphs(
    {
        "ABCDEFGHIJKLM": """
            ### ###. ### ###. ### ### #### #.# # ..# #..# #.. ##.##
            #.# #.#. #.. #.## #.. #.. #... #.# # ..# #.## #.. #####
            #.# #.#. #.. #..# #.. #.. #... #.# # ..# ###. #.. #.#.#
            ### #### #.. #..# ### ### #.## ### # ..# ##.. #.. #.#.#
            #.# #..# #.. #..# #.. #.. #..# #.# # ..# ###. #.. #...#
            #.# #..# #.. #.## #.. #.. #..# #.# # #.# #.## #.. #...#
            #.# #### ### ###. ### #.. #### #.# # ### #..# ### #...#
        """,
        "NOPQRSTUVWXYZ": """
            ##..# ### ### ####. #### ### ### #.# #...# #...# #...# #.# ###
            ##..# #.# #.# #..#. #..# #.. .#. #.# #...# #...# ##.## #.# ..#
            ###.# #.# #.# #..#. #..# #.. .#. #.# #...# #...# .###. #.# .##
            #.#.# #.# ### #..#. #### ### .#. #.# ##.## #.#.# ..#.. ### .#.
            #.### #.# #.. #.##. #.#. ..# .#. #.# .#.#. #.#.# .###. .#. ##.
            #..## #.# #.. ####. #.## ..# .#. #.# .###. ##### ##.## .#. #..
            #..## ### #.. ...## #..# ### .#. ### ..#.. ##.## #...# .#. ###
        """,
        "0123456789-' ·": """
            ### ##. ### ### #.. #### ### ### ### ### .. # . .
            #.# .#. ..# ..# #.# #... #.. ..# #.# #.# .. # . .
            #.# .#. ..# ..# #.# ###. #.. ..# #.# #.# .. . . .
            #.# .#. ### .## #.# ..## ### .## ### ### ## . . #
            #.# .#. #.. ..# ### ...# #.# .#. #.# ..# .. . . .
            #.# .#. #.. ..# ..# ..## #.# .#. #.# ..# .. . . .
            ### ### ### ### ..# ###. ### .#. ### ### .. . . .
        """,
        "ĐÐÆŒØŁĽÞĦŦƏẞ": """
            .###. .###. ##### ##### ##### .#.. #.# #.. .#.#. ### ### ####.
            .#.## .#.## #.#.. #.#.. #..## .#.. #.# ### ##### .#. ..# #..#.
            .#..# .#..# #.#.. #.#.. #.### .##. #.. #.# .#.#. .#. ..# #.##.
            ###.# ###.# ##### #.### #.#.# .#.. #.. #.# .###. ### ### #.###
            .#..# .#..# #.#.. #.#.. ###.# ##.. #.. #.# .#.#. .#. #.# #...#
            .#.## .#.## #.#.. #.#.. ##..# .#.. #.. ### .#.#. .#. #.# #...#
            .###. .###. #.### ##### ##### .### ### #.. .#.#. .#. ### #.###
        """,
        "abcdefhiklmn": """
            ... #.. ... ..# ... .## #.. # #... # ..... ...
            ... #.. ... ..# ... .#. #.. . #... # ..... ...
            ### ### ### ### ### ### ### # #.## # ##### ###
            ..# #.# #.. #.# #.# .#. #.# # ###. # #.#.# #.#
            ### #.# #.. #.# ### .#. #.# # ##.. # #.#.# #.#
            #.# #.# #.. #.# #.. .#. #.# # ###. # #.#.# #.#
            ### ### ### ### ### .#. #.# # #.## # #.#.# #.#
        """,
        "orstuvwxz": """
            ... ... ... .#. ... ..... ..... ..... ....
            ... ... ... .#. ... ..... ..... ..... ....
            ### ### ### ### #.# #...# #...# ##.## ####
            #.# #.. #.. .#. #.# ##.## #.#.# .###. ..##
            #.# #.. ### .#. #.# .#.#. #.#.# ..#.. .##.
            #.# #.. ..# .#. #.# .###. ##### .###. ##..
            ### #.. ### .## ### ..#.. .#.#. ##.## ####
        """,
        "æœøłđðħıßəŧďľť": """
            ..... ..... ..... .#. ..#. .### .#.. . ###. ... .#. ..#.# #.# .#.#
            ..... ..... ..... .#. .### ..#. ###. . #.#. ... ### ..#.# #.# .#.#
            ##### ##### ##### .## ..#. ..## .#.. # #.#. ### .#. ###.. #.. ###.
            ..#.# #.#.# #..## .#. ###. ...# .### # #.## ..# ### #.#.. #.. .#..
            ##### #.### #.#.# ##. #.#. #### .#.# # #..# ### .#. #.#.. #.. .#..
            #.#.. #.#.. ##..# .#. #.#. #..# .#.# # #..# #.# .#. #.#.. #.. .#..
            ##### ##### ##### .#. ###. #### .#.# # #.## ##. .## ###.. ##. .##.
        """,
        "gjpqyȷþŋŊ": """
            ... .# ... ... ... ... #.. ... ####
            ... .. ... ... ... ... #.. ... #..#
            ### .# ### ### #.# .#. ### ### #..#
            #.# .# #.# #.# #.# .#. #.# #.# #..#
            #.# .# #.# #.# #.# .#. #.# #.# #..#
            #.# .# #.# #.# #.# .#. #.# #.# #..#
            ### .# ### ### ### .#. ### #.# #..#
            ..# .# #.. ..# ..# .#. #.. ..# ...#
            ### ## #.. ..# ### ##. #.. .## ..##
        """,
    }
)
# In one piece, where squares that touch only at a corner would not be.
_MARKS = MARKS | {
    "\u0300": "##. .##",  # grave
    "\u0301": ".## ##.",  # acute
    "\u0302": "### #.#",  # circumflex
    "\u0303": "###.# #.###",  # tilde
    "\u0306": "#..# ####",  # breve
    "\u0308": "#.#",  # diaeresis
    "\u030b": "#.# #.#",  # double acute
    "\u030c": "#.# ###",  # caron
    "\u0327": ".#. ##.",  # cedilla
    "\u0328": "#. ##",  # ogonek
}


class Lines(NamedTuple):
    """Text that is set: the squares of each letter of each line, within `width` by `height`."""

    letters: list[list[Letter]]
    width: int
    height: int


def on_one_line(text: str) -> Lines:
    return _centred([text])


def on_two_lines(text: str) -> Lines:
    """Broken at a space or a hyphen if that costs little width, else as evenly as can be."""

    def broken(cut: int) -> Lines:
        return _centred([text[:cut], text[cut:]])

    def cost(cut: int) -> int:
        is_between_words = text[cut - 1] in " -"
        return broken(cut).width * (2 if is_between_words else 3)

    cuts = range(len(text) - 1, 0, -1)
    return broken(min(cuts, key=cost)) if cuts else on_one_line(text)


def _centred(texts: Sequence[str]) -> Lines:
    lines = [_line(text.strip()) for text in texts if text.strip()]
    widths = [1 + max(x for x, _ in line[-1]) for line in lines]
    placed, top = [], 0
    for line, width in zip(lines, widths, strict=True):
        ys = [y for letter in line for _, y in letter]
        placed.append([_moved(each, (max(widths) - width) // 2, top - min(ys)) for each in line])
        top += max(ys) - min(ys) + 1 + GAP
    return Lines(placed, max(widths), top - GAP)


def _line(text: str) -> list[Letter]:
    letters, left = [], 0
    for rows in (glyph(each, _FORMS, _MARKS) for each in text):
        inked = [(x, y) for y, row in enumerate(rows) for x, ink in enumerate(row) if ink == ON]
        if inked:
            letters.append(_moved(inked, left - min(inked)[0], 0))
            left = max(letters[-1])[0] + 1
        left += GAP
    return letters


def _moved(letter: Letter, right: int, down: int) -> Letter:
    return [(x + right, y + down) for x, y in letter]
