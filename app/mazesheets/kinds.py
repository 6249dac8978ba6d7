"""Options become pages. Each kind of sheet is a file here, and a line in this table."""

from typing import Any

from mazesheets.kind import Kind
from mazesheets.lessons.compare import COMPARE
from mazesheets.lessons.steps import STEPS
from mazesheets.puzzles import PUZZLES

KINDS: dict[str, Kind[Any]] = PUZZLES | {kind.name: kind for kind in (STEPS, COMPARE)}
