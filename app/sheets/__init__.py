"""Options become pages. Each kind of sheet is a file here, and a line in this table."""

from typing import Any

from app.sheets.compare import COMPARE
from app.sheets.kind import Kind
from app.sheets.puzzles import PUZZLES
from app.sheets.steps import STEPS

KINDS: dict[str, Kind[Any]] = PUZZLES | {kind.name: kind for kind in (STEPS, COMPARE)}
