"""What each form puts before a teacher."""

import pytest

from mazesheets.kinds import KINDS
from mazesheets.puzzles.table import PUZZLES
from tests.support.form import Form, choose

PAGES = [f"{kind.path}?" for kind in KINDS.values()] + [f"/class?sheet={name}" for name in PUZZLES]
MODES = {"rule", "path", "task", "solver"}
OWN_CONTENT = [("topic", "times-tables"), ("rows", "a;b;c"), ("text", "Mia"), ("level", "1")]
# A size is one thing to decide, and so is a class list, pasted or from a file.
SECOND_HALVES = {"height", "file"}


@pytest.mark.parametrize("page", PAGES)
def test_at_most_eight_controls_stand_before_more(client, page):
    def form(name, value):
        """The fault spares the server a preview."""
        link = f"{page}&seed=1&lang=en&paper=slate&{name}={value}"
        response = client.get(link, follow_redirects=True)
        assert 'id="more" open' in response.text
        return Form(response)

    opening = form("edition", 2)
    modes = [choice for choice in opening.choices if choice[0] in MODES]
    own = [each for each in OWN_CONTENT if each[0] in opening.in_sight]
    for each in [opening, *(form(*choice) for choice in modes + own)]:
        assert 3 <= len(each.in_sight - SECOND_HALVES) <= 8, each.link
    assert page != "/?" or {"width", "height", "algorithm", "seed"} <= opening.in_sight


@pytest.mark.parametrize("query", ["", "&for_sale=true&paper=6x9"])
def test_a_booklet_has_at_most_eight_beside_its_parts(client, query):
    page = client.get(f"/booklet?part=tracing&certificate=true{query}", follow_redirects=True)
    assert 6 <= len(Form(page).in_sight - {"count"}) <= 8
    assert "<bdi>Certificate at the end</bdi>" in page.text


@pytest.mark.parametrize(
    ("name", "idle", "at_work"),
    [
        ("letters", "/picture?", "text=Mia"),
        ("letters", "/class?", "initials=true"),
        ("answers_per_page", "/?", "answers=after"),
        ("two_sided", "/?", "answers=after"),
        ("distances", "/?", "solution=true"),
        ("theme", "/?", "endpoints=true"),
        ("to_level", "/?", "level=2"),
        ("bridges", "/roads?", "level=3"),
        ("spell", "/spelling?", "word=konj"),
        ("view", "/class?sheet=tracing", "sheet=maze"),
    ],
)
def test_a_control_is_shown_only_while_it_does_something(client, name, idle, at_work):
    def is_shown(link):
        return name in dict(Form(client.get(f"{link}&seed=1&edition=2")).choices)

    assert (is_shown(idle), is_shown(f"{idle}&{at_work}")) == (False, True)


@pytest.mark.parametrize(
    ("link", "name", "replaced"),
    [
        ("/?level=2&scene=animals", "algorithm", "Ready-made picture (Animals)"),
        ("/?grid=hex&shape=heart", "algorithm", "Cells (Hexagons); Outline (Heart)"),
        ("/?grid=polar&rings=6", "algorithm", "Cells (Circles); Rings"),
        ("/?text=Mia", "algorithm", "Your name or number"),
        ("/compare?grid=hex&seeds=1&size=5", "algorithms", "Cells (Hexagons)"),
    ],
)
def test_any_algorithm_can_be_chosen_and_replaces_what_is_in_its_way(client, link, name, replaced):
    form = Form(client.get(f"{link}&seed=1&edition=2&lang=en&title=Ours"))
    assert (name, "eller") in form.choices
    after = choose(client, link.partition("?")[0], form, name, "eller").raise_for_status()
    assert (after.url.params[name], after.url.params["title"]) == ("eller", "Ours")
    assert f"Your change replaced: {replaced}." in after.text


def test_an_earlier_layout_gives_way_to_a_higher_level_and_says_so(client):
    form = Form(client.get("/multiples?level=1&per_page=4&seed=1&edition=2&lang=en"))
    after = choose(client, "/multiples", form, "level", "4")
    assert (after.url.params["level"], after.url.params.get("per_page")) == ("4", None)
    assert "Mazes per page (4)" in after.text
    assert 'id="problem" class="problem" data-live></p>' in after.text
