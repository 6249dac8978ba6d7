"""A paperback's cover as one sheet: back, spine and front, with colour past every edge."""

import re
from collections.abc import Container, Sequence

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.decor import Decor
from mazesheets.booklets.options import AUTHOR, PRINTER, TRIMS
from mazesheets.booklets.paging import Paging
from mazesheets.booklets.printers import BARCODE_MM, BLEED_MM, PRINTERS, SAFE_MM
from mazesheets.booklets.volume import Volume
from mazesheets.booklets.wrap_art import backdrop, card, friends, ground_for, plate
from mazesheets.content.scenes import GROUPS, SCENES
from mazesheets.core.grid import Box
from mazesheets.layout.page import Block, Document, Page, Text
from mazesheets.layout.press import for_the_press
from mazesheets.layout.typeset import (
    BASELINE,
    LINE_HEIGHT,
    MM_PER_POINT,
    SMALLEST_POINTS,
    at_bottom,
    height_mm,
    isolated,
    line_count,
    tiles,
    width_mm,
)
from mazesheets.layout.widths import extent
from mazesheets.options.level import LEVEL_AGES, levels_of
from mazesheets.options.paper import LANG, PAPER, translator
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal, Translate

GAP_MM = 5
SMALLEST_SPINE_POINTS, LARGEST_SPINE_POINTS = 6, 18
SAMPLES = 3


def check_wrap(booklet: Booklet, is_for_class: bool) -> None:
    if booklet.options[PAPER] not in TRIMS:
        message = N_("A printer’s cover needs a book’s paper: 6 × 9 in or 8 × 10 in.")
        raise Refusal("paper", message).remedied_by(paper="8x10", fold=None)
    if is_for_class:
        raise Refusal("names", N_("A printer’s cover is for one book. Leave out the class list."))


def wrap(paging: Paging) -> Document:
    booklet, volume = paging.booklet, paging.copies[0]
    _, printer = translator(booklet.options), PRINTERS[booklet.options[PRINTER]]
    width, height = paging.binding.size
    back = Box(BLEED_MM, BLEED_MM, BLEED_MM + width, BLEED_MM + height)
    spine = back._replace(left=back.right, right=back.right + printer.spine_mm(paging.page_count))
    front = back._replace(left=spine.right, right=spine.right + width)
    sheet = back.joined(front).grown(BLEED_MM)
    # A letter can overhang its box.
    on_front, on_back = (side.grown(-SAFE_MM - 1) for side in (front, back))
    on_back = on_back._replace(bottom=back.bottom - BARCODE_MM - GAP_MM)
    decor = Decor.suiting(booklet.title, volume.entries, on_front)
    band = sheet._replace(top=_top(on_back, 0.42).bottom, bottom=on_back.bottom)
    blocks = [
        backdrop(sheet, band, ground_for(booklet.title), _("A border")),
        *_front(booklet, volume, decor),
        *_spine(booklet, spine, printer.spine_text_mm(paging.page_count)),
        *_back(paging, decor._replace(area=on_back)),
    ]
    pages = for_the_press([Page(blocks)])
    size = round(sheet.width, 3), round(sheet.height, 3)
    return Document(booklet.title, booklet.options[LANG], size, pages, has_bleed=True)


def _front(booklet: Booklet, volume: Volume, decor: Decor) -> list[Block]:
    _, space, entries = translator(booklet.options), decor.area, volume.entries
    title = _largest(_top(space, 0.28), booklet.title, "title reversed", decor.points(76))
    words: list[Block] = [title]
    if author := booklet.options[AUTHOR]:
        line = space._replace(top=space.bottom - space.height * 0.06)
        words.append(_largest(line, author, "caption reversed", decor.points(24)))
        space = space._replace(bottom=line.top - GAP_MM / 2)
    facts = list(filter(None, [_count(entries, _), _ages(volume, _)]))
    row = space._replace(top=space.bottom - 17 * decor.scale)
    for box, fact in zip(tiles(row, len(facts) or 1, 1, GAP_MM), facts, strict=False):
        text = _largest(box.grown(-2), fact, "caption", decor.points(28))
        words += plate(box, fact), text
    space = space._replace(top=_top(decor.area, 0.28).bottom, bottom=row.top - GAP_MM)
    side = space.width * 0.15
    middle = space._replace(left=space.left + side + GAP_MM, right=space.right - side - GAP_MM)
    scenes = _showing(entries, GROUPS["animals"].members) or _showing(entries, SCENES) or entries
    shown = (
        scenes[len(scenes) // 2].picture(middle.grown(-GAP_MM), solved=False)
        if scenes
        else decor.to_colour(middle.grown(-GAP_MM), _("A picture to colour"))
    )
    left, right = space._replace(right=space.left + side), space._replace(left=space.right - side)
    places = [*tiles(left, 1, 3, GAP_MM), *tiles(right, 1, 3, GAP_MM)]
    return [
        *words,
        *card(middle, shown),
        friends(decor.stories, places, _("A border")),
    ]


def _spine(booklet: Booklet, spine: Box, room_mm: float) -> list[Text]:
    """Title and author, or the title alone, or nothing: the most that can be read there."""
    length, (x, y) = spine.height - 4 * SAFE_MM, spine.centre
    names = [isolated(name) for name in (booklet.title, booklet.options[AUTHOR]) if name]
    for words in " · ".join(names), booklet.title:
        _, above, under = extent(words)
        fitting = room_mm / (1.05 * (above + under) * MM_PER_POINT), length / width_mm(words, 1)
        if (points := min(*fitting, LARGEST_SPINE_POINTS)) >= SMALLEST_SPINE_POINTS:
            # It turns about its box's middle, which is not that of its ink.
            x += (BASELINE - (above - under) / 2 - LINE_HEIGHT / 2) * points * MM_PER_POINT
            half = height_mm(1, points) / 2
            box = Box(x - length / 2, y - half, x + length / 2, y + half)
            return [Text(box, words, "caption reversed spine", points)]
    return []


def _back(paging: Paging, decor: Decor) -> list[Block]:
    booklet, entries, space = paging.booklet, paging.copies[0].entries, decor.area
    _ = translator(booklet.options)
    title = _largest(_top(space, 0.16), booklet.title, "caption reversed", decor.points(36))
    lines = tiles(_top(space, 0.39)._replace(top=_top(space, 0.17).bottom), 1, 4, 0)
    blocks: list[Block] = [title]
    for line, sentence in zip(lines, _blurb(paging, _), strict=False):
        blocks.append(_largest(line, sentence, "under reversed", decor.points(20)))
    space = space._replace(top=space.top + space.height * 0.44, bottom=space.bottom - GAP_MM * 2)
    last = len(entries) - 1
    indexes = sorted({last * step // (SAMPLES - 1) for step in range(SAMPLES)}) if entries else []
    for index, tile in zip(indexes, tiles(space, len(indexes) or 1, 1, GAP_MM), strict=False):
        tile = tile._replace(top=max(tile.top, tile.centre[1] - tile.width * 0.8))
        tile = tile._replace(bottom=2 * space.centre[1] - tile.top)
        inside, entry = tile.grown(-GAP_MM * 0.8), entries[index]
        label = at_bottom(inside, _("Puzzle {number}").format(number=entry.number), "caption", 12)
        shown = entry.picture(inside._replace(bottom=label.box.top), solved=False)
        blocks += *card(tile, shown), label
    return blocks


def _largest(space: Box, text: str, role: str, most: int) -> Text:
    """In the middle of `space`, as large as fits. A word is broken only to stay readable."""
    longest = max(width_mm(word, 1) for word in text.split() or [text])
    points = min(most, max(int(space.width / longest), 2 * SMALLEST_POINTS))
    while (height := height_mm(line_count(text, points, space.width), points)) > space.height:
        points -= 1
    top = space.centre[1] - height / 2
    return Text(space._replace(top=top, bottom=top + height), text, role, points)


def _showing(entries: Sequence[Entry], scenes: Container[str]) -> list[Entry]:
    return [entry for entry in entries if entry.options.values.get("scene") in scenes]


def _top(space: Box, share: float) -> Box:
    return space._replace(bottom=space.top + space.height * share)


def _count(entries: Sequence[Entry], _: Translate) -> str:
    return _("{count} puzzles").format(count=len(entries)) if len(entries) > 1 else ""


def _ages(volume: Volume, _: Translate) -> str:
    """From the levels that the puzzles have. Empty if one has none that tells an age."""
    entries, levels = volume.entries, volume.levels
    if not (levels and all(levels) and all(levels_of(e.options).has_ages for e in entries)):
        return ""
    first, last = (re.findall(r"\d+", LEVEL_AGES[level]) for level in (min(levels), max(levels)))
    if not first:
        return _(LEVEL_AGES[min(levels)])
    if len(last) < 2:
        return _("For ages {first}+").format(first=first[0])
    return _("For ages {first}–{last}").format(first=first[0], last=last[1])


def _blurb(paging: Paging, _: Translate) -> list[str]:
    """Only what is true of this book."""
    volume = paging.copies[0]
    said = {
        _("Pick up a pencil and find the way!"): volume.entries,
        _("The puzzles get harder as you go."): volume.rises,
        _("The answers are at the back."): volume.key.page_count,
        _("There is a certificate at the end."): volume.extent.certificate,
    }
    return [sentence for sentence, is_true in said.items() if is_true]
