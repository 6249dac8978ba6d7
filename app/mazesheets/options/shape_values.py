"""The values that shape a maze: letters, and packed pictures."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, ClassVar
from unicodedata import normalize

from mazesheets.core.masks.packing import pack, unpack
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

FEWEST_MASK_CELLS = 4
# Phones and word processors put these in place of an apostrophe or a hyphen.
_AS_TYPED = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑–—", "-"))


@dataclass(frozen=True)
class Letters:
    """Text in capitals, from a lettering of our own."""

    longest: int
    alphabet: Collection[str]
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        capitals = " ".join(normalize("NFC", text.upper()).translate(_AS_TYPED).split())
        Text(self.longest).read(name, capitals)
        for letter in capitals:
            if letter not in self.alphabet:
                message = N_("We cannot build “{letter}”. Use letters A to Z and digits.")
                raise Refusal(name, message, letter=letter)
        if not any(map(str.isalnum, capitals)):
            raise Refusal(name, N_("Use at least one letter or digit."))
        return capitals

    def schema(self) -> dict[str, Any]:
        return Text(self.longest).schema()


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
