"""Finding the maths in a line: fractions with a fraction slash, roots, and LaTeX."""

import re
from collections.abc import Iterator
from functools import lru_cache

from mazesheets.draw.latex import LATEX
from mazesheets.layout.maths.setting import Setting, fraction, root, row, run, typeset

_INDICES = {"√": "", "∛": "³", "∜": "⁴"}
_TERM = r"(?:\([^()]*\)|(?:\d[.,](?=\d)|[0-9A-Za-zπ□⁰¹²³⁴-⁹⁻ⁿ])+|\?)"
MATHS = re.compile(
    rf"{LATEX.pattern}"
    rf"|(?:(?<=\d)(?P<mixed>[ \u00a0])(?=[\d?]+⁄))?(?P<top>[√∛∜]?{_TERM})⁄(?P<bottom>[√∛∜]?{_TERM})"
    rf"|(?P<sign>[√∛∜])(?P<inside>{_TERM})"
)


def has_maths(text: str) -> bool:
    """Whether it needs more than a font."""
    return MATHS.search(text) is not None


@lru_cache(maxsize=4096)
def set_line(text: str, way: str = "ltr") -> Setting:
    return row(_pieces(text))


def _pieces(text: str) -> Iterator[Setting]:
    done = 0
    for match in MATHS.finditer(text):
        yield run(text[done : match.start()])
        yield _maths(match)
        done = match.end()
    yield run(text[done:])


def _maths(match: re.Match[str]) -> Setting:
    if match["top"]:
        return fraction(_term(match["top"]), _term(match["bottom"]))
    if match["sign"]:
        return root(_term(match["inside"]), _INDICES[match["sign"]])
    return typeset(match["latex"])


def _term(text: str) -> Setting:
    """A bar does the work of brackets."""
    return set_line(text[1:-1] if text.startswith("(") else text)
