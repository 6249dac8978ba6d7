"""The letters, numbers and names that a teacher asks for, and their shares in a pack."""

import re
from collections.abc import Sequence
from string import ascii_uppercase, digits
from typing import Any, ClassVar

from mazesheets.options.shape_values import Letters, spelt
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

LONGEST, LONGEST_ITEM, MOST_ITEMS = 160, 20, 40
SEPARATOR = ", "
ALPHABETS = {
    "letters": [letter + letter.lower() for letter in ascii_uppercase],
    "capitals": list(ascii_uppercase),
    "digits": list(digits),
}


def is_one_letter(item: str) -> bool:
    """Such as `b`, or `Bb`."""
    return item.isalpha() and (len(item) == 1 or item == item[0].upper() + item[0].lower())


class Items:
    """Commas part them. So do spaces between letters and numbers, but not within a name."""

    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        Text(LONGEST).read(name, text)
        items: list[str] = []
        for entry in filter(str.strip, re.split("[,;，、]", text)):
            words = re.sub(" ?- ?", "-", spelt(entry)).split()
            is_list = all(is_one_letter(word) or word.isdigit() or _run(word) for word in words)
            items += words if is_list else [entry]
        if not items:
            raise Refusal(name, N_("Use at least one letter or digit."))
        text = SEPARATOR.join(Letters(LONGEST_ITEM).read(name, item) for item in items)
        if len(items_in(text)) > MOST_ITEMS:
            raise Refusal(
                name, N_("Use at most {most} letters, numbers or names."), most=MOST_ITEMS
            )
        return text

    def schema(self) -> dict[str, Any]:
        return Text(LONGEST).schema()


def items_in(text: str) -> list[str]:
    """Of a value of `Items`, with each range written out."""
    return [item for entry in text.split(SEPARATOR) for item in _run(entry) or [entry]]


def _run(entry: str) -> list[str]:
    """What a range such as `a-e` or `1-10` stands for, if `entry` is one."""
    first, _, last = entry.partition("-")
    if re.fullmatch("[0-9]{1,3}-[0-9]{1,3}", entry):
        return list(map(str, range(int(first), int(last) + 1)))
    if re.fullmatch("[a-z]-[a-z]|[A-Z]-[A-Z]", entry):
        return list(map(chr, range(ord(first), ord(last) + 1)))
    return []


def share(items: Sequence[str], sheet: int, sheets: int) -> Sequence[str]:
    """Those on one sheet, counted from 0. With more sheets than items, they come round again."""
    if sheets >= len(items):
        return [items[sheet % len(items)]]
    return items[sheet * len(items) // sheets : (sheet + 1) * len(items) // sheets]
