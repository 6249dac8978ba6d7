"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Annotated, Any, Self
from unicodedata import normalize
from urllib.parse import urlencode

from mazesheets.collections.document import booklet, check_amount, check_printable
from mazesheets.collections.pack import SheetOptions
from mazesheets.core.masks.lettering import LETTERS
from mazesheets.core.rng import short_seed
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.layout.worksheet import Entry
from mazesheets.making.walled import Puzzle, PuzzleOptions
from mazesheets.options.schema import Option
from mazesheets.options.shape import MOST_LETTERS
from mazesheets.options.values import Choice, Flag
from mazesheets.options.view import ViewOptions
from mazesheets.puzzles import PUZZLES, Rules
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal


class ClassSetOptions(Rules, PuzzleOptions):
    """The options of every kind of puzzle. Those of the kind in `sheet` apply."""

    answers: Annotated[str, ViewOptions.declared()["answers"]] = "after"
    sheet: Annotated[
        str,
        Option(
            N_("Kind of sheet"),
            Choice({name: kind.label for name, kind in PUZZLES.items()}),
            "kind",
            "What each pupil gets.",
        ),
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
            only_with={"first_names": [False]},
        ),
    ] = False
    first_names: Annotated[
        bool,
        Option(
            N_("Each pupil’s first name is the picture"),
            Flag(),
            "main",
            "Each maze hides its pupil's first name, and has no code or link. A name that the "
            "lettering cannot build keeps the set's own picture.",
            hint=N_(
                "These sheets have no code. A name in another alphabet, or of more than 12 "
                "letters, gets the usual picture."
            ),
            only_with={"sheet": ["picture"]},
        ),
    ] = False

    @classmethod
    @cache
    def declared(cls) -> dict[str, Option]:
        options = dict(super().declared())
        for sheet, kind in PUZZLES.items():
            for name in kind.options.declared().keys() & Rules.declared().keys():
                needs = {"sheet": [sheet], **options[name].only_with}
                options[name] = replace(options[name], only_with=needs)
        return options

    @property
    def _kind(self) -> type[SheetOptions]:
        return PUZZLES[self.sheet].options

    def _given(self) -> dict[str, Any]:
        chosen = {*self.model_fields_set, "answers"} & self._kind.declared().keys()
        return {name: getattr(self, name) for name in chosen}

    def own(self, **changes: object) -> SheetOptions:
        """One pupil's options, as that kind of sheet has them."""
        return self._kind.completed(self._given() | changes)

    def applies(self, name: str) -> bool:
        of_kind = name not in self._kind.declared() or self._own.applies(name)
        return of_kind and super().applies(name)

    @cached_property
    def _own(self) -> SheetOptions:
        return self.own()

    def implied(self) -> dict[str, Any]:
        usual = self._kind.defaults() | self._kind.model_validate(self._given()).implied()
        return {name: usual[name] for name in usual.keys() & self.declared().keys() - {"answers"}}

    def settled(self) -> Self:
        return self.but(endpoints=True) if self.own().endpoints > self.endpoints else self

    def make(self, own: PuzzleOptions) -> Puzzle:
        make = PUZZLES[self.sheet].puzzle
        assert make
        return replace(make(own), is_secret=True) if self.first_names else make(own)


def document(options: ClassSetOptions, pupils: Sequence[Pupil], site: Site) -> Document:
    each = _options_of(options, pupils)
    check_printable(each, options.make, site)
    entries = [
        Entry(options.make(own), pupil.name) for pupil, own in zip(pupils, each, strict=True)
    ]
    return booklet(options, entries, site)


def data(options: ClassSetOptions, pupils: Sequence[Pupil], site: Site) -> dict[str, Any]:
    def sheet(name: str, made: Puzzle) -> dict[str, Any]:
        url = f"{site.root}/api/v1/{made.kind}.json?{urlencode(made.parameters, safe=',')}"
        maze = made.data() | {"url": None if made.is_secret else url}
        return {"name": name, "code": made.code, "maze": maze}

    each = _options_of(options, pupils)
    return {
        "seed": options.seed_number,
        "sheets": [
            sheet(pupil.name, options.make(own)) for pupil, own in zip(pupils, each, strict=True)
        ],
    }


def _options_of(options: ClassSetOptions, pupils: Sequence[Pupil]) -> list[SheetOptions]:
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
        each.append(options.own(level=level, seed=seed, **_shape_of(options, pupil)))
    check_amount(each, "names")
    return each


def _shape_of(options: ClassSetOptions, pupil: Pupil) -> dict[str, str | None]:
    if options.first_names:
        letters = "".join(map(_buildable, pupil.name.split()[0].upper().strip(",.")))
    else:
        letters = _buildable(next(filter(str.isalnum, pupil.name.upper()), "?"))
    is_built = len(letters) <= MOST_LETTERS and LETTERS.issuperset(letters)
    if (options.first_names or options.initials) and is_built and any(map(str.isalnum, letters)):
        return {"text": letters, "shape": "rectangle", "mask": None}
    return {}


def _buildable(letter: str) -> str:
    """Without its accent, if the lettering lacks that."""
    return letter if letter in LETTERS else normalize("NFD", letter.replace("’", "'"))[0]
