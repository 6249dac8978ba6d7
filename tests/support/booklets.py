"""A booklet fetched from a server, as its PDF and its data."""

import re
from urllib.parse import parse_qsl, urlsplit

import pypdfium2

from tests.support.pdf import page_text, paths, points_of

CODE = re.compile(r"Code ([12][0-9A-Z-]+)")


class Fetched:
    def __init__(self, client, parts, names=None, **settings):
        def fetch(format):
            route, query = f"/api/v1/booklet.{format}", {"part": parts, **settings}
            if names:
                response = client.post(route, params=query, files={"file": ("4b.csv", names)})
            else:
                response = client.get(route, params=query)
            assert response.status_code == 200, response.text
            return response

        self.content, self.data = fetch("pdf").content, fetch("json").json()
        self.document = pypdfium2.PdfDocument(self.content)
        self.pages, self.puzzles = list(self.document), self.data["puzzles"]
        self.texts = list(map(page_text, self.pages))

    def text(self, number):
        return self.texts[number - 1]

    def page(self, number):
        return self.pages[number - 1]

    @property
    def blanks(self):
        return [number for number, text in enumerate(self.texts, 1) if not text]

    @property
    def bookmarks(self):
        """Each as its depth from 0, its label and its page."""
        marks = self.document.get_toc()
        return [(m.level, m.get_title(), m.get_dest().get_index() + 1) for m in marks]


def parameters(puzzle):
    return dict(parse_qsl(urlsplit(puzzle["url"]).query))


def lines_on(page):
    """The points of each path, in its figure's own units, which are the same at any scale."""
    return [tuple(points_of(path)) for path in paths(page)]
