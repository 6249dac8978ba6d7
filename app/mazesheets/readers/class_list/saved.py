"""A saved class: a workbook with a sheet of pupils and a sheet of settings.

It is read as it was written, with none of the guesses that other lists need, so a pupil called
`007` or `Total` comes back.
"""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from xlsxwriter import Workbook

from mazesheets.options.values import whole_number
from mazesheets.readers.class_list.pupil import LEVELS, MAX_PUPILS, Pupil, tidy
from mazesheets.readers.class_list.skipping import name_fault
from mazesheets.readers.table import Row

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Saved files are recognised by these words, so they are never translated or changed.
_PUPILS, _SETTINGS = "Pupils", "Maze Sheets settings"
_HEADINGS = ("Name", "Level", "Word to draw", "Namesake", "Picture")
_FEWEST_HEADINGS = 4  # a file may end before the pictures


class SavedClass(NamedTuple):
    pupils: list[Pupil]
    settings: dict[str, str]  # the parameters of the page's link


def write_saved(pupils: Sequence[Pupil], settings: Mapping[str, str]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:  # else names would pass through the disk
        text = book.add_format({"num_format": "@"})
        tables: dict[str, Sequence[Sequence[object]]] = {
            _PUPILS: [_HEADINGS, *pupils],
            _SETTINGS: list(settings.items()),
        }
        for title, rows in tables.items():
            sheet = book.add_worksheet(title)
            sheet.set_column(0, len(_HEADINGS) - 1, 24, text)
            for y, row in enumerate(rows):
                for x, value in enumerate(row):
                    if value:
                        sheet.write_string(y, x, str(value), text)
    return file.getvalue()


def read_saved(sheets: Mapping[str, Sequence[Row]]) -> SavedClass | None:
    """None for any other workbook, and for one so changed that it must be read as any list is."""
    if _SETTINGS not in sheets or not 1 < len(sheets.get(_PUPILS, ())) <= MAX_PUPILS + 1:
        return None
    columns = range(len(_HEADINGS))
    headings, *table = [tuple(tidy(row.cell(x)) for x in columns) for row in sheets[_PUPILS]]
    levels = {"", *map(str, LEVELS)}
    if headings[:_FEWEST_HEADINGS] != _HEADINGS[:_FEWEST_HEADINGS] or any(
        name_fault(name) or level not in levels for name, level, *_ in table
    ):
        return None
    pupils = [
        Pupil(name, whole_number(level), word, whole_number(namesake), picture.lower())
        for name, level, word, namesake, picture in table
        if name
    ]
    return SavedClass(pupils, {row.cell(0): row.cell(1) for row in sheets[_SETTINGS]})
