"""A text file of links, one on each line."""

from mazesheets.readers.decoding import decode
from mazesheets.words import N_, TooLarge

MOST_BYTES = 2 * 1024 * 1024  # 200 links of 8 KB
_NOT_LINKS = N_("This file cannot be read as links. Save it as plain text, one on each line.")


def read_links(content: bytes, lang: str, encoding: str) -> dict[int, str]:
    """By line number, without blank lines and those that start with `#`."""
    if len(content) > MOST_BYTES:
        raise TooLarge("file", N_("A file of links can be up to 2 MB."))
    lines = decode(content, lang, encoding, _NOT_LINKS).splitlines()
    links = enumerate(map(_bare, lines), 1)
    return {number: link for number, link in links if link and not link.startswith("#")}


def _bare(line: str) -> str:
    """A spreadsheet pads a row with empty cells, and quotes a link that has a comma."""
    cell = line.strip().strip(",;\t ")
    is_quoted = cell.startswith('"') and cell.endswith('"')
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell
