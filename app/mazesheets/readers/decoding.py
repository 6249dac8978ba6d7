"""A text file's bytes as text."""

import codecs
from typing import NamedTuple

from charset_normalizer import from_bytes

from mazesheets.readers.wrong_files import refuse_wrong_file
from mazesheets.words import N_, Refusal

ENCODINGS = {
    "utf-8": N_("Unicode (UTF-8)"),
    "cp1252": N_("Western European (Windows)"),
    "cp1250": N_("Central European (Windows)"),
    "mac-roman": N_("Western European (Mac)"),
    "cp850": N_("Western European (DOS)"),
    "cp852": N_("Central European (DOS)"),
    "iso8859-2": N_("Central European (ISO)"),
    "cp1257": N_("Baltic"),
    "cp1254": N_("Turkish"),
    "cp1253": N_("Greek"),
    "cp1251": N_("Cyrillic"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "gb18030": N_("Simplified Chinese"),
    "big5": N_("Traditional Chinese"),
    "cp932": N_("Japanese"),
    "cp949": N_("Korean"),
}
_UNICODE = ("utf_8", "utf_16")
_CODE_PAGES = {"hr": "cp1250"}


class Decoded(NamedTuple):
    text: str
    code_page: str | None  # None for Unicode


def decoded(content: bytes, lang: str, encoding: str) -> Decoded:
    """Unicode if it is that, else the code page of `lang`, or the one that `encoding` names."""
    code_page = _codec(encoding) if encoding else _CODE_PAGES.get(lang, "cp1252")
    # A short text is too little to tell code pages apart, and may look like noise.
    match = from_bytes(content, cp_isolation=[*_UNICODE, code_page], threshold=10).best()
    if match is None:
        message = N_("The letters in this file cannot be read. Choose its encoding.")
        raise Refusal("encoding", message)
    return Decoded(str(match), None if match.encoding in _UNICODE else code_page)


def decode(content: bytes, lang: str, encoding: str, unreadable: str) -> str:
    """An upload's text. `unreadable` is the caller's message for another kind of file."""
    refuse_wrong_file(content, unreadable)
    return decoded(content, lang, encoding).text


def _codec(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        choices = ", ".join(ENCODINGS)
        raise Refusal("encoding", N_("Choose one of: {choices}."), choices=choices) from None
