"""The letters before a question's choices."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

_LABEL = re.compile(
    r"(?:[-•] )?(?P<mark>\*{0,2}|[✓✔✅] ?) ?[(\[]?(?P<letter>[a-z])"
    r"(?:\.?\)|\]|[.:] |\.(?!.\.)|(?<=(?-i:[A-Z])) [-–] ) *(?P<text>\S.*)",
    re.IGNORECASE,
)
_INSIDE = re.compile(r"(?<![,;|\s])\s+(?=[*✓✔]{0,2}\(?([a-z])([.)])\s+\S)", re.IGNORECASE)
_INITIAL = re.compile(r" [A-Z]\.")  # as in "Robert E. Lee"
_ALPHABETS = ascii_lowercase, ascii_lowercase.replace("i", "")  # many tests go F, G, H, J


def letter_of(choice: str) -> str:
    return label["letter"].lower() if (label := _LABEL.fullmatch(choice)) else ""


def without_letter(choice: str) -> str:
    """A star before the letter stays."""
    return label["mark"] + label["text"] if (label := _LABEL.fullmatch(choice)) else choice


def are_lettered(choices: Sequence[str]) -> bool:
    """Whether their letters follow one another, with none missing or repeated."""
    letters = "".join(map(letter_of, choices))
    return len(letters) == len(choices) > 1 and any(letters in each for each in _ALPHABETS)


def starts_of_choices(line: str) -> list[re.Match[str]]:
    """The spaces inside a line after which a choice may start."""
    return list(_INSIDE.finditer(line))[: len(ascii_lowercase)]


def choices_on(lines: Sequence[str]) -> list[str]:
    """In the order of their letters, however they share lines. Empty if a letter is amiss."""
    if not lines or not letter_of(lines[0]):
        return []
    starts = [starts_of_choices(line) for line in lines]
    seen = {*map(letter_of, lines), *(start[1].lower() for each in starts for start in each)}
    alphabet = _ALPHABETS["i" not in seen].partition(letter_of(lines[0]))[2]
    beyond = min({*alphabet} - seen, default="~")
    starts = [
        [start for start in each if _may_follow(line, start) and start[1].lower() < beyond]
        for line, each in zip(lines, starts, strict=True)
    ]
    sure = [[s for s in each if not _INITIAL.match(s.string, s.start())] for each in starts]
    for cuts in starts, sure, [each[:0] for each in starts]:
        grid = list(map(_cut, lines, cuts))
        choices = sorted((choice for row in grid for choice in row), key=letter_of)
        if are_lettered(choices) and (cuts is not starts or _is_regular(grid)):
            return [" ".join(choice.split()) for choice in choices]
    return []


def _may_follow(line: str, start: re.Match[str]) -> bool:
    """Whether a letter inside a line is a later one, written as the line's first is."""
    first = _LABEL.fullmatch(line)
    if not first or start.end() <= first.start("text") or first["letter"] >= start[1]:
        return False
    is_alike = line[first.end("letter")] == start[2]
    return is_alike and first["letter"].isupper() == start[1].isupper()


def _cut(line: str, starts: Sequence[re.Match[str]]) -> list[str]:
    places = [0, *(start.end() for start in starts), len(line)]
    return [line[places[n] : places[n + 1]].strip() for n in range(len(starts) + 1)]


def _is_regular(grid: list[list[str]]) -> bool:
    """Columns are of one length, and rows that are read across get no longer."""
    widths = list(map(len, grid))
    is_across = are_lettered([choice for row in grid for choice in row])
    return len(set(widths)) == 1 or (is_across and widths == sorted(widths, reverse=True))
