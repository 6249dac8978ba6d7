"""A drawing in white on black."""

from functools import lru_cache

from mazesheets.draw.drawing import BLACK, Drawing

QUIET_ZONE = 2  # in a QR code's squares


def negative(drawing: Drawing) -> Drawing:
    if drawing.is_scanned:  # not every camera reads a code in negative, so it gets a white patch
        return drawing._replace(frame=drawing.frame.grown(QUIET_ZONE)).on_its_paper()
    shapes = [
        shape._replace(fill=_turned(shape.fill), stroke=_turned(shape.stroke))
        for shape in drawing.shapes
    ]
    return drawing._replace(shapes=shapes, paper=BLACK)


@lru_cache(maxsize=256)
def _turned(colour: str | None) -> str | None:
    """Light for dark, with the same hue."""
    if colour is None:
        return None
    channels = bytes.fromhex(colour[1:])
    shift = 255 - max(channels) - min(channels)
    return "#" + bytes(channel + shift for channel in channels).hex()
