from concurrent.futures import ThreadPoolExecutor

import pytest

import mazesheets


def test_it_gives_what_the_api_gives(api):
    sheet = mazesheets.maze(size=(9, 6), seed=3, start=(1, 2), solution=True, title=None)
    link = {"size": "9x6", "seed": 3, "start": "1,2", "solution": True}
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
