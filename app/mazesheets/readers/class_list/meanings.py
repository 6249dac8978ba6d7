"""What a heading says of the names under it, judged by its words."""

from enum import Enum, auto
from typing import NamedTuple

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.workbook import cell_fault


class Part(Enum):
    WHOLE = auto()
    PLAIN = auto()  # "Name": whichever part the other columns lack
    FIRST = auto()
    MIDDLE = auto()
    PREFERRED = auto()
    LAST = auto()
    SECOND_LAST = auto()
    PREFERRED_LAST = auto()


class Meaning(NamedTuple):
    part: Part
    is_sure: bool = True  # every word is known, unlike the first of "Swimmer surname"


_PHRASES = {
    phrase: part
    for part, phrases in {
        Part.WHOLE: words.WHOLE_NAME,
        Part.PLAIN: words.NAME,
        Part.FIRST: words.FIRST_NAME,
        Part.MIDDLE: words.MIDDLE_NAME,
        Part.PREFERRED: words.PREFERRED_NAME,
        Part.LAST: words.LAST_NAME,
        Part.SECOND_LAST: words.SECOND_LAST_NAME,
    }.items()
    for phrase in phrases
}
_NOUNS = words.GIVEN | words.SURNAME | words.NAME
_MODIFIERS = words.FIRST | words.SECOND | words.FAMILY | words.PREFERRED | words.FULL
_KNOWN = _NOUNS | _MODIFIERS | words.PUPIL | words.FILLER
_MOST_WORDS = 8


def meaning(heading: str) -> Meaning | None:
    if cell_fault(heading) or is_about_prefixes(heading):  # "#NAME?", "Surname prefix"
        return None
    # "Pupil A" and "Name 1" stand for pupils, unless they are among other headings.
    noun, _, tag = map(key, heading.rpartition(" "))
    is_tagged = noun in _PHRASES and (tag in words.FILLER or tag.isdigit())
    if part := _PHRASES.get(key(heading)):
        return Meaning(part, not is_tagged)
    said = keys(heading)
    if len(said) > _MOST_WORDS or is_about_others(heading):
        return None
    # "Ime Udoka" and "Ime O." are pupils.
    if words.ALSO_A_NAME.intersection(said) and (words.PUPIL | words.SURNAME).isdisjoint(said):
        return None
    if part := _PHRASES.get("".join(word for word in said if word not in words.FILLER)):
        return Meaning(part, not is_tagged)
    part = _part(set(said))
    is_sure = _KNOWN.issuperset(said)
    # "Quiz name" names no person.
    if not is_sure and part is Part.PLAIN:
        return None
    return part and Meaning(part, is_sure and not is_tagged)


def is_about_others(heading: str) -> bool:
    """Whether it is such as "Parent surname" or "School name"."""
    return not words.NOT_THE_PUPIL.isdisjoint(keys(heading))


def is_about_prefixes(heading: str) -> bool:
    return not (words.PREFIX | words.PREFIX_OR_TITLE).isdisjoint(keys(heading))


def names_both_parts(heading: str) -> list[Part]:
    """The order of the parts in a heading such as "Surname and name". Else nothing."""
    said = keys(heading)
    last = [at for at, word in enumerate(said) if word in words.SURNAME | words.FAMILY]
    first = [at for at, word in enumerate(said) if word in words.GIVEN | words.FIRST]
    plain = [at for at, word in enumerate(said) if word in words.NAME]
    if not (last or first) or not (first or plain) or not (last or plain):
        return []
    is_reversed = (last or plain)[0] < (first or plain)[0]
    return [Part.LAST, Part.FIRST] if is_reversed else [Part.FIRST, Part.LAST]


def _part(said: set[str]) -> Part | None:
    plain = said & words.NAME
    given = said & words.GIVEN or (plain and said & words.FIRST)
    surname = said & words.SURNAME or (plain and said & words.FAMILY)
    if (given and surname) or (plain and said & (words.GIVEN | words.SURNAME)):
        return Part.WHOLE
    if surname:
        if said & words.PREFERRED:
            return Part.PREFERRED_LAST
        return Part.SECOND_LAST if said & words.SECOND else Part.LAST
    if not (given or plain):
        return None
    if said & words.PREFERRED:
        return Part.PREFERRED
    if said & words.SECOND:
        return Part.MIDDLE
    if given:
        return Part.FIRST
    return Part.WHOLE if said & (words.PUPIL | words.FULL) else Part.PLAIN
