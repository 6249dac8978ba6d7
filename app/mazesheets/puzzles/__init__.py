"""The kinds of puzzle. Each is a module here with a `KIND`, and a line in this table."""

from importlib import import_module

from mazesheets.making.puzzle_kind import PuzzleKind

_IN_MENU_ORDER = (
    "maze",
    "multiples",
    "spelling",
    "quiz",
    "picture",
)

PUZZLES: dict[str, PuzzleKind] = {
    name: import_module(f"{__name__}.{name}").KIND for name in _IN_MENU_ORDER
}

if len({kind.number for kind in PUZZLES.values()}) < len(PUZZLES):
    raise ValueError("two kinds of puzzle have the same number in a code")
