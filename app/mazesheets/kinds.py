"""Every kind of sheet: the puzzles, and then the lessons' handouts."""

from typing import TYPE_CHECKING

from mazesheets.lazy import LazyTable
from mazesheets.puzzles.table import PUZZLES, PUZZLES_IN_BRIEF

if TYPE_CHECKING:
    from mazesheets.puzzles.kind import Kind

KINDS_IN_BRIEF = PUZZLES_IN_BRIEF | {
    "steps": "A handout that shows an algorithm at work.",
    "compare": "The algorithms side by side.",
}

KINDS: "LazyTable[Kind]" = LazyTable(
    PUZZLES.data
    | {
        "steps": "mazesheets.lessons.steps:STEPS_KIND",
        "compare": "mazesheets.lessons.compare:COMPARE_KIND",
    }
)
