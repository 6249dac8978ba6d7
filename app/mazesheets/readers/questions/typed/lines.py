"""What each line of a typed test is."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from mazesheets.readers.questions.labels import choices_on, letter_of, starts_of_choices

_ANSWER_WORDS = (
    r"(?:the )?(?:(?:correct|right|točan|točni) )?"
    r"(?:answers?|ans\.?|key|correct[ao]?|resp(?:uest|ost)as?|odgovori?|rješenj[ea]|gabarito|clave"
    r"|soluci[oó]n(?:es)?|solutions?|réponses?|mark scheme)"
    r"(?: key| sheet| section| option| correctas?| corretas?| certas?| de respuestas)?"
)
_ANSWER = re.compile(rf"(?:[✅✔✓→] ?)?\(?{_ANSWER_WORDS}(?: ?[:=–-]| is:? |(?<=\.) |$) ?(.*)", re.I)
_ANSWER_AFTER = re.compile(r"(?<=\S)\s+(?=\(?(?:correct )?(?:answer|ans): ?\S)", re.IGNORECASE)
_KEY_HEADING = re.compile(
    rf"(?:.{{0,40}}(?:[-–—:(]|\b\w|\d|quiz|test|teacher\S*) ?\b)?{_ANSWER_WORDS}"
    r"(?: (?:for|to|[-–—(] ?(?=part|sec)).{0,40})?[:)]?",
    re.IGNORECASE,
)
PART = re.compile(
    r"\b(?:part|section|round|version|parte|sección|seção|dio|grupa) "
    r"(?:\d+|[a-h]|[ivx]+|one|two)\b",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"\W{0,3}(?:expla\w+|explica\w+|(?:general )?feedback|rationale|reason|why|hint|notes?|points?"
    r"|marks?|pts|difficulty|topic|ref\w*|source|justifica\w+|obja[šs]njenje) ?[:–-]",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"(?:q|question|pregunta|pergunta|questão|pitanje)[ .]?(\d{1,4})(?:[.):]| [-–]|$| (?=[^\W\d]))"
    r"|\(?(\d{1,4})(?:(?:\.[-)]|[.)])(?!\d)|: | ?[-–] (?=¿|(?-i:[A-Z][a-z])))",
    re.IGNORECASE,
)
_LETTER_KEY = re.compile(r"q?(\d{1,4}) ?[.):=–-]? ?\(?([a-k])\b[.)]?[,;| ]*", re.IGNORECASE)
_EXAMVIEW = re.compile(r"^_+ *(?=\d+\.)| +(?:PTS|DIF|REF): .*")  # a blank to fill in, and tags
_INITIALS = re.compile(r"\b[A-Z]\. [A-Z]\.")
_BOLD = re.compile(r"^#+ |\*\*(?=\S)([^*]+)\*\*")


class Kind(Enum):
    NUMBERED = auto()  # a question's start, or an entry in a list of keys
    CHOICES = auto()
    ANSWER = auto()
    NOTE = auto()  # such as "Explanation: …"
    HEADING = auto()  # of a part
    KEY_HEADING = auto()
    PROSE = auto()


class Line(NamedTuple):
    row: int
    kind: Kind
    text: str  # of an answer or a numbered line, without the words or number before it
    number: int | None = None
    after_gap: bool = False


def lines_of(text: str) -> list[Line]:
    """A line that holds several things, such as a question and its choices, gives one for each."""
    raw = [_spaced(line) for line in text.split("\n")]
    filled = [(row, line) for row, line in enumerate(raw, 1) if line]
    lines: list[Line] = []
    for (row, line), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        # "E. coli is a…?" starts like a choice, but has choices of its own.
        is_free = line.endswith("?") or not lines or lines[-1].kind is not Kind.CHOICES
        asks = letter_of(following) == "a" and is_free and not choices_on([line])
        first, *others = _pieces(row, line, following, asks)
        lines += [first._replace(after_gap=row == 1 or not raw[row - 2]), *others]
    return lines


def _spaced(line: str) -> str:
    """Two spaces stand for any wide gap, which may part columns. A rule counts as a blank line."""
    line = re.sub(r"\*\*(\(?\w[.)])\*\*", r"\1", line.replace("\t", "  "))
    line = re.sub(r"\s", " ", re.sub(r"\s{2,}", "  ", line)).strip()
    line = _EXAMVIEW.sub("", line)
    return line if line.strip("-_=*— ") else ""


def _pieces(row: int, line: str, following: str, asks: bool) -> Iterator[Line]:
    plain = " ".join(_BOLD.sub(r"\1", line).split())
    head, _, tail = plain.partition(":")
    if not asks and (keys := _keys(row, plain)):
        yield from keys
    elif (heading := _heading(head)) and (keys := _keys(row, tail.strip())):
        yield from (Line(row, heading, head), *keys)
    elif letter_of(line) and not asks:
        choices, *answer = _ANSWER_AFTER.split(line, maxsplit=1)
        yield from (Line(row, Kind.CHOICES, choices), *(_line(row, each) for each in answer))
    elif start := not asks and _start_of_choices(line, following):
        yield _line(row, _BOLD.sub(r"\1", line[:start]).strip())
        yield from _pieces(row, line[start:], following, asks=False)
    elif letter_of(following) == "a" and PART.match(plain):
        yield Line(row, Kind.PROSE, plain)
    else:
        yield _line(row, plain)


def _keys(row: int, text: str) -> list[Line]:
    """Of a line such as "1-B, 2-C" or "1. B) Mars 2. A) Earth"."""
    if not _LETTER_KEY.sub("", text):
        return [Line(row, Kind.NUMBERED, key, int(n)) for n, key in _LETTER_KEY.findall(text)]
    lines = [_line(row, part) for part in re.split(r"[,;]? (?=\d{1,4}[.)] )", text)]
    numbers = [line.number for line in lines if line.number is not None and "?" not in line.text]
    is_run = len(numbers) == len(lines) > 1 and numbers[-1] - numbers[0] == len(lines) - 1
    return lines if is_run else []


def _line(row: int, text: str) -> Line:
    if numbered := _NUMBERED.match(text):
        number = int(numbered[1] or numbered[2])
        return Line(row, Kind.NUMBERED, text[numbered.end() :].strip(), number)
    if heading := _heading(text):
        return Line(row, heading, text)
    if answer := _ANSWER.fullmatch(text):
        return Line(row, Kind.ANSWER, answer[1].removesuffix(")" if text[0] == "(" else ""))
    return Line(row, Kind.NOTE if _NOTE.match(text) else Kind.PROSE, text)


def _heading(text: str) -> Kind | None:
    if _KEY_HEADING.fullmatch(text):
        return Kind.KEY_HEADING
    return Kind.HEADING if PART.match(text) and "?" not in text else None


def _start_of_choices(line: str, following: str) -> int:
    """Where the choices start on a question's own line, or 0."""
    start = next((s.end() for s in starts_of_choices(line) if s[1] in "aAfF"), 0)
    asked = _NUMBERED.sub("", line[:start], count=1).strip(" *")
    lines = [line[start:], *([following] if letter_of(following) else [])]
    is_question = asked and not (_ANSWER.fullmatch(asked) or _NOTE.match(asked))
    is_name = _INITIALS.search(line, max(start - 3, 0), start + 5)
    return start if is_question and not is_name and choices_on(lines) else 0


def without_answer_words(text: str) -> str:
    return answer[1] if (answer := _ANSWER.fullmatch(text)) and answer[1] else text
