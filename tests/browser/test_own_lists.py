"""A teacher types her own lists for a sorting sheet, one field after the other."""

from playwright.sync_api import expect

from tests.browser.teacher import address, field


def test_lists_replace_the_rule_and_a_rule_replaces_the_lists(page):
    page.goto("/sorting?level=2&rule=factors&of=12&seed=1")
    field(page, "right").fill("cat\nwhale\nbat")
    expect(page.locator("#wrong-error")).to_contain_text("off the path")
    field(page, "wrong").fill("owl\nfrog")
    expect(page.locator("#preview")).to_contain_text("belong with these: cat, whale, bat")
    expect(field(page, "rule")).to_have_value("lists")
    expect(page.locator("#of-field")).to_be_hidden()
    assert address(page)["level"] == "2"

    field(page, "right").fill("dog\nwhale\nbat")
    expect(page.locator("#preview")).to_contain_text("belong with these: dog, whale, bat")

    field(page, "rule").select_option("primes")
    expect(page.locator("#preview .title").first).to_have_text("Prime numbers")
