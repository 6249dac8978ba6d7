import random

import pytest

from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import read_roster
from mazesheets.words import Refusal
from tests.support import workbooks

ROWS = [["Class 4B"], [], [None, "Surname", "Name", "Level"], [None, "Šarić", "Đuro", 3]]
WESTERN = ["Inês", "Conceição", "Jörg", "Muñoz", "Zoë", "Björn Weiß", "Éloïse", "Tom", "Íñigo"]
CROATIAN = ["Šime", "Đurđa", "Čačić", "Žana", "Anić", "Iva"]


@pytest.mark.parametrize(
    ("encoding", "lang", "pool"),
    [
        ("cp1252", "pt", WESTERN),
        ("cp1250", "hr", CROATIAN),
        *(
            (encoding, lang, [*WESTERN, *CROATIAN, "李明", "Ωμέγα"])
            for encoding in ("utf-8", "utf-8-sig", "utf-16")
            for lang in ("en", "hr")
        ),
    ],
)
def test_short_lists_are_decoded(encoding, lang, pool):
    rng = random.Random(encoding)
    for _ in range(150):
        names = rng.choices(pool, k=rng.randint(1, 4))
        content = rng.choice(["\n", "\r", "\r\n"]).join(names).encode(encoding)
        assert [pupil.name for pupil in read_roster(content, lang).pupils] == names


@pytest.mark.parametrize(
    ("encoding", "name"), [("Windows-1250", "Anić"), ("cp1251", "Оля"), ("mac-roman", "Inês")]
)
def test_another_encoding_can_be_named(encoding, name):
    assert read_roster(name.encode(encoding), encoding=encoding).pupils == [Pupil(name)]


@pytest.mark.parametrize("encoding", ["klingon", "utf-8", "zip"])
def test_an_encoding_that_does_not_fit_is_refused(encoding):
    with pytest.raises(Refusal, match=r"^encoding: "):
        read_roster("Inês Sá".encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("write", [workbooks.xlsx, workbooks.xls, workbooks.ods])
def test_workbooks(write):
    roster = read_roster(write(ROWS))
    assert roster.pupils == [Pupil("Đuro Šarić", 3)]
    assert (roster.header.row, [remark.row for remark in roster.skipped]) == (3, [1])


def test_the_sheet_with_headings_is_read_and_the_others_are_reported():
    roster = read_roster(workbooks.xlsx([["Read me"]], A=[["Name"], ["Nia"]], B=[["Tom"]], C=[]))
    assert roster.pupils == [Pupil("Nia")]
    assert [remark.text for remark in roster.skipped] == ["First", "B"]


@pytest.mark.parametrize(
    ("make", "sentence"),
    [
        (lambda: b"x" * (1024 * 1024 + 1), "up to 1 MB"),
        (lambda: workbooks.zipped({"xl/workbook.xml": " " * 30_000_000}), "far larger"),
        (workbooks.xlsx_with_a_far_cell, "far larger|cannot be read"),
        (lambda: workbooks.xls([["Nia"], *[[]] * 65_000, [None] * 255 + ["x"]]), "far larger"),
        (lambda: workbooks.ods([["Nia"]], padding="x"), "far larger|cannot be read"),
        (lambda: workbooks.xlsx(ROWS)[:900], "cannot be read"),
        (lambda: workbooks.zipped({"word/document.xml": "Nia"}), "cannot be read"),
        (lambda: b"%PDF-1.7\nNia", "cannot be read"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "cannot be read"),
        (lambda: b"<html><table><tr><td>Nia", "cannot be read"),
        (lambda: b"", "no names"),
    ],
)
def test_files_that_are_refused(make, sentence):
    with pytest.raises(Refusal, match=sentence):
        read_roster(make())
