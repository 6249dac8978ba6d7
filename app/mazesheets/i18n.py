"""The languages, and their catalogues in `locale/`."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "pt": "Português", "hr": "Hrvatski", "es": "Español"}
CATALOGUES = Path(__file__).parent / "locale"


@cache
def translations(lang: str) -> NullTranslations:
    """The catalogue is compiled here, so that no build step can leave a stale one."""
    if lang == "en":
        return NullTranslations()
    compiled = BytesIO()
    with (CATALOGUES / f"{lang}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
