import random

import pytest

from mazesheets.readers.class_list.columns import UnclearColumn
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.readers.class_list.reading import read_roster
from mazesheets.words import Refusal

BOTH = ["Nia Okafor", "Tom Berg"]


def names(source, **choices):
    return [pupil.name for pupil in read_roster(source, **choices).pupils]


@pytest.mark.parametrize(
    "text",
    [
        "  Nia   Okafor \r\n\r\nTom\xa0Berg",
        "1. Nia Okafor\n2) Tom Berg",
        "1 Nia Okafor\n2 - Tom Berg",
        "1.\tNia Okafor\n2.\tTom Berg",
        "• Nia Okafor\n- Tom Berg",
        "Nia Okafor,\nTom Berg,",
        "Okafor, Nia\nBerg, Tom",
        '"Okafor, Nia"\n"Berg, Tom"',
        "Name\nOkafor, Nia\nBerg, Tom",
        "Name, Vorname\nOkafor, Nia\nBerg, Tom",
        "Nia Okafor <nia@example.org>\nTom Berg <tom@example.org>",
        "Class 4B\nGirls:\nNia Okafor\nBoys:\nTom Berg\nTotal 2",
        "Last Name,First Name\nOkafor,Nia\nBerg,Tom",
        "FIRST_NAME|SURNAME\nNia|Okafor\nTom|Berg",
        "Name\tSurname\nNia\tOkafor\nTom\tBerg",
        "First name,Name\nNia,Nia Okafor\nTom,Tom Berg",
        "Name;Vorname\nOkafor;Nia\nBerg;Tom",
        "NOM;Prénom\nOkafor;Nia\nBerg;Tom",
        "N.º;Nome;Apelido\n1;Nia;Okafor\n2;Tom;Berg",
        "Apellido(s),Nombre\nOkafor,Nia\nBerg,Tom",
        'Alumno/a,Curso\n"Okafor, Nia",4\n"Berg, Tom",4',
        "Rb;Ime i prezime\n1;Nia Okafor\n2;Tom Berg",
        "Student,Name\n1001,Nia Okafor\n1002,Tom Berg",
        "Name:;Spring term\n\nName;Class\nNia Okafor;4B\nName;Class\nTom Berg;4B",
        'Name,Notes\nNia Okafor,"sits\nin front"\nTom Berg,',
        "Name,Role,Status\nAda Roy,Teacher,\nNia Okafor,Student,\nLi Wu,,Left\nTom Berg,Student,",
        "1001,Nia Okafor,nia@example.org\n1002,Tom Berg,tom@example.org",
        "Oppilas;Luokka\nNia Okafor;4B\nTom Berg;4B",
    ],
)
def test_kinds_of_list(text):
    assert names(text) == BOTH


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nia, Tom, Li", ["Nia", "Tom", "Li"]),
        ("King, Sam, Jr.\nSam King, Jr.", ["Sam King Jr.", "Sam King, Jr."]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Paz", ["Ana Gil Paz"]),
        ('"Nia Okafor\nTom Berg\nLi "Lee" Wu', ['"Nia Okafor', "Tom Berg", 'Li "Lee" Wu']),
        ("Sam 1\nSam 2\nAnn Page\nO'Neil\n明", ["Sam 1", "Sam 2", "Ann Page", "O'Neil", "明"]),
        ("Zoe\u0308\nZoë", ["Zoë", "Zoë"]),
    ],
)
def test_awkward_names_survive(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Name,Level\nNia Okafor,2\nTom Berg,",
        "Nível;Nome\nNível 2;Nia Okafor\n;Tom Berg",
        "Razina;Učenik\n2,0;Nia Okafor\n;Tom Berg",
        "Nia Okafor\t2\nTom Berg",
        "Nia Okafor, 2\nTom Berg",
        "Nia Okafor: 2\nTom Berg",
        "Okafor, Nia, 2\nBerg, Tom",
    ],
)
def test_levels(text):
    assert read_roster(text).pupils == [Pupil("Nia Okafor", 2), Pupil("Tom Berg")]


def test_an_unknown_level_keeps_the_pupil_and_is_reported():
    roster = read_roster("Name,Level\nNia,9")
    assert roster.pupils == [Pupil("Nia")]
    with pytest.raises(Refusal, match=r"Row 2 \(Nia, 9\): The level"):
        roster.certain_pupils()


def test_skipped_rows_have_their_number_and_reason():
    text = f'Term 1\n\nName,ID\nPoints Possible,\n"Student, Test",9\n,7\n{"x" * 81},8\nNia,1'
    assert [(row, reason) for row, reason, _ in read_roster(text).skipped] == [
        (1, "It is above the headings."),
        (4, "It looks like a title, a total or a note."),
        (5, "It looks like a title, a total or a note."),
        (6, "It has no name."),
        (7, "The name is longer than 80 characters."),
    ]


def test_an_unclear_column_is_offered_and_can_be_chosen():
    text = "Okafor;Nia;4B\nBerg;Tom;4B"
    with pytest.raises(UnclearColumn, match=r"1 \(Okafor, Berg\); 2 \(Nia, Tom\)"):
        read_roster(text)
    assert names(text, column="2+1") == BOTH
    assert names(f"Suku;Etu;Ryhmä\n{text}", column="etu + suku") == BOTH
    with pytest.raises(UnclearColumn, match="no such column"):
        read_roster(text, column="4")


def test_guessed_headings_count_as_skipped():
    assert [remark.text for remark in read_roster("Nia;away\nTom;3\nLi;4").skipped] == ["Nia, away"]


def test_the_limit_on_pupils():
    assert len(names("Nia\n" * 200)) == 200
    for count in (201, 200_000):
        with pytest.raises(Refusal, match="up to 200 pupils"):
            read_roster("Nia\n" * count)


def test_no_row_vanishes():
    rng = random.Random(1)
    cells = [
        "Nia",
        '"Berg, Tom"',
        "Name",
        "Level",
        "Role",
        "teacher",
        "3",
        "",
        "Total",
        "a@b.c",
        "李",
    ]
    read = 0
    for _ in range(500):
        width, separator = rng.randint(1, 2), rng.choice(",;\t|")
        rows = [rng.choices(cells, k=width) for _ in range(rng.randint(2, 6))]
        lines = [separator.join(row) for row in rows if any(row)]
        if len(lines) < 2:
            continue
        try:
            roster = read_roster("\n".join(lines))
        except UnclearColumn:
            continue
        read += 1
        assert len(roster.pupils) + len(roster.skipped) + bool(roster.header) == len(lines), lines
    assert read > 300


@pytest.mark.parametrize("word", ["Pupil", "Student", "Child", "Name", "Aluno", "Učenik"])
def test_pupils_who_are_only_lettered_are_no_headings(word):
    listed = [f"{word} {tag}" for tag in ("A", "B", "Da", "E", "O")]
    assert names("\n".join(listed)) == names("\n".join(["Name", *listed])) == listed
