"""Tracing: wide paths with no choices, and first handwriting."""

from mazesheets.options.schema import Options
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.tracing.handwriting import handwriting_sheet, with_its_share
from mazesheets.puzzles.tracing.options import GROUPS, WRITE, writing_name
from mazesheets.puzzles.tracing.paths import paths_sheet
from mazesheets.words import N_

WORK = 400  # a page counts as a maze of the usual size


def puzzle(options: Options) -> Puzzle:
    return handwriting_sheet(options) if options[WRITE] else paths_sheet(options)


KIND = Kind(
    name="tracing",
    number=5,
    groups=GROUPS,
    make=puzzle,
    varied=with_its_share,
    for_name=writing_name,
    work=lambda options: WORK,
    sizing=None,
    label=N_("Tracing"),
    summary=N_("Paths, letters, numbers and names to trace."),
    renewal=N_("New sheet"),
    sample="path=looped&dotted=false&seed=3",
)
