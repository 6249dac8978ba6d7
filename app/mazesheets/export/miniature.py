"""A sheet's first page as a small picture. It needs no typesetter, so its lines break roughly."""

from mazesheets.draw.svg import PX_PER_MM, svg
from mazesheets.export.formats import document
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Picture, Text
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import BASELINE, LINE_HEIGHT, MM_PER_POINT, width_mm
from mazesheets.options.schema import Options
from mazesheets.templating import templates


def miniature(kind_name: str, options: Options) -> bytes:
    whole = document(KINDS[kind_name], options, Site())
    blocks = whole.pages[0].blocks
    pictures = [
        (each.box, svg(each.drawing, each.description, each.unit_mm))
        for each in blocks
        if isinstance(each, Picture)
    ]
    texts = [(each, _lines(each)) for each in blocks if isinstance(each, Text)]
    template = templates(whole.lang).get_template("sheets/miniature.svg")
    drawn = template.render(
        size=whole.size, pictures=pictures, texts=texts, mm_per_px=1 / PX_PER_MM, pt=MM_PER_POINT
    )
    return drawn.encode()


def _lines(block: Text) -> list[tuple[float, str]]:
    """Each with its baseline."""
    lines: list[str] = []
    for word in block.text.split(" "):
        if lines and width_mm(f"{lines[-1]} {word}", block.points) <= block.box.width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    em = block.points * MM_PER_POINT
    return [(block.box.top + em * (BASELINE + n * LINE_HEIGHT), s) for n, s in enumerate(lines)]
