"""A list with a sign between each word and its meaning: `el perro - dog`, or `7 x 8 = 56`."""

import re
from collections import Counter

from mazesheets.draw.latex import LATEX

LIST_MARK = re.compile(r"^(?:\(?\d{1,3}[.)](?:\s+|(?=[^\W\d]))|[•·▪◦○*\uf0b7]\s+|[-–o]\t|- (?=\D))")

_SIGN = re.compile(
    r" ?(?:[-=]+>|→) ?| [-–—:] |(?<![<>!=]) ?= ?|: "
    r"|(?<=[^\W\d])(?:[–—] ?|- )| -(?=[^\W\d]{2})"
)
_WEAK_SIGN = re.compile(r" / | {2,}|(?<=[^\W\d]):(?=[^\W\d])")  # only if it is the line's one sign
_ARROWS = "→", "->", "-->", "=>"
_TABBED_SIGN = re.compile(r" ?\t([-–—=:])\s(?=\w[^\t]*$)| ([-–—])\t(?=\w[^\t]*$)")
_LETTER_MARK = re.compile(r"^\(?[a-z][.)]\s+")
_Q_AND_A = re.compile(r"^Q\d*[:.] (.+)(\n+)A\d*: (.+)", re.MULTILINE)
_TITLE = re.compile(
    r"\b(unit|week|lesson|chapter|topic|year|grade|list|unidade?|unité|semana|semaine|lección|leçon"
    r"|lição|tema|lekcija|tjedan) \d|\bvocab|\bword list|___",
    re.IGNORECASE,
)


def as_table(text: str) -> str | None:
    """With a tab in place of each line's sign. None, if the text is no such list."""
    if _Q_AND_A.search(text):
        return _Q_AND_A.sub(r"\1\t\3\2", text)
    raw = re.sub(r"[^\S\t\n]", " ", text).split("\n")
    bare = [_LETTER_MARK.sub("", LIST_MARK.sub("", line.lstrip("\t"))) for line in raw]
    marks = [line.lstrip("\t") != each for line, each in zip(raw, bare, strict=True)]
    filled = [place for place, line in enumerate(raw) if line]
    is_marked = 2 * sum(marks) >= len(filled)
    lines = [_TABBED_SIGN.sub(r" \1\2 ", line) for line in (bare if is_marked else raw)]
    signs = [[] if "\t" in line else _signs(line) for line in lines]
    if is_marked and any(marks):
        signs[: marks.index(True)] = [[]] * marks.index(True)
    elif len(filled) > 2 and _is_title(filled, raw, signs):
        signs[filled[0]] = []
    votes = Counter(s for each in signs for s in {_name(m) for m in each if not _is_operator(m)})
    chosen = [_chosen(each, votes) for each in signs]
    paired = [(line, sign) for line, sign in zip(lines, chosen, strict=True) if sign]
    if 2 * len(paired) <= len(filled) or _has_cells(paired):
        return None
    return "\n".join(
        f"{line[: sign.start()]}\t{line[sign.end() :]}" if sign else line
        for line, sign in zip(lines, chosen, strict=True)
    )


def _is_title(filled: list[int], lines: list[str], signs: list[list[re.Match[str]]]) -> bool:
    """Whether the first line names a lesson, or is set apart and unlike the others."""
    first, *others = filled
    own_sign = {*map(_name, signs[first])}.isdisjoint(_name(s) for n in others for s in signs[n])
    own_capital = lines[first][0].isupper() and not any(lines[n][0].isupper() for n in others)
    is_apart = others[0] > first + 1
    return bool(_TITLE.search(lines[first])) or own_sign + own_capital + is_apart > 1


def _signs(line: str) -> list[re.Match[str]]:
    """Those outside formulas and brackets, with something on either side."""
    masked = re.sub(r"\([^()]*\)", _blanked, LATEX.sub(_blanked, line[:400]))
    weak = [*_WEAK_SIGN.finditer(masked)]
    found = [*_SIGN.finditer(masked)] or (weak if len(weak) == 1 else [])
    return [sign for sign in found if sign.start() and masked[sign.end() :].strip("?_.… ")]


def _blanked(match: re.Match[str]) -> str:
    return "x" * len(match[0])


def _name(sign: re.Match[str]) -> str:
    return re.sub("[–—]", "-", sign[0].strip())


def _is_operator(sign: re.Match[str]) -> bool:
    """As the minus is in "9 - 4 = 5", and the colon in "12 : 4"."""
    before, after = sign.string[: sign.start()], sign.string[sign.end() :]
    if _name(sign) not in ("-", ":", "/") or sign[0] == ": ":
        return False
    is_between_numbers = bool(re.search(r"\d\S*$", before)) and after[0].isdigit()
    return is_between_numbers or ("=" in after and not re.search(r"[^\W\d]{3}", before))


def _chosen(signs: list[re.Match[str]], votes: Counter[str]) -> re.Match[str] | None:
    """The sign that most lines use, and of equals an arrow, or else the first."""
    known = [sign for sign in signs if votes[_name(sign)]]
    return max(
        known,
        key=lambda sign: (not _is_operator(sign), votes[_name(sign)], _name(sign) in _ARROWS),
        default=None,
    )


def _has_cells(paired: list[tuple[str, re.Match[str]]]) -> bool:
    """Whether a table's separators explain the lines as well as the signs do."""
    if 2 * sum(bool(re.search("[;|]", line)) for line, _ in paired) >= len(paired):
        return True
    terms = {line[: sign.start()] for line, sign in paired}
    are_words = len(terms) == len(paired) > 1 and all(
        _name(sign) == "-" and not re.search(r"[\d?]", line) and "," not in line[: sign.start()]
        for line, sign in paired
    )
    commas = [re.sub(r"(?<=\d),(?=\d+(?: |$))", "", line, count=3) for line, _ in paired]
    return not are_words and all("," in line for line in commas[len(paired) > 2 :])
