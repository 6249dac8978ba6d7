"""From the codes on paper back to mazes, as a teacher would go."""

import re
from urllib.parse import urlsplit

from tests.support.pdf import page_text, pages


def printed_codes(content):
    # A long code breaks at a hyphen, which PDFium may give as a control character.
    texts = (re.sub(r"[-\x02\ufffe] ?", "-", page_text(page)) for page in pages(content))
    return [code for text in texts for code in re.findall(r"Code ([0-9A-Z-]+)", text)]


def maze_of(client, code, lang=""):
    response = client.get("/reprint", params={"code": code})
    assert response.status_code == 303
    page = urlsplit(response.headers["Location"])
    query = re.sub(r"&(lang|paper)=\w+", "", page.query)
    link = f"/api/v1/{page.path[1:] or 'maze'}.json?{query}&lang={lang}"
    return client.get(link).raise_for_status().json()
