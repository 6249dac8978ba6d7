"""How a word is said, as far as a phonics lesson asks.

English sounds are written as phonics schemes write them, with dots between: sh.ee.p. Besides those,
`uu` is the vowel of book, `uh` and `er` are the weak ones that end panda and tiger, `dh` is the th
of feather, and `zh` the s of television. A mark stands before a stressed last vowel: b.uh.l.'oo.n.
"""

import re
from typing import NamedTuple

_VOWELS = "a e i o u uu uh er ah aw ai ee igh oa oo ow oi ar or ur air ear"
# The vowels of bath and ball, in Britain and then in America.
_ACCENTS = {"ah": "ar", "aw": "or"}, {"ah": "a", "aw": "o"}

# Elsewhere the spelling tells the first sound. Some spellings have two, by region.
_BEGINNINGS = {
    "es": {
        "ch": "ch", "ll|y": "y", "hie": "y i", "hue": "u g", "z|c[eiéí]": "z s", "c|qu": "k",
        "g[eiéí]": "j", "v": "b",
    },
    "pt": {"ch|x": "ch", "lh": "lh", "c[eiéêí]": "s", "c|qu": "k", "g[eiéêí]": "j"},
    "hr": {"lj": "lj", "nj": "nj", "dž": "dž"},
}  # fmt: skip
_PLAIN_VOWELS = str.maketrans("áâãéêíóôõú", "aaaeeiooou")
# The letters on a sheet that stand for a sound with another name.
_SOUND_OF = {
    "en": {"c": "k", "i-e": "igh"},
    "es": {"c": "k", "v": "b", "ll": "y"},
    "pt": {"c": "k"},
    "hr": {},
}
# Too near for a fair wrong tile: a letter's other sound, or the same sound in some accents.
_BLURRED = {
    *(("a", "ai"), ("e", "ee"), ("i", "igh"), ("o", "oa"), ("oo", "uu"), ("u", "uu")),
    *(("s", "ks"), ("s", "z"), ("k", "ks")),
}


class Saying(NamedTuple):
    """One name in one accent. What it lacks, or what is not known of it, is empty."""

    syllables: int
    first: str
    last: str = ""
    middle: str = ""  # the vowel of one syllable with a consonant at each end
    ending: str = ""  # from its last vowel on
    can_rhyme: bool = False  # that vowel is stressed


def in_english(written: str) -> list[Saying]:
    """In Britain, and then in America."""
    sounds = written.replace("'", "").split(".")
    vowels = [i for i, sound in enumerate(sounds) if sound in _VOWELS.split()]
    has_middle = len(vowels) == 1 and 0 < vowels[0] < len(sounds) - 1
    return [
        Saying(
            syllables=len(vowels),
            first=said[0],
            last="ks" if said[-2:] == ["k", "s"] else said[-1],
            middle=said[vowels[0]] if has_middle else "",
            ending=".".join(said[vowels[-1] :]),
            can_rhyme=len(vowels) == 1 or "'" in written,
        )
        for said in ([accent.get(sound, sound) for sound in sounds] for accent in _ACCENTS)
    ]


def from_spelling(language: str, syllables: list[str]) -> list[Saying]:
    word = "".join(syllables)
    heard = word if language == "hr" else word.removeprefix("h")
    special = (first for start, first in _BEGINNINGS[language].items() if re.match(start, word))
    firsts = next(special, heard[0].translate(_PLAIN_VOWELS))
    return [Saying(len(syllables), first) for first in firsts.split()]


def is_sound(language: str, letters: str, heard: str) -> bool | None:
    """Whether `heard` is the sound that `letters` stand for, or None if that is in doubt."""
    wanted = _SOUND_OF[language].get(letters, letters)
    return None if not heard or (wanted, heard) in _BLURRED else heard == wanted
