"""Questions from an upload, a paste or a file on disk."""

from mazesheets.content.question import Question
from mazesheets.i18n import translations
from mazesheets.options.lines import clean_lines
from mazesheets.options.text import clean
from mazesheets.readers import workbook
from mazesheets.readers.decoding import decode
from mazesheets.readers.questions.cells import Cells, tidied
from mazesheets.readers.questions.completing import in_language
from mazesheets.readers.questions.headings import find_header
from mazesheets.readers.questions.question import FALSE, TRUE, Aside
from mazesheets.readers.questions.reading import UNTOLD, Reading, read_table, read_text
from mazesheets.readers.questions.tables import Told
from mazesheets.readers.questions.typed import is_test
from mazesheets.readers.table import Row
from mazesheets.words import N_, TooLarge

MOST_BYTES = 1024 * 1024
COLUMNS_DOC = (
    "A role for each column, with commas between: `question`, `right`, `wrong`, `choice`, `key` "
    "or `ignore`."
)

_UNREADABLE = N_(
    "This file cannot be read as questions. "
    "Save it as text, CSV, xlsx, xls or ods without a password, or paste the questions."
)
_TOO_LARGE = N_("This file is too large. Copy just the questions.")
_OTHER_SHEET = N_("The sheet “{name}” was left out: only one sheet of a workbook is read.")


def read_questions(
    source: str | bytes, lang: str = "en", encoding: str = "", told: Told = UNTOLD
) -> Reading:
    """`source` is pasted text, or a file's content."""
    if len(source) > MOST_BYTES:
        raise too_large()
    if isinstance(source, bytes) and workbook.is_workbook(source):
        return _in_words(_read_workbook(source, lang, told), lang, {"True": TRUE, "False": FALSE})
    text = source if isinstance(source, str) else decode(source, lang, encoding, _UNREADABLE)
    blank_lines = "\n" * (len(text.splitlines()) - len(text.lstrip("\r\n").splitlines()))
    reading = read_text(blank_lines + clean_lines(text), told)  # so rows keep their numbers
    return _in_words(reading, lang, {})


def too_large() -> TooLarge:
    return TooLarge("file", _TOO_LARGE)


def _read_workbook(content: bytes, lang: str, told: Told) -> Reading:
    raw = workbook.sheets(content, lang, _UNREADABLE, _TOO_LARGE)
    sheets = {
        name: rows
        for name, sheet in raw.items()
        if (rows := tidied(Row(row.number, [*map(clean, row.cells)]) for row in sheet))
    }
    rows = max(sheets.values(), key=_promise, default=[])
    lines = {row.number: "\t".join(row.filled) for row in rows}
    text = "\n".join(lines.get(number + 1, "") for number in range(max(lines, default=0)))
    if all(len(row.filled) == 1 for row in rows) or is_test(text):  # text, pasted into the sheet
        reading = read_text(text, told)
    else:
        reading = read_table(Cells(rows), told)
    unread = [
        Aside("rows", _OTHER_SHEET, row=sheet[0].number, name=clean(name))
        for name, sheet in sheets.items()
        if sheet is not rows
    ]
    return reading._replace(skipped=[*reading.skipped, *unread])


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    return find_header(rows) is not None, any(len(row.filled) > 1 for row in rows)


def _in_words(reading: Reading, lang: str, booleans: dict[str, str]) -> Reading:
    """A spreadsheet's TRUE and FALSE, as words of the sheet's language."""
    translate = translations(lang).gettext
    words = {"TRUE": TRUE, "FALSE": FALSE} | booleans

    def spelt(question: Question) -> Question:
        answers = [question.right, *question.wrong]
        right, *wrong = (translate(words[each]) if each in words else each for each in answers)
        is_distinct = len({right, *wrong}) == len(answers)
        return Question(question.text, right, tuple(wrong)) if is_distinct else question

    return reading._replace(questions=[spelt(in_language(q, lang)) for q in reading.questions])
