"""Every kind of sheet: the puzzles, each of which can be a pack, and the lessons' handouts."""

from mazesheets.documents.pack import as_packs
from mazesheets.lessons.compare import COMPARE_KIND
from mazesheets.lessons.steps import STEPS_KIND
from mazesheets.puzzles.table import PUZZLES

KINDS = {kind.name: kind for kind in (*map(as_packs, PUZZLES.values()), STEPS_KIND, COMPARE_KIND)}
