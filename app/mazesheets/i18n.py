"""The languages, and their catalogues in `locale/`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

LANGUAGES = {
    "en": "English",
    "en-US": "English (US)",
    "pt": "Português",
    "hr": "Hrvatski",
    "es": "Español",
}
# The catalogues that hold every sentence. That of `en-US` holds only what differs.
TRANSLATED = [lang for lang in LANGUAGES if not lang.startswith("en")]
CATALOGUES = Path(__file__).parent / "locale"
MM_PER_INCH = 25.4


class Dialect(NullTranslations):
    """English with some whole messages replaced, and some terms wherever they stand."""

    def __init__(self, messages: Mapping[str, str], terms: Mapping[str, str]) -> None:
        super().__init__()
        capitalised = {_capitalised(old): _capitalised(new) for old, new in terms.items()}
        self._messages, self._terms = messages, {**capitalised, **terms}
        longest_first = sorted(self._terms, key=len, reverse=True)
        self._term = re.compile(rf"(?<![{{\w])(?:{'|'.join(map(re.escape, longest_first))})\b")
        self._reworded = lru_cache(maxsize=8192)(self._reword)

    def gettext(self, message: str) -> str:
        return self._messages.get(message) or self._reworded(message)

    def _reword(self, message: str) -> str:
        return self._term.sub(lambda found: self._terms[found[0]], message)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def translations(lang: str) -> NullTranslations:
    """The catalogue is compiled here, so that no build step can leave a stale one."""
    if lang == "en":
        return NullTranslations()
    with (CATALOGUES / f"{lang}.po").open("rb") as source:
        catalogue = read_po(source)
    if lang not in TRANSLATED:
        entries = [each for each in catalogue if each.id]
        messages = {str(each.id): str(each.string) for each in entries if not each.context}
        return Dialect(messages, {str(e.id): str(e.string) for e in entries if e.context == "term"})
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)


def decimal_in(lang: str, number: float, pattern: str = "0.0") -> str:
    return format_decimal(number, pattern, locale=lang.replace("-", "_"))


def length_in(lang: str, mm: float, pattern: str = "0.0") -> str:
    """With its unit. `pattern` is for millimetres."""
    if lang == "en-US":
        return f"{decimal_in(lang, mm / MM_PER_INCH, '0.##')} in"
    return f"{decimal_in(lang, mm, pattern)} mm"
