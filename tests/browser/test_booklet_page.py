"""A teacher builds a booklet, changes her mind, goes back and reloads."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.class_teacher import block_site_data, downloaded, press
from tests.browser.teacher import share
from tests.browser.test_axe import violations

FISH, CAT, OWL = (f"maze?level=1&scene={scene}&seed=3" for scene in ("fish", "cat", "owl"))


def link(*parts, **settings):
    pairs = {"seed": 1, "lang": "en", "paper": "a4", **settings, "part": parts}
    return f"/booklet?{urlencode(pairs, doseq=True)}"


def holds(page, *words):
    """The list has a part with each of these words, in this order; and the server has answered."""
    expect(page.locator("#parts > li")).to_have_count(len(words))
    expect(page.locator("#preview")).not_to_have_attribute("aria-busy", "true")
    links = [each.input_value() for each in page.locator("[name=part]").all()]
    assert all(word in each for word, each in zip(words, links, strict=True)), links


def tool(page, number, name):
    return page.locator("#parts > li").nth(number - 1).get_by_role("button", name=name)


def add(page, path):
    page.goto(path)
    share(page, "Add to booklet")
    expect(page.locator("#added")).to_be_visible()


def test_sheets_from_several_tabs_gather_in_one_booklet(page):
    add(page, "/?level=1&scene=fish&seed=3")
    other = page.context.new_page()
    add(other, "/tracing?path=wavy&seed=5")
    expect(other.locator("#added")).to_contain_text("booklet: 2")
    share(other, "Add to booklet")
    expect(other.locator("#added")).to_contain_text("already")
    page.get_by_role("link", name="Booklet 2").click()
    holds(page, "fish", "tracing")
    expect(page.locator("#not-mine")).to_be_hidden()

    add(other, "/?level=1&scene=cat&seed=3")
    holds(page, "fish", "tracing", "cat")
    page.reload()
    holds(page, "fish", "tracing", "cat")


def test_the_keyboard_moves_a_part_and_keeps_its_place(page):
    page.goto(link(FISH, CAT, OWL))
    tool(page, 1, "Move down").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")  # before the server has answered
    expect(page.locator("#status")).to_contain_text("part 3 of 3")
    holds(page, "cat", "owl", "fish")
    expect(tool(page, 3, "Move down")).to_be_focused()
    page.reload()
    holds(page, "cat", "owl", "fish")


def test_dragging_moves_a_part_and_back_returns_it(page):
    page.goto(link(FISH, CAT, OWL))
    page.locator("#part-2-picture").drag_to(page.locator("#part-0-name"))
    holds(page, "owl", "fish", "cat")
    page.go_back()
    holds(page, "fish", "cat", "owl")


def test_repeating_counting_removing_and_undoing(page):
    page.goto(link(FISH, CAT))
    tool(page, 1, "Repeat").click()
    holds(page, "fish", "fish", "cat")
    assert len(set(parse_qs(urlsplit(page.url).query)["part"])) == 3
    page.locator("#part-1-count").fill("3")
    expect(page.locator("#part-1-details")).to_contain_text("Pages 3–5")
    tool(page, 2, "Remove").click()
    holds(page, "fish", "cat")
    expect(tool(page, 2, "Remove")).to_be_focused()
    press(page, "Undo")
    holds(page, "fish", "count=3", "cat")
    press(page, "Remove all")
    holds(page)
    press(page, "Undo")
    holds(page, "fish", "count=3", "cat")
    assert len(downloaded(page)) == page.locator("#preview .sheet").count()


def test_a_changed_part_goes_back_in_its_place(page):
    page.goto(link(FISH, CAT, OWL))
    page.locator("#part-1-edit").click()
    expect(page.locator("#editing")).to_contain_text("part 2")
    page.locator("#level-2").check()
    page.wait_for_url("**level=2**")
    page.reload()
    press(page, "Save in the booklet")
    holds(page, "fish", "level=2", "owl")
    expect(page.locator("#not-mine")).to_be_hidden()

    page.locator("#part-1-edit").click()
    expect(page.locator("#editing")).to_be_visible()
    page.goto("/?level=3&seed=8")  # she left without saving, and this is another sheet
    expect(page.locator("#editing")).to_be_hidden()


def test_anothers_booklet_leaves_hers_alone_until_she_says(page):
    add(page, "/?level=1&scene=fish&seed=3")
    page.goto(link(CAT, OWL))
    tool(page, 1, "Move down").click()
    holds(page, "owl", "cat")
    page.get_by_role("link", name="Open my booklet").click()
    holds(page, "fish")
    page.go_back()
    press(page, "Replace mine with this one")
    page.goto("/")
    page.get_by_role("link", name="Booklet 2").click()
    holds(page, "owl", "cat")


def test_going_back_to_her_booklet_shows_what_she_has_added_since(page):
    page.goto(link(FISH))
    add(page, "/?level=1&scene=cat&seed=3")
    page.go_back()
    holds(page, "fish", "cat")
    expect(page.locator("#not-mine")).to_be_hidden()


def test_a_bad_part_is_mended_with_one_click(page):
    page.goto(link(FISH, "maze?grid=hex&algorithm=eller&seed=1"))
    expect(page.locator("#part-1-error")).to_contain_text("Needs a full rectangle")
    assert not violations(page)
    tool(page, 2, "Do that").click()
    holds(page, "fish", "maze")
    expect(page.locator("#part-1-error")).to_be_empty()


def test_a_booklet_too_long_for_an_address_loses_nothing(page):
    words = "Идите по дорожке " * 17
    parts = [f"maze?{urlencode({'size': 4, 'seed': n, 'instructions': words})}" for n in range(5)]
    page.goto(link(*parts[:2]))
    for count, part in enumerate(parts[2:], 3):
        page.locator("#add-link").fill(part)
        page.keyboard.press("Enter")
        holds(page, *["instructions"] * count)
    tool(page, 5, "Move up").click()
    order = [f"seed={n}" for n in (0, 1, 2, 4, 3)]
    holds(page, *order)
    assert len(urlsplit(page.url).query) < 100 < 8000 < len(page.url)
    page.reload()
    holds(page, *order)
    page.go_back()
    holds(page, *sorted(order))
    assert sum("дорожке" in text for text in downloaded(page)) == 5
    page.goto("/")
    page.get_by_role("link", name="Booklet 5").click()
    holds(page, *sorted(order))


def test_a_remembered_class_gets_named_booklets(page):
    page.goto("/class?level=2&seed=4")
    page.locator("#names").fill("Ida Voss\nTom Berg")
    page.locator("#class-name").fill("4b")
    press(page, "Remember this class on this device")
    expect(page.locator("#remembered")).to_contain_text("4b")
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(link(FISH, CAT))
    page.get_by_text("A named booklet for each pupil").click()
    press(page, "4b")
    expect(page.locator("#preview")).to_contain_text("Ida Voss")
    page.reload()
    expect(page.locator("#preview")).to_contain_text("Ida Voss")
    assert not violations(page)
    assert any("Tom Berg" in text for text in downloaded(page))
    assert not [address for address in addresses if "Voss" in address]


def test_a_ready_booklet_is_one_click_and_another_can_replace_it(new_page):
    page = new_page(locale="en-US")
    page.goto("/booklet")
    assert not violations(page)
    for name in ("Spring mazes", "Winter mazes"):
        page.get_by_role("link", name=name).click()
        expect(page.locator("#title")).to_have_value(name)
        expect(page.locator("#paper")).to_have_value("letter")
        expect(page.locator("#not-mine")).to_be_hidden()


def test_a_book_to_sell_gets_its_author_and_then_its_cover(page):
    page.goto(link(FISH, CAT))
    for hidden in ("#author", "#copyright", "#printer", "#download-cover"):
        expect(page.locator(hidden)).to_be_hidden()
    page.get_by_label("A book to sell").check()
    page.get_by_label("Author").fill("Ida Voss")
    expect(page.locator("#preview")).to_contain_text("© Ida Voss")
    page.locator("#paper").select_option("6x9")
    expect(page.locator("#printer")).to_be_visible()
    [cover] = downloaded(page, "Download the cover")
    assert "Ida Voss" in cover
    assert not violations(page)
    page.get_by_label("A book to sell").uncheck()
    expect(page.locator("#preview")).not_to_contain_text("Contents")
    page.go_back()
    expect(page.locator("#author")).to_have_value("Ida Voss")


def test_a_folded_booklet_says_how_to_print_it(page):
    page.goto(link(FISH, CAT))
    expect(page.locator("#how-to-print")).to_be_hidden()
    page.locator("#fold").check()
    expect(page.locator("#how-to-print")).to_be_visible()


def test_with_site_data_blocked_the_address_holds_the_booklet(page):
    block_site_data(page)
    page.goto("/?level=1&scene=fish&seed=3")
    share(page, "Add to booklet")
    page.locator("#add-link").fill(CAT)
    press(page, "Add")
    holds(page, "fish", "cat")
    tool(page, 2, "Move up").click()
    holds(page, "cat", "fish")
    page.reload()
    holds(page, "cat", "fish")
    assert parse_qs(urlsplit(page.url).query)["edition"] == ["2"]
    assert len(downloaded(page)) == page.locator("#preview .sheet").count()


def test_without_a_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/?level=1&scene=fish&seed=3")
    share(page, "Add to booklet")
    page.locator("#add-link").fill(CAT)
    press(page, "Add")
    tool(page, 2, "Move up").click()
    holds(page, "cat", "fish")
    tool(page, 1, "Remove").click()
    holds(page, "fish")
    page.go_back()
    holds(page, "cat", "fish")
    assert len(downloaded(page)) == page.locator("#preview .sheet").count()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_needs_no_sideways_scrolling(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 740})
    add(page, "/?level=1&scene=owl&seed=3")
    assert not violations(page)
    page.goto(link(FISH, CAT, fold="true", lang="hr"))
    assert not violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
