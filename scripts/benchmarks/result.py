"""A measured figure beside its target."""

from math import inf
from typing import NamedTuple


class Result(NamedTuple):
    name: str
    figure: float
    unit: str
    detail: str
    least: float = -inf
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.figure <= self.most

    def __str__(self) -> str:
        target = f"at most {self.most:g}" if self.least == -inf else f"at least {self.least:g}"
        verdict = "met" if self.met else "MISSED"
        measured = f"{self.figure:7.2f} {self.unit}"
        return f"  {self.name:42}{measured:21}{target:13}{verdict:8}{self.detail}"
