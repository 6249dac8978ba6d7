"""Pages as PDF operators and tags. Lengths are CSS pixels from the top left, as WeasyPrint's are.

Each distinct block of text is set and painted once, as a stamp that is repeated where it recurs.
Pages are taken a few at a time, and only what the file needs of them is kept.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Protocol

from cachetools import LRUCache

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
MOST_FIGURES_ON_A_POSTER = 32  # more would only be stored twice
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


class _Painted(NamedTuple):
    operators: bytes
    tag: Tag


class _Draft(NamedTuple):
    """A page whose text is still to be set. Its drawings, which are far larger, are gone."""

    blocks: Sequence[Text | _Painted]
    clips: Mapping[int, Box]  # by the index of the first block that is clipped


def composed(document: Document, press: Press) -> list[Composed]:
    compositor, done = _Compositor(document, press), list[Composed]()
    with counting(DRAWING, len(document.pages)) as drawn:
        drafts = map(compositor.draft, drawn.each(in_passing(document.pages)))
        while some := list(islice(drafts, PAGES_AT_ONCE)):
            compositor.set_texts(some)
            done += map(compositor.page, some)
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
        self._forms = LRUCache[int, tuple[Drawing, bytes]](MOST_FIGURES_ON_A_POSTER)

    def draft(self, page: Page) -> _Draft:
        page = with_labels_as_text(page)
        blocks = [
            block if isinstance(block, Text) else self._picture(block, index >= len(page.blocks))
            for index, block in enumerate(blocks_of(page))
        ]
        return _Draft(blocks, {len(page.blocks): page.window.box} if page.window else {})

    def set_texts(self, drafts: Sequence[_Draft]) -> None:
        models = (_model(b) for draft in drafts for b in draft.blocks if isinstance(b, Text))
        new = [model for model in dict.fromkeys(models) if model not in self._stamps]
        for texts in by_the_page(new, TEXTS_AT_ONCE):
            self._stamps.update(zip(texts, self._press.stamps(texts), strict=True))

    def page(self, draft: _Draft) -> Composed:
        parts, tags, runs = [self._paper()], list[Tag](), 0
        for index, block in enumerate(draft.blocks):
            if index in draft.clips:
                parts.append(_rectangle(draft.clips[index]) + b" W n")
            operators, tag = (
                self._text(block, runs) if isinstance(block, Text) else _marked(block, runs)
            )
            parts.append(operators)
            tags.append(tag)
            runs += tag.runs
        bookmarks = [_bookmark(b) for b in draft.blocks if isinstance(b, Text) and b.bookmark]
        return Composed(deflated(b"\n".join(parts)), tags, bookmarks)

    def _paper(self) -> bytes:
        scale, (width, height), colour = POINTS_PER_PX, self._document.size, self._document.paper
        in_px = b"%f 0 0 %f 0 %f cm" % (scale, -scale, self._height * scale)
        if colour == WHITE:
            return in_px
        paper = Drawing(Box(0, 0, width, height), [], paper=colour).on_its_paper()
        return b"%s /Artifact BMC q %s Q EMC" % (in_px, paint(paper, width * PX_PER_MM))

    def _text(self, text: Text, run: int) -> _Painted:
        model, (left, top, right, _) = _model(text), text.box
        (operators, tag), scale = self._stamps[model], text.points / model.points
        x, y = (left + right - model.box.right * scale) / 2 * PX_PER_MM, top * PX_PER_MM
        numbered = operators % tuple(range(run, run + tag.runs))
        if tag.links:
            links = [link._replace(box=self._in_points(link.box, x, y)) for link in tag.links]
            tag = tag._replace(links=links)
        return _Painted(b"q %.6g 0 0 %.6g %.3f %.3f cm %s Q" % (scale, scale, x, y, numbered), tag)

    def _picture(self, picture: Picture, is_tiled: bool) -> _Painted:
        box, scale = in_pixels(picture.box), picture.unit_mm * PX_PER_MM
        if is_tiled:
            operators = b"%f 0 0 %f 0 0 cm %s" % (scale, scale, self._form(picture.drawing))
        else:
            operators = paint(picture.drawing, box.width)
        tag = Tag(b"Figure", description=picture.description, box=self._in_points(box))
        return _Painted(b"q 1 0 0 1 %.3f %.3f cm %s Q" % (box.left, box.top, operators), tag)

    def _form(self, drawing: Drawing) -> bytes:
        if id(drawing) not in self._forms:
            frame = drawing.frame
            box = Box(0, 0, frame.width, frame.height).grown(1)
            self._forms[id(drawing)] = drawing, self._press.form(box, paint(drawing, frame.width))
        return self._forms[id(drawing)][1]

    def _in_points(self, box: Box, x: float = 0, y: float = 0) -> Box:
        """Shifted, and then measured from the bottom left."""
        up = self._height - y
        sides = x + box.left, up - box.bottom, x + box.right, up - box.top
        return Box(*(side * POINTS_PER_PX for side in sides))


def _marked(figure: _Painted, run: int) -> _Painted:
    return figure._replace(operators=b"/Figure <</MCID %d>> BDC %s EMC" % (run, figure.operators))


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
