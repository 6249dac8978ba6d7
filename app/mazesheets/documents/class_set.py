"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from mazesheets.documents.batch import Batch
from mazesheets.documents.class_options import FIRST_NAMES, INITIALS, SHEET
from mazesheets.documents.document import made
from mazesheets.documents.pack import work_of
from mazesheets.documents.pupils import drawn_word, numbered, own_options
from mazesheets.layout.site import Site
from mazesheets.options.advice import Change, Misfit, resetting
from mazesheets.options.edition import EDITION
from mazesheets.options.scene import SCENE
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.kind import puzzle_query
from mazesheets.puzzles.puzzle import Entry
from mazesheets.puzzles.table import PUZZLES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal


def class_set(pupils: Sequence[Pupil], options: Options) -> Batch:
    """Refuses what is too much for one job, and makes no puzzle."""
    if not pupils:
        raise Refusal("names", N_("Add at least one name."))
    kind, blamed_on, each = PUZZLES[options[SHEET]], partial(_blamed_on, options, pupils), []
    for pupil in numbered(options, pupils):
        with blamed_on(pupil.name):
            each.append(own_options(options, kind, pupil))
    names = [pupil.name for pupil in pupils]
    batch = Batch(kind, options, each, len(each), names, blamed_on, options[FIRST_NAMES])
    batch.check_amount()
    return batch


def own_sheet(pupils: Sequence[Pupil], index: int, options: Options) -> Batch:
    """One pupil's page of the whole set."""
    alone = options.patched(answers="none") if options[ANSWERS] == "after" else options
    return replace(class_set(pupils, options).only([index]), options=alone, total=1)


def first_few(pupils: Sequence[Pupil], count: int, options: Options) -> Batch:
    """With a later pupil for each other level, size and picture, since those decide the layout."""
    batch = class_set(pupils, options)
    pictured = {own[SCENE]: index for index, own in reversed(list(enumerate(batch.each)))}
    return batch.only([*range(len(pupils))[:count], *batch.firsts(), *pictured.values()])


@contextmanager
def _blamed_on(options: Options, pupils: Sequence[Pupil], name: str) -> Iterator[None]:
    """A refusal inside names the pupil, unless all are alike, and may be mended for the class."""
    try:
        yield
    except Refusal as refusal:
        is_own = len({(pupil.level, drawn_word(options, pupil)) for pupil in pupils}) > 1
        whose = N_("For {name}: {reason}") if is_own else "{reason}"
        raise Misfit(refusal.parameter, whose, name=name, reason=refusal).mended_by(
            [Change(refusal.remedy)] if refusal.remedy else [],
            refusal.changes if isinstance(refusal, Misfit) else [],
            _leaving_out(options),
        ) from None


def _leaving_out(options: Options) -> Iterator[Change]:
    """The settings that can suit most of a class, and yet not one pupil's level or name."""
    if options.given & {"width", "height"}:
        yield Change({"width": None, "height": None})
    yield from resetting(options, options.schema.options["questions"], FIRST_NAMES, INITIALS)


def work(options: Options, pupils: Sequence[Pupil]) -> int:
    """What the set costs, as so many cells carved. A level that will be refused costs none."""
    kind, cells = PUZZLES[options[SHEET]], 0
    for level, many in Counter(pupil.level for pupil in pupils).items():
        with suppress(Refusal):
            cells += work_of(kind, own_options(options, kind, Pupil("", level)), many)
    return cells


def data(options: Options, pupils: Sequence[Pupil], site: Site) -> dict[str, Any]:
    def sheet(entry: Entry) -> dict[str, Any]:
        url = f"{site.root}/api/v1/{options[SHEET]}.json?{puzzle_query(entry.options)}"
        maze = entry.data() | {"url": url if entry.link else None}
        return {"name": entry.name, "code": entry.code, "maze": maze}

    sheets = list(map(sheet, made(partial(class_set, pupils), options)))
    return {"seed": seed_number(options), "edition": options[EDITION], "sheets": sheets}
