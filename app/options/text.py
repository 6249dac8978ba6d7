"""Users' text, made safe for XML, PDF and headers once, on the way in."""

import re
import unicodedata

_BREAKS = re.compile(r"[\t\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+")
# Controls, lone surrogates, non-characters, and the marks that reorder the text around them.
# The joiners U+200C and U+200D stay: Persian, Hindi and emoji need them.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
    r"\u200b\ufeff\u202a-\u202e\u2066-\u2069]"
)


def clean(text: str) -> str:
    """`text` as one trimmed line in NFC."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _BREAKS.sub(" ", text))).strip()
