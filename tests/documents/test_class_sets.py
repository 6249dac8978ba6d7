import json
import subprocess
import unicodedata
from urllib.parse import urlsplit

import pytest

from tests.support.pdf import page_size, page_text, pages, rasterise
from tests.support.server import COMMAND

CLASS = "Name,Level\nNia Okafor,2\nTom Berg,4\nLi Wu,\nLi Wu,"
FIVE = "Ada Roy\nBen Cole\nCleo Diaz\nDev Shah\nEva Lind"
WHITE = ((255, 255),) * 3


@pytest.fixture
def class_set(client):
    def post(names, format="json", **options):
        query = {"seed": 5, "level": 3} | options
        response = client.post(f"/api/v1/class-set.{format}", params=query, data={"names": names})
        assert response.status_code == 200, response.text
        assert response.headers["Cache-Control"] == "no-store"
        return response.json()["sheets"] if format == "json" else pages(response.content)

    return post


def test_adding_a_pupil_at_the_top_changes_no_other_maze(class_set):
    before = class_set(CLASS)
    assert class_set(CLASS.replace("\n", "\nAda Roy,7\n", 1))[1:] == before
    assert len({str(sheet["maze"]["passages"]) for sheet in before}) == 4


def test_each_printed_code_gives_back_its_maze(client, class_set):
    for sheet, page in zip(class_set(CLASS), class_set(CLASS, "pdf", answers="none"), strict=True):
        assert sheet["name"] in page_text(page)
        assert sheet["code"] in page_text(page)
        link = client.get("/reprint", params={"code": sheet["code"]}).headers["Location"]
        again = client.get(f"/api/v1/maze.json?{urlsplit(link).query}").json()
        for part in ("passages", "start", "finish"):
            assert again[part] == sheet["maze"][part]


@pytest.mark.parametrize("name", ["W" * 80, ("Maria " * 14)[:80], "李" * 80])
def test_the_longest_name_gives_one_page(class_set, name):
    (page,) = class_set(name, "pdf", answers="none")
    assert name.replace(" ", "") in page_text(page).replace(" ", "")


def test_names_print_in_any_script(class_set):
    names = ["Đuro Kovačić", "Ольга", "Νίκος", "李明", "민준", "נועה", "عمر", "कमल", "Nguyễn"]
    for name, page in zip(names, class_set("\n".join(names), "pdf", answers="none"), strict=True):
        assert set(name) <= set(unicodedata.normalize("NFKC", page_text(page)))


@pytest.mark.parametrize("answers", ["none", "after"])
@pytest.mark.parametrize(
    ("per_page", "fronts"),
    [(1, ["A", "B", "C", "D", "E"]), (2, ["AB", "CD", "E"]), (4, ["ABCD", "E"]), (6, ["ABCDE"])],
)
def test_on_both_sides_every_pupils_sheet_has_a_blank_back(class_set, per_page, fronts, answers):
    link = {"level": 1, "per_page": per_page, "answers": answers, "answers_per_page": 4}
    sides = class_set(FIVE, "pdf", two_sided=True, **link)
    sheets, key = sides[: 2 * len(fronts)], sides[2 * len(fronts) :]
    assert [initials_on(front) for front in sheets[::2]] == fronts
    assert [rasterise(back, 2).getextrema() for back in sheets[1::2]] == [WHITE] * len(fronts)
    assert [initials_on(side) for side in key] == (["ABCD", "E"] if answers == "after" else [])
    assert [side for side in sides if "Answers" in page_text(side)] == key
    assert len({page_size(side) for side in sides}) == 1

    one_sided = class_set(FIVE, "pdf", **link)
    assert list(map(page_text, one_sided)) == list(map(page_text, sheets[::2] + key))


def test_on_both_sides_answers_alone_need_no_blank(class_set):
    sides = class_set(FIVE, "pdf", level=1, two_sided=True, answers="only", answers_per_page=2)
    assert [initials_on(side) for side in sides] == ["AB", "CD", "E"]


def initials_on(page):
    return "".join(name[0] for name in FIVE.splitlines() if name in page_text(page))


def test_the_command_gives_the_same_sheets(class_set):
    arguments = ["class-set", "--names", "-", "--seed", "5", "--level", "3", "--format", "json"]
    done = subprocess.run(
        [COMMAND, *arguments, "-o", "-"], input=f"Term 1\n{CLASS}", capture_output=True, text=True
    )
    assert json.loads(done.stdout)["sheets"] == class_set(CLASS)
    assert done.stderr.splitlines() == [
        "Skipped row 1 (Term 1): It is above the headings.",
        "Levels are from column Level. --level-column none ignores them.",
        *(f"Row {row} (Li Wu): This name is on the list more than once." for row in (5, 6)),
    ]
