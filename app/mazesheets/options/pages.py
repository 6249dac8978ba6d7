"""How many mazes there are, and how they share the pages."""

from mazesheets.options.level import LEVEL, LEVEL_AGES, LEVEL_NUMBERS, has_level
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.values import Choice, Flag, Whole
from mazesheets.words import N_, Refusal

SHARES = 1, 2, 4, 6, 9  # of a page
_SHARES = Choice({count: str(count) for count in SHARES})


COUNT = Option(
    "count",
    Whole(1, 200),
    default=1,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("How many mazes"),
    section=Section.PACK,
    doc="Different mazes in the PDF.",
)
TO_LEVEL = Option[int | None](
    "to_level",
    Choice(LEVEL_NUMBERS, hints=LEVEL_AGES),
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Rising to level"),
    section=Section.DIFFICULTY,
    doc="The pack goes from `level`, by default 1, to this level, a little on every page.",
    blank=N_("All alike"),
    only_with={"level": LEVEL_NUMBERS},
    on_menu=has_level,
)


def levels_in_pack(options: Options) -> list[int | None]:
    """The level of each maze: equal shares, from the first level to the last."""
    first, last, count = options[LEVEL], options[TO_LEVEL], options[COUNT]
    if not (first and last):
        return [first] * count
    step = 1 if last > first else -1
    span = range(first, last + step, step)
    if count < len(span):
        return [span[i * (len(span) - 1) // (count - 1)] for i in range(count)]
    return [span[i * len(span) // count] for i in range(count)]


def _one_for_each_level(options: Options, _earlier: ByName) -> ByName:
    first, last = options[LEVEL], options[TO_LEVEL]
    return {"count": max(abs(last - first) + 1, 2)} if first and last else {}


def _from_the_first_level(options: Options) -> ByName:
    return {"level": 1} if options[TO_LEVEL] and not options[LEVEL] else {}


def _check_rise(options: Options) -> None:
    if options[TO_LEVEL] and options[COUNT] == 1:
        raise Refusal(
            "to_level", N_("Ask for two mazes or more to rise through levels.")
        ).remedied_by(count=None)


PACK_GROUP = Group(
    [COUNT, TO_LEVEL],
    suggests=_one_for_each_level,
    check=_check_rise,
    rereads=_from_the_first_level,
)


PER_PAGE = Option(
    "per_page",
    _SHARES,
    default=1,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Mazes per page"),
    section=Section.PAGES,
    doc="Puzzles on each page.",
)
ANSWERS_PER_PAGE = Option[int | None](
    "answers_per_page",
    _SHARES,
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Answers per page"),
    section=Section.PAGES,
    doc="Answers on each page. By default 1 for one maze, else up to 6.",
    blank=N_("Automatic"),
    matters=lambda options: options.values["answers"] != "none",
)
TWO_SIDED = Option(
    "two_sided",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("I print on both sides"),
    section=Section.PAGES,
    doc="Add blank pages, so that no answer is on the back of a puzzle, and no pupil's sheet "
    "on the back of another's.",
    hint=N_("Blank pages keep answers off the back of a puzzle."),
)
QR = Option(
    "qr",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("QR code that opens the puzzle"),
    section=Section.PAGES,
    doc="A QR code that opens the puzzle. It needs an address that pupils can reach.",
)
NAME_LINE = Option(
    "name_line",
    Flag(),
    default=True,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Line for the name"),
    section=Section.WORDS,
    doc="A line for the pupil's name. Without it, a class set still prints each name.",
)
DATE_LINE = Option(
    "date_line",
    Flag(),
    default=True,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Line for the date"),
    section=Section.WORDS,
    doc="A line for the date.",
)
FOOTER = Option(
    "footer",
    Flag(),
    default=True,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Footer with the code"),
    section=Section.WORDS,
    doc="The line under each puzzle and answer that holds its code. `qr` works without it.",
    hint=N_("The code brings back the maze and its answer."),
)

PAGES_GROUP = Group([PER_PAGE, ANSWERS_PER_PAGE, TWO_SIDED, QR, NAME_LINE, DATE_LINE, FOOTER])
