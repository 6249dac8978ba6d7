"""Sheet codes: a puzzle's settings in a few characters that survive paper and retyping.

A code is the edition, one number in Crockford's base 32, and three check characters. From
its low end the number holds the kind of sheet, the level, any other settings, and the seed.
docs/architecture.md has the details. Printed codes must always work, so no kind or setting ever
changes its number, and a setting's choices may only grow at their end.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.options.level import LEVEL
from mazesheets.options.option import Option, Uncoded, as_text
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.paper import LANG
from mazesheets.options.schema import ByName, Options, Schema
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import HEIGHT, RINGS, WIDTH
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

KIND_BITS, LEVEL_BITS, SETTING_BITS = 3, 3, 6
LONGEST = 40
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OILU", "011V")
# A prime, so that no single wrong character and no swapped pair can pass; three characters hold it.
CHECK_MODULUS = 32749
_CODE_WORD = r"[CKck][^\W\d]{2,}"


Settings = dict[int, Option[Any]]  # by their numbers, in rising order
_OF_A_PACK: Settings = {38: COUNT, 39: TO_LEVEL}


def numbered_settings(schema: Schema) -> Settings:
    settings = dict(_OF_A_PACK)
    for option in schema.options.values():
        if option.code is Uncoded.NO_PUZZLE:
            raise ValueError(f"{schema.name}: {option.name} is part of a puzzle")
        if isinstance(option.code, int) and settings.setdefault(option.code, option) is not option:
            raise ValueError(f"{schema.name}: the number of {option.name} in a code is taken")
    return {number: settings[number] for number in sorted(settings.keys() - _OF_A_PACK.keys())}


def encode(kind: int, settings: Settings, options: Options) -> str | None:
    """The code of this puzzle, or None if its settings are too long for one."""
    usual = _usual(settings, options)
    unusual = {n: option for n, option in settings.items() if options[option] != usual[option.name]}
    return _holding(kind, unusual, options)


def encode_pack(kind: int, settings: Settings, options: Options) -> str | None:
    """It holds what the pack's link does, since all else follows each puzzle's own level."""
    linked = {*options.patched(lang=LANG.default).parameters(), COUNT.name}
    if RINGS.name in linked:
        linked |= {WIDTH.name, HEIGHT.name}
    held = {n: option for n, option in (settings | _OF_A_PACK).items() if option.name in linked}
    return _holding(kind, held, options)


def _holding(kind: int, settings: Settings, options: Options) -> str | None:
    fields = [*_escaped(kind, KIND_BITS), (options[LEVEL] or 0, LEVEL_BITS)]
    for index, option in settings.items():
        value = _as_number(option, options[option])
        fields += [(1, 1), *_escaped(index, SETTING_BITS), *_in_groups(value)]
    number = seed_number(options) << 1  # after a 0 for "no more settings"
    for value, width in reversed(fields):
        number = number << width | value
    if number.bit_length() > 5 * (LONGEST - 4):
        return None
    body = ALPHABET[options[EDITION]] + _base32(number)
    code = body + _check(body)
    return "-".join(code[i : i + 4] for i in range(0, len(code), 4))


def _usual(settings: Settings, options: Options) -> ByName:
    """The values that a code can leave out, since those that it holds suggest them."""
    schema = options.schema
    held = {option.name: options[option] for option in (EDITION, LEVEL, *settings.values())}
    usual = schema.usual(Options(schema, schema.defaults | held, frozenset()))
    if any(options[side] != usual.get(side.name) for side in (WIDTH, HEIGHT)):
        usual |= {"width": None, "height": None}  # one side alone could make the other follow it
    return usual


def decode(typed: str, kinds: Mapping[int, Settings]) -> tuple[int, dict[str, str]]:
    """The number of the kind of puzzle, and its parameters."""
    if not (body := next(filter(None, map(_checked_body, _readings(typed))), None)):
        raise Refusal("code", N_("That is not a sheet's code. Check each character and try again."))
    too_new = Refusal("code", N_("That code comes from a newer version of Maze Sheets."))
    if not 1 <= (edition := _number(body[0])) <= NEWEST:
        raise too_new
    bits = _Bits(_number(body[1:]))
    try:
        kind, level = bits.take_escaped(KIND_BITS), bits.take(LEVEL_BITS)
        settings = kinds[kind] | _OF_A_PACK
        parameters = {"level": str(level)} if level else {}
        while bits.take(1):
            option = settings[bits.take_escaped(SETTING_BITS)]
            parameters[option.name] = _as_text(option, bits.take_groups())
    except (LookupError, UnicodeDecodeError):
        raise too_new from None
    return kind, parameters | {"seed": str(bits.rest), "edition": str(edition)}


def _readings(typed: str) -> Iterator[str]:
    """Where the code may be: all of `typed`, or what follows "Code" in a pasted footer."""
    # A code starts with a digit, so a word before it is the footer's "Code", in any language.
    yield re.sub(rf"^\s*{_CODE_WORD}[\s:]+(?=\S)", "", typed)
    for rest in re.findall(rf"\b{_CODE_WORD}\W*(?=([1-9ILil][^·]*))", typed):
        yield from (rest, rest.split()[0])


def _checked_body(typed: str) -> str | None:
    code = re.sub(r"[\W_]", "", typed).upper().translate(LOOK_ALIKES)
    body, check = code[:-3], code[-3:]
    is_sound = 5 <= len(code) <= LONGEST and set(code) <= set(ALPHABET) and _check(body) == check
    return body if is_sound else None


def _as_number(option: Option[Any], value: Any) -> int:
    match option.values:
        case Choice() as choice:
            return choice.number_of(value)
        case Whole():
            return int(value)
    return int(value) if isinstance(value, bool) else int.from_bytes(as_text(value).encode())


def _as_text(option: Option[Any], number: int) -> str:
    if isinstance(option.values, Choice):
        return option.values.numbered(number)
    if option.values.schema()["type"] != "string":
        return str(number)
    return number.to_bytes((number.bit_length() + 7) // 8).decode()


def _in_groups(number: int) -> list[tuple[int, int]]:
    """A number of any size: five bits at a time, each group followed by whether there is more."""
    fields = []
    for shift in range(0, number.bit_length() or 1, 5):
        fields += [(number >> shift & 31, 5), (int(number >> shift > 31), 1)]
    return fields


def _escaped(number: int, width: int) -> list[tuple[int, int]]:
    """In `width` bits if it fits. All ones mean that the rest of a larger number follows."""
    escape = (1 << width) - 1
    return [(number, width)] if number < escape else [(escape, width), *_in_groups(number - escape)]


class _Bits:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, width: int) -> int:
        self.rest, value = divmod(self.rest, 1 << width)
        return value

    def take_escaped(self, width: int) -> int:
        number = self.take(width)
        return number + self.take_groups() if number == (1 << width) - 1 else number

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
