"""A cell's value as its number format shows it, with the marks and month names of a language."""

import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, lru_cache

from babel import Locale
from xlfmt import format_value

SYSTEM_DATE = "system date"  # the format that is left to the computer's own settings

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_MOST_TYPED_DIGITS = 13  # a longer number is the result of a division


@lru_cache(maxsize=4096, typed=True)  # a gradebook repeats few values many times
def shown(value: str | float | bool, code: str, lang: str, *, is_1904: bool) -> str:
    """`code` is a format such as `0.0%`. A date counts its days from 1900 or from 1904."""
    if isinstance(value, str | bool):
        return str(format_value(value, code))
    number = Decimal(f"{value:.15g}")  # a spreadsheet keeps 15 digits, and the rest is noise
    # A format that cannot show the number is treated as none.
    with suppress(ValueError, ArithmeticError):
        if code == SYSTEM_DATE or _is_date(code):
            return _in_language(format_value(number, _date_code(code, lang), is_1904), lang)
        return with_marks(_number(number, code), lang)
    return with_marks(str(number), lang)


def with_marks(text: str, lang: str) -> str:
    """`text` with the language's marks in place of the English ones of 1,234.5."""
    symbols = _locale(lang).number_symbols["latn"]
    marks = {".": symbols["decimal"], ",": symbols["group"]}
    return re.sub(r"(?<![^\W\d])[.,](?=\d)", lambda mark: marks[mark[0]], text)


def _number(number: Decimal, code: str) -> str:
    is_typed = len(number.normalize().as_tuple().digits) <= _MOST_TYPED_DIGITS
    # Excel rounds these to fit the column, and other spreadsheets show them whole.
    if code.lower() in ("general", "@") and is_typed and -10 < number.adjusted() < 15:
        return f"{number:f}"
    # xlfmt drops the whole part of an improper fraction with a fixed denominator.
    if fixed := re.fullmatch(r"[?#0]+/([1-9]\d*)", code):
        return f"{(number * int(fixed[1])).to_integral_value(ROUND_HALF_UP):f}/{fixed[1]}"
    return " ".join(format_value(number, code).split())


def _is_date(code: str) -> bool:
    return re.search("[dmyhs]", re.sub(_LITERAL, "", code), re.IGNORECASE) is not None


def _date_code(code: str, lang: str) -> str:
    if code == SYSTEM_DATE:
        # 3/4 is in March or in April, by the country, so English names the month.
        skeleton = _locale(lang).datetime_skeletons["yMd"].pattern
        code = "d mmm yyyy" if lang == "en" else skeleton.lower().replace("y", "yyyy")
    # xlfmt drops the points of 04.03.26 unless they are escaped.
    return re.sub(rf"({_LITERAL})|\.(?!0)", lambda found: found[1] or r"\.", code)


def _in_language(date: str, lang: str) -> str:
    names = _calendar_names(lang)
    return re.sub(r"[A-Z][a-z]+", lambda word: names.get(word[0], word[0]), date)


@cache
def _calendar_names(lang: str) -> dict[str, str]:
    """The names of months and days, by their English names."""
    english, local = _locale("en"), _locale(lang)
    return {
        name: getattr(local, unit)["format"][width][number]
        for unit in ("months", "days")
        for width in ("abbreviated", "wide")
        for number, name in getattr(english, unit)["format"][width].items()
    }


@cache
def _locale(lang: str) -> Locale:
    return Locale.parse(lang.replace("-", "_"))
