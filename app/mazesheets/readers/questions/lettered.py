"""Questions with lettered choices under them: Moodle's Aiken format, or a test as it is typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mazesheets.readers.questions import keys
from mazesheets.readers.questions.question import Draft, RowFault, aside

_CHOICE = re.compile(r"(?:[-•] )?(\*{0,2}|[✓✔] ?) ?\(?([a-h])(?:\) ?|[.:] |\.(?!.\.))(.+)", re.I)
_INLINE = re.compile(r"(?<![,;|])\s+(?=\*?\(?[a-h][.)]\s)", re.IGNORECASE)
_NUMBER = re.compile(r"(?:(?:q|question|pregunta|pergunta|pitanje) ?)?(\d+)[.):] (.+)", re.I)
_ANSWER_WORDS = (
    r"(?:(?:correct|right|točan|točni) )?"
    r"(?:answers?|ans|key|correct[ao]?|resp(?:uest|ost)as?|odgovori?|rješenj[ea]|gabarito|clave"
    r"|soluci[oó]n(?:es)?)(?: key| correctas?| corretas?| certas?)?"
)
_ANSWER = re.compile(rf"(?:✅ )?{_ANSWER_WORDS} ?(?:[:=–-] ?(.*)|$)", re.IGNORECASE)
_LISTED_KEY = re.compile(r"(\d+) ?[.):=–-]? ?([a-h])\b[.)]?[,; ]*", re.IGNORECASE)


@dataclass
class _Item:
    row: int
    lines: list[str]
    choices: list[str] = field(default_factory=list)
    key: str = ""

    @property
    def number_and_text(self) -> tuple[str, str]:
        text = re.sub(r"^#+ |\*\*(?=\S)(.+?)\*\*", r"\1", " ".join(self.lines))
        numbered = _NUMBER.fullmatch(text)
        return (numbered[1], numbered[2]) if numbered else ("", text)


def is_lettered(text: str) -> bool:
    """Whether choices A and B follow some other line, and they are not the rows of a table."""
    if _are_rows([line.strip() for line in text.split("\n") if line], "\t;|"):
        return False
    lines = [line for _, line in _lines(text, spaces=" ") if line]
    for three in zip(lines, lines[1:], lines[2:], strict=False):
        if [_letter(" ".join(line.split())) for line in three[1:]] == ["a", "b"]:
            return not _are_rows(three, "\t;|,")
    return False


def _are_rows(lines: Sequence[str], separators: str) -> bool:
    return any(all(line.count(mark) > 1 for line in lines) for mark in separators)


def drafts(text: str) -> list[Draft | RowFault]:
    items: list[_Item] = []
    listed_keys: dict[str, str] = {}
    after_gap = True
    for row, line in _lines(text, spaces=r"\s"):
        last = items[-1] if items else _Item(row, [])
        answer = _ANSWER.fullmatch(line.replace("**", ""))
        said = (answer[1] or "") if answer else line
        if said and not _LISTED_KEY.sub("", said):  # such as "1. B, 2. C", after the questions
            listed_keys.update(_LISTED_KEY.findall(said))
        elif answer:
            last.key = last.key or said
        elif items and (choice := _next_choice(line, last)):
            last.choices.append(choice)
        elif line and (after_gap or last.choices or last.key or _NUMBER.match(line.lstrip("*"))):
            items.append(_Item(row, [line]))
        elif line:
            last.lines.append(line)
        after_gap = not line
    return [_draft(item, listed_keys) for item in items]


def _lines(text: str, spaces: str) -> list[tuple[int, str]]:
    """Numbered lines. Choices that share a line get one each."""
    lines = []
    for row, line in enumerate(text.split("\n"), 1):
        parts = _INLINE.split(line)
        letters = "".join(_letter(" ".join(part.split())) for part in parts)
        is_run = len(letters) > 1 and letters in "abcdefgh" and ";" not in line
        is_run = is_run and (len(letters) == len(parts) or "\t" not in line)
        lines += [
            (row, re.sub(f"{spaces}+", " ", p).strip()) for p in (parts if is_run else [line])
        ]
    return lines


def _letter(line: str) -> str:
    return choice[2].lower() if (choice := _CHOICE.fullmatch(line)) else ""


def _next_choice(line: str, item: _Item) -> str:
    """The choice with its mark, if its letter is the next one."""
    choice = _CHOICE.fullmatch(line)
    is_next = _letter(line) == chr(ord("a") + len(item.choices))
    return choice[1] + choice[3].strip() if choice and is_next else ""


def _draft(item: _Item, listed_keys: dict[str, str]) -> Draft | RowFault:
    number, text = item.number_and_text
    key = item.key or listed_keys.get(number, "")
    if not item.choices:
        is_question = key or number or "?" in text or _letter(text)
        return Draft(item.row, text, key) if is_question else aside(item.row)
    if not key:
        return keys.from_marks(item.row, text, item.choices)
    keyed = keys.Keyed(key, item.choices)
    places = keys.by_letter(keyed)
    if places and keys.marked(item.choices) == places:
        return keys.from_marks(item.row, text, item.choices)
    return keys.from_key(item.row, text, keyed, keys.by_letter)
