"""The words of class lists in English, Portuguese, Croatian, Spanish, German and French."""

import re
import unicodedata


def key(text: str) -> str:
    """`text` without case, accents, spaces, punctuation or a bracketed ending such as "(s)"."""
    bare = re.sub(r"\([^()]*\)", "", text.casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", bare)))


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
    élève, élèves, nom complet, nom de l'élève, nom et prénom, nom prénom, prénom et nom
""")
# Beside a column of surnames these are first names, and beside first names they are surnames.
NAME = _keys("name, names, nome, nomes, nombre, nombres, Namen, nom, noms")
FIRST_NAME = _keys("""
    first name, first names, first, given name, given names, forename, forenames, fname,
    student first name, pupil first name, legal first name, legal forename, primeiro nome,
    nome próprio, prenome, ime, imena, ime učenika, primer nombre, nombre de pila, Vorname,
    Vornamen, prénom, prénoms, prénom de l'élève, prénom élève
""")
PREFERRED_NAME = _keys("preferred name, preferred first name, preferred forename, Rufname")
LAST_NAME = _keys("""
    last name, last, surname, family name, lname, student last name, pupil last name,
    student surname, pupil surname, legal last name, legal surname, apelido, apelidos,
    sobrenome, último nome, prezime, prezime učenika, apellido, apellidos, primer apellido,
    apellido 1, apellido paterno, Nachname, Familienname, Zuname, nom de famille, nom élève
""")
SECOND_LAST_NAME = _keys("segundo apellido, apellido 2, apellido materno")
LEVEL = _keys("level, maze level, nível, razina, nivo, nivel, Stufe, niveau")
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
    Lehrkraft, Eltern, enseignant, enseignante, professeur
""")
DEPARTED = _keys("""
    to be deleted, deleted, inactive, withdrawn, dropped, left, transferred, inativo, inativa,
    transferido, transferida, neaktivan, neaktivna, ispisan, ispisana, inactivo, inactiva, baja,
    inaktiv, abgemeldet, inactif, radié, radiée
""")
# What gradebooks and registers put among the names.
SERVICE = _keys("""
    points possible, test student, student test, total, totals, average, class average, count,
    média, ukupno, prosjek, promedio, Summe, Gesamt, Durchschnitt, moyenne
""")
# The first word of a title such as "Class 4B", "Lista de alunos" or "Teacher: Ms Brandt".
TITLE_WORDS = _keys("""
    class, year, grade, group, room, form, period, list, roster, register, students, pupils,
    exported, generated, printed, report, page, turma, lista, ano, razred, popis, clase, curso,
    grupo, listado, Klasse, Klassenliste, Liste, classe
""")
