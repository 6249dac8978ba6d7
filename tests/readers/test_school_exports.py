"""Lists that could be misread: by their headings, their extra rows or their formatting."""

import pytest

from mazesheets.readers.class_list import notes
from mazesheets.readers.class_list.reading import name_doubts, read_roster
from tests.support import workbooks

BOTH = ["Nia Okafor", "Tom Berg"]
WRITERS = [workbooks.formatted_xlsx, workbooks.formatted_xls, workbooks.formatted_ods]


def names(source, **choices):
    return [pupil.name for pupil in read_roster(source, **choices).pupils]


def noted(source):
    return [(note.reason, note.text) for note in read_roster(source).notes]


@pytest.mark.parametrize(
    "headings",
    [
        "Child's Surname;Child's Forename",
        "StudentLastName;StudentFirstName",
        "Swimmer surname;Swimmer given name",
        "Last name (required) *;First name (required) *",
        "Nom de l'élève;1er prénom",
        "Apellidos del alumno;Nombre del alumno",
        "Sobrenome do aluno;Nome do aluno",
        "Prezime djeteta;Ime djeteta",
        "Nachname des Kindes;Vorname des Kindes",
        "Cognome;Nome",
        "Nazwisko;Imię",
        "Фамилия;Имя",
    ],
)
def test_headings_are_matched_by_their_words(headings):
    text = f"{headings};Parent first name;School name\nOkafor;Nia;Ada;Elm\nBerg;Tom;Per;Oak"
    assert (names(text), noted(text)) == (BOTH, [])


@pytest.mark.parametrize(
    "text",
    [
        "First,Preferred name,Last\nAntonia,Nia,Okafor\nTom,N/A,Berg",
        "First,Known as,Last\nAntonia,Nia Okafor,Okafor\nTom,,Berg",
        "Forename,Surname,Preferred surname\nNia,Roy,Okafor\nTom,Berg,",
        'Student,Goes by\n"Okafor, Antonia Mae",Nia\n"Berg, Tom",',
        "Name,Preferred name\nAntonia Okafor,Nia\nJohn Tom Berg,Tom",
        "Name;Rufname\nOkafor;Nia\nBerg;Tom",
        "Student name,Surname\nNia Okafor,Okafor\nTom Berg,Berg",
        "Surname,First name,Quiz\nDue date,,3 May\nMax points,,20\nOkafor,Nia,3\nBerg,Tom,4",
        "Name,Join time\nNia Okafor,9:00\nTom Berg (Guest),9:01\nNia Okafor,9:20",
        "Name,Role\nAda Roy,Organiser\nNia Okafor,\nTom Berg,\n\nPolls\nName,Email\nTom Berg,",
        "Name,Class\nNia Okafor,4A\n\nSecond group\nPupil,Group\nTom Berg,4B",
        "Elm Road Academy\nMrs Roy\nNia Okafor\nTom Berg",
        "4B\nNia Okafor\nTom Berg",
        "Spring 2027\nNia Okafor\nTom Berg",
        "Red Robins\n1. Nia Okafor\n2. Tom Berg",
        "Sunflowers\n\nNia Okafor\nTom Berg",
        "Sunflowers\n\nNia Okafor,4B\nTom Berg,4B",
        "Nia Okafor\n\nTom Berg",
        "Imię i nazwisko\nNia Okafor\nTom Berg",
        "Naam\nNia Okafor\nTom Berg",
        "Mwanafunzi,Barua\nNia Okafor,n@example.org\nTom Berg,t@example.org",
        "Nia Okafor, Tom Berg",
        "Nia Okafor;Tom Berg\n",
    ],
)
def test_only_the_pupils_are_read(text):
    assert names(text) == BOTH


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Ime\nNia\nTom", "en", ["Ime", "Nia", "Tom"]),
        ("Nia\nIme\nTom", "en", ["Nia", "Ime", "Tom"]),
        ("Nia\nTom\nIme", "hr", ["Nia", "Tom", "Ime"]),
        ("Ime,2\nNia,3", "en", ["Ime", "Nia"]),
        ("Ime, Nia, Tom", "en", ["Ime", "Nia", "Tom"]),
        ("Ime Okon\nNia Roy", "en", ["Ime Okon", "Nia Roy"]),
        ("Okon, Ime\nRoy, Nia", "en", ["Ime Okon", "Nia Roy"]),
        ("Nia R.\nIme O.\nTom B.", "en", ["Nia R.", "Ime O.", "Tom B."]),
        ("1. Ann Page\n2. Tom Berg", "en", ["Ann Page", "Tom Berg"]),
        ("Sam Lee 4B\nTom", "en", ["Sam Lee 4B", "Tom"]),
        ("Nia 4B\nTom 4A", "en", ["Nia 4B", "Tom 4A"]),
        ("Nimi\nAino Koski\nEino Laine", "en", ["Aino Koski", "Eino Laine"]),
        ("Ime;Bodovi\nAna;9\nIva;8", "en", ["Ana", "Iva"]),
        ("Ime\nAna\nIva", "hr", ["Ana", "Iva"]),
        ("Ime\nAna\nŠime", "en", ["Ana", "Šime"]),
        ("Okafor, Nia Mae", "en", ["Nia Mae Okafor"]),
        ("van Berg, Tom Jan", "en", ["Tom Jan van Berg"]),
        ('"Gil Paz, Ana María"', "es", ["Ana María Gil Paz"]),
        ("Nombre;2º apellido;1er apellido\nAna;Paz;Gil", "es", ["Ana Gil Paz"]),
        ("Name,Class\nTom,4A\nName,Class\nTom,4B", "en", ["Tom", "Tom"]),
    ],
)
def test_names_that_look_like_something_else(text, lang, expected):
    assert names(text, lang=lang) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("First,Middle name,Last\nNia,Mae,Okafor", [(notes.UNUSED_COLUMN, "Middle name")]),
        ("Name,Ukoo\nNia,Okafor\nTom,Berg", [(notes.UNUSED_COLUMN, "Ukoo")]),
        ("Name,House\nNia Okafor,Red\nTom Berg,Blue", []),
        ("Tom\n?ukasz", [(notes.DAMAGED, "?ukasz")]),
        ("Tom\nNia\nTOM", [(notes.NAMESAKE, "Tom"), (notes.NAMESAKE, "TOM")]),
        ("Jina\nNia Okafor\nTom Berg", [(notes.MAYBE_TITLE, "Jina")]),
        ("Gil Paz, Iker Unai", [(notes.MAYBE_ONE, "Gil Paz, Iker Unai")]),
        ("Name,Level\nNia,2\nTom,4", []),
        ("Name,Maze level\nNia,6\nTom,6", []),
    ],
)
def test_doubts_are_noted_and_stop_nothing(text, expected):
    assert noted(text) == expected
    assert read_roster(text).certain_pupils()


def test_doubts_about_edited_rows():
    assert name_doubts(["", "JosÃ©", "", "JOÃO", "Li", "li"]) == {
        1: notes.DAMAGED,
        4: notes.NAMESAKE,
        5: notes.NAMESAKE,
    }


def test_the_code_page_is_told_and_outlives_the_language():
    content = "Anić\nĐuro".encode("cp1250")
    code_page = read_roster(content, "hr").encoding
    assert names(content, lang="en", encoding=code_page) == ["Anić", "Đuro"]
    assert read_roster("Anić".encode(), "hr").encoding is None


@pytest.mark.parametrize("write", WRITERS)
def test_hidden_rows_are_skipped_and_listed(write):
    roster = read_roster(write([["Name"], [BOTH[0]], ["Li Wu"], [BOTH[1]]], hidden=[2]))
    assert [pupil.name for pupil in roster.pupils] == BOTH
    assert roster.skipped == [(3, "The row is hidden in the workbook.", "Li Wu")]


@pytest.mark.parametrize("write", WRITERS)
def test_a_merged_heading_covers_its_columns(write):
    rows = [["Class 4B"], ["Name", None, "Level"], ["Nia", "Okafor", 2], ["Tom", "Berg"]]
    assert names(write(rows, merged=[(0, 0, 0, 2), (1, 1, 0, 1)])) == BOTH
    rows = [["Prezime i ime", None], ["Okafor", "Nia"], ["Berg", "Tom"]]
    assert names(write(rows, merged=[(0, 0, 0, 1)])) == BOTH
    rows = [
        ["Pupil", None, "Parent", None, "Level"],
        ["First", "Last", "First", "Last", None],
        ["Nia", "Okafor", "Ada", "Roy", 2],
    ]
    content = write(rows, merged=[(0, 0, 0, 1), (0, 0, 2, 3), (0, 1, 4, 4)])
    assert read_roster(content).data()["pupils"] == [{"name": "Nia Okafor", "level": 2}]
