"""Users' text stays text, in every field of every kind of sheet."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.export.formats import FORMATS
from mazesheets.kinds import KINDS
from mazesheets.options.reading import names
from tests.support.pdf import page_text, pages

MARKUP = """'"><x-y x-z=1>&amp;{0}{{7}}</textarea>"""
HOSTILE = f"{MARKUP}\r\nX-Y: 1\x00\x0b\x1b\u202e"


class Names(HTMLParser):
    """Those of every element and attribute on a page."""

    def __init__(self, html):
        super().__init__()
        self.found = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found |= {tag, *dict(attributes)}


def check(response):
    assert response.status_code in (200, 422), response.url
    assert "X-Y" not in response.headers


def check_page(response):
    check(response)
    assert "html" in response.headers["Content-Type"], response.url
    assert not Names(response.text).found & {"x-y", "x-z"}, response.url
    assert not re.search("[\x00\x0b\x1b\u202e]", response.text), response.url


@pytest.mark.parametrize(
    ("path", "schema"),
    [
        *((kind.path, kind.schema) for kind in KINDS.values()),
        ("/learn/prim", KINDS["steps"].schema),
        ("/class", CLASS_SCHEMA),
    ],
)
def test_on_pages(client, path, schema):
    check_page(
        client.get(path, params=dict.fromkeys(names(schema), HOSTILE), follow_redirects=True)
    )
    words = dict.fromkeys(["title", "instructions", "seed"], HOSTILE) | {"seeds": 1}
    check_page(page := client.get(path, params=words, follow_redirects=True))
    assert "&lt;x-y x-z=1&gt;&amp;amp;" in page.text


@pytest.mark.parametrize("path", ["/", "/learn", "/reprint"])
def test_on_pages_with_no_form_of_options(client, path):
    check_page(
        client.get(
            path, params=dict.fromkeys(["lang", "code", "q", "age", "for", "pages"], HOSTILE)
        )
    )


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_in_files_and_their_headers(api, kind):
    words = dict.fromkeys(["title", "instructions"], HOSTILE)
    words |= {"seeds": 1} if kind.name == "compare" else {"seed": HOSTILE}
    files = {format: api(f"{kind.name}.{format}", **words) for format in list(FORMATS)}
    for format, file in files.items():
        check(file)
        assert 'filename="x-y-x-z-1-amp-0-7-textarea-X-Y-1-' in file.headers["Content-Disposition"]
        assert file.headers["Content-Disposition"].endswith(f".{format}")
    assert not any("x-y" in each.tag for each in ElementTree.fromstring(files["svg"].text).iter())
    assert page_text(pages(files["pdf"].content)[0]).count(MARKUP) >= 2


def test_in_quiz_rows(api, client):
    link = {"rows": "<x-y>&amp;{0}\x00?\t<x-y x-z>\x1b\t</text>", "seed": 1, "solution": True}
    check_page(client.get("/quiz", params=link, follow_redirects=True))
    shown = "".join(ElementTree.fromstring(api("quiz.svg", **link).text).itertext())
    for text in (shown, page_text(pages(api("quiz.pdf", **link).content)[0])):
        assert re.search(r"<x-y>&\{0\}\? — ?\([AB]\)\s<x-y x-z>", text)


def test_in_class_lists(client):
    name = MARKUP.lstrip("'\"")
    fields = ["names", "pupil", "pupil_level", "pupil_word", "pupil_origin", "column", "kept_name"]
    fields += ["encoding", "read_in", "entries"]
    check_page(client.post("/class?seed=1", data=dict.fromkeys(fields, f"{MARKUP}\r\nX-Y: 1")))
    check_page(
        client.post("/class?seed=1", files={"file": (MARKUP, f"{name},{name}\nA,B".encode())})
    )
    body = {"pupil": f"Ida {name}\x00\x1b", "do": "download"}
    check(file := client.post("/class?seed=1&answers=none", data=body))
    assert f"Ida {name}" in page_text(pages(file.content)[0])
