"""The pupil builds a program on the screen, and the robot runs it."""

import pytest

from tests.support.hand import PHONE, TABLET
from tests.support.robot import Robot, boxes_of

KEYS = {"forward": "Up", "turn-left": "Left", "turn-right": "Right"}


@pytest.fixture
def opened(new_page, api):
    def open_page(screen, **link):
        page = new_page(**screen, reduced_motion="reduce")
        page.clock.install()
        page.goto("/play/robot?" + "&".join(f"{name}={value}" for name, value in link.items()))
        return page, Robot(api("robot.json", solution=True, **link).json())

    return open_page


def tap_in(page, steps):
    for step in steps:
        page.locator(f'[data-step="{step}"]').tap()


def verdict(page, key=None):
    page.keyboard.press(key) if key else page.locator("#go").tap()
    page.clock.run_for(30_000)
    return page.locator(".card.shown p").inner_text().strip()


def robot_at(page):
    return int(page.locator("#robot").get_attribute("data-place"))


def test_every_right_program_is_accepted(opened, api):
    stats = (api("robot.json", level=1, seed=seed).json()["stats"] for seed in range(30))
    seed = next(seed for seed, each in enumerate(stats) if each["right_programs"] == 2)
    page, robot = opened(PHONE, level=1, seed=seed)
    for program in robot.right_programs():
        page.locator("#again").tap()
        tap_in(page, boxes_of(program))
        assert verdict(page) == "Well done!"


def test_a_step_into_a_wall_or_off_the_grid_is_refused_with_its_reason(opened):
    page, robot = opened(TABLET, level=2, seed=1)
    reasons = set()
    for step in robot.language:
        *cells, _crash = robot.cells([step] * 7)
        page.locator("#again").tap()
        tap_in(page, [step] * 7)
        number, _, reason = verdict(page).partition(" would ")
        assert (number, robot_at(page)) == (f"Step {len(cells)}", cells[-1])
        reasons.add(reason)
    assert reasons == {"bump into a grey square.", "leave the grid."}


def test_loops_by_keys_run_step_by_step_and_outlast_a_reload(opened):
    page, robot = opened(TABLET, level=7, seed=1)
    for block in robot.data["blocks"]:
        if block["times"] > 1:
            page.keyboard.press(str(block["times"]))
        for step in block["steps"]:
            page.keyboard.press(f"Arrow{KEYS[step]}")
    page.keyboard.press("ArrowLeft")
    page.reload()
    page.keyboard.press("Backspace")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.press("Enter")
    for done in range(1, 7):
        page.clock.run_for(500)
        assert robot_at(page) == robot.cells(robot.data["program"][:done])[-1]
    assert verdict(page, "Enter") == "Well done!"


def test_a_bug_is_mended_by_one_change(opened):
    page, robot = opened(PHONE, task="debug", level=4, seed=1)
    shown, right = boxes_of(robot.data["printed"]), boxes_of(robot.data["blocks"])
    [bug] = (box for box, step in enumerate(shown) if step != right[box])
    page.locator(".box").nth(bug - 1).tap()
    tap_in(page, [next(step for step in robot.language if step != shown[bug - 1])])
    assert verdict(page) != "Well done!"
    page.locator(".box").nth(bug).tap()
    tap_in(page, [right[bug]])
    assert verdict(page) == "Well done!"


def test_the_end_of_a_program_is_chosen_by_keys_or_a_tap(opened):
    page, robot = opened(PHONE, task="follow", level=3, seed=1)
    data = robot.data
    assert verdict(page) == "First choose a picture."
    for picture in data["pictures"][:2]:
        page.keyboard.press("ArrowRight")
        assert (verdict(page, "Enter") == "Well done!") == (picture["cell"] == data["finish"])
    (x, y), grid = data["cells"][data["finish"]], page.locator("#board .border").bounding_box()
    side = grid["width"] / data["width"]
    page.touchscreen.tap(grid["x"] + (x + 0.5) * side, grid["y"] + (y + 0.5) * side)
    assert verdict(page) == "Well done!"
