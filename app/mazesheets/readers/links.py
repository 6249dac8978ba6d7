"""A text file of links, one on each line."""

import re

from mazesheets.readers.decoding import decode
from mazesheets.words import N_, TooLarge

MOST_BYTES = 2 * 1024 * 1024  # 200 links of 8 KB
_NOT_LINKS = N_("This file cannot be read as links. Save it as plain text, one on each line.")
_PADDING = ",; \t\xa0\ufeff"
_NOTE = re.compile(r"(^#|\s#\s|\t).*")  # a comment, or a spreadsheet's next cells


def read_links(content: bytes, lang: str, encoding: str) -> dict[int, str]:
    if len(content) > MOST_BYTES:
        raise TooLarge("file", N_("A file of links can be up to 2 MB."))
    return links_in(decode(content, lang, encoding, _NOT_LINKS))


def links_in(text: str) -> dict[int, str]:
    """By line number, without blank lines and comments."""
    links = enumerate(map(_bare, text.splitlines()), 1)
    return {number: link for number, link in links if link}


def _bare(line: str) -> str:
    """A spreadsheet pads a row and quotes a link that has a comma. An email puts it in brackets."""
    cell = _NOTE.sub("", line.strip(_PADDING)).strip(_PADDING)
    if cell[:1] + cell[-1:] in ('""', "''", "<>"):
        return cell[1:-1].replace('""', '"').strip()
    return cell
