"""The layout of a table that has headings."""

import re
from functools import cache
from unicodedata import normalize

from babel import Locale

from mazesheets.readers.questions import keys
from mazesheets.readers.questions.layout import HEAD_THE_COLUMNS, Layout, Role, columns_of, keyed
from mazesheets.readers.questions.question import fault
from mazesheets.readers.table import Row
from mazesheets.words import N_

PLAIN_HEADINGS = ["Question", "Right", "Wrong"]  # under these, every cell is taken as it is

_MOST_ROWS_ABOVE = 30
_ASKS = r"(question|pergunta|questão|pregunta|pitanj[ea]|problem|prompt)s?"
_QUESTION = re.compile(rf"{_ASKS}|q")
_QUESTION_TEXT = re.compile(
    rf"(the |your |quiz |te[xk]s?to? (de la |da )?)?{_ASKS} ?(text|stem|title|wording)?"
    r"|stem|enunciado|statement|afirmaci[oó]n|afirmação|tvrdnja|zadatak|questões|questao"
    r"|frage|domanda"
)
_WRONG = re.compile(r"\b(wrong|incorre|distra|errad|errón|fals|neto[čc]|kriv|pogre[šs]|decoy)")
_RIGHT = re.compile(
    r"\b(right|correc?t|cert[ao]|to[čc](an|n)|ispravan|richtig|corrett|bonne)"
    r"|^(answer )?key$|^(clave|chave|gabarito|klju[čc])$"
)
_ANSWER = re.compile(r"\b(answer|ans\b|resp[ou]|odgovor|solu|rje[šs]enj|réponse|antwort|risp)\D*$")
_TRUE_OR_FALSE = re.compile(r"(true|verdade\w+|točno|t|v) (\w+ )?(fals[eo]|netočno|f)")
_CHOICE = re.compile(
    rf"({keys.CHOICE_WORD} ?){{0,2}}(?P<label>[a-l1-9]|1[0-2])( text)?"
    rf"|(?!ans|resp|odg){keys.CHOICE_WORD}"
)
_COMMENT = re.compile(r"\b(expl[ai]|feedback|rationale|justifica|obja[šs]nj|retroalim|image|type)")
_EXTRA = re.compile(
    r"\b(marks?|points?|pts|score|time|seconds|topic|subject|unit|category|level|difficulty|tags?"
    r"|notes?|hint|comments?|source|id|page|chapter|standard|grade|year|date|url|link|punt\w+"
    r"|pont\w+|tiempo|tempo|tema|nivel|nível|dific\w+|categor\w+|notas?|pista|dica|bod(ovi)?"
    r"|vrijeme|razina|težina|napomena)\b"
)
# Quiz games' templates, and headings such as "Correct option", give a choice's place.
_KEYS_BY_PLACE = re.compile(
    r"time (limit|in seconds)|correct\b.*\b(s|number|index|letter|option)\b"
    r"|op(ción|ção) correc?ta|točna opcija"
)
_TERM = re.compile(
    r"(term|word|front|vocabulary|palabra|palavra|t[eé]rmin?o|mot|wort|parola|phrase)s?|riječ|pojam"
)
_MEANING = re.compile(
    r"(definition|translation|meaning|back|significado)s?|d[eé]fini(ción|ção|cija|tion)"
    r"|tradu(cción|ção|ction|zione)|prijevod|značenje|bedeutung|übersetzung"
)
_OTHER_PAIRS = re.compile(
    r"q a|(country|state|país|država) (capital( city)?|glavni grad)|singular plural"
    r"|element symbol|word (opposite|synonym|antonym)|(verb|infinitive|present) past( \w+)?"
)
_NUMBER_HEADINGS = "", "no", "nº", "nr", "num"
_LANGUAGES_OF_HEADINGS = "en", "es", "pt", "hr", "fr", "de", "it"


def find_header(rows: list[Row]) -> Row | None:
    first = next((row for row in rows if len(row.filled) > 1), None)
    widest_above = 0
    for row in rows[:_MOST_ROWS_ABOVE]:
        names, roles = _names(row), roles_of(row)
        answers = sum(role not in (None, Role.QUESTION, Role.IGNORE) for role in roles)
        # A question about words may have some of these words too, so lower down it takes more.
        is_set_off = widest_above < min(3, len(row.filled))
        is_plain = any(_QUESTION.fullmatch(name) for name in names)
        needed = 3 if not is_set_off else 1 if is_plain or len(row.filled) == 2 else 2
        if Role.QUESTION in roles and answers >= needed:
            return row
        if row is first and any(_QUESTION.fullmatch(name) and name != "q" for name in names):
            return row
        widest_above = max(widest_above, len(row.filled))
    return None


def heads_a_word_list(row: Row) -> bool:
    """Whether it is like "Term, Definition" or "Spanish, English, Wrong"."""
    term, meaning, *others = [*(n for n in _names(row) if n not in _NUMBER_HEADINGS), "", ""]
    first, second = _language(term), _language(meaning)
    is_pair = (first or _TERM.fullmatch(term)) and (second or _MEANING.fullmatch(meaning))
    is_translated = first and first == second  # as in "français, French"
    is_heading = (is_pair and not is_translated) or _OTHER_PAIRS.fullmatch(f"{term} {meaning}")
    return bool(is_heading) and all(map(_WRONG.search, filter(None, others)))


def _language(name: str) -> str | None:
    """Its code, for a heading such as "Français" or "English meaning"."""
    words = [w for w in name.split() if not (_TERM.fullmatch(w) or _MEANING.fullmatch(w))]
    return _language_codes().get(words[0]) if len(words) == 1 else None


@cache
def _language_codes() -> dict[str, str]:
    names = {
        name.casefold(): code
        for language in _LANGUAGES_OF_HEADINGS
        for code, name in Locale(language).languages.items()
        if len(code) == 2 and len(name) > 4  # shorter ones, such as Ewe, are often other words
    }
    unaccented = {re.sub(r"[\u0300-\u036f]", "", normalize("NFD", n)): c for n, c in names.items()}
    return unaccented | names


def may_be_header(rows: list[Row]) -> bool:
    """Whether the first row is like "Animal, Sound, Wrong", and no other row says "wrong"."""
    first, *others = rows
    judged = [any(map(_WRONG.search, _names(row)[1:])) for row in rows]
    is_terse = "?" not in first.filled[0] and len(first.filled[0].split()) <= 2
    is_suspect = _names(first)[:2] == ["q", "a"] or (judged[0] and not any(judged[1:]))
    return bool(others) and is_terse and is_suspect and len(first.filled) > 2


def headed_layout(header: Row, rows: list[Row], width: int) -> Layout | None:
    """None if the headings name no question, or no answer."""
    header = Row(header.number, list(map(header.cell, range(width))))
    named, names = roles_of(header), _names(header)
    roles = [role or Role.IGNORE for role in named]
    asking = columns_of(roles, Role.QUESTION)
    if not asking or not columns_of(roles, Role.RIGHT, Role.CHOICE):
        return None
    # Beside "Question text", "Question" may hold only its number.
    question = max(asking, key=lambda column: sum(len(row.cell(column)) for row in rows))
    answers = columns_of(roles, Role.RIGHT)
    sure = [column for column in answers if _RIGHT.search(names[column])]
    if sure or len(answers) > 1:
        for column in {*answers} - {*sure}:
            roles[column] = Role.CHOICE
    for column in {*asking} - {question}:
        roles[column] = Role.IGNORE
    unclear = fault(header.number, HEAD_THE_COLUMNS)
    if len(sure) > 1:
        return Layout([Role.IGNORE if c in sure[1:] else r for c, r in enumerate(roles)], unclear)
    choices = columns_of(roles, Role.CHOICE)
    if Role.RIGHT not in roles:
        if any(keys.marked([*map(row.cell, choices)]) for row in rows):
            return Layout(roles)
        return Layout(_with(roles, choices[:1], Role.RIGHT), unclear)
    right = roles.index(Role.RIGHT)
    later = [c for c in range(right + 1, width) if not named[c] and any(r.cell(c) for r in rows)]
    unnamed = [column for column in later if not names[column]]
    if Role.WRONG in roles and header.cells[:3] != PLAIN_HEADINGS:
        offered = sorted([right, *columns_of(roles, Role.WRONG), *unnamed])
        marked = [r for r in rows if keys.has_one_mark(r.cell(question), [*map(r.cell, offered)])]
        if 2 * len(marked) > len(rows) > 1:
            agree = marked == rows and all(keys.marked([row.cell(right)]) for row in rows)
            return Layout(_with(roles, offered, Role.CHOICE), None if agree else unclear)
    if Role.WRONG in roles:
        return Layout(_with(_with(roles, choices, Role.IGNORE), unnamed, Role.WRONG))
    if choices:
        roles, doubt = _with_choices(header, rows, roles)
        takes_more = Role.RIGHT in roles and right < choices[0]
        return Layout(_with(roles, unnamed if takes_more else [], Role.WRONG), doubt)
    between = [column for column in range(question + 1, right) if not named[column]]
    if len(between) > 1:  # choices, under headings that we do not know
        return _with_choices(header, rows, _with(roles, between, Role.CHOICE))
    return Layout(_with(roles, later, Role.WRONG), unclear if between else None)


def choices_in_order(header: Row | None, roles: list[Role]) -> list[int]:
    """The columns that a key counts: by their headings' letters or numbers, else from the left."""
    columns = columns_of(roles, Role.CHOICE, Role.WRONG)
    found = {c: _CHOICE.fullmatch(_bare(header.cell(c))) for c in columns} if header else {}
    labels = {column: match["label"] for column, match in found.items() if match and match["label"]}
    return (
        sorted(columns, key=lambda c: labels[c].zfill(2))
        if len(labels) == len(columns)
        else columns
    )


def _with_choices(header: Row, rows: list[Row], roles: list[Role]) -> Layout:
    """Beside choices, "Correct" holds either the answer itself or a choice's letter or number."""
    right, choices = roles.index(Role.RIGHT), choices_in_order(header, roles)
    entries, as_key = keyed(rows, right, choices), _with(roles, [right], Role.KEY)
    first = _CHOICE.fullmatch(_bare(header.cell(choices[0])))
    ways = keys.best_ways(entries)
    if (
        not ways
        and right > max(choices)
        and all(entry.key[:1].isdigit() and keys.is_wordy(entry) for entry in entries if entry.key)
    ):
        return Layout(as_key)  # numbers that name no choice are faulty keys, not answers
    if not ways or (first and first["label"] in ("2", "b")):
        return Layout(_with(roles, choices, Role.WRONG))
    if any(map(_KEYS_BY_PLACE.search, _names(header))) and ways[0] is not keys.by_text:
        return Layout(as_key)
    filled = [entry for entry in entries if entry.key]
    if right < choices[0] and not any(keys.are_keys(filled, way) for way in ways):
        return Layout(roles)
    for row, entry in zip(rows, entries, strict=True):
        if len({tuple(way(entry)) for way in ways if way(entry)}) > 1:
            message = N_(
                "In row {row}, “{answer}” may be the answer itself or the place of a choice. "
                "Say which, or head that column Correct option."
            )
            return Layout(as_key, fault(row.number, message, answer=entry.key))
    return Layout(as_key)


def _with(roles: list[Role], columns: list[int], role: Role) -> list[Role]:
    return [role if column in columns else each for column, each in enumerate(roles)]


def _words(cell: str) -> str:
    parted = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", cell)  # as in CorrectAnswer
    return " ".join(re.findall(r"[^\W_]+", parted.casefold()))


def _names(row: Row) -> list[str]:
    return list(map(_words, row.cells))


def _bare(cell: str) -> str:
    """Without a remark such as "(optional)" or "- max 75 characters"."""
    return re.sub(r" max \d.*", "", _words(re.split(r"(?<=\w) ?(?:\(|\[| [-–] |, )", cell)[0]))


def roles_of(row: Row) -> list[Role | None]:
    return list(map(_role, row.cells))


def _role(cell: str) -> Role | None:
    name, bare = _words(cell), _bare(cell)
    if _QUESTION.fullmatch(name) or _QUESTION_TEXT.fullmatch(bare):
        return Role.QUESTION
    if _COMMENT.search(bare):
        return Role.IGNORE
    if _TRUE_OR_FALSE.fullmatch(bare):
        return Role.RIGHT
    if _WRONG.search(name):
        return Role.WRONG
    if _RIGHT.search(name):
        return Role.RIGHT
    if _CHOICE.fullmatch(bare):
        return Role.CHOICE
    if _ANSWER.search(bare):
        return Role.RIGHT
    return Role.IGNORE if _EXTRA.search(name) else None
