"""One lopsided figure, saved as people save pictures."""

from io import BytesIO

from PIL import Image, ImageDraw


def letter_l(ink="black", paper="white", mode="RGB", margin=60):
    image = Image.new(mode, (240 + 2 * margin, 360 + 2 * margin), paper)
    for right, top in ((119, 0), (239, 240)):
        box = margin, margin + top, margin + right, margin + 359
        ImageDraw.Draw(image).rectangle(box, ink)
    return image


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()
