"""What a list says beside a name, as in "Mei Tan - nut allergy". It must not reach a sheet."""

import re
from itertools import islice

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.vocabulary import key, keys

DASH = re.compile(r" [-–]+ ?|[-–]+ |—|--")

_ASIDE = re.compile(
    r"(?:^| )[(\[{][^()\[\]{}]*(?:[)\]}]|$)"  # in brackets
    r"|[(\[][^()\[\]]*[)\]]$|[（【][^）】]*[）】]?"
    r"| <?[^<> @]+@[^<> ]+>?"  # an address
    r"| \+?\d[\d ./-]{5,}\d"  # a date or a telephone number
)
# Stars, ticks, arrows and emoji.
_FLAG = r"[*†‡!\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
_FIRST_FLAGS = re.compile(rf"^(?:{_FLAG}| )+")
_SURE_START = re.compile(rf"{_FLAG}|[，、،]|[-=]+>| (?://|#(?!\d)|[=~] )")
_POSSIBLE_START = re.compile(rf"(?P<dash>{DASH.pattern}| / )|(?P<comma>[,;:] )| ")
_CLAUSE_END = re.compile(f"[,;:]|{DASH.pattern}")
_MOST_WORDS, _MOST_READ = 8, 120  # of a name, and characters of an entry
_TELLING = words.REMARKS | words.STAFF | words.NO_NAME | words.GROUP
_TELLING_ALONE = words.COLOURS | words.REMARKS_OR_NAMES


def without_remarks(entry: str) -> tuple[str, list[str]]:
    """The name, and the remarks. A dash stays if what follows could be more of the name."""
    remarks = _ASIDE.findall(entry)
    text = _FIRST_FLAGS.sub("", _ASIDE.sub("", entry))
    name = _SURE_START.split(text, 1)[0]
    marks = islice(_POSSIBLE_START.finditer(name[:_MOST_READ]), _MOST_WORDS)
    end = next((mark.start() for mark in marks if _starts_remark(mark)), len(name))
    said = (remark.strip(" ,;:-–—*()[]{}（）") for remark in [*remarks, text[end:]])
    return name[:end].strip(" ,;"), list(filter(None, said))


def has_capitals(text: str) -> bool:
    """Whether two of its words have one, so that a word without stands out."""
    return sum(word[0].isupper() for word in text.split()) > 1


def starts_small(text: str) -> bool:
    """Whether its first word has no capital, though it is no particle such as "van"."""
    word = text.partition(" ")[0]
    return word.islower() and key(word) not in words.SMALL_WORDS


def _starts_remark(mark: re.Match[str]) -> bool:
    before, after = mark.string[: mark.start()], mark.string[mark.end() :]
    if mark["dash"]:
        is_named = any(map(str.isupper, after)) and not any(map(str.isdigit, after))
        is_acronym = after.isupper() and not before.isupper()
        return (
            not is_named or is_acronym or _is_told(after) or any(map(starts_small, after.split()))
        )
    clause = _CLAUSE_END.split(after, 1)[0]
    if key(clause.partition(" ")[0]) in words.REMARKS:
        return True
    # A first name may follow a comma, and a surname may lack its capital.
    is_small = starts_small(clause) and not before.islower()
    if not (is_small or mark["comma"]) or not words.ONLY_IN_TITLES.isdisjoint(keys(before)):
        return False
    is_prose = is_small and (len(clause.split()) > 2 or _is_told(clause))
    if mark["comma"]:
        return is_prose or (has_capitals(before) and (is_small or _is_told(clause)))
    return is_prose and has_capitals(before)


def _is_told(text: str) -> bool:
    """Whether its words show that it is no part of a name."""
    return key(text) in _TELLING_ALONE or not _TELLING.isdisjoint(keys(text))
