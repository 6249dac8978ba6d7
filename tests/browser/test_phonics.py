"""A phonics sheet on the form and on a pupil's screen."""

from playwright.sync_api import expect

from tests.browser.teacher import arrives, field
from tests.support.hand import PHONE, Hand

SH = "/sorting?level=3&rule=first-sound&sound=sh&vocabulary=en&grid=hex&lang=en&seed=1&edition=2"


def test_a_language_without_the_sound_keeps_the_rule_and_says_what_went(page):
    page.goto(SH)
    field(page, "lang").select_option("es")
    expect(page.locator("#replaced")).to_contain_text("Sonido (sh)")
    arrives(page, rule="first-sound", lang="es", replaced=None)
    page.locator("#undo-change").click()
    expect(page.locator("#preview .title").first).to_have_text("First sound: sh")


def test_a_fault_in_sight_is_not_repeated_beside_the_changed_field(page):
    page.goto(SH)
    field(page, "right").evaluate("field => field.scrollIntoView({block: 'start'})")
    field(page, "right").fill("sh")
    expect(page.locator("#wrong-error")).to_contain_text("off the path")
    expect(page.locator("#right-error")).to_be_empty()


def test_the_trail_is_empty_at_first_and_then_shows_its_latest_words_whole(new_page):
    page = new_page(**PHONE)
    hand = Hand(page, f"/play{SH}")
    expect(page.locator("#gathered")).to_be_empty()
    hand.by_finger(hand.line(hand.route[:12]))
    row = page.locator("#gathered").bounding_box()
    words = [word.bounding_box() for word in page.locator("#gathered span").all()]
    in_sight = [word for word in words if word["y"] < row["y"] + row["height"] - 1]
    assert 1 < len(in_sight) < len(words) == 12
    assert in_sight == words[-len(in_sight) :]
    assert row["x"] <= in_sight[0]["x"] < in_sight[-1]["x"]
