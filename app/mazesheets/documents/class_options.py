"""The options of a class set: those of the kind of puzzle in `sheet`, and a few of its own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from mazesheets.options.describing import Parameter, described
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.pages import PACK_GROUP
from mazesheets.options.reading import names
from mazesheets.options.schema import Group, Schema
from mazesheets.options.text import clean
from mazesheets.options.values import Choice, Flag
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import PUZZLES
from mazesheets.words import N_, Refusal

SHEET = Option(
    "sheet",
    Choice({name: kind.label for name, kind in PUZZLES.items()}),
    default="maze",
    code=Uncoded.NO_PUZZLE,
    label=N_("Kind of sheet"),
    section=Section.KIND,
    doc="What each pupil gets.",
)
INITIALS = Option(
    "initials",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Shape each maze as the pupil’s initial"),
    section=Section.SHAPE,
    doc="Each maze takes the shape of its pupil's first letter. A name in a script that the "
    "lettering lacks keeps the set's own shape.",
    only_with={
        "sheet": [name for name, kind in PUZZLES.items() if "text" in kind.schema.options],
        "first_names": [False],
    },
)
FIRST_NAMES = Option(
    "first_names",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Use each pupil’s first name"),
    section=Section.MAIN,
    doc="Each sheet hides its pupil's first name, or has it to trace, and has no code or "
    "link. A name that the lettering cannot build keeps the set's own picture.",
    hint=N_("These sheets have no code."),
    only_with={"sheet": [name for name, kind in PUZZLES.items() if kind.for_name]},
)


_OF_CLASS: list[Option[Any]] = [SHEET, INITIALS, FIRST_NAMES]
_NAMES_OF_CLASS = [option.name for option in _OF_CLASS]
_USUAL_ANSWERS = "after"


class _ClassSchema(Schema):
    """It knows the options of every kind, so that one form can offer them all.

    Where two kinds have different options of one name, it reads that of its own kind.
    """

    def __init__(self, kind: Kind) -> None:
        own, every = _options_of(kind), dict[str, Option[Any]]()
        for other in PUZZLES.values():
            every = every | _options_of(other) | every  # in order of their first appearance
        every |= own
        of_class = Group(
            [*(option for name, option in every.items() if name not in own), *_OF_CLASS],
            defaults={ANSWERS: _USUAL_ANSWERS} if ANSWERS.name in own else {},
            redeclares=list(map(_only_for_its_kinds, every.values())),
        )
        # Each field keeps its words and its place on the form when another kind is chosen.
        groups = [replace(g, redeclares=()) for g in kind.groups if g is not PACK_GROUP]
        super().__init__(f"class-set {kind.name}", [*groups, of_class])
        self.options = {name: self.options[name] for name in every} | self.options

    def for_link(self, parameters: Mapping[str, str]) -> Schema:
        try:
            return _BY_SHEET[SHEET.values.read("sheet", clean(parameters.get("sheet", "")))]
        except Refusal:  # it is blank, or it will be refused with any other faults
            return CLASS_SCHEMA


def class_parameters(format: str) -> Iterator[Parameter]:
    """Those of the class, and then each that some kind takes, as its kinds take it."""
    yield from (each for each in described(CLASS_SCHEMA) if each.name in _NAMES_OF_CLASS)
    by_kind: dict[str, dict[str, Parameter]] = defaultdict(dict)
    for kind in PUZZLES.values():
        for each in described(kind.schema, format):
            by_kind[each.name][kind.name] = each
    for name in filter(by_kind.__contains__, names(CLASS_SCHEMA)):
        first, *_ = taken = list(by_kind[name].values())
        ways = [{k: v for k, v in each.values.items() if k != "default"} for each in taken]
        ways = [way for index, way in enumerate(ways) if way not in ways[:index]]
        if name == ANSWERS.name:
            first = first._replace(values=ways[0] | {"default": _USUAL_ANSWERS})
        elif any(each != first for each in taken):
            values = {"anyOf": ways} if ways[1:] else ways[0]
            first = Parameter(name, "See the route or the subcommand of the `sheet`.", values)
        sheets = f" For: {', '.join(by_kind[name])}." if len(taken) < len(PUZZLES) else ""
        yield first._replace(doc=first.doc + sheets)


def _options_of(kind: Kind) -> dict[str, Option[Any]]:
    groups = [group for group in kind.groups if group is not PACK_GROUP]
    return {option.name: option for group in groups for option in group.options}


def _only_for_its_kinds(option: Option[Any]) -> Option[Any]:
    sheets = [name for name, kind in PUZZLES.items() if option in _options_of(kind).values()]
    if len(sheets) == len(PUZZLES):
        return option
    return replace(option, only_with={"sheet": sheets, **option.only_with})


_BY_SHEET: dict[object, Schema] = {name: _ClassSchema(kind) for name, kind in PUZZLES.items()}
CLASS_SCHEMA = _BY_SHEET[SHEET.default]
