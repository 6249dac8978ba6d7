"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any
from unicodedata import normalize
from urllib.parse import urlencode

from app.maze.masks.lettering import LETTERS
from app.maze.rng import short_seed
from app.options.group import Option
from app.options.values import Choice, Flag
from app.options.view import ViewOptions
from app.roster.pupil import Pupil
from app.sheets.booklet import booklet, check_amount, check_printable
from app.sheets.maze import puzzle
from app.sheets.page import Document
from app.sheets.puzzle import Puzzle, PuzzleOptions
from app.sheets.site import Site
from app.sheets.worksheet import Entry
from app.words import N_, Refusal


class ClassSetOptions(PuzzleOptions):
    answers: Annotated[str, ViewOptions.declared()["answers"]] = "after"
    sheet: Annotated[
        str, Option(N_("Kind of sheet"), Choice({"maze": N_("Maze")}), "sheet", "What each gets.")
    ] = "maze"
    initials: Annotated[
        bool,
        Option(
            N_("Shape each maze as the pupil’s initial"),
            Flag(),
            "shape",
            "Each maze takes the shape of its pupil's first letter. A name in a script that the "
            "lettering lacks keeps the set's own shape.",
            hint=N_("Names in other alphabets keep the usual shape."),
        ),
    ] = False


def document(options: ClassSetOptions, pupils: Sequence[Pupil], site: Site) -> Document:
    each = _options_of(options, pupils)
    check_printable(each, puzzle, site)
    entries = [Entry(puzzle(own), pupil.name) for pupil, own in zip(pupils, each, strict=True)]
    return booklet(options, entries, site)


def data(options: ClassSetOptions, pupils: Sequence[Pupil], site: Site) -> dict[str, Any]:
    def sheet(name: str, made: Puzzle) -> dict[str, Any]:
        url = f"{site.root}/api/v1/{made.kind}.json?{urlencode(made.parameters, safe=',')}"
        return {"name": name, "code": made.code, "maze": made.data() | {"url": url}}

    each = _options_of(options, pupils)
    check_amount(each)
    return {
        "seed": options.seed_number,
        "sheets": [sheet(pupil.name, puzzle(own)) for pupil, own in zip(pupils, each, strict=True)],
    }


def _options_of(options: ClassSetOptions, pupils: Sequence[Pupil]) -> list[ClassSetOptions]:
    """A pupil's seed never depends on position, so a change to the list disturbs nobody else."""
    if not pupils:
        raise Refusal("names", N_("Add at least one name."))
    seen: Counter[tuple[str, int | None]] = Counter()
    each = []
    for pupil in pupils:
        level = pupil.level or options.level
        who = pupil.name.casefold(), level
        seen[who] += 1
        seed = short_seed(options.seed_number, "pupil", *who, seen[who])
        each.append(options.revised(level=level, seed=seed, **_shape_of(options, pupil)))
    return each


def _shape_of(options: ClassSetOptions, pupil: Pupil) -> dict[str, str | None]:
    first = next(filter(str.isalnum, pupil.name.upper()), "?")
    initial = first if first in LETTERS else normalize("NFD", first)[0]
    if not options.initials or initial not in LETTERS:
        return {}
    return {"text": initial, "shape": "rectangle", "mask": None}
