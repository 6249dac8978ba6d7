"""Block letters of 3 by 5 cells, for logos. Links depend on every pixel."""

from app.maze.masks.bitmap import OFF, Bitmap

_CHART = {
    "0123456789": """
        ### .#. ### ### #.. ### ### ### ### ###
        #.# ##. ..# ..# #.. #.. #.. ..# #.# #.#
        #.# .#. ### ### ### ### ### ..# ### ###
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
        ### ### ### ### ..# ### ### ..# ### ###
    """,
    "ABCDEFGHIJKLM": """
        .#. ##. ### ##. ### ### ### #.# ### ..# #.# #.. #.#
        #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ###
        ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ###
        #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.#
        #.# ##. ### ##. ### #.. ### #.# ### ### #.# ### #.#
    """,
    "NOPQRSTUVWXYZ": """
        ### .#. ### ### ##. .## ### #.# #.# #.# #.# #.# ###
        #.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..#
        #.# #.# ### #.# ##. .#. .#. #.# #.# ### .#. .#. .#.
        #.# #.# #.. ### #.# ..# .#. #.# #.# ### #.# .#. #..
        #.# .#. #.. ..# #.# ##. .#. ### .#. #.# #.# .#. ###
    """,
}
BLOCKS = {" ": [OFF] * 5} | {
    letter: chart.split()[column :: len(letters)]
    for letters, chart in _CHART.items()
    for column, letter in enumerate(letters)
}


def block_text(text: str) -> Bitmap:
    return Bitmap(tuple(OFF.join(BLOCKS[letter][row] for letter in text) for row in range(5)))
