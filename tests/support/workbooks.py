"""Workbooks written by other libraries than the one that reads them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import xlwt


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows, **more_sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in {"First": rows, **more_sheets}.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    return saved(book)


def xlsx_with_a_far_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Ida Voss", "x"
    return saved(book)


def xls(rows):
    return saved(_xls_book(rows))


def _xls_book(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("First")
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if value is not None:
                sheet.write(y, x, value)
    return book


def _ods_cell(value, repeat=1):
    cell = f'<table:table-cell table:number-columns-repeated="{repeat}"'
    if value is None:
        return f"{cell}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"{cell} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def ods(rows, padding=None):
    """Padded to the sheet's far corner with one repeated cell, as LibreOffice pads with blanks."""
    body = "".join(f"<table:table-row>{''.join(map(_ods_cell, r))}</table:table-row>" for r in rows)
    body += (
        f'<table:table-row table:number-rows-repeated="1048000">{_ods_cell(padding, 1024)}'
        "</table:table-row>"
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="First">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def formatted_xlsx(rows, hidden=(), merged=()):
    """Rows count from 0, and a merged area is its top, bottom, left and right."""
    book = openpyxl.load_workbook(BytesIO(xlsx(rows)))
    for row in hidden:
        book.active.row_dimensions[row + 1].hidden = True
    for top, bottom, left, right in merged:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return saved(book)


def formatted_xls(rows, hidden=(), merged=()):
    book = _xls_book(rows)
    for row in hidden:
        book.get_sheet(0).row(row).hidden = True
    book.get_sheet(0).merged_ranges.extend(merged)
    return saved(book)


def formatted_ods(rows, hidden=(), merged=()):
    with ZipFile(BytesIO(ods(rows))) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    head, *lines = members["content.xml"].split("<table:table-row>")
    for top, bottom, left, right in merged:
        cells = lines[top].split("<table:table-cell")
        spans = f' table:number-rows-spanned="{bottom - top + 1}"'
        spans += f' table:number-columns-spanned="{right - left + 1}"'
        cells[left + 1] = spans + cells[left + 1]
        lines[top] = "<table:table-cell".join(cells)
    for row, line in enumerate(lines):
        visibility = "collapse" if row in hidden else "visible"
        head += f'<table:table-row table:visibility="{visibility}">{line}'
    return zipped(members | {"content.xml": head})


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()
