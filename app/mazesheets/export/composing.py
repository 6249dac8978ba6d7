"""Pages as PDF operators and tags. Lengths are CSS pixels from the top left, as WeasyPrint's are.

Each distinct block of text is set and painted once, as a stamp that is repeated where it recurs.
Pages are taken a few at a time, and only what the file needs of them is kept.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Protocol

from mazesheets.core.grid import Box, Point
from mazesheets.core.progress import DRAWING, counting
from mazesheets.draw.drawing import WHITE, Drawing
from mazesheets.draw.svg import PX_PER_MM
from mazesheets.export.packing import deflated
from mazesheets.export.paint import paint
from mazesheets.export.tags import Tag
from mazesheets.layout.deferred import in_passing
from mazesheets.layout.page import Block, Document, Page, Picture, Text, Window, by_the_page
from mazesheets.layout.typeset import labels_of

PAGES_AT_ONCE, TEXTS_AT_ONCE = 64, 250
POINTS_PER_PX = 0.75
LABEL_POINTS, LABEL_MM = 12, 2000  # every label is set in the middle of one long line, and scaled


class Stamp(NamedTuple):
    """A block of text, painted with its corner at the origin."""

    operators: bytes  # with %d for the number of each run
    tag: Tag  # its links' boxes are from that corner too


class Press(Protocol):
    """What needs the file's fonts and resources."""

    def stamps(self, texts: Sequence[Text]) -> list[Stamp]: ...

    def form(self, box: Box, operators: bytes) -> bytes:
        """Stores them once, and returns the operators that repeat them."""


class Bookmark(NamedTuple):
    level: int
    label: str
    at: Point


class Composed(NamedTuple):
    deflated: bytes  # its operators
    tags: Sequence[Tag]
    bookmarks: Sequence[Bookmark]


def composed(document: Document, press: Press) -> list[Composed]:
    compositor, done = _Compositor(document, press), list[Composed]()
    pages = in_passing(document.pages)
    with counting(DRAWING, len(document.pages)) as drawn:
        while some := list(map(with_labels_as_text, islice(pages, PAGES_AT_ONCE))):
            compositor.prepare(some)
            done += map(compositor.page, drawn.each(some))
    return done


def with_labels_as_text(page: Page) -> Page:
    """Only paths are painted. Text needs WeasyPrint's fonts and shaping."""

    def labelled(blocks: Sequence[Block]) -> Iterator[Block]:
        for block in blocks:
            yield block
            if isinstance(block, Picture):
                yield from labels_of(block)

    window = page.window and Window.onto(page.window.box, labelled(page.window.blocks))
    return Page(list(labelled(page.blocks)), window)


def blocks_of(page: Page) -> list[Block]:
    return [*page.blocks, *(page.window.blocks if page.window else ())]


def in_pixels(box: Box) -> Box:
    return Box(*(side * PX_PER_MM for side in box))


class _Compositor:
    def __init__(self, document: Document, press: Press) -> None:
        self._document, self._press = document, press
        self._height = document.size[1] * PX_PER_MM
        self._stamps: dict[Text, Stamp] = {}
        # By the id of a poster's drawing, which is kept so that no other gets that id.
        self._forms: dict[int, tuple[Drawing, bytes]] = {}

    def prepare(self, pages: Sequence[Page]) -> None:
        """Makes the stamps and forms that these pages need."""
        models = (_model(b) for page in pages for b in blocks_of(page) if isinstance(b, Text))
        new = [model for model in dict.fromkeys(models) if model not in self._stamps]
        for texts in by_the_page(new, TEXTS_AT_ONCE):
            self._stamps.update(zip(texts, self._press.stamps(texts), strict=True))
        seen = (block for page in pages if page.window for block in page.window.blocks)
        tiled = {id(block.drawing): block.drawing for block in seen if isinstance(block, Picture)}
        self._forms = {
            key: self._forms.get(key) or (drawing, self._form(drawing))
            for key, drawing in tiled.items()
        }

    def _form(self, drawing: Drawing) -> bytes:
        frame = drawing.frame
        box = Box(0, 0, frame.width, frame.height).grown(1)
        return self._press.form(box, paint(drawing, frame.width))

    def page(self, page: Page) -> Composed:
        parts, tags, runs = [self._paper()], list[Tag](), 0
        for index, block in enumerate(blocks := blocks_of(page)):
            if page.window and index == len(page.blocks):
                parts.append(_rectangle(page.window.box) + b" W n")
            place = self._text if isinstance(block, Text) else self._picture
            operators, tag = place(block, runs)  # type: ignore[arg-type]
            parts.append(operators)
            tags.append(tag)
            runs += tag.runs
        bookmarks = [_bookmark(b) for b in blocks if isinstance(b, Text) and b.bookmark]
        return Composed(deflated(b"\n".join(parts)), tags, bookmarks)

    def _paper(self) -> bytes:
        scale, (width, height), colour = POINTS_PER_PX, self._document.size, self._document.paper
        in_px = b"%f 0 0 %f 0 %f cm" % (scale, -scale, self._height * scale)
        if colour == WHITE:
            return in_px
        paper = Drawing(Box(0, 0, width, height), [], paper=colour).on_its_paper()
        return b"%s /Artifact BMC q %s Q EMC" % (in_px, paint(paper, width * PX_PER_MM))

    def _text(self, text: Text, run: int) -> tuple[bytes, Tag]:
        model, (left, top, right, _) = _model(text), text.box
        (operators, tag), scale = self._stamps[model], text.points / model.points
        x, y = (left + right - model.box.right * scale) / 2 * PX_PER_MM, top * PX_PER_MM
        numbered = operators % tuple(range(run, run + tag.runs))
        if tag.links:
            links = [link._replace(box=self._in_points(link.box, x, y)) for link in tag.links]
            tag = tag._replace(links=links)
        return b"q %.6g 0 0 %.6g %.3f %.3f cm %s Q" % (scale, scale, x, y, numbered), tag

    def _picture(self, picture: Picture, run: int) -> tuple[bytes, Tag]:
        box, scale = in_pixels(picture.box), picture.unit_mm * PX_PER_MM
        if form := self._forms.get(id(picture.drawing)):
            operators = b"%f 0 0 %f 0 0 cm %s" % (scale, scale, form[1])
        else:
            operators = paint(picture.drawing, box.width)
        marked = b"/Figure <</MCID %d>> BDC q 1 0 0 1 %.3f %.3f cm %s Q EMC"
        tag = Tag(b"Figure", description=picture.description, box=self._in_points(box))
        return marked % (run, box.left, box.top, operators), tag

    def _in_points(self, box: Box, x: float = 0, y: float = 0) -> Box:
        """Shifted, and then measured from the bottom left."""
        up = self._height - y
        sides = x + box.left, up - box.bottom, x + box.right, up - box.top
        return Box(*(side * POINTS_PER_PX for side in sides))


def _model(text: Text) -> Text:
    """The block that is set for it: equal for all that differ only in their place."""
    if text.role == "label":
        return _label(text.text)
    box = Box(0, 0, round(text.box.width, 3), round(text.box.height, 3))
    return Text(box, text.text, text.role, text.points, link=text.link)


@lru_cache(maxsize=4096)
def _label(words: str) -> Text:
    return Text(Box(0, 0, LABEL_MM, LABEL_POINTS), words, "label", LABEL_POINTS)


def _bookmark(text: Text) -> Bookmark:
    level = text.depth or (2 if text.role == "caption" else 1)
    return Bookmark(level, text.bookmark, (text.box.left * PX_PER_MM, text.box.top * PX_PER_MM))


def _rectangle(box: Box) -> bytes:
    box = in_pixels(box)
    return b"%f %f %f %f re" % (box.left, box.top, box.width, box.height)
