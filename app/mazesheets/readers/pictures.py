"""From a picture of a silhouette to a mask."""

from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFile, ImageOps, ImageStat

from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack
from mazesheets.options.mask import CELLS, INVERT
from mazesheets.options.schema import Options
from mazesheets.options.shape_values import FEWEST_MASK_CELLS, Packed
from mazesheets.words import N_, Refusal, TooLarge

MOST_BYTES = Packed.most_bytes
MOST_PIXELS = 50_000_000
WORKING_SIDE = 800  # in pixels: plenty for a mask of a hundred cells
MARGIN = 2  # in cells: room to paint in, and a frame when the mask is inverted
LEAST_CONTRAST = 40  # of 255; paper and JPEG noise stay under it
PAPER = 225  # and any grey from here up


class _WholeFile(BytesIO):
    """Makes a truncated picture fail even where the host program tells Pillow to accept one."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        if size and not data and ImageFile.LOAD_TRUNCATED_IMAGES:
            raise OSError("the picture is truncated")
        return data


def too_large() -> TooLarge:
    return TooLarge("file", N_("A picture can be up to 10 MB and 50 megapixels."))


def mask_of(content: bytes, options: Options) -> str:
    bitmap = _in_cells(_figure(_opened(content)), options[CELLS])
    return pack(bitmap.inverted() if options[INVERT] else bitmap)


def _opened(content: bytes) -> Image.Image:
    """The picture turned upright, scaled down and converted to RGBA."""
    if len(content) > MOST_BYTES:
        raise too_large()
    try:
        image: Image.Image = Image.open(_WholeFile(content), formats=("PNG", "JPEG", "WEBP"))
        if image.width * image.height > MOST_PIXELS:  # so far only its header has been read
            raise Image.DecompressionBombError
        image.draft(None, (WORKING_SIDE, WORKING_SIDE))
        if image.mode == "I;16":  # converting would clip its greys, not scale them
            image = image.point(lambda grey: grey / 256)
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BOX)
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, SyntaxError, ValueError):
        message = N_("This file cannot be read as a picture. Use PNG, JPEG or WebP.")
        raise Refusal("file", message) from None


def _figure(image: Image.Image) -> Image.Image:
    """White where there is something, and black for the background."""
    opaque = _above(image.getchannel("A"), 127)
    if ImageStat.Stat(opaque).mean[0] < 0.95 * 255:  # more than rounded corners are transparent
        figure = opaque
    else:
        colours = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        figure = _unlike_background(colours.convert("RGB"))
    if not figure.getbbox():
        message = N_("This picture is blank or all one colour. Use a shape on a plain background.")
        raise Refusal("file", message)
    return figure


def _unlike_background(image: Image.Image) -> Image.Image:
    edge = Image.new("L", image.size)
    ImageDraw.Draw(edge).rectangle((0, 0, image.width - 1, image.height - 1), outline=255)
    # A tightly cropped figure can take up most of the edge, so some white there is enough.
    paper = ImageChops.darker(edge, _above(image.convert("L"), PAPER))
    on_paper = 4 * _area(paper) > _area(edge)
    background = tuple(ImageStat.Stat(image, paper if on_paper else edge).median)
    red, green, blue = ImageChops.difference(
        image, Image.new("RGB", image.size, background)
    ).split()
    contrast = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    strongest = ImageStat.Stat(contrast).extrema[0][1]
    return _above(contrast, max(LEAST_CONTRAST, strongest // 3))


def _in_cells(figure: Image.Image, cells: int) -> Bitmap:
    """Cropped to what is solid, so that a stray speck does not shrink the rest."""
    step = max(max(figure.size) // 100, 1)
    left, top, right, bottom = _above(figure.reduce(step), 127).getbbox() or (0, 0, 1, 1)
    solid = figure.crop((left * step, top * step, right * step, bottom * step))
    size = (max(round(side * (cells - 2 * MARGIN) / max(solid.size)), 1) for side in solid.size)
    small = solid.resize((next(size), next(size)), Image.Resampling.BOX)
    framed = ImageOps.expand(_above(small, 110), MARGIN)
    if _area(framed) < max(FEWEST_MASK_CELLS, small.width * small.height / 20):
        message = N_("The lines in this picture are too thin. Use a shape that is filled in.")
        raise Refusal("file", message)
    pixels, width = framed.tobytes(), framed.width
    return Bitmap.of(pixels[first : first + width] for first in range(0, len(pixels), width))


def _above(image: Image.Image, level: int) -> Image.Image:
    return image.point(lambda grey: 255 * (grey > level))


def _area(image: Image.Image) -> int:
    return sum(image.histogram()[1:])
