"""The files that a sheet can become."""

import json
import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from mazesheets.draw.svg import svg
from mazesheets.export.pdf import pdf
from mazesheets.export.png import png
from mazesheets.kind import Kind
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.schema import Group


def _svg(kind: Kind[Any], options: Group, _site: Site) -> bytes:
    assert kind.picture
    picture = kind.picture(options)
    return svg(picture.drawing, picture.description, picture.unit_mm).encode()


def _png(kind: Kind[Any], options: Group, _site: Site) -> bytes:
    assert kind.picture
    return png(kind.picture(options), dict(options).get("pixels"))


def _pdf(kind: Kind[Any], options: Group, site: Site) -> bytes:
    return pdf(kind.document(options, site), options.parameters())


def _json(kind: Kind[Any], options: Group, site: Site) -> bytes:
    return compact_json(kind.data(options) | {"url": site.root + kind.api_link(options, "json")})


def compact_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


class Format(NamedTuple):
    media_type: str
    doc: str
    write: Callable[[Kind[Any], Group, Site], bytes]
    needs_picture: bool = False
    needs_worker: bool = False


FORMATS = {
    "pdf": Format("application/pdf", "the worksheet", _pdf, needs_worker=True),
    "svg": Format("image/svg+xml", "the figure alone", _svg, needs_picture=True),
    "png": Format(
        "image/png", "the figure alone, in pixels", _png, needs_picture=True, needs_worker=True
    ),
    "json": Format("application/json", "the data", _json),
}


def formats_of(kind: Kind[Any]) -> list[str]:
    return [name for name, each in FORMATS.items() if kind.picture or not each.needs_picture]


def export(kind: str, options: Group, format: str, site: Site) -> bytes:
    """The file's content."""
    return FORMATS[format].write(KINDS[kind], options, site)


def file_name(kind: str, options: Group, format: str) -> str:
    """Such as `Šuma-20x15-3.pdf`: the letters and digits of the title, size and seed."""
    values = dict(options)
    size = f"{values['width']}x{values['height']}"
    parts = [_slug(values.get("title") or "") or kind, size, _slug(str(values.get("seed", "")))]
    if values.get("solution") or values.get("answers") == "only":
        parts.append("solution")
    return f"{'-'.join(filter(None, parts))}.{format}"


def _slug(text: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    short = kept.encode()[:90].decode(errors="ignore")  # file systems count bytes
    return re.sub(" +", "-", short.strip())
