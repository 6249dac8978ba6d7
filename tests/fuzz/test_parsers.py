"""Whatever our own parsers are given, they answer with a value or with a sentence."""

import csv
from contextlib import suppress
from io import StringIO
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import mazesheets
from mazesheets.content.question import Question
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack, unpack
from mazesheets.kinds import KINDS
from mazesheets.links.code import ALPHABET, CHECK_MODULUS
from mazesheets.links.rows import questions_in
from mazesheets.options.reading import read
from mazesheets.puzzles.common.questions import ROWS
from mazesheets.puzzles.table import read_code
from mazesheets.readers.class_list.pupil import MAX_PUPILS
from mazesheets.readers.class_list.reading import name_fault, read_roster
from mazesheets.web.form.fields import fill
from mazesheets.words import Refusal
from tests.support.reach import reached_at_least
from tests.support.workbooks import xlsx

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def made_of(*pieces):
    """Text that is mostly `pieces`, so that it gets past a parser's first checks."""
    piece = st.sampled_from(pieces)
    return st.lists(st.one_of(piece, piece, piece, st.text(max_size=3)), max_size=40).map("".join)


@st.composite
def retyped(draw, originals, pieces):
    """One of `originals`, with a piece put in, or in place of a character."""
    text, piece = draw(originals), draw(st.sampled_from(pieces))
    start = draw(st.integers(0, len(text)))
    return text[:start] + piece + text[start + draw(st.integers(0, 1)) :]


def tables_of(*cells):
    """Rows of one width with one separator, which is what gets past a reader of tables."""

    def table(width, separator):
        row = st.lists(st.sampled_from(cells), min_size=width, max_size=width).map(separator.join)
        return st.lists(row, min_size=1, max_size=3).map("\n".join)

    shapes = st.tuples(st.integers(3, 4), st.sampled_from(",;\t|"))
    return shapes.flatmap(lambda shape: table(*shape))


CODE_ROWS = (Path(__file__).parents[1] / "codes.tsv").read_text(encoding="utf-8").splitlines()[1:]
printed_codes = st.sampled_from([row.split("\t")[0] for row in CODE_ROWS])
typed_codes = retyped(printed_codes | printed_codes.map("Code {}".format), [*" -.\n–", "", *"0Olß"])


@reached_at_least(40)
@settings(seeded, max_examples=400)
@given(typed_codes | made_of(*ALPHABET, "-", "Code "))
def test_any_text_as_a_code(reached, text):
    with suppress(Refusal):
        assert read_code(text)[0].name in KINDS
        reached()


@reached_at_least(120)
@settings(seeded, max_examples=600)
@given(st.sampled_from("12"), st.text(ALPHABET, min_size=1, max_size=36))
def test_any_code_whose_check_is_right_opens_a_form_or_is_refused(reached, edition, digits):
    number = 0
    for digit in edition + digits + "000":
        number = 32 * number + ALPHABET.index(digit)
    check = "".join(ALPHABET[-number % CHECK_MODULUS >> shift & 31] for shift in (10, 5, 0))
    with suppress(Refusal):
        kind, link = read_code(edition + digits + check)
        assert link.keys() <= fill(kind.schema, link).values.keys()
        reached()


def rows_of(width):
    return st.lists(st.lists(st.booleans(), min_size=width, max_size=width), min_size=1, max_size=9)


sides = st.integers(0, 5)
bitmaps = st.integers(1, 12).flatmap(rows_of).map(Bitmap.of)


@reached_at_least(70)
@seeded
@given(bitmaps, st.sampled_from(["square", "hex", "polar"]))
def test_any_bitmap_survives_packing_and_gives_a_perfect_maze_or_a_sentence(reached, bitmap, grid):
    assert unpack(pack(bitmap)) == bitmap
    with suppress(Refusal):
        maze = mazesheets.maze(mask=pack(bitmap), grid=grid, seed=1, solution=True).data()
        assert len(maze["passages"]) == len(maze["cells"]) - 1
        reached()


@reached_at_least(30)
@settings(seeded, max_examples=400)
@given(
    retyped(bitmaps.map(pack), ["", *"Aa_-=/.x01"])
    | st.builds("{}x{}.{}".format, sides, sides, st.text("Aa_-=/", max_size=4) | st.text())
)
def test_any_text_as_a_mask(reached, text):
    if bitmap := unpack(text):
        assert text.startswith(f"{bitmap.width}x{bitmap.height}.")
        assert unpack(pack(bitmap)) == bitmap
        reached()


LIST_PIECES = ("Name", "Level", "Nachname", "Ida", "Voss", "3", "sep=", "\x00", *',;\t|"\n\n\r ')


def check_roster(reached, source, column=""):
    with suppress(Refusal):
        pupils = read_roster(source, "en", "", column).pupils
        assert len(pupils) <= MAX_PUPILS
        assert all(pupil.name.strip() and not name_fault(pupil.name) for pupil in pupils)
        if pupils:
            reached()


@reached_at_least(80)
@settings(seeded, max_examples=500)
@given(made_of(*LIST_PIECES), st.sampled_from(["", "", "1", "2+1", "Name", "0", "+"]))
def test_any_text_as_a_class_list(reached, text, column):
    check_roster(reached, text, column)


@reached_at_least(50)
@seeded
@given(st.binary() | made_of(*LIST_PIECES).map(lambda text: text.encode("utf-16")))
def test_any_bytes_as_a_class_list(reached, content):
    check_roster(reached, content)


WORKBOOK = xlsx([["Name"], ["Ida Voss"]])


@reached_at_least(4)
@settings(seeded, max_examples=24)
@given(st.integers(0, len(WORKBOOK)), st.binary(min_size=1, max_size=8))
def test_a_damaged_workbook(reached, place, patch):
    # The length is kept: in a zip file that has shifted, no part can be found.
    check_roster(reached, WORKBOOK[:place] + patch + WORKBOOK[place + len(patch) :])


QUIZ_CELLS = ("Question", "Right", "Wrong", "Why?", "1", "2,5", "a", "b", "Zagreb", "ž", '"c; d"')
QUIZ_MARKS = ("sep=", *',;\t|"\n\n\r ')


@reached_at_least(40)
@settings(seeded, max_examples=500)
@given(retyped(tables_of(*QUIZ_CELLS), ["", *QUIZ_MARKS]) | made_of(*QUIZ_CELLS, *QUIZ_MARKS))
def test_any_text_as_quiz_rows(reached, text):
    with suppress(Refusal):
        if rows := read(KINDS["quiz"].schema, [("rows", text)])[ROWS]:
            for question in questions_in(rows):
                assert question.text
                assert question.right
                assert question.wrong
                assert question.right not in question.wrong
            reached()


cells = st.text('ab ,;"?|', max_size=6).map(lambda text: " ".join(f"x{text}y".split()))


@reached_at_least(150)
@seeded
@given(
    st.lists(st.lists(cells, min_size=3, max_size=3, unique=True), min_size=1, max_size=5),
    st.sampled_from("\t;"),
)
def test_rows_that_a_spreadsheet_wrote_are_read_as_they_were_or_refused(reached, rows, separator):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    with suppress(Refusal):
        found = questions_in(read(KINDS["quiz"].schema, [("rows", text.getvalue())])[ROWS])
        assert found == [Question(asked, right, (wrong,)) for asked, right, wrong in rows]
        reached()
