"""Every kind of sheet: the puzzles, and then the lessons' handouts."""

from mazesheets.lessons.compare import COMPARE_KIND
from mazesheets.lessons.steps import STEPS_KIND
from mazesheets.puzzles.table import PUZZLES

KINDS = PUZZLES | {kind.name: kind for kind in (STEPS_KIND, COMPARE_KIND)}
