"""The kinds of puzzle. Each is a module beside this one with a `KIND`, and a line in this table."""

from importlib import import_module

from mazesheets.links.code import decode
from mazesheets.puzzles.kind import Kind

_IN_MENU_ORDER = (
    "maze",
    "roads",
    "tracing",
    "boxes",
    "multiples",
    "sorting",
    "spelling",
    "quiz",
    "picture",
    "logic",
    "robot",
)

PUZZLES: dict[str, Kind] = {
    name: import_module(f"{__package__}.{name}").KIND for name in _IN_MENU_ORDER
}

_BY_NUMBER = {kind.number: kind for kind in PUZZLES.values()}
if len(_BY_NUMBER) < len(PUZZLES) or min(_BY_NUMBER) < 0:
    raise ValueError("each kind of puzzle needs a number of its own for its codes")


def read_code(typed: str) -> tuple[Kind, dict[str, str]]:
    """The kind of puzzle that a printed code names, and its parameters."""
    number, parameters = decode(typed, {n: kind.settings for n, kind in _BY_NUMBER.items()})
    return _BY_NUMBER[number], parameters
