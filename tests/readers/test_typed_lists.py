"""Lists as teachers type them: with remarks, groups, errors and several names to a line."""

import random

import pytest

from mazesheets.readers.class_list import notes
from mazesheets.readers.class_list.columns import UnclearColumn
from mazesheets.readers.class_list.reading import read_roster
from mazesheets.words import Refusal
from tests.support import workbooks

FOUR = ["Nia Okafor", "Tom Berg", "Li Wu", "Eva Roth"]
# Names with a word or a mark that means something else elsewhere.
AWKWARD = [
    *("Anne-Marie Smith-Jones", "Sanne van der Berg", "José Ortega y Gasset", "Rui Costa e Silva"),
    *("Jordi Puig i Serra", "Sandy Anderson", "Andy Rand", "Ana Mesa", "Tom Boys", "Amy House"),
    *("Scarlet Green", "Blue Carter", "Kim Min-jun", "Omar al-Rashid", "Siti binti Ahmad"),
    *("D'Arcy O’Neill", "Sam King Jr.", "Ravi s/o Kumar", "Amartya Sen", "Ida voss", "J. R. Left"),
    *(
        "Maria João e Silva Santos",
        "山田和子",
        "وليد حسن",
        "Nina Ta",
        "Joost van 't Hof",
        "Niña Cruz",
    ),
]


def names(source, **choices):
    return [pupil.name for pupil in read_roster(source, **choices).certain_pupils()]


@pytest.mark.parametrize(
    "remark",
    [
        *(" - nut allergy", " – Asthma", "—new this term", " -sits at front", "- EAL", " - 4B"),
        *(" (left-handed)", "(new)", " [IEP]", " (nuts, eggs)", " (see Mum", "（班长）", " - Red"),
        *(", nut allergy", ", wears a patch", ": needs large print", ": Asthma", "; new starter"),
        *("*", " **", " ✓", " ⭐", " *leaves early", " -> front row", " # new", " / away Monday"),
        *(" nut allergy", " EAL", " has glasses", " 04/02/2016", " x@example.org", " - SEN"),
        *(" - nuts, eggs and milk", " - sits with Ada Roy and Per Lund", " - Maths Group 2"),
        *(" sits at the front", " new", " - Moved", ", Red", ", Mrs Roy", ", Year 3"),
        *("\tnut allergy", " - alergia al huevo", " (EAL) - glasses", " -", "   (new)"),
    ],
)
def test_remarks_are_not_printed(remark):
    for marked in ([0], [1], [3], [0, 1, 2, 3]):
        lines = [name + remark * (at in marked) for at, name in enumerate(FOUR)]
        assert names("\n".join(lines)) == FOUR
        assert names("\n".join(f"{at}. {line}" for at, line in enumerate(lines, 1))) == FOUR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Okafor, Nia (EAL)\nBerg, Tom - glasses\nWu, Li, asthma\nRoth, Eva", FOUR),
        ("First,Last\nNia (Ni),Okafor*\nTom,Berg - glasses\nLi,Wu\nEva,Roth", FOUR),
        ("Nia (Ni) Okafor\nTom Berg\nAda Roy (teacher)\nLi Wu\nEva Roth", FOUR),
        ("Nia - maths group\nTom (new)\nLi", ["Nia", "Tom", "Li"]),
        ("Robins - Year 4\nNia Okafor\nTom Berg", FOUR[:2]),
        ("Sam (B)\nSam (T)\nLi (F)", ["Sam (B)", "Sam (T)", "Li"]),
        ("Ime;Prezime\nAna;Horvat - Kovač", ["Ana Horvat - Kovač"]),
        ("Berg, Sanne van der\nVries, de", ["Sanne van der Berg", "de Vries"]),
    ],
)
def test_remarks_in_other_places(text, expected):
    assert names(text) == expected


def test_a_remark_is_reported_and_keeps_the_level():
    roster = read_roster("Nia Okafor (EAL), 2\nTom Berg, 5 - glasses")
    assert [pupil[:2] for pupil in roster.pupils] == [("Nia Okafor", 2), ("Tom Berg", 5)]
    assert roster.notes == [(1, notes.LEFT_OUT, "EAL; glasses")]


def test_a_dash_before_a_capital_is_asked_about():
    roster = read_roster("Tom Berg\nAna Horvat - Kovač")
    assert roster.pupils[1].name == "Ana Horvat - Kovač"
    with pytest.raises(Refusal, match=r"Row 2 \(Ana Horvat - Kovač\): What follows the dash"):
        roster.certain_pupils()
    with pytest.raises(UnclearColumn):
        read_roster(text := "Nia Okafor - Owls\nTom Berg - Robins")
    assert names(text, column="1") == FOUR[:2]


def test_awkward_names_are_not_harmed():
    rng = random.Random(1)
    for name in AWKWARD:
        for listed in ([name, "Tom Berg"], ["Tom Berg", name, *rng.sample(AWKWARD, 2)]):
            assert names("\n".join(listed)) == names("\n".join(["Name", *listed])) == listed
        listed = ["Tom Berg", name, "Li Wu", "Eva Roth"]
        assert names(", ".join(listed[:-1]) + " and Eva Roth") == listed


@pytest.mark.parametrize(
    "headings",
    [
        *(("Boys", "Girls"), ("GIRLS (2)", "BOYS (2)"), ("Blue group", "Red group")),
        *(("Table 1", "Table 2"), ("Group A", "Group B"), ("--- Boys ---", "**Girls**")),
        *(("Top set", "Set 2"), ("Red House", "Green House"), ("Niños", "Niñas"), ("Red", "Blue")),
        *(("Mesa 1", "Grupo azul"), ("Dječaci", "Djevojčice"), ("OWLS", "BARN OWLS")),
        *(("Owls", "Robins"), ("Oak\n", "\nElm\n"), ("Higher", "Middle"), ("Reception", "Nursery")),
        *(("Mrs Roy's class", "Mr Lund's class"), ("Blue group", "Owls"), ("4A", "4B")),
        *(("Oak", "\nElm"), ("Red Kites", "\nBlue Jays"), ("Year 3", "Year 4")),
    ],
)
@pytest.mark.parametrize("top", ["", "Class 4B\n\n", "Name,Level\n"])
def test_group_headings_are_no_pupils(headings, top):
    assert names(top + "\n".join([headings[0], *FOUR[:2], headings[1], *FOUR[2:]])) == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "Owls\n1. {}\n2. {}\nBarn Owls\n1. {}\n2. {}",
        "{}\n{}\n\n{}\n{}",
        "{}, {}, {} and {}.",
        "{}, {}, {}, and {}",
        "{}; {}; {} & {}",
        "{}, {}, {} y {}",
        "{}, {}, {} e {}",
        "{}, {}, {} i {}",
        "{}、{}\n{}、{}",
        "{}، {}، {}، {}",
        "{}，{}，{}，{}。",
        "Class 4B\n{}, {}, {}, {}",
        "Names\n{}, {}, {} and {}",
        "Class 4B: {}, {}, {}, {}",
        "Girls: {}, {}\nBoys: {} and {}",
        "Girls\tBoys\n{}\t{}\n{}\t{}",
        "{}, {},\n{} and {}",
        "{}, {}, {},\n{}",
        "{} and {}\n{} & {}",
        "{} y {}\n{} y {}",
        "{} / {}\n{} / {}",
        "{}\n{}, {}\n{}",
        "{}\n{} and {}\n{}",
        "1. {} 2. {}\n3. {} 4. {}",
        "1. {}\t2. {}\n3. {}\t4. {}",
        "{}, {} (nuts, eggs), {} - glasses, {}",
    ],
)
def test_each_name_of_a_line_is_a_pupil(text):
    assert names(text.format(*FOUR)) == FOUR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Owls\nNia\nTom\n\nRobins\nLi", ["Nia", "Tom", "Li"]),
        ("AJ\nNia\nTom\nTJ\nLi\nEva", ["AJ", "Nia", "Tom", "TJ", "Li", "Eva"]),
        ("Cher\nNia Okafor\nTom Berg\nSuharto\nLi Wu", ["Cher", *FOUR[:2], "Suharto", "Li Wu"]),
        ("Ben Roy, Al Green", ["Ben Roy", "Al Green"]),
        ("王芳 李明 张伟", ["王芳", "李明", "张伟"]),
        ("سارة وهبي\nأحمد وصفي", ["سارة وهبي", "أحمد وصفي"]),
        ("Nia, Tom and Li", ["Nia", "Tom", "Li"]),
        ("nia, tom and li", ["nia", "tom", "li"]),
        ("Ana, Luis y Marta", ["Ana", "Luis", "Marta"]),
        (
            "Ana Gil, Luis Paz, José Ortega y Gasset",
            ["Ana Gil", "Luis Paz", "José Ortega y Gasset"],
        ),
        ("Ortega y Gasset, José\nPaz, Luis", ["José Ortega y Gasset", "Luis Paz"]),
        (
            "Gil Paz, Ana María\nRuiz Mora, Juan Pablo",
            ["Ana María Gil Paz", "Juan Pablo Ruiz Mora"],
        ),
        ("Gil Paz, Iker Unai\nRuiz Mora, Juan", ["Iker Unai Gil Paz", "Juan Ruiz Mora"]),
        ("Okafor, Nia; Berg, Tom; Wu, Li", FOUR[:3]),
        ("王芳、李明和张伟", ["王芳", "李明", "张伟"]),
        ("王芳，女\n李明，男", ["王芳", "李明"]),
        ("姓名，性别\n王芳，女\n李明，男", ["王芳", "李明"]),
        ("أحمد، سارة وعلي", ["أحمد", "سارة", "علي"]),
        ("أحمد، سارة، وليد", ["أحمد", "سارة", "وليد"]),
        ("Name,Parents\nNia Okafor,Ada and Per", FOUR[:1]),
    ],
)
def test_short_names_and_surnames_first(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize("between", [", ", ",", "\t", "; ", "     "])
def test_two_names_on_every_line_are_asked_about(between):
    text = f"{between.join(FOUR[:2])}\n{between.join(FOUR[2:])}"
    with pytest.raises(UnclearColumn, match="more than one name"):
        read_roster(text)
    assert names(text, column="all") == FOUR
    assert names(text, column="1") == FOUR[::2]


@pytest.mark.parametrize(
    "text",
    [
        "Nia Okafor, Ada Okafor, Per Okafor\nTom Berg, Eva Berg, Jon Lund",
        "Nia Okafor\nTom Berg\tLi Wu\nEva Roth\nAda Roy",
    ],
)
def test_a_second_name_is_never_dropped_or_taken_on_a_guess(text):
    with pytest.raises(UnclearColumn):
        read_roster(text)


def test_a_workbook_may_have_several_names_in_a_cell():
    assert names(workbooks.xlsx([["Nia Okafor and Tom Berg"], ["Li Wu (new)"]])) == FOUR[:3]


@pytest.mark.parametrize(
    "text",
    [
        '="Nia Okafor"\n#REF!\n="Tom Berg"',
        'ID,Name\n="001",="Okafor, Nia"\n="002",#N/A\n="003",="Berg, Tom"',
        'First;Last\n"=""Nia""";"=""Okafor"""\n#¡REF!;#¡REF!\nTom;Berg',
        "Nia Okafor\n#NAME?\nTom Berg\n#VALUE!\nN/A\n0",
        "First,Known as,Last\nNia,#N/A,Okafor\nTom,,Berg",
    ],
)
def test_errors_and_formulas(text):
    assert names(text) == FOUR[:2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("First,Last\nNia,#REF!\nTom,Berg", "error"), ("Name\nNia\n=Sheet2!A3", "formula")],
)
def test_a_pupil_lost_to_an_error_stops_a_printing(text, cause):
    with pytest.raises(Refusal, match=cause):
        names(text)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Voornaam;Tussenvoegsel;Achternaam\nEva;van der;Berg\nDaan;;Smit", ""),
        ("Achternaam;Voorvoegsel achternaam;Roepnaam\nBerg;van der;Eva\nSmit;-;Daan", ""),
        ("Surname prefix,Class,Surname,Forename\nvan der,4,Berg,Eva\n,4,Smit,Daan", ""),
        ("Prefix,First,Middle name,Last\nMs,Eva,van der,Berg\nMr,Daan,,Smit", ""),
        ("Naam;Tv;Voornaam\nBerg;van der;Eva\nSmit;;Daan", ""),
        ("Voornaam;Tussenvoegsel;Achternaam\nEva;van der;van der Berg\nDaan;;Smit", ""),
        ("First,Last,Language\nEva,van der Berg,de\nDaan,Smit,de", ""),
        ("Eva;van der;Berg\nDaan;;Smit", "1+3"),
    ],
)
def test_a_surname_keeps_its_prefix(text, column):
    assert names(text, column=column) == ["Eva van der Berg", "Daan Smit"]


@pytest.mark.parametrize(
    ("encoding", "lang", "name"),
    [
        *(("cp1250", "en", name) for name in ("Babić", "Kovač", "Đuro", "Michał", "Dvořák")),
        *(("cp1250", "es", name) for name in ("Kamińska", "Wiśniewska", "Němec", "Gergő")),
        *(("cp1252", "hr", name) for name in ("Inês", "Muñoz", "João", "Søren")),
        ("cp1254", "en", "Ayşe"),
        ("cp1257", "en", "Bērziņš"),
        ("cp1251", "en", "Оля"),
        ("cp1253", "hr", "Μαρία"),
        ("gb18030", "en", "王芳"),
        ("mac-roman", "es", "José"),
        ("cp850", "pt", "João"),
    ],
)
def test_another_code_page_is_asked_for(encoding, lang, name):
    content = f"Tom\n{name}".encode(encoding)
    with pytest.raises(Refusal, match=r"^encoding: "):
        read_roster(content, lang)
    assert names(content, lang=lang, encoding=encoding) == ["Tom", name]


def test_western_names_need_no_encoding():
    listed = "Søren Kjær|Hélène Lefèvre|Niccolò Cantù|Mª Jesús|Cauã Simões|Jääskeläinen|Lebœuf|Noè"
    content = "\n".join(["Name;¿Alergias?", *(f"{name};4ºB" for name in listed.split("|"))])
    assert names(content.encode("cp1252")) == listed.split("|")


@pytest.mark.parametrize(
    ("text", "column", "levels"),
    [
        ("Nombre;Nivel\nAna;6\nLuz;6", "Nivel", [6, 6]),
        ("Nia,7\nTom,6", "2", [7, 6]),
        ("Nia\t3\nTom\t4\nLi\t3", "2", [3, 4, 3]),
    ],
)
def test_years_become_levels_only_when_asked(text, column, levels):
    with pytest.raises(Refusal, match=rf"^level_column: .* school years .* give {column} as"):
        names(text)
    for chosen, expected in {column: levels, "none": [None] * len(levels)}.items():
        pupils = read_roster(text, level_column=chosen).certain_pupils()
        assert [pupil.level for pupil in pupils] == expected
