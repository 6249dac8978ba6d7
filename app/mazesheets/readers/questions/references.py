"""Choices that point at other choices, reworded to stay true when they are shuffled and cut."""

import re
from operator import itemgetter
from typing import NamedTuple

from mazesheets.readers.questions.keys import CHOICE_WORD
from mazesheets.readers.questions.question import LONGEST_ANSWER, Draft, RowFault, fault
from mazesheets.words import N_


class _Wording(NamedTuple):
    """In the language of the choice, which need not be the sheet's."""

    every: str  # patterns
    none: str
    above: str
    all_of_these: str
    none_of_these: str
    conjunction: str


_WORDINGS = [
    _Wording(
        r"(all|both)( of)?( the)?( \w+)? (above|these|them)( \w+)?( are \w+)?",
        r"(none|neither)( of)?( the)?( \w+)? above( \w+)?( (is|are) \w+)?",
        *("above", "All of these", "None of these", "and"),
    ),
    _Wording(
        r"tod[ao]s (l[ao]s )?(\w+ )?anteriores( son \w+)?",
        r"ningun[ao] de l[ao]s (\w+ )?anteriores( es \w+)?",
        *("anteriores", "Todas estas", "Ninguna de estas", "y"),
    ),
    _Wording(
        r"tod[ao]s [ao]s (\w+ )?(anteriores|acima)( estão \w+)?",
        r"nenhuma? d[ao]s (\w+ )?(anteriores|acima)|n\.?d\.?a",
        *("anteriores|acima", "Todas estas", "Nenhuma destas", "e"),
    ),
    _Wording(
        r"sve (od )?(gore )?naveden\w+",
        r"ništa od gore naveden\w+",
        *("gore", "Sve navedeno", "Ništa od navedenog", "i"),
    ),
]
_IN_ANY_ORDER = r"both|all|(none|neither)( of these| of them)?|ambos|ningun[ao]|nenhuma?"
_LETTER = r"\(?\b[a-k1-9]\b\)?"
_JOIN = r"(?:,? (?:and|&|\+|or|nor|y|e|i|ni|nem|ou?|ili) |, ?|[&+])"
_LETTERS = re.compile(
    rf"(?!\(?\d)(?P<lead>(?:both|either|neither|only|amb[ao]s|tanto|ni|nem|i) )?"
    rf"(?:{CHOICE_WORD}s? )?"
    rf"(?P<list>{_LETTER}(?:{_JOIN}{_LETTER})+)"
    r"(?: above)?(?P<tail> only| (?:are|is|son|estão|su) \w+)?\.?",
    re.IGNORECASE,
)
_AS_LETTERS = str.maketrans("123456789", "abcdefghi")
_BARE_LETTERS = re.compile(r"(?:only |\w+ (?=(?-i:[A-K])$))?(?:[a-z]|ab)(?: only)?", re.IGNORECASE)
_UNCLEAR = N_(
    "In row {row}, “{answer}” points at other choices, which a maze shuffles. "
    "Write that answer out, in up to {most} characters."
)


def self_contained(draft: Draft) -> Draft | RowFault:
    """A wrong answer that cannot be written out is dropped."""
    right, *wrong = (_written_out(answer, draft) for answer in (draft.right, *draft.wrong))
    if draft.right and not right:
        return fault(draft.row, _UNCLEAR, answer=draft.right, most=LONGEST_ANSWER)
    return draft._replace(right=right, wrong=tuple(filter(None, wrong)))


def _written_out(answer: str, draft: Draft) -> str:
    if not _points(answer):
        return answer
    answers = draft.right, *draft.wrong
    lettered = zip(draft.letters or " " * len(answers), answers, strict=True)
    plain = sorted((pair for pair in lettered if not _points(pair[1])), key=itemgetter(0))
    if letters := _LETTERS.fullmatch(answer):
        written = _by_letters(letters, plain, draft)
        return written if len(written) <= LONGEST_ANSWER else ""
    for wording in _WORDINGS:
        if _says(wording.none, answer) and plain:
            return wording.none_of_these
        if _says(wording.every, answer) and len(plain) > 1:
            *most, last = (each.rstrip(".") for _, each in plain)
            written = f"{', '.join(most)} {wording.conjunction} {last}"
            if answer != draft.right:
                return written if len(written) <= LONGEST_ANSWER else ""
            if re.search(wording.above, answer, re.IGNORECASE):
                return written if len(written) <= LONGEST_ANSWER else wording.all_of_these
    return answer


def _by_letters(found: re.Match[str], plain: list[tuple[str, str]], draft: Draft) -> str:
    """The letters may be the subject itself, as vitamins or the points of a figure are."""
    parts = re.split(f"({_JOIN})", found["list"], flags=re.IGNORECASE)
    named = [part.strip("()").lower().translate(_AS_LETTERS) for part in parts[::2]]
    texts = [each for _, each in plain]
    choices = dict(plain if draft.letters else zip("abcdefghijk", texts, strict=False))
    is_subject = (
        all(re.search(rf"\b{part.strip('()')}\b", draft.text) for part in parts[::2])
        or any(map(_BARE_LETTERS.fullmatch, texts))
        or (re.search(r"\d", found[0]) and re.search(r"\d", " ".join([draft.text, *texts])))
        or len({(part.isupper(), part.islower()) for part in parts[::2]}) > 1
        or (found[0].islower() and "+" in found[0])
    )
    if is_subject or not {*named} <= {*choices}:
        return found[0]
    if not draft.letters and len(named) < len(choices):  # her order of the choices is unknown
        return ""
    parts[::2] = (choices[letter].rstrip(".") for letter in named)
    return (found["lead"] or "") + "".join(parts) + (found["tail"] or "")


def _points(answer: str) -> bool:
    patterns = (pattern for wording in _WORDINGS for pattern in (wording.every, wording.none))
    return any(_says(each, answer) for each in (_LETTERS.pattern, _IN_ANY_ORDER, *patterns))


def _says(pattern: str, answer: str) -> bool:
    return bool(re.fullmatch(pattern, answer.rstrip(".!"), re.IGNORECASE))
