from playwright.sync_api import expect

from tests.browser.teacher import arrives
from tests.browser.test_axe import violations


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def search(page, words):
    button(page, "Search topics").click()
    page.get_by_label("Find a topic").fill(words)


def test_a_search_by_keyboard_sets_the_topic_its_table_and_its_level(page):
    page.goto("/boxes?topic=hcf&seed=1&edition=2")
    button(page, "Search topics").press("Enter")
    page.keyboard.type("year 3 8 division facts")
    page.keyboard.press("Enter")
    arrives(page, topic="division-facts", of="8", level="3")
    expect(page.locator("#preview")).to_contain_text("÷ 8")
    expect(page.get_by_label("Tables or numbers")).to_have_value("8")
    expect(button(page, "Search topics")).to_be_focused()


def test_arrow_keys_go_through_what_was_found_and_each_has_a_sample(page):
    page.goto("/quiz?seed=1&edition=2&lang=en-US")
    search(page, "GCF")
    page.keyboard.press("ArrowDown")
    first = page.locator("#topics-found .pick").first
    expect(first).to_be_focused()
    expect(first).to_contain_text("Grade 6 · 6.NS.B.4")
    expect(first.locator(".sample")).to_contain_text("GCF of")
    page.keyboard.press("Enter")
    arrives(page, topic="hcf")


def test_a_review_is_mixed_and_unmixed_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto("/boxes?topic=division-facts&of=7&seed=1&edition=2")
    for words, label in (("doubles", "Doubles and halves"), ("rounding", "Rounding")):
        search(page, words)
        button(page, f"Mix in: {label}").tap()
        expect(button(page, f"Remove {label}")).to_be_visible()
    arrives(page, topic="doubles-halves,division-facts,rounding", of="7")
    expect(page.locator("#preview")).to_contain_text("Maths review")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    button(page, "Remove Rounding").tap()
    arrives(page, topic="doubles-halves,division-facts", of="7")
    page.locator("#level-3").check()
    arrives(page, topic="doubles-halves,division-facts", level="3")
    button(page, "Remove Division facts").tap()
    arrives(page, topic="doubles-halves")
    expect(page.get_by_label("Tables or numbers")).to_be_hidden()


def test_the_class_page_has_the_search_once_its_kind_has_topics(page):
    page.goto("/class?sheet=maze&seed=1&edition=2")
    page.locator("#sheet").select_option("boxes")
    search(page, "rounding")
    page.keyboard.press("Enter")
    arrives(page, sheet="boxes", topic="rounding")


def test_a_search_that_finds_nothing_says_so_and_changes_nothing(page):
    page.goto("/boxes?topic=add&seed=1&edition=2")
    search(page, "<qqqq>")
    expect(page.locator("#topics-count")).to_contain_text("No topic has these words")
    page.keyboard.press("Enter")
    button(page, "Close").click()
    expect(page.get_by_label("Topic", exact=True)).to_have_value("add")


def test_axe_finds_nothing_in_the_search(page):
    """In the dark scheme, axe takes fields behind the dialog for the samples' background."""
    page.goto("/boxes?topic=add,subtract&seed=1")
    search(page, "area")
    expect(page.locator("#topics-found svg").first).to_be_visible()
    assert not violations(page)
