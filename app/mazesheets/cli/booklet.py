"""`mazesheets booklet`."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

import click

from mazesheets.booklets.joining import joined, pairs_of
from mazesheets.booklets.options import BOOKLET_SCHEMA
from mazesheets.cli.class_list import class_list_flags, read_pupils
from mazesheets.cli.faults import checked_site, fault_line, faults_reported
from mazesheets.cli.flags import flags_of, read_flags
from mazesheets.cli.output import chosen_format, output_flags, write
from mazesheets.cli.progress import progress_shown
from mazesheets.export.booklet import BOOKLET_FORMATS, WRAP, export, file_name
from mazesheets.options.option import as_text
from mazesheets.options.paper import LANG
from mazesheets.readers.links import MOST_BYTES, read_links
from mazesheets.words import Refusal

# No link looks like this, so a misspelt name is reported as a missing file.
_FILE_NAME = re.compile(r"-|[^?]+\.(txt|[ct]sv)", re.IGNORECASE)


class Link(NamedTuple):
    text: str
    place: str = ""  # in a file, such as `week.txt, line 3`


@click.command(
    "booklet",
    params=flags_of(BOOKLET_SCHEMA)
    + output_flags(BOOKLET_FORMATS)
    + class_list_flags(required=False),
)
@click.option("--cover-file", help="Also write a 6x9 or 8x10 book's wrap-around cover, as PDF.")
@click.argument("parts", nargs=-1, required=True)
@faults_reported()
def booklet_command(
    parts: Sequence[str],
    names: BinaryIO | None,
    column: str,
    level_column: str,
    encoding: str,
    output: str | None,
    format: str | None,
    cover_file: str | None,
    **flags: object,
) -> None:
    """A booklet of any sheets, with a cover and the answers at the back.

    Each of PARTS is a link, such as 'maze?level=3&count=4', a printed code, a text file with one of
    these on each line, or - for standard input. With --names, each pupil gets their own booklet.
    """
    format = chosen_format(format, output, BOOKLET_FORMATS)
    if "-" in parts and names is sys.stdin.buffer:
        raise click.UsageError("Standard input can hold the links or the class list, not both.")
    if cover_file and cover_file == output:
        raise click.UsageError("--cover-file: The cover needs a file of its own.")
    lang = read_flags(BOOKLET_SCHEMA, {"lang": flags["lang"]})[LANG]
    links = [link for argument in parts for link in _links(argument, lang, encoding)]
    with _parts_located(links):
        settings = [(name, as_text(value)) for name, value in flags.items()]
        booklet = joined([link.text for link in links], settings)
        lang = booklet.options[LANG]
        pupils = read_pupils(names, lang, encoding, column, level_column) if names else []
        site = checked_site()
        with progress_shown():
            cover = export(booklet, pupils, WRAP, site).content if cover_file else b""
            content, spare_pages = export(booklet, pupils, format, site)
    if spare_pages:
        note = f"It is too short for a book printer, so {spare_pages} pages to draw on fill it up."
        click.echo(note, err=True)
    write([content], output or file_name(booklet, format), f"booklet?{booklet.query()}")
    if cover_file:
        write([cover], cover_file, "the cover")


def _links(argument: str, lang: str, encoding: str) -> list[Link]:
    # Not Path, which raises for text too long to be a name.
    is_file = os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112
    if not is_file and not _FILE_NAME.fullmatch(argument):
        return [Link(argument)]
    name = "standard input" if argument == "-" else argument
    with faults_reported(file=name), click.open_file(argument, "rb") as file:
        lines = read_links(file.read(MOST_BYTES + 1), lang, encoding)
    if not lines:
        raise click.UsageError(f"{name}: There are no links in it.")
    return [Link(text, f"{name}, line {number}") for number, text in lines.items()]


@contextmanager
def _parts_located(links: Sequence[Link]) -> Iterator[None]:
    """A part's fault names the line that it came from."""
    places = [
        link.place
        for link in links
        for name, text in pairs_of(link.text)
        if name == "part" and text.strip()
    ]
    place_of: dict[object, str] = dict(enumerate(places, 1))

    def line(fault: Refusal) -> str:
        if fault.parameter != "part":
            return fault_line(fault)
        place = place_of.get(fault.values.get("number"))
        return f"{place}: {fault.sentence()}" if place else fault.sentence()

    try:
        yield
    except Refusal as refusal:
        raise click.UsageError("\n".join(map(line, refusal.each))) from None
