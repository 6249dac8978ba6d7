"""What follows the title page of a book to sell: the copyright page, then the contents."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.bookmarks import headed
from mazesheets.booklets.chapter import has_answer
from mazesheets.booklets.options import AUTHOR, COPYRIGHT, FOR_SALE
from mazesheets.booklets.volume import Volume
from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing, Shape, joined, line
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.layout.page import Page, Picture, Text
from mazesheets.layout.typeset import at_bottom, at_top, below, isolated, tiles, width_mm
from mazesheets.options.paper import translator
from mazesheets.options.view import ANSWERS
from mazesheets.words import N_

CREDITS = (
    N_("Made with Maze Sheets."),
    N_(
        "Some pictures are from Noto Emoji, © Google LLC. They and the typefaces are used under "
        "the SIL Open Font License 1.1."
    ),
)
POINTS, CREDIT_POINTS = 12, 10
LEAST_POINTS = 3  # only the very widest characters need it
GAP_MM = 2
NARROWEST_COLUMN_MM = 80
RULE_GREY = "#b4b4b4"


class Row(NamedTuple):
    """Of the contents."""

    words: str
    page: int
    heading: str = ""  # over it, if it is the first of a stage


def front_matter(booklet: Booklet, volume: Volume, area: Box) -> list[Page]:
    """How many pages it has depends only on the volume's chapters, not on where they are."""
    if not booklet.options[FOR_SALE]:
        return []
    return [_copyright_page(booklet, area), *_contents(booklet, volume, area)]


def _copyright_page(booklet: Booklet, area: Box) -> Page:
    _, author = translator(booklet.options), booklet.options[AUTHOR]
    notice = booklet.options[COPYRIGHT] or (author and f"© {isolated(author)}")
    paragraphs = [
        (booklet.title, "heading", POINTS),
        (notice, "item", POINTS),
        *((_(credit), "item", CREDIT_POINTS) for credit in CREDITS),
    ]
    texts: list[Text] = []
    for words, role, points in reversed(paragraphs):
        if words:
            fitting = at_top(area, words, role, points, LEAST_POINTS, lines=16).points
            texts.insert(0, at_bottom(area, words, role, fitting))
            area = area._replace(bottom=texts[0].box.top - GAP_MM)
    return Page(texts)


def _contents(booklet: Booklet, volume: Volume, area: Box) -> Iterator[Page]:
    _, rows = translator(booklet.options), list(_rows(booklet, volume))
    title = at_top(area, _("Contents"), "title", 24)
    across = int(area.width // NARROWEST_COLUMN_MM)
    columns = tiles(below(area, title, 2 * GAP_MM), across, 1, 4 * GAP_MM)
    is_first = True
    while rows:
        texts = [text for column in columns for text in _column(rows, column)]
        page = Page([_rules(texts, area, _("Lines")), title, *texts])
        yield headed(page, title.text, 2 if volume.pupil else 1) if is_first else page
        is_first = False


def _column(rows: list[Row], space: Box) -> Iterator[Text]:
    """Takes as many from `rows` as fit."""
    while rows:
        (words, page, heading), texts, rest = rows[0], [], space
        if heading:
            texts.append(at_top(rest, heading, "heading", POINTS + 2))
            rest = below(rest, texts[0], GAP_MM)
        split = rest.right - width_mm("0000", POINTS)
        entry = at_top(rest._replace(right=split), words, "item", POINTS, LEAST_POINTS, lines=4)
        if entry.box.bottom + GAP_MM > space.bottom:
            return
        number = at_bottom(entry.box._replace(right=rest.right), str(page), "number", POINTS)
        yield from (*texts, entry, number)
        space = below(rest, entry, GAP_MM)
        del rows[0]


def _rules(texts: list[Text], area: Box, description: str) -> Picture:
    """They lead the eye from each title to its page."""
    boxes = (text.box for text in texts if text.role == "number")
    lines = (line([(b.left, b.bottom + 0.5), (b.right, b.bottom + 0.5)]) for b in boxes)
    rules = Shape("rules", joined(lines), stroke=RULE_GREY, width=THINNEST_WALL_MM)
    return Picture(area, Drawing(area, [rules]), description)


def _rows(booklet: Booklet, volume: Volume) -> Iterator[Row]:
    """Neighbours of one title share a row. If the levels rise, each begins a stage."""
    _, entries = translator(booklet.options), volume.entries
    # Classmates see each other's pages, so a pupil's tell no level.
    levels = volume.levels if volume.rises and not volume.pupil else [0] * len(entries)
    placed, latest = zip(levels, entries, volume.puzzle_pages, strict=True), 0
    rows = [
        Row(chapter.title, page)
        for chapter, page in zip(volume.chapters, volume.chapter_pages, strict=True)
        if chapter.handout
    ]
    for (level, title), run in groupby(placed, lambda each: (each[0], each[1].title)):
        _levels, alike, pages = zip(*run, strict=True)
        numbers = "–".join(dict.fromkeys(str(each.number) for each in (alike[0], alike[-1])))
        stage = len({each for each in levels if each <= level})
        heading = _("Stage {number}").format(number=stage) if level != latest else ""
        rows.append(Row(f"{numbers}. {isolated(title)}", pages[0], heading))
        latest = level
    yield from sorted(rows, key=lambda row: row.page)
    has_answers = any(map(has_answer, entries)) or any(each.worked for each in volume.chapters)
    if has_answers and booklet.options[ANSWERS] == "after" and not volume.pupil:
        yield Row(_("Answers"), volume.before_key + 1)
