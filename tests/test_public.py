from concurrent.futures import ThreadPoolExecutor

import pytest

import mazesheets


def test_it_gives_what_the_api_gives(api):
    sheet = mazesheets.maze(size=(9, 6), seed=3, start=(1, 2), solution=True, title=None)
    link = {"size": "9x6", "seed": 3, "edition": 2, "start": "1,2", "solution": True}
    assert sheet.data() == api("maze.json", **link).json()
    assert sheet.svg() == sheet._repr_svg_() == api("maze.svg", **link).text
    assert sheet.pdf() == api("maze.pdf", **link).content


def test_a_fresh_seed_is_kept(client):
    sheet = mazesheets.maze()
    assert sheet.svg() == sheet.svg() != mazesheets.maze().svg()
    assert f"seed={sheet.data()['seed']}" in sheet.link
    assert client.get(sheet.link).status_code == 200


def test_save_follows_the_suffix(tmp_path):
    sheet = mazesheets.maze(size=4)
    sheet.save(tmp_path / "maze.SVG")
    with pytest.raises(ValueError, match="pdf, svg"):
        sheet.save(tmp_path / "maze.docx")
    assert [file.read_text() for file in tmp_path.iterdir()] == [sheet.svg()]


def test_a_bad_setting_is_a_refusal():
    with pytest.raises(mazesheets.Refusal, match=r"widht: .* Did you mean width"):
        mazesheets.maze(widht=5)


def test_threads_may_make_pdfs_at_once():
    sheet = mazesheets.maze(size=4, title="Šuma")
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: sheet.pdf(), range(4))) == {sheet.pdf()}


def test_a_booklet_is_what_the_api_gives(api, tmp_path):
    parts = [mazesheets.maze(size=5, seed=3), "boxes?level=2&seed=8"]
    booklet = mazesheets.booklet(parts, title="Šuma", fold=True)
    link = {"part": ["maze?size=5&seed=3&edition=2", parts[1]], "title": "Šuma", "fold": True}
    booklet.save(tmp_path / "booklet.PDF")
    assert (tmp_path / "booklet.PDF").read_bytes() == api("booklet.pdf", **link).content
    assert booklet.data() == api("booklet.json", **link).json()
    with pytest.raises(ValueError, match="pdf, json"):
        booklet.save(tmp_path / "booklet.svg")


def test_a_booklet_keeps_fresh_seeds_in_its_link():
    booklet = mazesheets.booklet("# May\nmaze?size=5\n\nmaze?size=6\n", cover=False)
    assert len(booklet.data()["puzzles"]) == 2
    assert booklet.data() == booklet.data() == mazesheets.booklet(booklet.link).data()


def test_a_bad_part_is_refused_at_once():
    with pytest.raises(mazesheets.Refusal, match="Part 2, width: Use a whole number"):
        mazesheets.booklet(["maze", "maze?width=1"])


def test_a_class_list_may_be_lines_text_bytes_or_a_file(client, tmp_path):
    text, part = "Name,Group\nIda Voss,1\nTom Berg,3\n12345,", "maze?level=2&seed=3"
    (file := tmp_path / "4b.csv").write_text(text)
    body = {"names": text, "level_column": "Group"}
    served = client.post("/api/v1/booklet.json", params={"part": part}, data=body).json()
    for names in text.splitlines(), text, text.encode(), file, str(file):
        booklet = mazesheets.booklet([part], names=names, level_column="Group")
        assert booklet.data() == served
        assert [row for row, _, _ in booklet.skipped] == [4]


def test_a_class_set_is_what_the_api_gives(client, tmp_path):
    text = "Name,Group\nIda Voss,1\nTom Berg,3\n12345,"
    made = mazesheets.class_set(text.splitlines(), sheet="boxes", level_column="Group")
    path, _, query = made.link.partition("?")
    body = {"names": text, "level_column": "Group"}
    made.save(tmp_path / "4b.pdf")
    served = client.post(f"/api/v1/class-set.pdf?{query}", data=body)
    assert (tmp_path / "4b.pdf").read_bytes() == served.content
    assert made.data() == client.post(f"/api/v1/class-set.json?{query}", data=body).json()
    assert [row for row, _, _ in made.skipped] == [4]
    assert client.get(f"{path}?{query}").status_code == 200
    assert "Ida" not in repr(made)


def test_released_names_are_where_they_were():
    kinds = "maze tracing boxes multiples sorting spelling quiz picture steps compare"
    assert {*kinds.split(), "Sheet", "Refusal", "PdfUnavailable"} <= {*mazesheets.__all__}
    assert all(callable(getattr(mazesheets, name)) for name in mazesheets.__all__)
    assert mazesheets.Sheet("maze", {"seed": 3}).link == mazesheets.maze(seed=3).link
