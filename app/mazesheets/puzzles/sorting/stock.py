"""What a rule is asked for, and what it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.puzzles.sorting.cards import Card
from mazesheets.puzzles.sorting.faces import Face
from mazesheets.words import Translate


class Asked(NamedTuple):
    level: int
    of: str  # the rule's number, letter, sound or words; or nothing
    language: str  # of its words and its alphabet
    lists: tuple[list[str], list[str]]  # the teacher's own, on the path and off it
    with_pictures: bool  # in place of her words
    rng: Rng
    translate: Translate


@dataclass(frozen=True)
class Stock:
    """The labels that a sheet is dealt from, and what it says about them."""

    right: Sequence[str]
    wrong: Sequence[str]
    is_run: bool = False  # the chain holds all of `right`, in order
    # Wrong labels are taken from the front, and some come as often as the right ones.
    is_matched: bool = False
    slips: Sequence[Sequence[str]] = ()  # for each label of a run, what is written in its place
    faces: Mapping[str, Face] = field(default_factory=dict)  # for the labels that are drawn
    cards: Sequence[Card] = ()  # above the board
    of: str = ""  # if the rule chose it
    # These are translated. A title or instructions take the place of the rule's.
    title: str = ""
    instructions: str = ""
    essentials: str = ""
    notes: Sequence[str] = ()
