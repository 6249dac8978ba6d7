"""A cell is what the spreadsheet shows. `python -m scripts.workbooks` makes LibreOffice's files."""

from datetime import date
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH

from mazesheets.readers import workbook
from tests.support import workbooks
from tests.support.shown_cells import FORMULAS, NUMBERS, RICH, source_workbook

SAVED = ["shown.xlsx", "shown.xls", "shown.ods"]
every_file = pytest.mark.parametrize("file", [*SAVED, "source"])


def sheets(content, lang="en"):
    return workbook.sheets(content, lang, "unreadable", "too large")


@cache
def sample(file, lang="en"):
    path = Path(__file__).with_name("workbooks") / file
    return sheets(path.read_bytes() if file in SAVED else source_workbook(), lang)


def first_cells(rows):
    return [row.cell(0) for row in rows]


def edited(content, edit):
    with ZipFile(BytesIO(content)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    changed = {name: edit(part) for name, part in parts.items()}
    assert changed != parts
    return workbooks.zipped(changed)


@every_file
def test_numbers_have_their_format_and_the_marks_of_the_language(file):
    assert first_cells(sample(file)["Numbers"]) == [english for *_, english, _ in NUMBERS]
    assert first_cells(sample(file, "es")["Numbers"]) == [spanish for *_, spanish in NUMBERS]


@every_file
def test_superscripts_and_subscripts(file):
    assert first_cells(sample(file)["Rich"]) == [text for _, text in RICH]


@every_file
def test_hidden_and_merged_cells(file):
    assert "Hidden" not in sample(file)
    assert sample(file)["Layout"] == [
        (1, ["Title", "", "", ""]),
        (2, ["Both", "a", "", "c"]),
        (3, ["Both", "d", "", "f"]),
    ]


@pytest.mark.parametrize("file", SAVED)
def test_a_formula_is_its_result(file):
    cells = first_cells(sample(file)["Formulas"])
    assert cells == [result for _, result in FORMULAS]
    assert list(map(workbook.cell_fault, cells)) == [None, None, *[workbook.SHOWS_ERROR] * 2]


def test_a_formula_without_a_result_is_a_fault():
    with_zero = edited(source_workbook(), lambda part: part.replace("<v></v>", "<v>0</v>"))
    for rows in (sheets(with_zero)["Formulas"], sheets(workbooks.xlsx([["=6*7"]]))["First"]):
        assert set(map(workbook.cell_fault, first_cells(rows))) == {workbook.NO_RESULT}


def test_errors_are_known_in_other_languages_and_hashes_are_not_errors():
    assert all(map(workbook.cell_fault, ["#¡REF!", "#NOME?", "#N/D", "#NV", "Err:502", "#####"]))
    assert not any(map(workbook.cell_fault, ["#1", "#FF0000", "#what?", "C#", "#", "N/A"]))


@pytest.mark.parametrize(
    ("lang", "expected"), [("en", ["4 Mar 2026", "4 March"]), ("es", ["4/3/2026", "4 marzo"])]
)
def test_dates_are_in_the_language_also_from_a_mac(lang, expected):
    book = openpyxl.Workbook()
    book.epoch = MAC_EPOCH
    for row, code in enumerate(["mm-dd-yy", "d mmmm"], 1):
        book.active.cell(row, 1, date(2026, 3, 4)).number_format = code
    assert first_cells(sheets(workbooks.saved(book), lang)["Sheet"]) == expected


def test_the_first_run_has_the_font_of_its_cell_as_excel_writes_it():
    book = openpyxl.Workbook()
    book.active["A1"] = CellRichText("14", TextBlock(InlineFont(), "C"))
    book.active["A1"].font = Font(vertAlign="superscript")
    assert first_cells(sheets(workbooks.saved(book))["Sheet"]) == ["¹⁴C"]


def test_an_ods_file_keeps_its_own_decimal_comma():
    shown = edited(
        workbooks.ods([[1.234], [1234]]),
        lambda part: part.replace(">1.234<", ">1,234<").replace(">1234<", ">1.234<"),
    )
    assert first_cells(sheets(shown, "es")["First"]) == ["1,234", "1.234"]


@pytest.mark.parametrize(
    "changes",
    [
        {'<family val="2"': '<family val="34"', '<color theme="1"': '<color rgb="red"'},
        {"<patternFill />": "", "<patternFill/>": "", "<pageMargins": '<pageMargins odd="1"'},
        {
            "schemas.openxmlformats.org/spreadsheetml/2006": "purl.oclc.org/ooxml/spreadsheetml",
            "schemas.openxmlformats.org/officeDocument/2006": "purl.oclc.org/ooxml/officeDocument",
        },
    ],
)
def test_exports_with_odd_styles_or_strict_names_are_read(changes):
    def edit(part):
        for old, new in changes.items():
            part = part.replace(old, new)
        return part

    assert sheets(edited(workbooks.xlsx([["Nia", 2]]), edit)) == {"First": [(1, ["Nia", "2"])]}
