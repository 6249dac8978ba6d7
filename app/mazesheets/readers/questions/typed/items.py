"""From the lines of a typed test to its questions, listed keys and titles. No line is lost."""

import re
from dataclasses import dataclass, field

from mazesheets.readers.questions.labels import letter_of
from mazesheets.readers.questions.typed.lines import Kind, Line, without_answer_words

_ABOUT_THE_TEST = re.compile(
    r"\b(questions?|answers?|choose|circle|select|tick|quiz|instructions|name:|date:"
    r"|p(re|er)gunta|resp(ue|o)st|respond|elige|marca|escolha|assinale|pitanj|odgovor|zaokruži)",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(
    r"(,|\b(the|an?|of|and|or|to|in|on|at|by|for|from|than|with|is|de|da|do|en|la|el|y|e|i|u))$"
)
_SENTENCES = re.compile(r"[a-z\d]\. [A-Z]\w* [a-z]+ ")
_END = Line(0, Kind.HEADING, "")


@dataclass
class Item:
    row: int
    lines: list[str]
    number: int | None = None
    after_gap: bool = False
    is_key: bool = False  # an entry in a list of keys
    is_heading: bool = False
    choices: list[str] = field(default_factory=list)  # lines, each with one or more
    keys: list[str] = field(default_factory=list)
    statements: int = 0  # numbered lines inside the question

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.lines))

    @property
    def is_open(self) -> bool:
        """Whether more of its text may follow."""
        return not (self.choices or self.keys or self.is_key or self.is_heading)

    @property
    def is_title(self) -> bool:
        is_plain = self.is_open and self.number is None and not letter_of(self.text)
        asks = "?" in self.text and not _ABOUT_THE_TEST.search(self.text)
        return self.is_heading or (is_plain and not asks)


def items_of(lines: list[Line]) -> list[Item]:
    reader = _Reader()
    following = [*lines[1:], _END]
    ahead = following.copy()  # for each line, the next that is not just text
    for place in reversed(range(len(lines) - 1)):
        if ahead[place].kind in (Kind.PROSE, Kind.NOTE):
            ahead[place] = ahead[place + 1]
    for each in zip(lines, following, ahead, strict=False):
        reader.take(*each)
    return reader.items[1:]


class _Reader:
    def __init__(self) -> None:
        self.items = [Item(0, [], is_heading=True)]
        self.in_keys = False  # under a heading such as "Answers"
        self.note = ""  # the last line, if it was part of an explanation

    @property
    def last(self) -> Item:
        return self.items[-1]

    def take(self, line: Line, following: Line, ahead: Line) -> None:
        note, self.note = self.note, ""
        match line.kind:
            case Kind.NUMBERED:
                self._numbered(line, ahead)
            case Kind.CHOICES if self._takes_choices(line, ahead):
                self._choices(line)
            case Kind.ANSWER:
                self._answer(line)
            case Kind.KEY_HEADING if self.last.is_open and following.kind is Kind.CHOICES:
                pass  # "Answers:" above the choices
            case Kind.KEY_HEADING if self.last.choices and _is_lone_key(following, ahead):
                self.last.keys.append("")  # until the next line
            case Kind.HEADING | Kind.KEY_HEADING:
                self.in_keys |= line.kind is Kind.KEY_HEADING
                self._start(line).is_heading = True
            case Kind.NOTE if not self.last.is_open and not _asks(line, following):
                self.note = line.text
            case _ if note and not line.after_gap and _explains(note, line, following, ahead):
                self.note = line.text
            case _:
                self._prose(line, following, ahead)

    def _start(self, line: Line) -> Item:
        self.items.append(Item(line.row, [line.text], line.number, line.after_gap))
        return self.last

    def _numbered(self, line: Line, ahead: Line) -> None:
        last, key = self.last, without_answer_words(line.text)
        is_inside = last.is_open and last.number is not None and line.number == last.statements + 1
        is_answered = ahead.kind in (Kind.CHOICES, Kind.ANSWER) or key.endswith("?")
        if not is_answered and (self.in_keys or len(key) == 1 or letter_of(key)):
            self._start(line._replace(text=key)).is_key = True
        elif is_inside and (not line.after_gap or last.statements or last.text.endswith(":")):
            last.lines.append(f"({line.number}) {line.text}")
            last.statements += 1
        else:
            self._start(line)

    def _takes_choices(self, line: Line, ahead: Line) -> bool:
        """Not "I." before a statement, nor a remark on choice A under the answer."""
        if self.last.choices:
            return not self.last.keys
        return letter_of(line.text) in "abef" or letter_of(ahead.text) > letter_of(line.text)

    def _choices(self, line: Line) -> None:
        self.in_keys = False
        if self.last.is_heading or self.last.is_key:
            self._start(line._replace(text=""))
        while self.last.is_open and self.last.number is None and _leads_in(self.items[-2]):
            rest = self.items.pop()
            self.last.lines += rest.lines
        self.last.choices.append(line.text)

    def _answer(self, line: Line) -> None:
        if self.last.is_heading or self.last.is_key:
            self._start(line._replace(text=""))
        self.last.keys.append(line.text)

    def _prose(self, line: Line, following: Line, ahead: Line) -> None:
        last = self.last
        if last.keys == [""]:
            last.keys = [line.text]
        elif last.is_open and (last.number is not None or not line.after_gap):
            last.lines.append(line.text)
        elif last.choices and not last.keys and _ends_choice(last, line, following, ahead):
            last.choices[-1] += f" {line.text}"
        else:
            self._start(line)


def _asks(line: Line, following: Line) -> bool:
    """Whether it is the last line of a question."""
    is_first = following.kind is Kind.CHOICES and letter_of(following.text) == "a"
    return is_first or line.text.endswith("?")


def _is_lone_key(line: Line, ahead: Line) -> bool:
    return line.kind is Kind.CHOICES or (line.kind is Kind.PROSE and ahead.number != 1)


def _runs_on(before: str, line: Line) -> bool:
    return line.text[0].islower() or line.text[0] == "(" or bool(_UNFINISHED.search(before))


def _explains(note: str, line: Line, following: Line, ahead: Line) -> bool:
    """Whether a line under an explanation is more of it, and not the next question."""
    is_last = following.after_gap or ahead.kind is not Kind.CHOICES
    return not _asks(line, following) and (is_last or _runs_on(note, line))


def _ends_choice(item: Item, line: Line, following: Line, ahead: Line) -> bool:
    before = item.choices[-1]
    if _asks(line, following):
        return False
    if ahead.kind is Kind.CHOICES and letter_of(ahead.text) > letter_of(before):
        return True
    ends_block = following.after_gap and not line.text.endswith(("!", ":"))
    is_inside = ahead.kind is Kind.ANSWER or ends_block
    return not line.after_gap and (is_inside or _runs_on(before, line))


def _leads_in(item: Item) -> bool:
    """Whether a paragraph is the start of the next one's question, and no title or instruction."""
    is_sentence = item.text.endswith((".", ":", "”", '"', "…")) or bool(
        _SENTENCES.search(item.text)
    )
    is_apart = item.is_open and item.number is None and item.after_gap
    return is_apart and is_sentence and not _ABOUT_THE_TEST.search(item.text)
