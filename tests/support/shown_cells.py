"""A workbook of formatted cells, and what a spreadsheet shows in each."""

from datetime import date, time
from io import BytesIO

from xlsxwriter import Workbook

# A value, its format, and its text in English and in Spanish.
NUMBERS = [
    (0.25, "0%", "25%", "25%"),
    (0.125, "0.0%", "12.5%", "12,5%"),
    (1 / 3, "# ?/?", "1/3", "1/3"),
    (1.75, "# ??/??", "1 3/4", "1 3/4"),
    (0.5, "# ?/8", "4/8", "4/8"),
    (2.5, "?/10", "25/10", "25/10"),
    (2.5, '"£"0.00', "£2.50", "£2,50"),
    (1234.5, "#,##0.00\\ [$€-C0A]", "1,234.50 €", "1.234,50 €"),
    (-3, '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-', "-3.00 €", "-3,00 €"),
    (1234567, "#,##0", "1,234,567", "1.234.567"),
    (12300, "0.00E+00", "1.23E+04", "1,23E+04"),
    (2.675, "0.00", "2.68", "2,68"),
    (7, "000", "007", "007"),
    (1.5, '0.0" sq. m"', "1.5 sq. m", "1,5 sq. m"),
    (0.1 + 0.2, "General", "0.3", "0,3"),
    (-2.5, "General", "-2.5", "-2,5"),
    (0, "General", "0", "0"),
    (123456789012, "General", "123456789012", "123456789012"),
    (time(3, 30), "h:mm", "3:30", "3:30"),
    (time(15, 5), "h:mm\\ AM/PM", "3:05 PM", "3:05 PM"),
    (1.5, "[h]:mm", "36:00", "36:00"),
    (date(2026, 3, 4), "m/d", "3/4", "3/4"),
    (date(2026, 3, 4), "dd.mm.yyyy", "04.03.2026", "04.03.2026"),
    (True, "General", "TRUE", "TRUE"),
    (False, "General", "FALSE", "FALSE"),
    ("1.50", "@", "1.50", "1.50"),
]
# Runs of text, of which ^ marks a raised one and _ a lowered one; and the text that they make.
RICH = [
    (["What is 5", "^2", "?"], "What is 5²?"),
    (["H", "_2", "O"], "H₂O"),
    (["^14", "C"], "¹⁴C"),
    (["SO", "_4", "^2-"], "SO₄²⁻"),
    (["x", "^n+1", " ", "^2"], "xⁿ⁺¹ ²"),
    (["x", "^q+1", " = 8"], "x^(q+1) = 8"),
    (["9", "^1/2"], "9^(1/2)"),
    (["V", "_B"], "V_B"),
    (["20", "^°", "C"], "20°C"),
]
# A formula, and its result.
FORMULAS = [("=6*7", "42"), ('="a"&"b"', "ab"), ("=1/0", "#DIV/0!"), ("=NA()", "#N/A")]


def source_workbook():
    """Its formulas have no results, as in any file that no spreadsheet has saved."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Numbers")
        sheet.set_column(0, 0, 24)
        for row, (value, code, *_) in enumerate(NUMBERS):
            sheet.write(row, 0, value, book.add_format({"num_format": code}))
        _write_rich(book)
        sheet = book.add_worksheet("Formulas")
        for row, (formula, _) in enumerate(FORMULAS):
            sheet.write_formula(row, 0, formula, value="")
        _write_layout(book)
    return file.getvalue()


def _write_rich(book):
    sheet = book.add_worksheet("Rich")
    fonts = {mark: book.add_format({"font_script": n}) for n, mark in enumerate("^_", 1)}
    for row, (runs, _) in enumerate(RICH):
        pieces = [[fonts[run[0]], run[1:]] if run[0] in fonts else [run] for run in runs]
        sheet.write_rich_string(row, 0, *(piece for each in pieces for piece in each))


def _write_layout(book):
    sheet = book.add_worksheet("Layout")
    sheet.merge_range("A1:D1", "Title")
    sheet.merge_range("A2:A3", "Both")
    sheet.write("A3", "covered")
    for row, cells in enumerate(["abc", "def", "ghi"], 1):
        sheet.write_row(row, 1, cells)
    sheet.write_comment("B2", "A comment")
    sheet.set_row(3, options={"hidden": True})
    sheet.set_column("C:C", options={"hidden": True})
    hidden = book.add_worksheet("Hidden")
    hidden.write("A1", "unseen")
    hidden.hide()
