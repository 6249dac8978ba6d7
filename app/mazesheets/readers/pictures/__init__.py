"""From a silhouette, a drawing or a photo of one to a mask.

The imaging libraries are slow to load, so they are imported only when a picture is read.
"""

from io import BytesIO

from mazesheets.core.masks.packing import pack
from mazesheets.options.mask import CELLS, CROP, INVERT, WHOLE
from mazesheets.options.schema import Options
from mazesheets.options.shape_values import Packed
from mazesheets.words import N_, TooLarge

MOST_BYTES = Packed.most_bytes


def too_large() -> TooLarge:
    return TooLarge("file", N_("A picture can be up to 10 MB and 50 megapixels."))


def mask_of(content: bytes, options: Options) -> str:
    from mazesheets.readers.pictures.cells import check_decisions, in_cells
    from mazesheets.readers.pictures.ink import ink_of
    from mazesheets.readers.pictures.opening import opened
    from mazesheets.readers.pictures.outlines import filled

    figure = filled(ink_of(opened(content, options[CROP] or WHOLE)))
    bitmap = in_cells(figure, options[CELLS])
    bitmap = bitmap.inverted() if options[INVERT] else bitmap
    check_decisions(bitmap)
    return pack(bitmap)


def preview_of(content: bytes) -> bytes:
    """The picture that `crop` is measured on, in a format that every browser shows."""
    from mazesheets.readers.pictures.opening import opened

    opened(content).save(file := BytesIO(), "WEBP")
    return file.getvalue()
