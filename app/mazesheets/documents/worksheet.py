"""The words around the figures on one page: name and date, title, instructions, captions, codes."""

from collections.abc import Sequence
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.figure import NARROWEST_CORRIDOR_MM
from mazesheets.draw.qr import qr_code
from mazesheets.layout.border import Border
from mazesheets.layout.item import Item
from mazesheets.layout.listing import beside, by_the_sheet
from mazesheets.layout.page import Block, Page, Picture, Text, scale_to_fit
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import at_bottom, at_top, below, isolated, tiles
from mazesheets.layout.working import squared
from mazesheets.options.look import LARGE_POINTS, LARGE_PRINT
from mazesheets.options.pages import DATE_LINE, FOOTER, NAME_LINE, QR
from mazesheets.options.paper import PAPER, PAPERS, translator
from mazesheets.options.story import framing_story
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.puzzle import Drawable, Entry
from mazesheets.words import N_, Refusal, Translate

FOOTER_POINTS = 8
THUMBNAIL_POINTS = 9
GAP_MM = 3
GUTTER_MM = 6
QR_MM = 16
WORKING_SHARES = (0.33, 1.05), (0.22, 1)  # of the space, each with the fit that it must leave
LEAST_WORKING_MM = 40


class Slot(NamedTuple):
    """The space for a figure, and the blocks before and after it."""

    entry: Entry
    head: Sequence[Block]
    space: Box
    foot: Sequence[Block]

    @property
    def figure(self) -> Drawable:
        return self.entry.puzzle.figure

    @property
    def unit_mm(self) -> float:
        return scale_to_fit(self.figure.frame, self.space)

    def least_unit_mm(self, solved: bool) -> float:
        """A book has no hairlines, so its answers cannot be as fine as others'."""
        figure, least = self.figure, self.figure.least_unit_mm(solved)
        if not PAPERS[self.entry.options[PAPER]].is_trim:
            return least
        ample = min(NARROWEST_CORRIDOR_MM / figure.corridor, figure.least_unit_mm(solved=False))
        return max(least, ample)

    def filled(self, is_key: bool) -> "Slot":
        return self._replace(entry=self.entry.within(self.space, is_key))


class Plan(NamedTuple):
    """A page whose figures are not drawn yet. Drawing is slow, so layouts are compared first."""

    head: Sequence[Block]
    slots: Sequence[Slot]
    overleaf: Sequence[
        Page
    ] = ()  # a list, or room for working, that would have left its figure too small
    border: Border | None = None

    @property
    def corridor_mm(self) -> float:
        return min(slot.unit_mm * slot.figure.corridor for slot in self.slots)

    def fit(self, solved: bool) -> float:
        """Its figures' scale over the least that they need: under 1, they are too small."""
        return min(slot.unit_mm / slot.least_unit_mm(solved) for slot in self.slots)

    def pages(self, solved: bool) -> list[Page]:
        blocks = [*(self.border.blocks() if self.border else ()), *self.head]
        for slot in self.slots:
            blocks += *slot.head, slot.entry.picture(slot.space, solved), *slot.foot
        return [Page(blocks), *self.overleaf]


def puzzle_plan(entries: Sequence[Entry], per_page: int, area: Box, site: Site) -> Plan:
    """Rather than leave a figure too small, a footer's address goes, then a level's large print."""
    options, plan = entries[0].options, _bordered_page(entries, per_page, area, site)
    if site.public_url and not options[QR] and plan.fit(solved=False) < 1:
        return puzzle_plan(entries, per_page, area, Site(site.root))
    is_presumed = options[LARGE_PRINT] and LARGE_PRINT.name not in options.given
    if is_presumed and plan.fit(solved=False) < 1:
        plain = [each._replace(options=each.options.patched(large_print=False)) for each in entries]
        return _bordered_page(plain, per_page, area, site)
    return plan


def _bordered_page(entries: Sequence[Entry], per_page: int, area: Box, site: Site) -> Plan:
    """A story's scenery gives way if it would leave a figure too small, or cost a page."""
    options = entries[0].options
    if not (story := framing_story(options)):
        return _puzzle_page(entries, per_page, area, site)
    sentence = translator(options)(story.sentence)
    borders = [Border(story, sentence, area, has_scenery) for has_scenery in (True, False)]
    plans = (_puzzle_page(entries, per_page, b.inside, site)._replace(border=b) for b in borders)
    return max(plans, key=lambda plan: (min(plan.fit(solved=False), 1), not plan.overleaf))


def _puzzle_page(entries: Sequence[Entry], per_page: int, area: Box, site: Site) -> Plan:
    first, _ = entries[0], translator(entries[0].options)
    if per_page == 1:
        head = _heading(first, area, first.heading, first.instructions)
        return _whole_page(head, first, area, site, is_key=False)
    alike = all(entry.instructions == first.instructions for entry in entries)
    instructions = (
        first.instructions if alike else first.with_essentials(_("Find the way through each maze."))
    )
    # In a class set each maze has its pupil's name above it, so the page needs no line for one.
    head = (_titles if first.name else _heading)(first, area, _shared_title(entries), instructions)
    return _shared_page(head, entries, per_page, area, site, is_key=False)


def answer_plan(entries: Sequence[Entry], per_page: int, area: Box, site: Site) -> Plan:
    first, _ = entries[0], translator(entries[0].options)
    if per_page == 1:
        heading = _("Answer: {title}").format(title=isolated(first.name or first.heading))
        title = at_top(area, heading, "title", 20, least=15)._replace(
            bookmark=first.cited or heading
        )
        return _whole_page([title], first, area, site, is_key=True)
    heading = _("Answers: {title}").format(title=isolated(_shared_title(entries)))
    title = at_top(area, heading, "title", 20, least=15)
    return _shared_page([title], entries, per_page, area, site, is_key=True)


def _shared_title(entries: Sequence[Entry]) -> str:
    first, _ = entries[0], translator(entries[0].options)
    return first.title if all(entry.title == first.title for entry in entries) else _("Mazes")


def name_and_date(area: Box, _: Translate, pupil: str = "", points: float = 12) -> list[Text]:
    writing = area._replace(top=area.top + 2)
    split = area.left + area.width * 0.66
    left, right = writing._replace(right=split - GUTTER_MM), writing._replace(left=split)
    if pupil:
        name = at_top(left, pupil, "blank pupil", points + 4)._replace(bookmark=pupil)
    else:
        name = at_top(left, _("Name"), "blank", points)
    return [name, at_bottom(right._replace(bottom=name.box.bottom), _("Date"), "blank", points)]


def _heading(entry: Entry, area: Box, title: str, instructions: str) -> list[Text]:
    lines = _lines_to_fill(entry, area)
    space = below(area, lines[0], GAP_MM) if lines else area
    first, second = _titles(entry, space, title, instructions)
    return [*lines, first._replace(bookmark="" if entry.name else title), second]


def _lines_to_fill(entry: Entry, area: Box) -> list[Text]:
    options = entry.options
    points = LARGE_POINTS if options[LARGE_PRINT] else 12
    name, date = name_and_date(area, translator(options), entry.name, points)
    lines = [date] if options[DATE_LINE] else []
    if options[NAME_LINE]:
        return [name, *lines]
    # A pupil's name stays without its line, or nobody would know whose sheet it is.
    return [name._replace(role="pupil"), *lines] if entry.name else lines


def _titles(entry: Entry, space: Box, title: str, instructions: str) -> list[Text]:
    large = entry.options[LARGE_PRINT]
    first = at_top(space, title, "title", 30 if large else 24, least=20 if large else 15)
    sizes = (18, 18) if large else (13, 12)
    return [first, at_top(below(space, first), instructions, "instructions", *sizes, lines=2)]


def _whole_page(head: list[Text], entry: Entry, area: Box, site: Site, is_key: bool) -> Plan:
    if is_key or entry.options[SOLUTION]:
        if entry.puzzle.explained:
            words = entry.explained.puzzle.instructions
            legend = [at_top(below(area, head[-1]), words, "instructions", 12)] if is_key else []
            plan = _figure_and_list([*head, *legend], entry.explained, area, site, is_key)
            if plan.fit(solved=True) >= 1:
                return plan
    elif entry.puzzle.has_working:
        return _figure_and_working(head, entry, area, site)
    return _figure_and_list(head, entry, area, site, is_key)


def _figure_and_working(head: list[Text], entry: Entry, area: Box, site: Site) -> Plan:
    """On one page if the figure can spare the room. Large print needs all of it."""
    _, plan = translator(entry.options), _figure_and_list(head, entry, area, site, is_key=False)
    [whole], words = plan.slots, _("Working")
    for share, least_fit in () if entry.options[LARGE_PRINT] else WORKING_SHARES:
        space = whole.space
        band = space._replace(top=space.bottom - max(share * space.height, LEAST_WORKING_MM))
        label = at_top(band, words, "item", 12)
        foot = [label, squared(below(band, label), words), *whole.foot]
        slot = whole._replace(space=space._replace(bottom=band.top - 1), foot=foot)
        if (shared := plan._replace(slots=[slot.filled(False)])).fit(solved=False) >= least_fit:
            return shared
    top, rest = _own_page(entry, _("Working: {title}"), area, site, is_key=False)
    return plan._replace(overleaf=[Page([*top, squared(rest.space, words), *rest.foot])])


def _figure_and_list(head: list[Text], entry: Entry, area: Box, site: Site, is_key: bool) -> Plan:
    # Classmates see each other's sheets, so a pupil's does not tell its level.
    description = [] if entry.name else entry.puzzle.details
    bare = _slot(entry, [], below(area, head[-1], GAP_MM), description, site, invites=not is_key)
    plan = Plan(head, [_with_list(bare, is_key).filled(is_key)])
    items, points = _list_of(entry, is_key)
    if not items or plan.fit(solved=False) >= 1:
        return plan
    _ = translator(entry.options)
    words = (
        _("The answers are on the next page.")
        if is_key
        else _("The questions are on the next page.")
    )
    pointer = at_bottom(bare.space, words, "under", points)
    slot = bare._replace(
        space=bare.space._replace(bottom=pointer.box.top), foot=[pointer, *bare.foot]
    )
    return Plan(head, [slot.filled(is_key)], _list_pages(entry, area, site, is_key))


def _list_pages(entry: Entry, area: Box, site: Site, is_key: bool) -> list[Page]:
    _, (items, points) = translator(entry.options), _list_of(entry, is_key)
    heading = _("Answers: {title}") if is_key else _("Questions: {title}")
    top, rest = _own_page(entry, heading, area, site, is_key)
    return [Page([*top, *blocks, *rest.foot]) for blocks in by_the_sheet(rest.space, items, points)]


def _own_page(
    entry: Entry, heading: str, area: Box, site: Site, is_key: bool
) -> tuple[list[Text], Slot]:
    """It says whose it is and has the code, in case it comes apart from its figure."""
    lines = [] if is_key else [text._replace(bookmark="") for text in _lines_to_fill(entry, area)]
    whose = entry.name if is_key and entry.name else entry.heading
    space = below(area, lines[0], GAP_MM) if lines else area
    title = at_top(space, heading.format(title=isolated(whose)), "title", 20, least=15)
    return [*lines, title], _slot(entry, [], below(area, title, GAP_MM), [], site, invites=False)


def _shared_page(
    head: list[Text], entries: Sequence[Entry], per_page: int, area: Box, site: Site, is_key: bool
) -> Plan:
    def fill(entry: Entry, tile: Box) -> Slot:
        caption = at_top(tile, entry.label, "caption", 12, least=8)
        caption = caption._replace(bookmark=entry.name or entry.heading)
        bare = _slot(entry, [caption], below(tile, caption, 1), [], site, invites=not is_key)
        return (_with_answers(bare) if is_key else _with_list(bare, is_key)).filled(is_key)

    def slot(entry: Entry, tile: Box) -> Slot:
        """The caption and the code stay close to a figure that is lower than its tile."""
        whole = fill(entry, tile)
        space, frame = whole.space, whole.figure.frame
        if entry.puzzle.listing.unsolved and not is_key:
            return whole  # a list at its side may need all the height
        spare = (space.height - frame.height * scale_to_fit(frame, space)) / 2
        return fill(entry, tile._replace(top=tile.top + spare, bottom=tile.bottom - spare))

    # The captions are bookmarked under the page's title.
    head = [text._replace(bookmark=text.text) if text.role == "title" else text for text in head]
    space = below(area, head[-1], GAP_MM)
    plans = [
        Plan(head, list(map(slot, entries, tiles(space, columns, per_page // columns, GUTTER_MM))))
        for columns in range(1, 4)
        if per_page % columns == 0 and per_page // columns <= 3
    ]
    return max(plans, key=lambda plan: (plan.fit(solved=is_key) >= 1, plan.corridor_mm))


def _list_of(entry: Entry, is_key: bool) -> tuple[Sequence[Item], float]:
    """Its items, and their size in points."""
    items = entry.puzzle.listing.items(is_key or entry.options[SOLUTION])
    return items, LARGE_POINTS if entry.options[LARGE_PRINT] and not is_key else 12


def _with_list(slot: Slot, is_key: bool) -> Slot:
    items, points = _list_of(slot.entry, is_key)
    room = slot.space._replace(bottom=slot.space.bottom - GAP_MM / 2) if items else slot.space
    space, texts = beside(slot.figure.frame, room, items, points)
    return slot._replace(space=space, foot=[*texts, *slot.foot])


def _with_answers(thumbnail: Slot) -> Slot:
    listing = thumbnail.entry.puzzle.listing
    if not listing.answers:
        return thumbnail
    line = listing.answers_under(thumbnail.space, THUMBNAIL_POINTS)
    space = thumbnail.space._replace(bottom=line.box.top - 1)
    return thumbnail._replace(space=space, foot=[line, *thumbnail.foot])


def _slot(
    entry: Entry, head: list[Text], space: Box, words: Sequence[str], site: Site, invites: bool
) -> Slot:
    """If it `invites` a pupil to play, its foot has the address, and may have a QR code."""
    with_qr = invites and entry.options[QR]
    if entry.link is None:
        if with_qr:
            raise Refusal("qr", N_("A QR code would give away the hidden names.")).remedied_by(
                qr=None
            )
        return Slot(entry, head, space, [])
    _, address = translator(entry.options), site.address(entry.link)
    link = "" if entry.code else address
    if entry.code:
        words = [*words, _("Code {code}").format(code=entry.code)]
        if invites and address and not PAPERS[entry.options[PAPER]].is_trim:  # a book outlives it
            words += [_("Play at {address}").format(address=site.typed("/play"))]
    elif link:
        words = [*words, _("Open this maze online")]
    line = space._replace(right=space.right - QR_MM - GAP_MM) if with_qr else space
    role = "footer under" if head else "footer"
    footer = at_bottom(line, " · ".join(words), role, FOOTER_POINTS)._replace(link=link)
    foot: list[Block] = [footer] if entry.options[FOOTER] and words else []
    if with_qr and not entry.code:
        raise Refusal("qr", N_("These settings are too long for a QR code. The PDF has a link."))
    if with_qr:
        corner = space._replace(left=space.right - QR_MM, top=space.bottom - QR_MM)
        foot.append(Picture(corner, qr_code(address), _("QR code that opens the puzzle")))
    if not foot:
        return Slot(entry, head, space, [])
    bottom = min(block.box.top for block in foot) - (GAP_MM if with_qr else 1)
    return Slot(entry, head, space._replace(bottom=bottom), foot)
