"""The words of class lists in English, Portuguese, Croatian, Spanish, German and French.

The commonest headings for names are also here in other languages.
"""

import re
import unicodedata


def key(text: str) -> str:
    """`text` without case, accents, spaces, punctuation or a bracketed ending such as "(s)"."""
    bare = re.sub(r"\([^()]*\)", "", text.casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", bare)))


def keys(text: str) -> list[str]:
    """The key of each word, also of those in "pupil_surname", "PupilSurname" or "Apellido2"."""
    spaced = re.sub(r"\([^()]*\)|[º°ª]|(?<=[a-z])(?=[A-Z\d])", " ", text)
    return [key(word) for word in re.findall(r"[^\W_]+", spaced)]


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key, words.split(",")))


WHOLE_NAME = _keys("""
    full name, student, students, pupil, pupils, child, children, learner, display name,
    student name, student's name, student names, pupil name, pupil's name, pupil names,
    child name, child's name, learner name, name of student, name of pupil, student full name,
    last first, last name first name, surname forename, first and last name, name and surname,
    nome completo, aluno, aluna, alunos, estudante, nome do aluno, nome da aluna,
    nome do estudante, ime i prezime, prezime i ime, ime prezime, prezime ime, učenik, učenica,
    učenici, ime i prezime učenika, prezime i ime učenika, nombre completo, alumno, alumna,
    alumno/a, alumnos, alumnado, estudiante, nombre del alumno, nombre del estudiante,
    nombre y apellidos, nombre y apellido, apellidos y nombre, apellidos y nombres,
    apellido y nombre, apellidos nombre, Schüler, Schülerin, Schüler/in, Schüler*innen,
    Schülername, vollständiger Name, Name Vorname, Nachname Vorname, Vor- und Nachname,
    élève, élèves, nom complet, nom de l'élève, nom et prénom, nom prénom, prénom et nom,
    participant, participants, alunno, alunna, studente, leerling, uczeń, elev, oppilas, öğrenci,
    ad soyad, adı soyadı, họ và tên, họ tên, ФИО, ПІБ, ученик, учень, ονοματεπώνυμο, 姓名,
    学生姓名, 氏名, 名前, 성명, اسم الطالب, שם מלא, שם התלמיד
""")
# Beside a column of surnames these are first names, and beside first names they are surnames.
NAME = _keys("""
    name, names, nome, nomes, nombre, nombres, Namen, nom, noms, naam, namn, navn, nafn, nimi,
    nume, név, jméno, meno, isim, nama, enw, ainm, pangalan, όνομα, 이름, الاسم, שם
""")
FIRST_NAME = _keys("""
    first name, first names, first, given name, given names, forename, forenames, fname,
    student first name, pupil first name, legal first name, legal forename, primeiro nome,
    nome próprio, prenome, ime, imena, ime učenika, primer nombre, nombre de pila, Vorname,
    Vornamen, prénom, prénoms, prénom de l'élève, prénom élève,
    adı, имя, ім'я, vardas, vārds, שם פרטי
""")
MIDDLE_NAME = _keys("middle, nickname")
PREFERRED_NAME = _keys("""
    pref, preferred, pref first, preferred first, known as, goes by, Rufname, roepnaam
""")
LAST_NAME = _keys("""
    last name, last, surname, family name, lname, student last name, pupil last name,
    student surname, pupil surname, legal last name, legal surname, apelido, apelidos,
    sobrenome, último nome, prezime, prezime učenika, apellido, apellidos, primer apellido,
    apellido 1, apellido paterno, Nachname, Familienname, Zuname, nom de famille, nom élève,
    nom d'usage, nom de naissance, שם משפחה
""")
SECOND_LAST_NAME = _keys("segundo apellido, apellido 2, apellido materno")

# The single words from which other headings for names are made.
GIVEN = _keys("""
    forename, forenames, firstname, givenname, fname, prenome, ime, imena, Vorname, Vornamen,
    prénom, prénoms, voornaam, imię, förnamn, fornavn, etunimi, eesnimi, prenume, keresztnév, имя
""")
SURNAME = _keys("""
    surname, surnames, lastname, familyname, lname, apelido, apelidos, sobrenome, sobrenomes,
    prezime, apellido, apellidos, Nachname, Familienname, Zuname, cognome, cognom, cognoms,
    achternaam, nazwisko, efternamn, etternavn, efternavn, sukunimi, perekonnanimi, vezetéknév,
    příjmení, priezvisko, priimek, pavardė, uzvārds, soyad, soyadı, фамилия, прізвище, επώνυμο
""")
FIRST = _keys("""
    first, given, christian, 1, 1st, 1er, 1r, primer, primero, primeiro, próprio, pila, premier,
    erster, paterno
""")
SECOND = _keys("""
    second, middle, 2, 2nd, 2o, 2do, 2e, 2ème, 3, segundo, segon, meio, materno, deuxième,
    troisième, zweiter, srednje
""")
FAMILY = _keys("last, family, famille, família, último")
PREFERRED = _keys("preferred, pref, chosen, known, social, preferido, usage, usuel")
FULL = _keys("full, complete, completo, complet, puno, vollständiger")
PUPIL = _keys("""
    pupil, pupils, student, students, child, childs, children, learner, participant, candidate,
    aluno, aluna, alunos, estudante, criança, učenika, učenice, djeteta, alumno, alumna, alumnos,
    estudiante, niño, Schüler, Schülers, Schülerin, Kindes, élève, élèves, enfant
""")
FILLER = _keys("""
    the, of, s, and, as, legal, official, required, de, del, do, da, a, o, e, y, i, des, der, und,
    l, d, du, et, en, och, og, ja
""")
NOT_THE_PUPIL = _keys("""
    parent, parents, guardian, carer, mother, father, contact, emergency, teacher, tutor, staff,
    doctor, sibling, school, class, course, group, user, file, id, number, email, former, previous,
    maiden, phonetic, initial, pai, mãe, encarregado, responsável, professor, escola, turma,
    roditelja, oca, majke, skrbnika, škole, padre, madre, apoderado, profesor, centro, usuario,
    Eltern, Mutter, Vater, Lehrer, Schule, père, mère, responsable, représentant, enseignant
""")
ALSO_A_NAME = _keys("ime, imena, nimi, nama, meno, nev, elev")
NO_ANSWER = frozenset({"n/a", "none", "null", "same"})

MAZE_LEVEL = _keys("maze level, nível do labirinto, razina labirinta, nivel del laberinto")
LEVEL_OR_YEAR = _keys("nível, nivel, Stufe, niveau")
LEVEL = MAZE_LEVEL | LEVEL_OR_YEAR | _keys("level, razina, nivo")
JOINED = _keys("""
    join time, first join, time joined, joined, hora de entrada, primera entrada, primeira entrada,
    hora de unión, vrijeme pridruživanja, Beitrittszeit, Erster Beitritt, heure d'arrivée
""")
ROLE = _keys("role, roles, user type, função, papel, perfil, uloga, rol, Rolle, fonction")
STATUS = _keys("status, enrollment status, enrolment status, estado, situação, statut")
OTHER_HEADING = _keys("""
    id, no, nr, number, student id, student number, class, section, group, year, grade, form,
    teacher, email, email address, username, date of birth, dob, gender, notes, turma, número,
    razred, rb, redni broj, clase, curso, grupo, Klasse, Geburtsdatum, classe
""")

OTHER_ROLES = _keys("""
    teacher, editing teacher, non-editing teacher, teaching assistant, ta, aide, assistant, staff,
    instructor, administrator, admin, principal, proctor, observer, manager, parent, guardian,
    relative, professor, professora, docente, funcionário, učitelj, učiteljica, nastavnik,
    nastavnica, roditelj, profesor, profesora, profesorica, maestro, maestra, Lehrer, Lehrerin,
    Lehrkraft, Eltern, enseignant, enseignante, professeur, organizer, organiser, co-organizer,
    host, co-host, organizador, organizadora, organizator, Organisator, organisateur
""")
STAFF = OTHER_ROLES - _keys("ta, aide, host")  # without those that may be a name or a pupil's help
DEPARTED = _keys("""
    to be deleted, deleted, inactive, withdrawn, dropped, left, transferred, inativo, inativa,
    transferido, transferida, neaktivan, neaktivna, ispisan, ispisana, inactivo, inactiva, baja,
    inaktiv, abgemeldet, inactif, radié, radiée
""")
# What gradebooks and registers put among the names.
SERVICE = _keys("""
    points possible, test student, student test, total, totals, average, class average, count,
    média, ukupno, prosjek, promedio, Summe, Gesamt, Durchschnitt, moyenne, date, due date, due,
    points, max points, maximum points, total points, possible points, max score, maximum score,
    max marks, total marks, out of, weight, weighting, category, median, maximum, minimum,
    overall average, group average, average score, data, pontos, pontuação, média da turma, datum,
    bodovi, prosjek razreda, fecha, puntos, puntuación, promedio de la clase, media de la clase,
    Punkte, barème, coefficient, moyenne de la classe, note, notes, reminder, allergies, absent,
    tbc, tbd, true, false
""")
# The first word of a title such as "Class 4B", "Lista de alunos" or "Teacher: Ms Brandt".
TITLE_WORDS = _keys("""
    class, year, grade, group, room, form, period, list, roster, register, students, pupils,
    exported, generated, printed, report, page, turma, lista, ano, razred, popis, clase, curso,
    grupo, listado, Klasse, Klassenliste, Liste, classe
""")
# Words that are nobody's name, so that one is enough in a list's first rows.
ONLY_IN_TITLES = _keys("""
    class, year, grade, group, period, roster, register, students, pupils, names, school, primary,
    elementary, academy, college, kindergarten, nursery, reception, homeroom, club, team, term,
    maths, math, science, spelling, homework, attendance, mazes, mr, mrs, ms, turma, lista, alunos,
    escola, colégio, agrupamento, razred, razreda, popis, škola, OŠ, učenika, clase, curso, grupo,
    listado, alumnos, escuela, colegio, CEIP, primaria, Klasse, Klassenliste, Liste, Schule,
    Grundschule, classe, école, élèves, scuola, groep, klas, klasa, luokka
""")
NO_NAME = ONLY_IN_TITLES - _keys("klas, OŠ, math, lista, ms")  # also further down a list
# A line that starts with one of these starts with a surname.
PARTICLES = _keys("van, von, de, del, della, di, da, dos, du, la, le, st, ter")
# The words of a name that need no capital.
SMALL_WORDS = PARTICLES | _keys("""
    vom, den, der, dela, das, do, las, los, te, ten, het, 't, op, in, aan, uit, vd, v, d, l, zu,
    zum, zur, af, av, al, el, bin, binti, bint, ben, ap, e, y, i
""")
PREFIX = _keys("""
    tussenvoegsel, tussenvoegsels, tussenv, voorvoegsel, voorvoegsels, voorv, infix, particle,
    particule, partícula, Vorsatzwort
""")
PREFIX_OR_TITLE = _keys("prefix, prefijo, prefixo, préfixe, Namenszusatz, Namensvorsatz")
# They end a double first name, as in "García López, Ana María", and seldom a whole name.
SECOND_GIVEN = _keys("""
    maría, josé, luis, luisa, luiza, carlos, pablo, paulo, paula, pedro, juan, joão, manuel, miguel,
    ángel, antonio, jesús, javier, francisco, fernando, fernanda, alberto, alejandro, alejandra,
    andrés, eduardo, eduarda, enrique, henrique, david, daniel, gabriel, felipe, filipe, ignacio,
    sebastián, diego, isabel, carmen, elena, sofía, lucía, camila, valentina, victoria, vitória,
    guadalupe, teresa, cristina, carolina, beatriz, belén, pilar, inés, clara, laura, ana, anne,
    ann, marie, mary, jane, mae, louise, elizabeth
""")

# What teachers note beside a name. None is part of anybody's name.
REMARKS = _keys("""
    allergy, allergies, allergic, nut, nuts, peanut, peanuts, dairy, gluten, lactose, asthma,
    inhaler, epipen, diabetes, diabetic, epilepsy, coeliac, celiac, medical, medication, vegetarian,
    vegan, halal, kosher, glasses, hearing, wheelchair, dyslexia, dyslexic, dyspraxia, autism,
    autistic, adhd, asd, eal, esl, iep, ehcp, fsm, support, needs, absent, handed, left-handed,
    alergia, alergias, alérgico, alérgica, celíaco, celíaca, gafas, óculos, zurdo, zurda, canhoto,
    canhota, dislexia, tdah, ausente, repetidor, repetidora, repetente, vegetariano, vegetariana,
    alergija, alergičan, alergična, astma, naočale, disleksija, ljevak, ljevakinja, odsutan,
    odsutna, Allergie, Nussallergie, Linkshänder, Linkshänderin, asthme, dyslexie, lunettes,
    过敏, 班长, حساسية
""")
# These may be names, so they are remarks only after a mark or without a capital.
REMARKS_OR_NAMES = _keys("""
    new, left, moved, away, sick, late, nuevo, nueva, novi, neu, nouveau, nouvelle
""")
# A heading such as "Girls", "Blue table" or "Grupo 2" has a noun of the first kind, or else one of
# the second kind, which is also a surname, with nothing but labels.
GROUP = _keys("""
    group, groups, table, team, girls, readers, ability, starters, morning, afternoon,
    grupo, equipo, equipa, equipe, chicos, chicas,
    meninos, meninas, rapazes, raparigas, grupa, skupina, dječaci, djevojčice, Gruppe,
    Tisch, Jungen, Mädchen, groupe, garçons, filles, jongens, meisjes, 男生, 女生
""")
GROUP_OR_NAME = _keys("""
    boys, house, set, row, level, mesa, fila, nivel, niños, niñas, alumnas, alunas, stol, razina,
    top, middle, bottom, higher, upper, lower
""")
COLOURS = _keys("""
    red, blue, green, yellow, orange, purple, pink, gold, silver, rojo, roja, azul, verde, amarillo,
    amarilla, naranja, vermelho, vermelha, amarelo, amarela, laranja, crvena, crveni, plava, plavi,
    zelena, zeleni, žuta, žuti
""")
LABELS = COLOURS | _keys("""
    one, two, three, four, five, six, front, back, the, and, y, e
""")
# Joined to a name, و is "and". These names start with that letter.
WAW_NAMES = _keys("""
    وليد, وفاء, وسام, وائل, وداد, وردة, ورد, وئام, وجدان, وسيم, وهيب, وعد, ولاء, وصال, وضاح, وحيد,
    وديع, وهبة, وسن, وجيه, وهاب, وضحى, وتين, وجد
""")
