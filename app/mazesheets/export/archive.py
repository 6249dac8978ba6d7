"""All the figures of a pack as one ZIP."""

from io import BytesIO
from math import isqrt
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mazesheets.core.progress import DRAWING, counting
from mazesheets.documents.pack import sheets_of
from mazesheets.draw.svg import svg
from mazesheets.export.png import png
from mazesheets.layout.page import Picture
from mazesheets.options.files import FIGURES
from mazesheets.options.look import PIXELS
from mazesheets.options.pages import COUNT
from mazesheets.options.schema import Options
from mazesheets.options.view import ANSWERS, SOLUTION
from mazesheets.puzzles.kind import Kind
from mazesheets.words import N_, Refusal

MOST_PNGS = 60  # the slowest take half a second each
MOST_PIXELS = MOST_PNGS * 2000**2  # as if each were square


def figure_svg(picture: Picture) -> bytes:
    return svg(picture.drawing, picture.description, picture.unit_mm).encode()


def archive(kind: Kind, options: Options, stem: str) -> bytes:
    """Files such as `maze-01.png` and `maze-01-solution.png`, numbered as in the PDF."""
    format, digits, file = options[FIGURES], len(str(options[COUNT])), BytesIO()
    check_pixels(options)
    sheets = sheets_of(kind, options)
    with ZipFile(file, "w") as files, counting(DRAWING, options[COUNT]) as drawn:
        for number, sheet in enumerate(drawn.each(sheets), 1):
            for solved in _views(options):
                picture = sheet.alone(solved)
                content = png(picture, options[PIXELS]) if format == "png" else figure_svg(picture)
                name = f"{stem}-{number:0{digits}}{'-solution' * solved}.{format}"
                # A bare `ZipInfo` has a fixed date, so one link always gives the same bytes.
                entry = ZipInfo(name)
                entry.external_attr = 0o644 << 16
                files.writestr(entry, content, ZIP_DEFLATED)
    return file.getvalue()


def _views(options: Options) -> list[bool]:
    """Whether each picture of a puzzle is solved."""
    return {"none": [options[SOLUTION]], "after": [False, True], "only": [True]}[options[ANSWERS]]


def check_pixels(options: Options) -> None:
    if options[FIGURES] != "png":
        return
    pictures = options[COUNT] * len(_views(options))
    if pictures > MOST_PNGS:
        message = N_("A ZIP holds up to {most} PNG pictures. Ask for fewer mazes, or use SVG.")
        raise Refusal("count", message, most=MOST_PNGS).remedied_by(figures="svg")
    if (options[PIXELS] or 0) > (most := isqrt(MOST_PIXELS // pictures)):
        message = N_("So many pictures can have up to {most} pixels each.")
        raise Refusal("pixels", message, most=most).remedied_by(pixels=most)
