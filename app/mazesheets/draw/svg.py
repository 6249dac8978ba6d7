"""A drawing as SVG."""

from functools import lru_cache
from math import nan

import svgwrite

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import (
    HALF_CAP_HEIGHT,
    Drawing,
    Path,
    Shape,
    ink_on,
    short_number,
)
from mazesheets.draw.ligatures import may_be_joined, spelled_out

PX_PER_MM = 96 / 25.4
PEN = {"fill": "none", "stroke-linecap": "round", "stroke-linejoin": "round"}
_LABEL_STYLE = {
    "text_anchor": "middle",
    "font_family": "Source Sans Pro, Noto Sans, STIX Two Math, sans-serif",
}


def svg(drawing: Drawing, title: str, unit_mm: float, name: str = "") -> str:
    """An SVG that stands alone or inside HTML, where `svg_again` can repeat it by its `name`."""
    frame = drawing.frame
    size = [round(length * unit_mm * PX_PER_MM) for length in (frame.width, frame.height)]
    view = " ".join(map(short_number, (frame.left, frame.top, frame.width, frame.height)))
    document = svgwrite.Drawing(size=size, viewBox=view, role="img", debug=False)
    document.update(PEN)
    if name:
        document["id"] = name
    document.set_desc(title=title)
    # Without a background, black walls would vanish in a dark viewer.
    for shape in drawing.on_its_paper().shapes:
        document.add(path_element(shape))
    if drawing.labels:
        # Fonts are hinted, and so distorted, at a size of less than one unit.
        style = _LABEL_STYLE | {"fill": ink_on(drawing.paper)}
        labels = document.add(document.g(class_="labels", transform="scale(0.01)", **style))
        for (x, y), text, font_size in drawing.labels:
            at = short_number(100 * x), short_number(100 * (y + HALF_CAP_HEIGHT * font_size))
            label = text_element(text, insert=at, font_size=short_number(100 * font_size))
            if not text.isascii():  # it runs the way of its first letter, as in the PDF
                label["unicode-bidi"] = "plaintext"
            labels.add(label)
    return str(document.tostring())


def path_element(shape: Shape) -> svgwrite.path.Path:
    """For a parent that has the attributes in `PEN`."""
    element = svgwrite.path.Path(d=_path_data(shape.path), class_=shape.name, debug=False)
    if shape.fill:
        element.fill(shape.fill)
    if shape.has_holes:
        element.fill(rule="evenodd")
    if shape.stroke:
        element.stroke(shape.stroke, width=short_number(shape.width))
    return element


def text_element(text: str, **attributes: object) -> svgwrite.text.Text:
    element = svgwrite.text.Text(text := spelled_out(text), debug=False, **attributes)
    if may_be_joined(text):
        # Any spacing turns ligatures off, also in viewers that ignore the CSS for font features.
        element["letter-spacing"] = "0.02"
    return element


def svg_again(frame: Box, name: str) -> str:
    """In a few bytes, a drawing that is already in the same HTML."""
    x, y, width, height = map(short_number, (frame.left, frame.top, frame.width, frame.height))
    again = f'<use href="#{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>'
    return f'<svg viewBox="{x} {y} {width} {height}" aria-hidden="true">{again}</svg>'


class _Numbers(dict[float, str]):
    """A cache of formatted coordinates, twice as fast as `lru_cache`."""

    def __missing__(self, value: float) -> str:
        self[value] = text = short_number(value)
        return text


def _path_data(path: Path) -> str:
    """Steps along an axis are relative, and so short; the rest absolute, so no error adds up."""
    parts, numbers = [], _Numbers()
    x = y = nan
    for verb, values in path:
        if len(values) != 2:
            parts.append(
                _arc(*values) if verb == "A" else verb + " ".join(map(short_number, values))
            )
            x = y = nan
            continue
        next_x, next_y = values
        dx, dy = next_x - x, next_y - y
        x, y = next_x, next_y
        if (dx and dy and verb == "L") or dx % 0.5 or dy % 0.5:
            parts.append(f"{verb}{numbers[x]} {numbers[y]}")
        else:
            parts.append(_short_step(verb, dx, dy))
    return "".join(parts)


def _arc(radius: float, x: float, y: float) -> str:
    r = short_number(abs(radius))
    return f"A{r} {r} 0 0 {radius > 0:d} {short_number(x)} {short_number(y)}"


@lru_cache(maxsize=4096)
def _short_step(verb: str, dx: float, dy: float) -> str:
    if verb == "M":
        return f"m{short_number(dx)} {short_number(dy)}"
    return f"h{short_number(dx)}" if dx else f"v{short_number(dy)}"
