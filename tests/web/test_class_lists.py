import pytest

from tests.support import workbooks
from tests.support.server import running_server

MEGABYTE = 1024 * 1024


def fault(response, status=422):
    assert response.status_code == status
    (only,) = response.json()["detail"]
    return only["loc"][-1], only["msg"]


def test_a_workbook_is_read(client):
    file = workbooks.xlsx([["Term 1"], ["Name", "Level"], ["Nia Okafor", 2], ["Tom Berg"]])
    response = client.post("/api/v1/roster", files={"file": ("4b.xlsx", file)})
    assert response.headers["Cache-Control"] == "no-store"
    assert response.json()["pupils"] == [
        {"name": "Nia Okafor", "level": 2},
        {"name": "Tom Berg", "level": None},
    ]
    assert response.json()["skipped"] == [
        {"row": 1, "reason": "It is above the headings.", "text": "Term 1"}
    ]


def test_column_and_encoding_can_be_chosen(client):
    files = {"file": ("4b.csv", "Anić;Iva\nBašić;Đuro".encode("cp1250"))}
    assert fault(client.post("/api/v1/roster", files=files))[0] == "encoding"
    assert fault(client.post("/api/v1/roster?encoding=cp1250", files=files))[0] == "column"
    chosen = client.post("/api/v1/roster?encoding=cp1250", files=files, data={"column": "2+1"})
    assert [pupil["name"] for pupil in chosen.json()["pupils"]] == ["Iva Anić", "Đuro Bašić"]


@pytest.mark.parametrize("route", ["roster", "class-set.pdf"])
def test_too_large_a_body(client, route):
    address = f"/api/v1/{route}"
    for size in (MEGABYTE + 1, 3 * MEGABYTE):
        assert "1 MB" in fault(client.post(address, files={"file": b"x" * size}), 413)[1]
    of_unknown_length = iter([b"names=", *[b"x" * 65536] * 20])
    assert "1 MB" in fault(client.post(address, content=of_unknown_length), 413)[1]


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ({}, "no names"),
        ({"data": {"names": "Name,Level"}}, "no names"),
        ({"data": {"names": "Nia", "level": "3"}}, "settings in the query"),
        ({"data": {"names": "Nia"}, "files": {"file": b"Tom"}}, "not both"),
        ({"data": {"names": "Nia\n" + "x" * 81}}, "Row 2"),
        ({"data": {"names": "Nia\nTom \U0010fffd"}}, "(U+10FFFD) in the name Tom"),
        ({"content": b"x", "headers": {"Content-Type": "multipart/form-data"}}, "damaged"),
    ],
)
def test_lists_that_cannot_be_printed(client, body, sentence):
    assert sentence in fault(client.post("/api/v1/class-set.pdf", **body))[1]


def test_skipped_rows_are_named_in_a_header(client):
    response = client.post("/api/v1/class-set.json", data={"names": "Class 4B\nNia\nTotal"})
    assert response.headers["Skipped-Rows"] == "1,3"


def test_names_reach_neither_the_log_nor_the_disk(tmp_path, client):
    secret = "Zebedee Quillfeather"
    with running_server(tmp_path, TMPDIR=str(tmp_path)) as server:
        untouched = tmp_path.stat().st_mtime_ns  # even a file deleted at once would change it
        lists = [secret, f"{secret} \U0010fffd", f"{secret};Nia\nTom;Li", f"{secret}\n" * 100_000]
        for route in ("api/v1/roster", "api/v1/class-set.pdf", "class?seed=1"):
            for content in [*map(str.encode, lists), workbooks.xlsx([[secret]])]:
                response = client.post(f"{server.url}/{route}", files={"file": (secret, content)})
                assert response.status_code in (200, 413, 422)
                assert "Zebedee" not in str(response.headers)
        assert tmp_path.stat().st_mtime_ns == untouched
    log = server.log.read_text()
    assert "POST /api/v1/class-set.pdf" in log
    assert "Zebedee" not in log


def test_levels_name_their_column_and_can_be_ignored(client):
    data = {"names": "Nome;Nível;Labirinto\nAna;6;2\nRui;6;3"}
    assert client.post("/api/v1/roster", data=data).json()["levels_from"] == "Nível"
    assert fault(client.post("/api/v1/class-set.json", data=data))[0] == "level_column"
    headers = client.post("/api/v1/class-set.json?level_column=2", data=data).headers
    assert headers["Levels-From"] == "N%C3%ADvel"
    for column, levels in {"none": [None, None], "labirinto": [2, 3]}.items():
        roster = client.post(f"/api/v1/roster?level_column={column}", data=data).json()
        assert ([pupil["level"] for pupil in roster["pupils"]], roster["notes"]) == (levels, [])
    assert fault(client.post("/api/v1/roster?level_column=9", data=data))[0] == "level_column"
