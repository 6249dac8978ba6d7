"""Colours, as `#rrggbb`. A name means a deep shade for walls and a pale one for the solution."""

from mazesheets.words import N_

_SHADES = {
    N_("black"): ("#000000", "#000000"),
    N_("grey"): ("#555555", "#b4b4b4"),
    N_("blue"): ("#1a4fa0", "#7dbcff"),
    N_("green"): ("#1b6b35", "#74d47f"),
    N_("red"): ("#b71c1c", "#ff8078"),
    N_("orange"): ("#c25400", "#ffa552"),  # copies as a mid grey, far from both wall and paper
    N_("purple"): ("#62259b", "#c9a0ff"),
    N_("pink"): ("#c2186b", "#ff9ccb"),
    N_("brown"): ("#653c1c", "#d2a679"),
    N_("yellow"): ("#857000", "#ffd52e"),
}
WALL_COLOURS = {name: deep for name, (deep, _) in _SHADES.items()}
SOLUTION_COLOURS = {name: pale for name, (_, pale) in _SHADES.items()}


def grey(colour: str) -> float:
    """How a black and white copy shows it, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` mixed in."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
