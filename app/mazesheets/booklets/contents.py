"""Where each part, puzzle and answer is. Pages count from 1 through the PDF, before any folding."""

from itertools import accumulate
from typing import Any, NamedTuple

from mazesheets.booklets.chapter import has_answer
from mazesheets.booklets.paging import Paging
from mazesheets.layout.site import Site
from mazesheets.options.paper import translator
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.kind import puzzle_query


class PartSummary(NamedTuple):
    title: str
    puzzle_count: int
    first_page: int
    last_page: int
    levels: list[int]  # that its puzzles have, from the lowest


def summaries(paging: Paging) -> list[PartSummary]:
    """Of the first pupil's booklet, or of the only one."""
    volume, _ = paging.copies[0], translator(paging.booklet.options)
    return [
        PartSummary(
            chapter.title or _(part.kind.label),
            len(chapter.entries),
            first,
            first + chapter.page_count - 1,
            sorted({entry.puzzle.level for entry in chapter.entries if entry.puzzle.level}),
        )
        for part, chapter, first in zip(
            paging.booklet.parts, volume.chapters, volume.chapter_pages, strict=True
        )
    ]


def data(paging: Paging, site: Site) -> dict[str, Any]:
    has_puzzles = paging.booklet.options[ANSWERS] != "only"
    before = accumulate((volume.page_count for volume in paging.printed), initial=0)
    printed = list(zip(paging.printed, before, strict=False))
    pages = iter([start + page for volume, start in printed for page in volume.puzzle_pages])
    answers = iter([start + page for volume, start in printed for page in volume.answer_pages])
    puzzles = [
        {
            **({"name": volume.pupil} if volume.pupil else {}),
            "number": entry.number,
            "page": next(pages) if has_puzzles else None,
            "answer_page": next(answers, None) if has_answer(entry) else None,
            "code": entry.code,
            "url": f"{site.root}/api/v1/{part.kind.name}.json?{puzzle_query(entry.options)}",
        }
        for volume in paging.copies
        for part, chapter in zip(paging.booklet.parts, volume.chapters, strict=True)
        for entry in chapter.entries
    ]
    url = f"{site.root}/api/v1/booklet.json?{paging.booklet.query()}"
    return {
        "pages": paging.page_count,
        "spare_pages": paging.spare_count,
        "puzzles": puzzles,
        "url": url,
    }
