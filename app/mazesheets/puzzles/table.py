"""The kinds of puzzle. Each is a module beside this one with a `KIND`, and a line in this table."""

from typing import TYPE_CHECKING

from mazesheets.lazy import LazyTable

if TYPE_CHECKING:
    from mazesheets.puzzles.kind import Kind

# In the menus' order, with what the command's help says before any of them is loaded.
PUZZLES_IN_BRIEF = {
    "maze": "A maze with walls.",
    "roads": "Winding roads with a story.",
    "tracing": "Paths, letters and names to trace.",
    "boxes": "An answer maze on a maths topic.",
    "multiples": "A path of multiples.",
    "sorting": "Tiles to colour by a sound or a rule.",
    "spelling": "A path that spells words.",
    "quiz": "A maze with a question at each fork.",
    "picture": "A route that draws a picture.",
    "logic": "A small maze with a rule.",
    "robot": "A program for a robot on a grid.",
}

PUZZLES: "LazyTable[Kind]" = LazyTable(
    {name: f"{__package__}.{name}:KIND" for name in PUZZLES_IN_BRIEF}
)


def read_code(typed: str) -> tuple["Kind", dict[str, str]]:
    """The kind of puzzle that a printed code names, and its parameters."""
    from mazesheets.links.code import decode  # it needs the options, which the table does not

    by_number = {kind.number: kind for kind in PUZZLES.values()}
    assert len(by_number) == len(PUZZLES), "each kind needs a number of its own"
    number, parameters = decode(typed, {n: kind.settings for n, kind in by_number.items()})
    return by_number[number], parameters
