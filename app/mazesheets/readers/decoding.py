"""A text file's bytes as text."""

import codecs
import re

from charset_normalizer import from_bytes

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
_CODE_PAGES = {"hr": "cp1250"}
# PDF, RTF, HTML or JSON; or more control characters than stray into a text.
_OTHER_FORMAT = re.compile(
    r'\A\s*(%PDF|\{\\rtf|<[!?a-zA-Z]|[\[{]\s*[\[{"])|([\x00-\x08][^\x00-\x08]*+){3}'
)


def decode(content: bytes, lang: str, encoding: str, unreadable: str) -> str:
    """Unicode if it is that, else the code page of `lang`, or the one that `encoding` names.

    `unreadable` is the caller's message for a file that is not plain text.
    """
    code_page = _codec(encoding) if encoding else _CODE_PAGES.get(lang, "cp1252")
    # A short text is too little to tell code pages apart, and may look like noise.
    candidates = ["utf_8", "utf_16", code_page]
    match = from_bytes(content, cp_isolation=candidates, threshold=10).best()
    if _OTHER_FORMAT.search(text := content.decode("latin-1") if match is None else str(match)):
        raise Refusal("file", unreadable)
    if match is None:
        message = N_("The letters in this file cannot be read. Choose its encoding.")
        raise Refusal("encoding", message)
    return text


def _codec(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        choices = ", ".join(ENCODINGS)
        raise Refusal("encoding", N_("Choose one of: {choices}."), choices=choices) from None
