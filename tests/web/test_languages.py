import ast
from string import Formatter
from urllib.parse import parse_qsl, urlsplit

import pytest
from babel.messages.pofile import read_po

from mazesheets.i18n import CATALOGUES, TRANSLATED
from scripts.catalogues import source_messages
from tests.support.pdf import page_text, pages


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


@pytest.mark.parametrize("lang", TRANSLATED)
def test_no_catalogue_is_incomplete(lang):
    with (CATALOGUES / f"{lang}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert {entry.id for entry in entries if entry.string and not entry.fuzzy} == source_messages()
    for entry in entries:
        assert placeholders(entry.string) == placeholders(entry.id), entry.id


@pytest.mark.parametrize(
    ("header", "lang", "paper"),
    [
        ("en-US,en;q=0.9", "en-US", "letter"),
        ("en-CA,en-US;q=0.9", "en", "letter"),
        ("de,en-US;q=0.9", "en", "a4"),
        ("en-GB,en-US;q=0.9", "en", "a4"),
        ("es-MX,es;q=0.9", "es", "letter"),
        ("es-419,es;q=0.9", "es", "a4"),
        ("fr-CA,pt;q=0.3,hr;q=0.5", "hr", "letter"),
        ("pt-BR", "pt", "a4"),
        ("pt,en-US;q=0.9,en;q=0.8", "pt", "a4"),
        ("zh-Hans-CN,hr;q=0", "en", "a4"),
        ("*;q=nonsense,,", "en", "a4"),
    ],
)
def test_the_page_writes_the_browsers_language_and_paper_into_the_link(client, header, lang, paper):
    address = client.get("/maze", headers={"Accept-Language": header}).headers["Location"]
    assert {("lang", lang), ("paper", paper)} <= set(parse_qsl(urlsplit(address).query))


def test_the_api_and_seeded_links_ignore_the_browser(client):
    for link in ("/api/v1/maze.pdf?seed=1", "/?seed=1"):
        mexican = client.get(link, headers={"Accept-Language": "es-MX"})
        assert mexican.content == client.get(link).content


@pytest.mark.parametrize(
    ("lang", "word"), [("pt", "Labirinto"), ("hr", "Labirint"), ("es", "Laberinto")]
)
def test_sheets_and_pages_speak_the_language(api, client, lang, word):
    text = page_text(
        pages(api("maze.pdf", level=1, seed=1, lang=lang, count=2, to_level=2, per_page=2).content)[
            0
        ]
    )
    assert word in text
    assert "rabbit" not in text
    page = client.get("/", params={"seed": 1, "lang": lang, "width": 1}).text
    assert f'<html lang="{lang}"' in page
    assert "whole number" not in page


def test_no_sentence_escapes_the_catalogues():
    """Babel does not look inside f-strings on every Python."""
    trees = [
        ast.parse(file.read_text(encoding="utf-8")) for file in CATALOGUES.parent.rglob("*.py")
    ]
    marked = {
        call.args[0].value
        for tree in trees
        for call in ast.walk(tree)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).rpartition(".")[2] in ("_", "N_", "translate")
        and isinstance(call.args[0], ast.Constant)
    }
    assert marked
    assert marked <= source_messages()
