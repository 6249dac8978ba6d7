"""Sorting sheets, judged from their labels as a pupil would, and from their ink."""

import re
from fractions import Fraction
from math import dist
from string import ascii_lowercase

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

import mazesheets
from tests.support.codes import maze_of, printed_codes
from tests.support.pdf import font_points, ink_margin, page_text, pages

LEVELS = range(1, 8)
GRIDS = ["square", "hex"]
MAMMALS = ["cat", "whale", "hippopotamus", "polar bear", "bat", "horse"]
OTHERS = ["shark", "owl", "frog", "great white shark", "crocodile"]
LISTS = {"right": "\n".join(MAMMALS), "wrong": "\n".join(OTHERS)}
OBEYS = {
    "multiples": lambda text, of: int(text) % int(of) == 0,
    "factors": lambda text, of: int(of) % int(text) == 0,
    "odd": lambda text, _: text[-1] in "13579",
    "even": lambda text, _: text[-1] in "02468",
    "primes": lambda text, _: sum(int(text) % d == 0 for d in range(1, int(text) + 1)) == 2,
    "squares": lambda text, _: int(text) in [n * n for n in range(40)],
    "fractions": lambda text, of: Fraction(text) == Fraction(of),
    "sums": lambda text, of: sum(map(int, text.split("+"))) == int(of),
    "letter": lambda text, of: text == of,
    "lists": lambda text, _: text in MAMMALS,
}
FOLLOWS = {
    "counting": lambda text, last, of: int(text) == int(last) + int(of),
    "alphabet": lambda text, last, _: ord(text) == ord(last) + 1,
}
RULES = [*OBEYS, *FOLLOWS]


def sheet(rule, **link):
    return mazesheets.sorting(rule=rule, **(LISTS if rule == "lists" else {}), **link)


def texts(data):
    return [label["text"] for label in data["labels"]]


def check(data):
    """A pupil who knows the rule has one way on at each tile, and something to turn down."""
    rule, of, labels, cells = data["rule"], data["of"], texts(data), data["cells"]

    def within(cell, reach):
        return [i for i, place in enumerate(cells) if 0 < dist(place, cells[cell]) < reach]

    def is_next(cell, last):
        if rule in FOLLOWS:
            return FOLLOWS[rule](labels[cell], labels[last], of)
        return OBEYS[rule](labels[cell], of)

    walk = [data["start"]]
    while walk[-1] != data["finish"]:
        ways = [cell for cell in within(walk[-1], 1.1) if cell not in walk[-2:]]
        [step] = [cell for cell in ways if is_next(cell, walk[-1])]
        assert len(ways) > 1
        assert step not in walk
        walk.append(step)
    assert walk == data["solution"]
    touching = {cell for each in walk for cell in within(each, 1.5)} - set(walk)
    if rule in OBEYS:
        right = {cell for cell, text in enumerate(labels) if OBEYS[rule](text, of)}
        assert right > set(walk)
        assert not right & touching
    else:
        assert not any(is_next(c, each) for each in walk for c in touching & {*within(each, 1.5)})
    return [labels[cell] for cell in walk]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("rule", RULES)
def test_the_rule_leads_along_one_chain_that_no_stray_touches(rule, grid):
    for level in LEVELS:
        each = [sheet(rule, grid=grid, level=level, seed=n, solution=True).data() for n in range(8)]
        assert len({str(data["labels"]) for data in each}) == len(each)
        for data in each:
            check(data)


@pytest.mark.parametrize("rule", ["multiples", "factors", "fractions", "sums", "counting"])
def test_any_number_makes_a_sheet(rule):
    numbers = [1, 2, 3, 7, 10, 97, 1000] if rule != "fractions" else [1, 4, "2/4", "7/3", "99/100"]
    for seed, of in enumerate(numbers[rule == "multiples" :]):
        for level in 1, 2, 7:
            check(sheet(rule, of=of, level=level, seed=seed, solution=True).data())


def test_every_letter_has_look_alikes_of_its_own_case():
    for letter in ascii_lowercase + ascii_lowercase.upper() + "čćđšžñçãČÑ":
        data = mazesheets.sorting(letter=letter, level=1, seed=1, solution=True).data()
        assert set(check(data)) == {letter}
        assert {text.islower() for text in texts(data)} == {letter.islower()}
    assert set(texts(sheet("letter", seed=1).data())) == set("bdpq")


@pytest.mark.parametrize(("level", "largest"), [(1, 10), (2, 20)])
def test_the_young_see_only_numbers_that_they_know(level, largest):
    for rule in RULES:
        for seed in range(10):
            printed = " ".join(texts(sheet(rule, level=level, seed=seed).data()))
            assert all(int(number) <= largest for number in re.findall(r"\d+", printed)), rule


def test_a_run_is_whole():
    def chain(**link):
        return check(mazesheets.sorting(seed=1, solution=True, **link).data())

    assert chain(level=1) == [str(n) for n in range(1, 11)]
    assert chain(rule="alphabet") == list(ascii_lowercase)


@pytest.mark.parametrize("grid", GRIDS)
def test_passages_join_every_two_touching_tiles_and_the_answer_stays_hidden(api, grid):
    data = api("sorting.json", grid=grid, seed=2).json()
    cells = list(enumerate(data["cells"]))
    assert data["passages"] == [
        [a, b] for a, p in cells for b, q in cells if a < b and dist(p, q) < 1.1
    ]
    assert data.keys() >= api("maze.json").json().keys()
    assert data["solution"] is None
    assert "solution" not in api("sorting.svg", grid=grid, seed=2).text
    assert "solution" in api("sorting.svg", grid=grid, seed=2, solution=True).text


def ink_of(content, without):
    [page] = pages(content)
    for item in list(page.get_objects([without], max_depth=1)):
        page.remove_obj(item)
    page.gen_content()
    return page.render(scale=2).to_pil().convert("L").point(lambda value: 255 * (value < 200))


def check_print(rule, **link):
    content = sheet(rule, **link).pdf()
    [page] = pages(content)
    sizes = []
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        if text.get_bounds()[3] > 45:  # above the footer
            sizes.append(font_points(text))
    assert len(sizes) >= len(sheet(rule, **link).data()["labels"])
    assert min(sizes) >= 10.99
    assert ink_margin(page) >= 10
    everything = page.render(scale=2).to_pil().convert("L").point(lambda value: 255 * (value < 200))
    lines = ink_of(content, without=pypdfium2.raw.FPDF_PAGEOBJ_TEXT)
    words = ImageChops.subtract(everything, lines)
    body = (0, 150, lines.width, lines.height - 90)  # the name and the link are underlined
    assert words.crop(body).getbbox()
    assert lines.crop(body).getbbox()
    touching = ImageChops.multiply(words.filter(ImageFilter.MaxFilter(3)), lines)
    assert not touching.crop(body).getbbox()


@pytest.mark.parametrize("rule", RULES)
def test_printed_labels_are_large_and_touch_no_line(rule):
    check_print(rule, level=7, grid="hex", paper="letter", seed=1)
    check_print(rule, level=2, grid="square", paper="a4", seed=1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_level_and_rule_fits_the_paper(client, paper):
    for rule in RULES:
        for level in LEVELS:
            link = {"rule": rule, "level": level, "grid": GRIDS[(level + len(paper) // 6) % 2]}
            link |= {"paper": paper, "seed": 1} | (LISTS if rule == "lists" else {})
            assert client.get("/sorting", params=link).status_code == 200, link


@pytest.mark.parametrize(
    "pasted",
    [
        "\r\n".join(f" {item} " for item in MAMMALS) + "\r\n\r\ncat\r\n",
        "\n".join(f"•\t{item}" for item in MAMMALS),
        "\n".join(f"{n}. {item}," for n, item in enumerate(MAMMALS, 1)),
        ", ".join(MAMMALS),
        "\t".join(MAMMALS),
        MAMMALS,
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(pasted):
    data = mazesheets.sorting(right=pasted, wrong=OTHERS, seed=1).data()
    assert texts(data) == texts(sheet("lists", seed=1).data())
    assert set(texts(data)) == {*MAMMALS, *OTHERS}


@pytest.mark.parametrize(
    ("pasted", "items"),
    [
        ("dog, cat, table,\nchair, fish", {"dog", "cat", "table", "chair", "fish"}),
        ("dog, cat, table,", {"dog", "cat", "table"}),
        ("犬、猫、魚", {"犬", "猫", "魚"}),
        ("(3, 4), (1, 2)", {"(3, 4)", "(1, 2)"}),
        ("Paris, France\nRome, Italy", {"Paris, France", "Rome, Italy"}),
    ],
)
def test_a_list_that_runs_along_its_lines_is_cut_into_items(pasted, items):
    assert set(texts(mazesheets.sorting(right=pasted, wrong="run", seed=1).data())) == {
        *items,
        "run",
    }


def test_capitals_tell_items_apart_only_where_they_are_the_lesson(api, refusal):
    link = {"right": "Play\nrun\njump", "wrong": "play\ntable\ndog", "seed": 1}
    for edition in 1, 2:
        assert "“play” is in both" in refusal("sorting.json", edition=edition, **link)["wrong"]
    for right, wrong in ("A\nB", "a\nd"), ("May\nJune\nMarch", "may\njune\nmarch"):
        assert texts(api("sorting.json", right=right, wrong=wrong).json())


def test_signs_decimal_commas_and_latex_stay_in_an_item():
    link = {"right": "-3\n0,5", "wrong": "$5\n\\(\\frac{1}{2}\\)", "seed": 1}
    assert set(texts(mazesheets.sorting(**link).data())) == {"-3", "0,5", "$5", "1/2"}


@pytest.mark.parametrize(
    ("link", "parameter", "words"),
    [
        ({"right": "cat"}, "wrong", "off the path"),
        ({"rule": "lists"}, "right", "on the path"),
        ({"right": "cat\nbat", "wrong": "owl\nbat"}, "wrong", "“bat” is in both"),
        ({"right": "cat\towl\nbat\tfrog"}, "right", "more than one column"),
        ({"right": "cat\n\\(\\frac{1\\)", "wrong": "owl"}, "right", "Row 2"),
        ({"rule": "odd", **LISTS}, "rule", "does not go with"),
        ({"of": "1/2"}, "of", "whole number"),
        ({"of": "1"}, "of", "counting on"),
        ({"rule": "fractions", "of": "1½"}, "of", "such as 3/4"),
        ({"letter": "bd"}, "letter", "one letter"),
        ({"level": 7, "per_page": 4}, "per_page", "too small"),
    ],
)
def test_refusals_name_the_cause(refusal, link, parameter, words):
    assert words in refusal("sorting.pdf", **link)[parameter]


def test_lists_typed_on_the_form_take_the_place_of_the_rule(client):
    was = "level=2&rule=factors&of=12&seed=1"
    form = {"was": was, "level": 2, "rule": "factors", "of": 12, "seed": 1, **LISTS}
    page = client.get("/sorting", params=form, follow_redirects=True)
    assert page.status_code == 200
    assert "belong with these: cat, whale, hippopotamus" in page.text


def test_language_and_paper_change_no_tile(api):
    for rule in "letter", "fractions":
        usual = api("sorting.json", rule=rule, seed=1).json()
        other = api("sorting.json", rule=rule, seed=1, lang="hr", paper="letter").json()
        assert (usual["labels"], usual["code"]) == (other["labels"], other["code"])
    [page] = pages(api("sorting.pdf", rule="factors", of=18, lang="es").content)
    assert "Divisores de 18" in page_text(page)


def test_packs_and_class_sets_come_back_from_their_codes(api, client):
    link = {"rule": "fractions", "of": "¾", "grid": "hex", "level": 2, "seed": 5}
    pack = printed_codes(api("sorting.pdf", count=3, answers="after", **link).content)
    assert pack[:3] == pack[3:]
    assert len({str(maze_of(client, code)["labels"]) for code in pack}) == 3
    for kind in "sorting", "multiples":
        query, names = {"sheet": kind, "of": 4, "seed": 1}, {"names": "Name,Level\nIda,2\nMei,5"}
        reply = client.post("/api/v1/class-set.json", params=query, data=names).raise_for_status()
        mazes = [each["maze"] for each in reply.json()["sheets"]]
        assert len(mazes[0]["labels"]) < len(mazes[1]["labels"])
        for maze in mazes:
            assert int(texts(maze)[maze["start"]]) % 4 == 0 or kind == "multiples"
            assert maze_of(client, maze["code"])["labels"] == maze["labels"]


def test_every_level_of_a_pack_must_fit_its_share_of_the_page(refusal):
    link = {"level": 1, "to_level": 7, "count": 4, "per_page": 4, "rule": "odd", "seed": 1}
    assert refusal("sorting.pdf", **link).keys() == {"per_page"}
