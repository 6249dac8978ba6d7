"""The files that a sheet can become."""

import json
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mazesheets.documents.document import document_of, laid_out
from mazesheets.documents.pack import pack
from mazesheets.export.archive import archive, figure_svg
from mazesheets.export.page_svg import page_svg
from mazesheets.export.pdf import pdf
from mazesheets.export.png import page_png, png
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.options.edition import EDITION
from mazesheets.options.files import FIGURES, PAGE, of_the_sheet
from mazesheets.options.look import PIXELS
from mazesheets.options.option import as_text
from mazesheets.options.paper import TITLE
from mazesheets.options.schema import Options
from mazesheets.options.seed import SEED
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.kind import Kind, LessonSheet
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal


def document(kind: Kind, options: Options, site: Site) -> Document:
    options = of_the_sheet(options)
    if kind.handout:
        return kind.handout(options).document(None)
    return document_of(laid_out(partial(pack, kind), options, site))


def _first(kind: Kind, options: Options) -> Entry | LessonSheet:
    return kind.handout(options) if kind.handout else kind.entry(options)


def _svg(kind: Kind, options: Options, site: Site) -> bytes:
    if number := options[PAGE]:
        return page_svg(_one_page(kind, options, site, number)).encode()
    return figure_svg(_first(kind, options).alone(options[SOLUTION]))


def _png(kind: Kind, options: Options, site: Site) -> bytes:
    if number := options[PAGE]:
        page = _one_page(kind, options, site, number)
        return page_png(page, options.parameters(), options[PIXELS])
    return png(_first(kind, options).alone(options[SOLUTION]), options[PIXELS])


def _one_page(kind: Kind, options: Options, site: Site, number: int) -> Document:
    whole = document(kind, options, site)
    if number > (last := len(whole.pages)):
        message = N_("The last page is number {last}.")
        raise Refusal("page", message, last=last).remedied_by(page=last)
    return whole._replace(pages=[whole.pages[number - 1]])


def _zip(kind: Kind, options: Options, _site: Site) -> bytes:
    return archive(kind, options, _slug(options[TITLE] or "") or kind.name)


def _pdf(kind: Kind, options: Options, site: Site) -> bytes:
    return pdf(document(kind, options, site), options.parameters())


def _json(kind: Kind, options: Options, site: Site) -> bytes:
    source = {"edition": options[EDITION], "url": site.root + kind.api_link(options, "json")}
    return compact_json(_first(kind, options).data() | source)


def compact_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


class Format(NamedTuple):
    media_type: str
    doc: str
    write: Callable[[Kind, Options, Site], bytes]
    is_set: bool = False  # it costs by the page, and not only by the cell


FORMATS = {
    "pdf": Format("application/pdf", "the worksheet", _pdf, is_set=True),
    "svg": Format("image/svg+xml", "the first figure alone, or a whole `page`", _svg),
    "png": Format(
        "image/png", "the first figure alone, or a whole `page`, in pixels", _png, is_set=True
    ),
    "json": Format("application/json", "the data", _json),
    "zip": Format("application/zip", "every figure of a pack", _zip, is_set=True),
}


def export(kind: str, options: Options, format: str, site: Site) -> bytes:
    """The file's content."""
    return FORMATS[format].write(KINDS[kind], options, site)


def file_name(kind: str, options: Options, format: str) -> str:
    """Such as `Šuma-20x15-3.pdf`: the title, size and seed, then what it is."""
    values = options.values
    has_size = "width" in values and options.applies("width")
    size = f"{values['width']}x{values['height']}" if has_size else ""
    parts = [_slug(values.get("title") or "") or kind, size, _slug(as_text(options[SEED]))]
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


def _slug(text: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    short = kept.encode()[:90].decode(errors="ignore")  # file systems count bytes
    return re.sub(" +", "-", short.strip())
