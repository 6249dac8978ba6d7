"""Scripts and styles, which browsers must never keep past an upgrade."""

import re

import pytest

from mazesheets.web import static
from tests.support.server import server_and_client

PAGES = ["/?seed=1", "/class?seed=1", "/booklet?seed=1", "/", "/play/maze?seed=1", "/docs"]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_names_only_versioned_files_which_are_cached_for_long(client, page):
    links = re.findall(r'"(/static/[^"]*)"', client.get(page).text)
    assert links
    for link in links:
        assert re.match(r"/static/[0-9a-f]{10}/", link)
        assert "immutable" in client.get(link).raise_for_status().headers["Cache-Control"]


def test_an_address_without_a_version_is_checked_each_time(client):
    assert client.get("/static/site/site.css").headers["Cache-Control"] == "no-cache"


def test_any_changed_file_changes_the_version(tmp_path, monkeypatch):
    monkeypatch.setattr(static, "STATIC", tmp_path)
    (tmp_path / "play").mkdir()
    versions = set()
    for script in ("one", "two"):
        (tmp_path / "play" / "game.js").write_text(script)
        versions.add(static.static_path.__wrapped__())
    assert len(versions) == 2


def test_a_script_is_served_as_one_whatever_the_system_calls_it(tmp_path):
    as_windows_may = "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    (tmp_path / "sitecustomize.py").write_text(as_windows_may)
    with server_and_client(tmp_path, PYTHONPATH=str(tmp_path)) as (_, http):
        served = http.get("/static/site/storage.js")
    assert served.headers["Content-Type"].startswith("text/javascript")
