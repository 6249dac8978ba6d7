"""Sheet codes: a puzzle's settings in a few characters that survive paper and retyping.

A code is the format version, one number in Crockford's base 32, and three check characters. From
its low end the number holds the kind of sheet, the level, any other settings, and the seed.
docs/links-and-codes.md has the details. Printed codes must always work, so the two tables here and
the choices of each setting in them may only grow at their ends.
"""

import re
from typing import Any

from mazesheets.options.schema import Group, Option, as_text
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

VERSION = "1"
KINDS = ("maze", "multiples", "spelling", "quiz", "picture")
SETTINGS = (
    *("width", "height", "algorithm", "pick", "hunt_after", "difficulty"),
    *("endpoints", "placement", "start", "finish"),
    *("grid", "shape", "text", "mask", "logo", "bias", "braid", "weave"),
    *("of", "order", "word"),
    *("operations", "numbers", "second", "questions", "rows", "choices"),
)
LONGEST = 40
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
# A prime, so that no single wrong character and no swapped pair can pass; three characters hold it.
CHECK_MODULUS = 32749


def encode(kind: str, options: Group, seed: int) -> str | None:
    """The code of this puzzle, or None if its settings are too long for one."""
    values = dict(options)
    # What the view implies is not in a code, so `endpoints` is compared with what remains.
    placed = values["start"] is not None or values["finish"] is not None
    graded = bool(values["level"]) or values["difficulty"] != "none" or kind != "maze"
    unchosen = options.model_construct(set(), **values | {"rings": None})
    usual = options.defaults() | unchosen.implied() | {"endpoints": placed or graded}
    if any(values[side] != usual[side] for side in ("width", "height")):
        usual |= {"width": None, "height": None}  # one side alone could make the other follow it
    fields = [(KINDS.index(kind), 3), (values["level"] or 0, 3)]
    for index, name in enumerate(SETTINGS):
        if name in values and values[name] != usual[name]:
            number = _as_number(options.declared()[name], values[name])
            fields += [(1, 1), (index, 6), *_in_groups(number)]
    number = seed << 1  # after a 0 for "no more settings"
    for value, width in reversed(fields):
        number = number << width | value
    if number.bit_length() > 5 * (LONGEST - 4):
        return None
    body = VERSION + _base32(number)
    code = body + _check(body)
    grouped = "-".join(code[i : i + 4] for i in range(0, len(code), 4))
    # A level's code stays within 16 characters, if need be without its hyphens.
    return code if values["level"] and len(code) <= 16 < len(grouped) else grouped


def decode(typed: str, groups: dict[str, type[Group]]) -> tuple[str, dict[str, str]]:
    """The kind of sheet and its parameters. `groups` has each kind's options."""
    # A code starts with a digit, so a word before it is the footer's "Code", in any language.
    code = (
        re.sub(r"^\s*[CKck][^\W\d]{2,}[\s:]+(?=\S)|[\W_]", "", typed).upper().translate(LOOK_ALIKES)
    )
    body, check = code[:-3], code[-3:]
    if not (5 <= len(code) <= LONGEST and set(code) <= set(ALPHABET) and _check(body) == check):
        raise Refusal("code", N_("That is not a sheet's code. Check each character and try again."))
    too_new = Refusal("code", N_("That code comes from a newer version of Maze Sheets."))
    if body[0] != VERSION:
        raise too_new
    bits = _Bits(_number(body[1:]))
    try:
        kind, level = KINDS[bits.take(3)], bits.take(3)
        parameters = {"level": str(level)} if level else {}
        while bits.take(1):
            name = SETTINGS[bits.take(6)]
            parameters[name] = _as_text(groups[kind].declared()[name], bits.take_groups())
    except (LookupError, UnicodeDecodeError):
        raise too_new from None
    return kind, parameters | {"seed": str(bits.rest)}


def _as_number(option: Option, value: Any) -> int:
    match option.values:
        case Choice(labels=labels):
            return list(labels).index(value)
        case Whole():
            return int(value)
    return int(value) if isinstance(value, bool) else int.from_bytes(as_text(value).encode())


def _as_text(option: Option, number: int) -> str:
    if isinstance(option.values, Choice):
        return str(list(option.values.labels)[number])
    if option.values.schema()["type"] != "string":
        return str(number)
    return number.to_bytes((number.bit_length() + 7) // 8).decode()


def _in_groups(number: int) -> list[tuple[int, int]]:
    """A number of any size: five bits at a time, each group followed by whether there is more."""
    fields = []
    for shift in range(0, number.bit_length() or 1, 5):
        fields += [(number >> shift & 31, 5), (int(number >> shift > 31), 1)]
    return fields


class _Bits:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, width: int) -> int:
        self.rest, value = divmod(self.rest, 1 << width)
        return value

    def take_groups(self) -> int:
        number, shift = self.take(5), 5
        while self.take(1):
            number, shift = number | self.take(5) << shift, shift + 5
        return number


def _base32(number: int) -> str:
    shifts = range(0, number.bit_length() or 1, 5)
    return "".join(ALPHABET[number >> shift & 31] for shift in reversed(shifts))


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))


def _check(body: str) -> str:
    """The digits that make the whole code a multiple of the modulus."""
    return _base32(-_number(body + "000") % CHECK_MODULUS).rjust(3, "0")
