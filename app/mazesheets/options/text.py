"""Users' text, made safe for XML, PDF and headers once, on the way in."""

import re
import unicodedata

import regex

from mazesheets.words import N_, Refusal

CLUSTER = r"\X\p{M}*"  # Unicode parts some Burmese vowel signs from their letters
# Letters that change shape with their neighbours, as Arabic's do.
_JOINED = regex.compile(r"\p{Joining_Type=Dual_Joining}|\p{Joining_Type=Right_Joining}")
_BREAKS = re.compile(r"[\t\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+")
# How Python holds the bytes of a command's argument that are not UTF-8.
_UNDECODED = re.compile(r"[\udc80-\udcff]")
_LOST = "\ufffd"
_MOST_MARKS = 6  # on one letter. No script needs more, and a tall pile would leave its line.
# Controls, lone surrogates, non-characters, and the marks that reorder the text around them.
# The joiners U+200C and U+200D stay: Persian, Hindi and emoji need them.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
    r"\u200b\ufeff\u202a-\u202e\u2066-\u2069]"
)


def clean(text: str) -> str:
    """`text` as one trimmed line in NFC."""
    line = _BREAKS.sub(" ", _UNDECODED.sub(_LOST, text))
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", line)).strip()


def is_garbled(text: str) -> bool:
    """Whether letters were lost to another encoding, or accents are piled up."""
    marks = "".join("m" if unicodedata.category(c) == "Mn" else " " for c in text)
    return _LOST in text or "m" * (_MOST_MARKS + 1) in marks


def plain_digits(text: str) -> str:
    """With 0 to 9 for the digits that Arabic, Hindi and Chinese keyboards type."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def letters_of(text: str) -> list[str]:
    """Its graphemes: an accent stays with its letter."""
    return list(regex.findall(CLUSTER, text))


def refuse_joined_script(name: str, text: str) -> None:
    if _JOINED.search(text):
        message = N_("This script joins its letters, so it cannot be printed a letter to a cell.")
        raise Refusal(name, message)
