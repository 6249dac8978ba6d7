"""The files that a sheet can become."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mazesheets.documents.document import document_of, laid_out, made, try_layout, try_making
from mazesheets.documents.pack import pack
from mazesheets.export.archive import archive, check_pixels, figure_svg
from mazesheets.export.page_svg import page_svg
from mazesheets.export.pdf import pdf
from mazesheets.export.png import page_png, png
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.options.advice import advised, with_advice
from mazesheets.options.edition import EDITION
from mazesheets.options.files import FIGURES, PAGE, of_the_sheet
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Section, as_text
from mazesheets.options.pages import COUNT
from mazesheets.options.paper import TITLE
from mazesheets.options.schema import Options
from mazesheets.options.seed import SEED
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.kind import Kind, LessonSheet
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal


class Format(NamedTuple):
    media_type: str
    doc: str
    is_set: bool = False  # it costs by the page, and not only by the cell


FORMATS = {
    "pdf": Format("application/pdf", "the worksheet", is_set=True),
    "svg": Format("image/svg+xml", "the first figure alone, or a whole `page`"),
    "png": Format("image/png", "the first figure alone, or a whole `page`, in pixels", is_set=True),
    "json": Format("application/json", "the data"),
    "zip": Format("application/zip", "every figure of a pack", is_set=True),
}
_FREE_TEXT = "text", "textarea", "questions", "picture"  # widgets, which could hold a pupil's name


def export(kind_name: str, options: Options, format: str, site: Site) -> bytes:
    """The file's content."""
    kind = KINDS[kind_name]
    if _holds_one(options, format):
        first = kind.lesson(options) if kind.handout else advised(kind.entry, options)
        return _alone(kind, first, options, format, site)
    if format == "zip":
        make = partial(archive, kind, stem=_slug(options[TITLE] or "") or kind.name)
        return advised(make, options, partial(_try, kind, format, site))
    whole = document(kind, options, site)
    if format == "pdf":
        return pdf(whole, options.parameters())
    page = _one_page(whole, options[PAGE] or 1)
    if format == "svg":
        return page_svg(page).encode()
    return page_png(page, options.parameters(), options[PIXELS])


def export_all(kind_name: str, options: Options, format: str, site: Site) -> list[bytes]:
    """One file; or one for each puzzle of a pack, if the format holds only one."""
    if options[COUNT] == 1 or not _holds_one(options, format):
        return [export(kind_name, options, format, site)]
    kind = KINDS[kind_name]
    return [
        _alone(kind, entry, entry.options.patched(count=1, to_level=None), format, site)
        for entry in made(partial(pack, kind), options)
    ]


def advice_on(refusal: Refusal, asked: Options, kind_name: str, format: str, site: Site) -> Refusal:
    """For settings that do not go together: `refusal`, with a remedy that gives this file."""
    return with_advice(refusal, asked, partial(_try, KINDS[kind_name], format, site))


def _try(kind: Kind, format: str, site: Site, options: Options) -> None:
    """Refuses what `export` would, but writes no file."""
    has_pages = format != "zip" and not _holds_one(options, format)
    if format == "zip":
        check_pixels(options)
    if kind.handout:
        lesson = kind.lesson(options)
        lesson.document(None) if has_pages else lesson.alone(False)
    elif has_pages:
        try_layout(partial(pack, kind), site, options)
    elif format == "zip":
        try_making(partial(pack, kind), options)
    else:
        kind.entry(options)


def document(kind: Kind, options: Options, site: Site) -> Document:
    options = of_the_sheet(options)
    if kind.handout:
        return kind.lesson(options).document(None)
    return document_of(laid_out(partial(pack, kind), options, site))


def _holds_one(options: Options, format: str) -> bool:
    return format == "json" or (format in ("svg", "png") and not options[PAGE])


def _alone(
    kind: Kind, sheet: Entry | LessonSheet, options: Options, format: str, site: Site
) -> bytes:
    if format == "json":
        url = site.root + kind.api_link(options, format)
        return compact_json(sheet.data() | {"edition": options[EDITION], "url": url})
    picture = sheet.alone(options[SOLUTION])
    return figure_svg(picture) if format == "svg" else png(picture, options[PIXELS])


def _one_page(whole: Document, number: int) -> Document:
    if number > (last := len(whole.pages)):
        message = N_("The last page is number {last}.")
        raise Refusal("page", message, last=last).remedied_by(page=last)
    return whole._replace(pages=[whole.pages[number - 1]])


def compact_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def file_name(kind: str, options: Options, format: str) -> str:
    """Such as `Šuma-level-2-7x9-3.pdf`: the title, subject, size and seed, then what it is."""
    values = options.values
    has_size = "width" in values and options.applies("width")
    size = f"{values['width']}x{values['height']}" if has_size else ""
    parts = [_slug(values.get("title") or "") or kind, _slug(" ".join(_subject(options)))]
    parts += [size, _slug(as_text(options[SEED]))]
    if "exercise" in values:  # a handout, of which a lesson may need several for one maze
        search = values["solver"] if values["solver"] != "none" else ""
        parts += [values["algorithm"], search, "exercise" if values["exercise"] else ""]
    if format in ("pdf", "zip") and values.get("count", 1) > 1:
        parts.append(f"pack-of-{values['count']}")
    if values.get("solution") or values.get("answers") == "only":
        parts.append("solution")
    if format in ("svg", "png") and options[PAGE]:
        parts.append(f"page-{options[PAGE]}")
    if format == "zip":
        parts.append(options[FIGURES])
    return f"{'-'.join(filter(None, parts))}.{format}"


def _subject(options: Options) -> Iterator[str]:
    """The level and the main choices, which tell apart the sheets for a class's groups."""
    for name, text in options.parameters().items():
        option = options.schema.options[name]
        is_main = option.section in (Section.MAIN, Section.DETAIL) and option.shapes_puzzle
        is_telling = is_main or name in ("sheet", "level", "to_level")
        if is_telling and option.values.widget not in _FREE_TEXT:
            yield text if text[:1].isalpha() and text not in ("true", "false") else f"{name} {text}"


def _slug(text: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    short = kept.encode()[:90].decode(errors="ignore")  # file systems count bytes
    return re.sub(" +", "-", short.strip())
