"""A question as the pupil sees it. Solvers read this, and import nothing of the product."""

import re
from fractions import Fraction
from typing import NamedTuple


class Seen(NamedTuple):
    text: str
    shapes: list
    labels: list
    data: dict
    lang: str

    @property
    def numbers(self):
        found = re.findall(r"−?\d+(?:\.\d+|/\d+)?", self.text)
        return [Fraction(each.replace("−", "-")) for each in found]

    def named(self, name):
        return [shape for shape in self.shapes if shape.name == name]
