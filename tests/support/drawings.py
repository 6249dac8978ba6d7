"""A house as children draw it, and as teachers photograph it."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIZE = 800, 600
HOUSE = [(400, 110), (640, 290), (560, 290), (560, 490), (240, 490), (240, 290), (160, 290)]


def sheet(ruling=None, step=(0, 30)):
    """`step` is the distance between rules that run down, and between those that run across."""
    image = Image.new("RGB", SIZE, "#f4f2ec")
    pen = ImageDraw.Draw(image)
    if ruling:
        for y in range(15, 600, step[1]):
            pen.line((0, y, 800, y), ruling, 2)
        for x in range(70, 800, step[0] or 800):
            pen.line((x, 0, x, 600), ruling if step[0] else "#e08888", 2)
    return image


def solid(paper=None, ink="#223"):
    image = paper or sheet()
    ImageDraw.Draw(image).polygon(HOUSE, ink)
    return image


def outlined(paper=None, ink="#222", width=4, gap=0, seed=1):
    """By a shaky hand, which leaves three gaps of about `gap` pixels, and adds a window."""
    image, random = paper or sheet(), Random(seed)
    points = [
        (x + random.uniform(-2, 2), y + random.uniform(-2, 2))
        for start, end in pairwise([*HOUSE, HOUSE[0]])
        for x, y in np.linspace(start, end, round(np.hypot(*np.subtract(end, start)) / 8))
    ]
    gaps, pen = random.sample(range(len(points)), 3), ImageDraw.Draw(image)
    for index, stroke in enumerate(pairwise(points)):
        if not any(0 <= index - first < gap / 8 for first in gaps):
            pen.line(stroke, ink, width)
    pen.rectangle((300, 320, 370, 390), outline=ink, width=width)
    return image


def on_desk(image, colour, degrees=8, scale=0.72, grain=6):
    desk = np.random.default_rng(1).normal(0, grain, (SIZE[1], 1, 1))
    desk = Image.fromarray((Image.new("RGB", SIZE, colour) + desk).clip(0, 255).astype(np.uint8))
    paper = image.convert("RGBA").resize([round(side * scale) for side in SIZE])
    paper = paper.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    desk.paste(paper, ((800 - paper.width) // 2, (600 - paper.height) // 2), paper)
    return desk


def shaded(image, blur, light=130, shadow=((500, -99), (900, -99), (900, 700), (330, 700))):
    lamp = Image.new("L", SIZE, 255)
    ImageDraw.Draw(lamp).polygon(shadow, light)
    return ImageChops.multiply(image, lamp.filter(ImageFilter.GaussianBlur(blur)).convert("RGB"))


def photographed(image):
    noise = np.random.default_rng(1).normal(0, 3, (*image.size[::-1], 1))
    blurred = image.filter(ImageFilter.GaussianBlur(0.7))
    return Image.fromarray((blurred + noise).clip(0, 255).astype(np.uint8))
