"""A child who is learning to read must see the f and the i of "fish" as two letters."""

import re
import unicodedata

_TYPED = re.compile("[\ufb00-\ufb06]")  # text copied from a PDF often has these
_JOINED_BY_FONTS = re.compile("f[filjt]")


def spelled_out(text: str) -> str:
    """With separate letters in place of each ligature character."""
    return _TYPED.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)


def may_be_joined(text: str) -> bool:
    return _JOINED_BY_FONTS.search(text) is not None
