"""Moodle's GIFT format: `::Title:: Question {=right ~wrong #feedback}`, or `{T}` and `{F}`."""

import re
from collections.abc import Iterator

from mazesheets.draw.latex import LATEX
from mazesheets.readers.questions import keys
from mazesheets.readers.questions.markup import without_tags
from mazesheets.readers.questions.question import (
    FALSE,
    NOT_A_CHOICE,
    TRUE,
    Draft,
    RowFault,
    aside,
    fault,
)
from mazesheets.words import N_

# Escaped, or in a formula, these are text, so noncharacters stand in for a while.
_SYNTAX, _STAND_INS = "~=#{}:\\", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _SHOW = str.maketrans(_SYNTAX, _STAND_INS), str.maketrans(_STAND_INS, _SYNTAX)
_ANSWERS = re.compile(
    r"(?<![;|,^_])(?<![;|,] )(?<!\S\t)\{\s*(?:[=~][^{}]+|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}"
    r"(?![^\n{]*[\t;|])"
)
_QUESTION = re.compile(r"(?:::.*?::)?(?P<before>[^{}]*)\{(?P<answers>[^{}]*)\}(?P<after>[^{}]*)")
_ANSWER = re.compile(r"([=~]) ?(?:%(-?[\d.]+)%)?([^=~#]*)[^=~]*")
_FORMAT = re.compile(r"^ ?\[(html|moodle|plain|markdown)\]")
_TRUTHS = {"T": TRUE, "TRUE": TRUE, "F": FALSE, "FALSE": FALSE}
_BRACES = N_("The question in row {row} needs one pair of braces around its answers.")
_PICTURE = N_("The question in row {row} has a picture, which cannot be printed.")


def is_gift(text: str) -> bool:
    hidden = _hidden(text)
    return 3 * len(_ANSWERS.findall(hidden)) >= hidden.count("{") > 0


def drafts(text: str) -> list[Draft | RowFault]:
    return [_draft(row, " ".join(lines)) for row, lines in _questions(_hidden(text))]


def _hidden(text: str) -> str:
    text = re.sub(r"\\([~=#{}:\\])", lambda escape: escape[1].translate(_HIDE), text)
    text = LATEX.sub(lambda formula: formula[0].translate(_HIDE), text)
    return re.sub(r"&#(?=\w+;)", "&#".translate(_HIDE), text).replace("\\n", " ")


def _questions(text: str) -> Iterator[tuple[int, list[str]]]:
    """Blank lines part them. Where those were forgotten, so does a line that ends the answers."""
    first, lines = 0, list[str]()
    for row, raw in enumerate([*text.split("\n"), ""], 1):
        line = " ".join(raw.split())
        starts = lines and (line.startswith("::") or ("{" in line and "}" in lines[-1]))
        if lines and (starts or not line):
            yield first, lines
            lines = []
        if line and not line.startswith(("//", "$CATEGORY:")):
            first = first if lines else row
            lines.append(line)


def _draft(row: int, source: str) -> Draft | RowFault:
    if not (parts := _QUESTION.fullmatch(source)):
        return fault(row, _BRACES) if re.search("[{}]", source) else aside(row)
    if "<img" in source:
        return fault(row, _PICTURE)
    asked, answers = parts["before"], parts["answers"].partition("####")[0].strip()
    is_html = asked.lstrip().startswith("[html]")
    text = _shown(f"{asked}_____{parts['after']}" if parts["after"].strip() else asked, is_html)
    if truth := _TRUTHS.get(answers.partition("#")[0].strip().upper()):
        return Draft(row, text, truth)
    found = _ANSWER.findall(answers)
    if not answers.startswith(("=", "~")) or ("~" not in answers and "->" in answers):
        return fault(row, NOT_A_CHOICE)
    credits = [_credit(sign, weight) for sign, weight, _ in found]
    best = max(credits)
    # An answer that earns part of the credit is not offered as wrong.
    choices = [
        _shown(answer, is_html) if credit == best or credit <= 0 else ""
        for credit, (*_, answer) in zip(credits, found, strict=True)
    ]
    right = [place for place, credit in enumerate(credits) if credit == best > 0]
    return keys.from_places(row, text, keys.Keyed("", choices), right)


def _credit(sign: str, weight: str) -> int:
    return int(weight.partition(".")[0].rstrip("-")[:4] or 0) if weight else 100 * (sign == "=")


def _shown(text: str, is_html: bool) -> str:
    plain = _FORMAT.sub("", text).translate(_SHOW)
    return without_tags(plain) if is_html else " ".join(plain.split())
