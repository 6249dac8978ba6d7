import json
import subprocess
import unicodedata
from urllib.parse import urlsplit

import pytest

from tests.support.pdf import page_text, pages
from tests.support.server import COMMAND

CLASS = "Name,Level\nNia Okafor,2\nTom Berg,4\nLi Wu,\nLi Wu,"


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


def test_the_command_gives_the_same_sheets(class_set):
    arguments = ["class-set", "--names", "-", "--seed", "5", "--level", "3", "--format", "json"]
    done = subprocess.run(
        [COMMAND, *arguments, "-o", "-"], input=f"Term 1\n{CLASS}", capture_output=True, text=True
    )
    assert json.loads(done.stdout)["sheets"] == class_set(CLASS)
    assert done.stderr == "Skipped row 1 (Term 1): It is above the headings.\n"
