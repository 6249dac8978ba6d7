"""Reading a PDF as a printer would. Lengths are in mm from the page's top left."""

from ctypes import c_float, c_int, create_string_buffer
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops

MM_PER_POINT = 25.4 / 72
ENLARGED = 1.1  # Source Sans is set this much over the size that is asked for
DARK = 110  # darker than the solution's grey


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def pages(content):
    return list(pypdfium2.PdfDocument(content))


def links_in(content):
    found, address = [], create_string_buffer(10_000)
    for page in pages(content):
        position, link = c_int(), pypdfium2.raw.FPDF_LINK()
        while pypdfium2.raw.FPDFLink_Enumerate(page, position, link):
            action = pypdfium2.raw.FPDFLink_GetAction(link)
            if pypdfium2.raw.FPDFAction_GetURIPath(page.pdf, action, address, len(address)):
                found.append(address.value.decode())
    return found


def page_size(page):
    return tuple(points * MM_PER_POINT for points in page.get_size())


def page_text(page):
    return " ".join(page.get_textpage().get_text_range().split())


def rasterise(page, pixels_per_mm=6):
    return page.render(scale=pixels_per_mm * MM_PER_POINT).to_pil().convert("RGB")


def ink_box(page):
    ink = ImageChops.invert(rasterise(page, 5)).getbbox()
    return Rect(*(pixels / 5 for pixels in ink))


def ink_margin(page):
    """From the ink to the nearest edge."""
    (width, height), ink = page_size(page), ink_box(page)
    return min(ink.left, ink.top, width - ink.right, height - ink.bottom)


def _rect(page, item):
    left, bottom, right, top = (points * MM_PER_POINT for points in item.get_bounds())
    height = page_size(page)[1]
    return Rect(left, height - top, right, height - bottom)


def text_boxes(page):
    """The ink of each run of letters."""
    runs = [_rect(page, run) for run in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    return [run for run in runs if run.right > run.left and run.bottom > run.top]


def font_points(text):
    """The size of a run of letters."""
    pypdfium2.raw.FPDFTextObj_GetFontSize(text, size := c_float())
    is_enlarged = "Source-Sans" in text.get_font().get_base_name()
    return size.value * abs(text.get_matrix().a) / (ENLARGED if is_enlarged else 1)


def paths(page):
    return list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))


def maze_box(page):
    """The middle of the outer walls, on a page with one square-celled maze."""
    walls = max(filter(is_unfilled, paths(page)), key=lambda path: _area(_rect(page, path)))
    matrix, height = walls.get_matrix(), page_size(page)[1]
    xs, ys = zip(*(matrix.on_point(*point) for point in points_of(walls)), strict=True)
    left, bottom, right, top = (v * MM_PER_POINT for v in (min(xs), min(ys), max(xs), max(ys)))
    return Rect(left, height - top, right, height - bottom)


def is_unfilled(path):
    fill, stroke = c_int(), c_int()
    pypdfium2.raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return not fill.value


def _area(rect):
    return (rect.right - rect.left) * (rect.bottom - rect.top)


def points_of(path):
    x, y = c_float(), c_float()
    for index in range(pypdfium2.raw.FPDFPath_CountSegments(path)):
        segment = pypdfium2.raw.FPDFPath_GetPathSegment(path, index)
        pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
        yield x.value, y.value


class PrintedMaze:
    """A square-celled maze, read back from the pixels of its page."""

    def __init__(self, page, width, height, pixels_per_mm=8):
        self.width, self.height, self.box = width, height, maze_box(page)
        self._image, self._paper = rasterise(page, pixels_per_mm), page_size(page)

    def colour(self, column, row):
        """At a place in cells, where 0,0 is the middle of the top left one."""
        x = self.box.left + (column + 0.5) / self.width * (self.box.right - self.box.left)
        y = self.box.top + (row + 0.5) / self.height * (self.box.bottom - self.box.top)
        (across, down), (width, height) = self._image.size, self._paper
        return self._image.getpixel((int(x / width * across), int(y / height * down)))

    def is_dark(self, column, row):
        return max(self.colour(column, row)) < DARK

    def _neighbours(self):
        for cell in range(self.width * self.height):
            row, column = divmod(cell, self.width)
            if column + 1 < self.width:
                yield [cell, cell + 1], (column + 0.5, row)
            if row + 1 < self.height:
                yield [cell, cell + self.width], (column, row + 0.5)

    def passages(self):
        return [pair for pair, between in self._neighbours() if not self.is_dark(*between)]

    def route(self):
        """The passages that a line is drawn through."""
        return [
            pair
            for pair, between in self._neighbours()
            if not self.is_dark(*between) and self.colour(*between) != (255, 255, 255)
        ]

    def marked_cells(self):
        cells = range(self.width * self.height)
        return [cell for cell in cells if self.is_dark(cell % self.width, cell // self.width)]

    def border_gaps(self):
        across = [(x, y) for x in range(self.width) for y in (-0.5, self.height - 0.5)]
        down = [(x, y) for y in range(self.height) for x in (-0.5, self.width - 0.5)]
        return [place for place in across + down if not self.is_dark(*place)]
