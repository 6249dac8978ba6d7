"""A measured figure beside its target."""

from math import inf
from typing import NamedTuple


class Result(NamedTuple):
    name: str
    figure: float
    unit: str
    detail: str = ""
    least: float = -inf
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.figure <= self.most

    def __str__(self) -> str:
        bounds = {"at least": self.least, "at most": self.most}.items()
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if abs(bound) != inf)
        verdict = "met" if self.met else "MISSED"
        measured = f"{self.figure:7.2f} {self.unit}"
        return f"  {self.name:42}{measured:21}{verdict:8}{target:13} {self.detail}"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def ratio(name: str, seconds: float, other: float, **bounds: float) -> Result:
    return Result(name, seconds / other, "times", f"{ms(seconds)} against {ms(other)}", **bounds)
