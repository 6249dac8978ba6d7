"""Colours, as `#rrggbb`, and the shades that their names stand for."""

from mazesheets.words import N_

LEAST_CONTRAST = 45  # between the greys of walls and solution, on a black and white copy
MID_GREY = 128

# For walls; then for the solution, in order of preference. Each is plainly the colour named.
_SHADES = {
    N_("black"): ("#000000", ["#000000"]),
    N_("grey"): ("#555555", ["#b4b4b4", "#787878"]),
    N_("blue"): ("#1a4fa0", ["#7dbcff", "#3380f0"]),
    N_("green"): ("#1b6b35", ["#74d47f", "#2fa846"]),
    N_("red"): ("#b71c1c", ["#ff4033", "#ff8f87"]),
    N_("orange"): ("#e56500", ["#ffa552", "#e56500"]),
    N_("purple"): ("#62259b", ["#c9a0ff", "#9d57e8"]),
    N_("pink"): ("#e8468f", ["#ff9ccb", "#e8468f"]),
    N_("brown"): ("#653c1c", ["#a9713c", "#d2a679"]),
    N_("yellow"): ("#e3bb00", ["#ffd52e", "#ffea5a"]),
}
WALL_COLOURS = {name: wall for name, (wall, _) in _SHADES.items()}


def wall_shade(colour: str) -> str:
    """`colour` is a name, or six hex digits."""
    return WALL_COLOURS.get(colour, f"#{colour}")


def solution_shades(colour: str, wall: str) -> list[str]:
    """The shades of a name or of six hex digits that a grey copy tells from the `wall`.

    Failing those, the pale ones: a wide, pale line is not taken for a wall.
    """
    shades = _SHADES[colour][1] if colour in _SHADES else [f"#{colour}"]
    distinct = [shade for shade in shades if abs(grey(shade) - grey(wall)) >= LEAST_CONTRAST]
    return distinct or [shade for shade in shades if grey(shade) > MID_GREY]


def grey(colour: str) -> float:
    """How a black and white copy shows it, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` mixed in."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
