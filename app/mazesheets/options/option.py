"""How an option is declared: once, for the form, the API, the command and the sheet's code."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Generic, TypeVar

from mazesheets.options.values import Values

T_co = TypeVar("T_co", covariant=True)


class Section(StrEnum):
    """The parts of the form. `site/settings.html` lays them out."""

    KIND = auto()
    MAIN = auto()  # what the sheet is about: the few that stand before “More settings”
    DETAIL = auto()  # the kind's other options
    LEVEL = auto()
    VIEW = auto()
    SIZE = auto()
    DIFFICULTY = auto()
    ALGORITHM = auto()
    SHAPE = auto()
    TWISTS = auto()
    LOOK = auto()
    ENDS = auto()
    WORDS = auto()
    PACK = auto()
    ANSWERS = auto()
    PAGES = auto()
    LANGUAGE = auto()
    HIDDEN = auto()  # no control: the form only carries it in its link


class Uncoded(Enum):
    """Why an option needs no number in a sheet's code."""

    MOVES_NO_WALL = auto()  # the puzzle is the same whatever its value
    OWN_FIELD = auto()  # a code holds it in another way: edition, level, seed, rings as a size
    NO_PUZZLE = auto()  # it belongs to a lesson, an upload or a whole class, which have no code


@dataclass(frozen=True, eq=False)
class Option(Generic[T_co]):
    name: str
    values: Values
    _: KW_ONLY
    default: T_co
    # Its number in a sheet's code, for ever. It has no default, so that it cannot be forgotten.
    code: int | Uncoded
    label: str
    section: Section
    doc: str  # for programmers, in the API's reference and `--help`
    hint: str = ""  # for teachers, under the field
    blank: str = ""  # what leaving it empty means
    example: object = None
    # It applies only while each of these other options has one of the given values.
    only_with: Mapping[str, Collection[object]] = field(default_factory=dict)
    # When one of these changes on the form, its own value is dropped.
    follows: tuple[str, ...] = ()
    # Given the other options: whether it has any effect. If not, the form hides it.
    matters: Callable[[Any], bool] = lambda options: True
    # Given those and one of its choices: whether the form lists that choice.
    on_menu: Callable[[Any, Any], bool] = lambda options, choice: True
    kept: bool = False  # once given, it stays in the link even at its default
    tells_answer: bool = False  # so a pupil's link holds it sealed

    @property
    def shapes_puzzle(self) -> bool:
        return isinstance(self.code, int) or self.code is Uncoded.OWN_FIELD

    @property
    def stays_in_link(self) -> bool:
        # A chosen size must still override the level of each pupil, or of each maze in a pack.
        return self.kept or "level" in self.follows


def as_text(value: object) -> str:
    """A value as a link or a form field holds it."""
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)
