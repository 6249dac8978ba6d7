"""A booklet's own options, and its limits."""

from dataclasses import replace

from mazesheets.booklets.printers import PRINTERS
from mazesheets.options.edition import EDITION
from mazesheets.options.look import WHITE_ON_BLACK
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.pages import ANSWERS_PER_PAGE, TWO_SIDED
from mazesheets.options.paper import LANG, PAPER, PAPERS, TITLE, paper_of_language
from mazesheets.options.schema import ByName, Group, Options, Schema
from mazesheets.options.seed import SEED
from mazesheets.options.values import Choice, Flag, Text
from mazesheets.options.view import ANSWERS
from mazesheets.words import N_, Refusal

MAX_PARTS = 200
MAX_PUZZLES = 200  # in one booklet
MAX_CLASS_PUZZLES = 480  # in all the booklets of a class: 40 pupils with 12 each
MAX_HANDOUTS = 40  # lessons' handouts, counting each pupil's copy
MAX_BOOKLET_CELLS = 750_000  # in all its puzzles: 30 pupils with 12 each at level 7
MAX_BOOKLET_WORK = 6_250_000  # cells carved, with the candidates that a difficulty needs

FOLDING_PAPERS = "a4", "letter", "a3"
TRIMS = [name for name, paper in PAPERS.items() if paper.is_trim]

COVER = Option(
    "cover",
    Flag(),
    default=True,
    code=Uncoded.NO_PUZZLE,
    label=N_("Cover"),
    section=Section.MAIN,
    doc="A first page with the title, a picture to colour and the owner's name. With it, the "
    "puzzles have no lines for name and date.",
    only_with={"for_sale": [False]},
)
PAGE_NUMBERS = Option(
    "page_numbers",
    Flag(),
    default=True,
    code=Uncoded.NO_PUZZLE,
    label=N_("Page numbers"),
    section=Section.PAGES,
    doc="Number the pages, from the cover as 1. Each puzzle's page then names the page of its "
    "answer, and each answer the page of its puzzle.",
    only_with={"for_sale": [False]},
)
CERTIFICATE = Option(
    "certificate",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Certificate at the end"),
    section=Section.MAIN,
    doc="A last page to award when the puzzles are done.",
)
FOLD: Option[bool] = Option(
    "fold",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Fold in half"),
    section=Section.PAGES,
    doc="Two pages on each side of A4, Letter or A3, in saddle-stitch order and padded to a "
    "multiple of four. Print on both sides, flipped on the short edge. With a class list, each "
    "pupil's sheets are folded on their own.",
    matters=lambda options: options[FOLD] or options[PAPER] not in TRIMS,
)
FOR_SALE = Option(
    "for_sale",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("A book to sell"),
    section=Section.MAIN,
    doc="A copyright page and the contents follow the title page, and no page has a code. "
    "`author` and `copyright` imply it.",
    kept=True,
)
AUTHOR = Option[str | None](
    "author",
    Text(80),
    default=None,
    code=Uncoded.NO_PUZZLE,
    label=N_("Author"),
    section=Section.WORDS,
    doc="The name on the title page and on the printer's cover.",
    only_with={"for_sale": [True]},
)
COPYRIGHT = Option[str | None](
    "copyright",
    Text(600, widget="textarea"),
    default=None,
    code=Uncoded.NO_PUZZLE,
    label=N_("Copyright notice"),
    section=Section.WORDS,
    doc="Printed as it is, behind the title page. By default, © and the author.",
    blank=N_("© and the author’s name"),
    only_with={"for_sale": [True]},
)
PRINTER = Option(
    "printer",
    Choice({name: printer.label for name, printer in PRINTERS.items()}),
    default="kdp",
    code=Uncoded.NO_PUZZLE,
    label=N_("Printed by"),
    section=Section.PAGES,
    doc="The print-on-demand service. It decides the width of the spine, and the fewest pages: "
    "24 or 32.",
    only_with={"paper": TRIMS},
)

_PAPER = replace(
    PAPER,
    values=Choice({name: paper.label for name, paper in PAPERS.items() if not paper.is_poster}),
    doc="The paper, upright, for every part; by default the first in their links. `6x9` and `8x10` "
    "are trims for print-on-demand: mirrored margins, a gutter that grows with the page count, "
    "lines of at least 0.75 pt, no links, bookmarks or metadata, and at least 24 pages.",
)
_ANSWERS = replace(
    ANSWERS,
    default="after",
    doc="`after` puts the answers at the back, or in one key for a class. `only` gives them "
    "alone, for a booklet that was printed with `none`. The parts' own answers are left out.",
)
_WORDED_FOR_A_BOOKLET = [
    replace(TITLE, doc="The booklet's title, on its cover and over its answers."),
    replace(WHITE_ON_BLACK, doc="White on black throughout; by default as in the parts' links."),
    replace(LANG, doc="The language of every part; by default the first in their links."),
    replace(
        ANSWERS_PER_PAGE,
        doc="The most answers on a page; by default 6. One that needs more room gets it.",
    ),
    replace(
        TWO_SIDED,
        doc="Mirror the page numbers, and add a blank page where the answers or the certificate "
        "would share a sheet with what they follow. The trims imply it.",
    ),
    replace(
        SEED,
        section=Section.HIDDEN,
        doc="Parts without a seed take theirs from this. Without it they get fresh ones.",
    ),
    replace(EDITION, doc="The edition of the parts that take their seed from the booklet's."),
]


def _for_a_book(options: Options, _earlier: ByName) -> ByName:
    is_signed = bool(options[AUTHOR] or options[COPYRIGHT])
    return {"two_sided": options[PAPER] in TRIMS, "for_sale": is_signed}


def _check(options: Options) -> None:
    if options[FOLD] and options[PAPER] not in FOLDING_PAPERS:
        message = N_("Only A4, Letter and A3 can be folded. Choose one of them, or do not fold.")
        raise Refusal("fold", message).remedied_by(fold=None)


BOOKLET_SCHEMA = Schema(
    "booklet",
    [
        Group(
            [_PAPER, COVER, PAGE_NUMBERS, FOLD, CERTIFICATE, _ANSWERS, *_WORDED_FOR_A_BOOKLET],
            presumes=paper_of_language,
            suggests=_for_a_book,
            check=_check,
        ),
        Group([FOR_SALE, AUTHOR, COPYRIGHT, PRINTER]),
    ],
)
