"""Finding the maths in a line: fractions with a fraction slash, roots, and LaTeX."""

import re
from collections.abc import Iterator
from functools import lru_cache

from mazesheets.draw.latex import LATEX
from mazesheets.layout.maths.setting import Setting, bracketed, fraction, root, row, run, typeset
from mazesheets.layout.typeset import direction

RIGHT_TO_LEFT_MARK = "\u200f"

_INDICES = {"√": "", "∛": "³", "∜": "⁴"}
_TERM = r"(?:\([^()]*\)|(?:\d[.,](?=\d)|[0-9A-Za-zπ□⁰¹²³⁴-⁹⁻ⁿ])+|\?)"
MATHS = re.compile(
    rf"{LATEX.pattern}"
    rf"|(?:(?<=\d)(?P<mixed>[ \u00a0])(?=[\d?]+⁄))?(?P<top>[√∛∜]?{_TERM})⁄(?P<bottom>[√∛∜]?{_TERM})"
    rf"|(?P<sign>[√∛∜])(?P<inside>{_TERM})"
    r"|\((?=[^()]*⁄)(?P<group>(?:[\d⁄+−×÷·:?., ]|[a-z](?![a-z]))+)\)(?P<power>[⁰¹²³⁴-⁹⁻ⁿ]*)"
)
_SUM = re.compile(r"−?\d(?:[-+−×÷·:=<>., \d]*\d)?")


@lru_cache(maxsize=4096)
def has_maths(text: str) -> bool:
    """Whether it needs more than a font."""
    return MATHS.search(text) is not None


@lru_cache(maxsize=4096)
def way_of(text: str) -> str:
    """The direction of its words. The letters in a formula have no say."""
    return direction(MATHS.sub("", text))


@lru_cache(maxsize=4096)
def set_line(text: str, way: str = "ltr") -> Setting:
    return row(_pieces(text) if way == "ltr" else reversed(list(_pieces_from_the_right(text))))


def _pieces_from_the_right(text: str) -> Iterator[Setting]:
    """Amid such words, a sum still reads from the left."""
    done, as_digits = 0, MATHS.sub(lambda match: "0" * len(match[0]), text)
    for start, end in (each.span() for each in _SUM.finditer(as_digits)):
        if has_maths(text[start:end]):
            yield from _words_from_the_right(text[done:start])
            yield set_line(text[start:end])
            done = end
    yield from _words_from_the_right(text[done:])


def _words_from_the_right(text: str) -> Iterator[Setting]:
    before, words, after = text.partition(text.strip() or " ")
    is_marked = direction(words) == "rtl" or not words.strip()
    return map(run, (before, words if is_marked else RIGHT_TO_LEFT_MARK + words, after))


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
    if match["group"]:
        return bracketed(set_line(match["group"]), match["power"])
    return typeset(match["latex"])


def _term(text: str) -> Setting:
    """A bar does the work of brackets."""
    return set_line(text[1:-1] if text.startswith("(") else text)
