"""The values that shape a maze: letters, and packed pictures."""

from dataclasses import dataclass
from typing import Any, ClassVar
from unicodedata import normalize

from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.masks.blocks import BLOCKS
from mazesheets.core.masks.packing import pack, unpack
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

FEWEST_MASK_CELLS = 4
# Phones and word processors put these in place of an apostrophe or a hyphen.
_AS_TYPED = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑–—", "-") | {"ŉ": "'n"})


def spelt(text: str) -> str:
    """With one character for each letter, whichever keyboard typed it."""
    return " ".join(normalize("NFKC", text.translate(_AS_TYPED)).split())


@dataclass(frozen=True)
class Letters:
    """Text from a lettering of our own, in the case that it was typed in."""

    longest: int
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        text = spelt(text)
        Text(self.longest).read(name, text.upper())  # the capital of ß is two letters
        for letter in text:
            self._check(name, letter)
        if not any(map(str.isalnum, text)):
            raise Refusal(name, N_("Use at least one letter or digit."))
        return text

    def _check(self, name: str, letter: str) -> None:
        if letter not in LETTERS:
            message = N_(
                "We cannot build “{letter}”. Use the Latin letters of European languages, "
                "digits, spaces, hyphens and apostrophes."
            )
            raise Refusal(name, message, letter=letter)

    def schema(self) -> dict[str, Any]:
        return Text(self.longest).schema()


class BlockLetters(Letters):
    """Text in capitals, which are too small for accents."""

    def read(self, name: str, text: str) -> str:
        return super().read(name, text.upper())

    def _check(self, name: str, letter: str) -> None:
        if letter not in BLOCKS:
            message = N_("We cannot build “{letter}”. Use letters A to Z and digits.")
            raise Refusal(name, message, letter=letter)


class Packed:
    """A picture, as `POST /api/v1/mask` packs it."""

    widget: ClassVar = "picture"
    most_bytes: ClassVar = 10 * 1024 * 1024  # of the uploaded file

    def read(self, name: str, text: str) -> str:
        if (bitmap := unpack(text)) is None:
            message = N_("The picture in this link is damaged or cut short. Upload it again.")
            raise Refusal(name, message)
        if bitmap.area < FEWEST_MASK_CELLS:
            raise Refusal(name, N_("The picture is almost empty. Fill in more of it."))
        return pack(bitmap)

    def inverted(self, text: str) -> str:
        return pack(bitmap.inverted()) if (bitmap := unpack(text)) else ""

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": r"^[0-9]+x[0-9]+\.[A-Za-z0-9_-]+$"}
