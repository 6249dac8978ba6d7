"""No link that a pupil is given tells the answers, or opens them on the teacher's form."""

import re
from html import unescape
from urllib.parse import unquote, urlencode

import pytest

import mazesheets
from tests.support.hand import course_at
from tests.support.pdf import links_in, page_text, pages

ROWS = "Capital of Peru?;Lima;Quito\n" + "\n".join(f"{n} + {n};{2 * n};{n}" for n in range(1, 8))
LISTS = {"right": "Lima\nOslo\nRome\nParis\nBerlin", "wrong": "Quito\nPeru\nItaly\nSpain"}
OWN = {"quiz": {"rows": ROWS}, "boxes": {"rows": ROWS}, "sorting": LISTS}
SCHOOL = "mazes.example.org"


def tells(link):
    return re.search(r"lima|quito|rows=|right=|wrong=", unquote(link), re.IGNORECASE)


def addresses_on(page):
    found = re.findall(r'="[^"]*?(/play/[^"]*)"', page.raise_for_status().text)
    return [unescape(address) for address in found if "?" in address]


@pytest.mark.parametrize("kind", OWN)
def test_every_link_for_pupils_is_sealed_and_opens_the_same_puzzle(client, kind):
    query = urlencode(OWN[kind] | {"seed": 3})
    plain = f"/play/{kind}?{query}"
    pdf = client.get(f"/api/v1/{kind}.pdf?{query}", headers={"Host": SCHOOL}).content
    [printed] = links_in(pdf)
    here, shared = addresses_on(client.get(f"/board/{kind}?{query}", headers={"Host": SCHOOL}))
    own, check, following, *in_languages = addresses_on(client.get(plain))
    assert not any(map(tells, [printed, shared, here, own, check, following, *in_languages]))
    for link in printed.removeprefix(f"http://{SCHOOL}"), shared, own:
        assert client.get(link).is_success
        assert course_at(link) == course_at(plain)
    assert course_at(following) != course_at(plain)

    form = client.get(own.removeprefix("/play"), follow_redirects=True)
    assert "lima" not in form.text.lower()
    assert client.get(own.replace(f"/play/{kind}", f"/api/v1/{kind}.json")).status_code == 422


@pytest.mark.parametrize(("name", "hidden"), [("shape", "star"), ("text", "LIMA")])
def test_a_code_leads_to_an_address_that_does_not_name_what_is_hidden(client, api, name, hidden):
    code = api("picture.json", seed=3, **{name: hidden}).json()["code"]
    address = client.get("/play", params={"code": code}).headers["Location"]
    assert hidden not in address
    assert course_at(address) == course_at(f"/play/picture?seed=3&{name}={hidden}")


def test_the_sealed_form_never_changes():
    sealed = (
        "packed1.TWsCHAAAHx-AAwBAAjAk-AAi596gIABUUAAAAGhDVPUPUaPUDEY0lLc9fFeimbz2M2JgYBVt"
        "nJO8IVg838SIkixADLxXXryBGdDxmAEPi7kinChIJrWBDgA"
    )
    plain = urlencode(LISTS)
    assert course_at(f"/play/sorting?seed=3&{plain}") == course_at(
        f"/play/sorting?seed=3&sealed={sealed}"
    )


def test_a_link_that_was_cut_off_says_so(client):
    own, *_ = addresses_on(client.get("/play/quiz", params={"seed": 3, "rows": ROWS}))
    page = client.get(own[:-20])
    assert page.status_code == 422
    assert "damaged or cut off" in page.text


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost", "[::1]:8000", "0.0.0.0:8000"])
def test_a_footer_has_no_link_that_works_on_one_computer_only(client, host):
    sheet = client.get("/api/v1/quiz.pdf", params={"rows": ROWS}, headers={"Host": host})
    assert not links_in(sheet.raise_for_status().content)
    assert "online" not in page_text(pages(sheet.content)[0])


def test_without_a_server_a_footer_links_only_to_the_public_address(monkeypatch):
    monkeypatch.delenv("MAZESHEETS_PUBLIC_URL", raising=False)
    assert not links_in(mazesheets.quiz(rows=ROWS).pdf())
    monkeypatch.setenv("MAZESHEETS_PUBLIC_URL", f"https://{SCHOOL}")
    [link] = links_in(mazesheets.quiz(rows=ROWS).pdf())
    assert link.startswith(f"https://{SCHOOL}/play/quiz?")
