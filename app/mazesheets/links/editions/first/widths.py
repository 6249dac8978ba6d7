"""The estimates of width that chose a quiz's labels and a sorting board's size in edition 1.

Any change to a number here would change old puzzles.
"""

import unicodedata
from collections.abc import Sequence

from mazesheets.options.schema import Options

_WIDEST_IN_A_CELL = 1.9
_LETTER_EMS = {
    " .,:;'|ijl": 0.36,
    "frtI()-!·ľ": 0.52,
    "đøßď×ơư": 0.8,
    "ĐØƠƯ": 0.85,
    "mwMW@%&æÆœŒ": 1.1,
    "ऑऒओऔआॐ": 1.15,
    "سشصضفڤڛښڜڪګڭےۓ": 1.45,
    "ஊணௌொோஔഈഊഐഔൊോൌඎဪဿఋౠಊೠ": 2.5,
    "﷽": 8,
}
_SCRIPT_EMS = {  # by how a character's name begins
    ("HEBREW",): 0.85,
    ("ARABIC LETTER", "DEVANAGARI", "THAI"): 0.95,
    ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "GREEK", "CYRILLIC"): 1.05,
    ("ARABIC LIGATURE", "ROMAN NUMERAL", "TWO-EM", "THREE-EM"): 2.7,
    ("CUNEIFORM",): 4.7,
}
_ON_A_TILE = {" .,:;'ijl": 36, "frtI()-": 50, "mwMW@%&": 110, "+=ABCDEFGHJKLNOPQRSTUVXYZ": 80}


def on_a_tile(_options: Options, text: str) -> int:
    def of(character: str) -> int:
        listed = (width for group, width in _ON_A_TILE.items() if character in group)
        return next(listed, 62 if character < "\u0370" else 105)

    return sum(map(of, text))


def fit_cells(_options: Options, answers: Sequence[str]) -> bool:
    return all(sum(map(_ems, answer)) <= _WIDEST_IN_A_CELL for answer in answers)


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    base = unicodedata.normalize("NFD", character)[0]
    if listed := [ems for group, ems in _LETTER_EMS.items() if character in group or base in group]:
        return max(listed)
    if base.isascii():
        return 0.8 if base.isupper() or not base.isalnum() else 0.62
    name = unicodedata.name(base, "")
    return next((ems for scripts, ems in _SCRIPT_EMS.items() if name.startswith(scripts)), 1.35)
