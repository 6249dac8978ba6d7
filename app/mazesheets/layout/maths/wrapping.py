"""Breaking text into lines: as few as will do, of even length, and with sums kept whole."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf

import regex

from mazesheets.layout.maths.notation import MATHS, has_maths, set_line, way_of
from mazesheets.layout.maths.setting import Setting, stack

CENTRED, FLUSH = 0.5, 0.0  # the share of a line's spare room that goes before it

# A word takes the spaces after it. They do not end it inside "( this )" or before "this ?".
_WORD = re.compile(
    rf"(?:{MATHS.pattern}|[(\[«¿¡] +| +(?=[!?,.;)\]»](?: *$| +[^\W\d]{{2}}))|[^ ])+ *"
)
_PROSE = re.compile(r"[^\W\d_⁰¹²³⁴-⁹]{2}")
_SIGNS = tuple("+−×÷·:=<>")
# What a break costs, where a line that is left empty costs 1.
_LINE, _BEFORE_A_SIGN, _INSIDE_A_SUM, _BEFORE_EQUALS, _INSIDE_A_WORD = 4, 2, 3, 1, 1
_AT_A_GAP = -0.5


@lru_cache(maxsize=4096)
def set_text(text: str, width: float | None = None, align: float = CENTRED) -> Setting:
    """Wrapped to `width` ems. A number or a formula is never broken, so it may be wider."""
    lines = tuple(line for part in text.split("\n") for line in _lines(part, width or inf))
    return _stacked(lines, way_of(text), align)


@lru_cache(maxsize=4096)  # many widths give the same lines
def _stacked(lines: Sequence[str], way: str, align: float) -> Setting:
    return stack([set_line(line, way) for line in lines], align if way == "ltr" else 1 - align)


def _lines(text: str, width: float) -> list[str]:
    if set_line(text).width <= width:
        return [text.strip()]
    words = [part for word in _WORD.finditer(text) for part in _parts(word[0], width)]
    best: list[tuple[float, list[str]]] = [(0, [])]  # for the first so many words
    for end in range(1, len(words) + 1):
        choices, before = list[tuple[float, list[str]]](), 0.0
        for start in reversed(range(end)):
            before += set_line(words[start] if choices else words[start].rstrip()).width
            if choices and before > width:
                break
            cost, lines = best[start]
            cost += _LINE + (1 - before / width) ** 2
            cost += _cost_of_break(words[start - 1], words[start]) if start else 0
            choices.append((cost, [*lines, "".join(words[start:end]).strip()]))
        best.append(min(choices))
    return best[-1][1] or [""]


def _parts(word: str, width: float) -> Iterator[str]:
    """A word too long for a line breaks between any letters, as Chinese and Thai always do."""
    if set_line(word.rstrip()).width <= width or has_maths(word):
        yield word
    else:
        yield from regex.findall(r"(?:[\d.,]+|\X)\p{P}* *", word)


@lru_cache(maxsize=4096)
def _cost_of_break(before: str, after: str) -> float:
    if not before.endswith(" "):
        return _INSIDE_A_WORD
    if after[0].isspace():  # a wide gap, as between choices
        return _AT_A_GAP
    if _PROSE.search(MATHS.sub("", before)) or _PROSE.search(MATHS.sub("", after)):
        return 0
    if after.startswith("="):
        return _BEFORE_EQUALS
    return _BEFORE_A_SIGN if after.startswith(_SIGNS) else _INSIDE_A_SUM
