from io import BytesIO

import openpyxl
import pytest

from mazesheets.links.rows import with_rows_packed
from tests.support.server import running_server

NAMES = ["=1+1", "007", "Total", "Li Wu"]
FORM = {"pupil": NAMES, "pupil_level": ["", "4", "", ""], "do": "save"}


@pytest.fixture
def saved(client):
    return client.post("/class?level=2&seed=4", data=FORM).raise_for_status().content


def roster(client, content):
    return client.post("/api/v1/roster", files={"file": content}).raise_for_status().json()


def changed(saved, *row):
    book, file = openpyxl.load_workbook(BytesIO(saved)), BytesIO()
    book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_names_are_text_in_the_spreadsheet(saved):
    _, *cells = openpyxl.load_workbook(BytesIO(saved)).active["A"]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in NAMES]


def test_the_api_reads_the_pupils_and_one_added_in_a_spreadsheet(client, saved):
    pupils = roster(client, changed(saved, "Ada Roy", 3))["pupils"]
    assert [pupil["name"] for pupil in pupils] == [*NAMES, "Ada Roy"]
    assert [pupil["level"] for pupil in pupils] == [None, 4, None, None, 3]


def test_a_level_spoilt_in_a_spreadsheet_is_reported(client, saved):
    assert "Ada Roy" in roster(client, changed(saved, "Ada Roy", 9))["warnings"][0]["text"]


def test_settings_of_several_lines_come_back(client):
    link = {"sheet": "quiz", "seed": "4", "rows": "2 + 2;4;5;3\n3 + 3;6;7;9"}
    saved = client.post("/class", params=link, data=FORM).raise_for_status().content
    page = client.post("/class/settings?seed=9", files={"file": saved}, follow_redirects=True)
    assert dict(page.url.params).items() >= with_rows_packed(link).items()


def test_saving_writes_nothing_to_the_servers_disk(tmp_path, client):
    with running_server(tmp_path, TMPDIR=str(tmp_path)) as server:
        untouched = tmp_path.stat().st_mtime_ns  # even a file deleted at once would change it
        assert client.post(f"{server.url}/class?seed=4", data=FORM).content.startswith(b"PK")
        assert tmp_path.stat().st_mtime_ns == untouched
