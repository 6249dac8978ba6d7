from playwright.sync_api import expect

from tests.browser.teacher import LINK, arrives, choose_algorithm

BACKTRACKER = "/learn/backtracker?seed=3"


def is_at(page, step):
    expect(page.locator("#telling b")).to_have_text(f"Step {step}")
    expect(page.locator("#frame title")).to_have_text(f"Step {step}")


def test_stepping_scrubbing_and_keys(page):
    page.goto(BACKTRACKER)
    is_at(page, 0)
    page.get_by_role("link", name="Next").click()
    is_at(page, 1)
    page.get_by_role("slider").fill("9")
    page.keyboard.press("ArrowRight")
    is_at(page, 10)
    expect(page.locator("#telling")).to_contain_text("pop it, and backtrack to 1,3")
    expect(page.locator("#frame .taken")).to_be_visible()
    page.locator("h1").click()
    page.keyboard.press("ArrowLeft")
    is_at(page, 9)
    page.get_by_role("link", name="Last").click()
    page.keyboard.press("ArrowRight")
    is_at(page, 39)


def test_it_plays_pauses_and_stops_at_the_end(page):
    page.goto("/learn/wilson?seed=3&steps=30")
    page.get_by_label("Speed").select_option("Fast")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#play")).to_have_text("Pause")
    is_at(page, page.get_by_role("slider").get_attribute("max"))
    expect(page.locator("#play")).to_have_text("Play")
    page.locator("h1").click()
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    paused = page.get_by_role("slider").input_value()
    page.wait_for_timeout(400)
    is_at(page, paused)


def test_with_reduced_motion_it_waits_and_goes_slowly(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(BACKTRACKER)
    expect(page.locator("#pace :checked")).to_have_text("Slow")
    expect(page.locator("#play")).to_have_text("Play")


def test_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(BACKTRACKER)
    page.get_by_label("Width").fill("3")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Last").click()
    is_at(page, 23)


def test_the_form_links_to_the_chosen_algorithm(page):
    page.goto(LINK)
    choose_algorithm(page, "kruskal")
    arrives(page, algorithm="kruskal")
    expect(page.locator("#preview .footer")).to_contain_text("Kruskal")
    page.get_by_text("Watch how this algorithm works").click()
    expect(page.locator("h1")).to_have_text("Kruskal")


def test_ticking_algorithms_to_compare(page):
    page.goto("/compare?lang=en&seeds=1-3&algorithms=prim")
    page.get_by_label("Eller").check()
    arrives(page, algorithms="prim,eller")
    expect(page.locator("#preview")).to_contain_text("The sets of one row")
    page.goto("/compare?lang=en&seeds=1-3&algorithms=prim")
    page.get_by_label("Prim").first.uncheck()
    expect(page.locator("#algorithms-error")).to_contain_text("at least one")


def test_the_space_bar_plays_in_full_screen(page):
    page.goto(BACKTRACKER)
    page.get_by_role("button", name="Full screen").click()
    page.keyboard.press("Space")
    expect(page.locator("#telling b")).not_to_have_text("Step 0")
    expect(page.locator(":fullscreen")).to_be_visible()


def test_the_keys_still_work_after_the_speed_menu(page):
    page.goto(BACKTRACKER)
    page.get_by_label("Speed").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    is_at(page, 1)
    expect(page.locator("#pace :checked")).to_have_text("Slow")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")


def test_a_reload_keeps_the_step(page):
    page.goto(BACKTRACKER)
    page.get_by_role("slider").fill("17")
    page.wait_for_url("**steps=17")
    page.reload()
    is_at(page, 17)
    page.keyboard.press("ArrowRight")
    is_at(page, 18)
