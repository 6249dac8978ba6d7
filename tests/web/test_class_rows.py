"""The class page keeps levels set by hand and dealt pictures, however the list changes."""

from collections import Counter
from io import BytesIO

import openpyxl
import pytest

from mazesheets.web.pages.class_list.source import fingerprint
from tests.support.class_page import ClassPage
from tests.support.stored import CLASSES, STORED, sheets_of, stored

LINK = "level=1&seed=4&edition=2"
LIST = ["Nia Okafr", "Tom Berg", "Li Wu", "Ida Voss"]
OTHERS = ["Tom Berg", "Li Wu 3", "Ida Voss"]
CLASS = [f"{first}ana {last}oy" for first in "BDHJLMRST" for last in ("Rolr", "Mack", "Tillb")]


@pytest.fixture(params=["paste", "upload"])
def give(request):
    return lambda page, *lines: getattr(page, request.param)(*lines)


@pytest.fixture
def levelled(client, give):
    return give(ClassPage(client, LINK), *LIST).send(pupil_level=["2", "", "3", ""])


def test_a_level_outlasts_each_mending_of_a_name(levelled, give):
    for name in "Nia Okafr", "Nia Okafor", "NÍA OKAFOR", "Okafor Nia", "Okonfor Nia", "Nia":
        assert give(levelled, name, *LIST[1:]).rows == [f"{name} 2", *OTHERS]


def test_a_newcomer_takes_no_leavers_level(levelled, give):
    assert give(levelled, "Ben Okafr", *LIST[1:]).rows == ["Ben Okafr", *OTHERS]


def test_levels_outlast_another_order_and_layout(levelled, give):
    give(levelled, "Surname,First name", "Voss,Ida", "Roy,Ada", "Wu,Li", "Okafor,Nia")
    assert levelled.rows == ["Ida Voss", "Ada Roy", "Li Wu 3", "Nia Okafor 2"]


def test_levels_come_back_with_their_list_and_go_to_no_other(levelled, give):
    for between in [], ["v"], ["Li Wu", "Eva Kos", "Ana Roy", "Max Orr"]:
        assert levelled.send(do="forget", names="\n".join(between)).rows == between
        assert give(levelled, *LIST).rows == ["Nia Okafr 2", *OTHERS]


def test_a_level_outlasts_typing_the_name_again(client):
    page = ClassPage(client, LINK).paste(*LIST).edit("Nia Okafr", level=2)
    for typed in ("", "Ni", "Nia Ok", "Nia Okafo", "Nia Okafor"):
        page.paste(typed, *LIST[1:])
    assert page.rows == ["Nia Okafor 2", *LIST[1:]]


def test_of_the_list_and_the_row_the_later_change_wins(client, give):
    page = give(ClassPage(client, LINK), "Name,Level", "Nia Okafr,1", "Tom Berg,1", "Li Wu,1")
    page.edit("Nia Okafr", level=2).edit("Tom Berg", level=2).edit("Li Wu", name="Lee Wu")
    give(page, "Name,Level", "Nia Okafor,1", "Tom Berg,3", "Li Wu,4")
    assert page.rows == ["Nia Okafor 2", "Tom Berg 3", "Lee Wu 4"]


def test_pupils_removed_or_added_by_hand_stay_so(levelled, give):
    levelled.remove("Tom Berg").send(do="add").edit("", level=4, name="Ada Roy")
    expected = ["Nia Okafr 2", "Li Wu 3", "Ida Voss", "Ada Roy 4"]
    assert give(levelled, *LIST).rows == expected
    assert give(levelled, *LIST, "Ada Roy").rows == expected


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["Boys", "Tom Berg - glasses"], ["Boys", "Tom Berg - glasses"]),
        (["Gil Paz, Iker Unai", "Roy Sol, Ane Miren"], ["Iker Unai Gil Paz", "Ane Miren Roy Sol"]),
    ],
)
def test_a_remembered_class_keeps_its_rows_though_its_list_now_reads_otherwise(client, lines, rows):
    page = ClassPage(client, LINK)
    origins = [fingerprint(name, None, "", None, 1) for name in rows]
    remembered = {"names": "\n".join(lines), "lines": " ".join(map(fingerprint, lines))}
    remembered |= {"entries": " ".join(origins), "pupil_origin": origins, "pupil": rows}
    assert page.send(**remembered).send().rows == rows
    assert list(page.sheets()) == rows
    assert page.paste("Tom Berg - glasses").rows == ["Tom Berg"]


def pictures(page):
    _, *rows = openpyxl.load_workbook(BytesIO(page.saved())).active.values
    return {row[0]: row[4] for row in rows}


def test_pictures_are_dealt_evenly_and_kept_whoever_leaves_or_joins(client):
    page = ClassPage(client, f"{LINK}&scene=animals").paste(*CLASS)
    before, shares = page.sheets(), Counter(pictures(page).values()).values()
    assert len(before) == 27
    assert max(shares) - min(shares) <= 1 < len(shares)
    freed = pictures(page)[CLASS[0]]
    after = page.remove(CLASS[0]).paste("Ada Orr", *reversed(CLASS)).sheets()
    assert pictures(page)["Ada Orr"] == freed
    assert [after[name] for name in CLASS[1:]] == [before[name] for name in CLASS[1:]]


@pytest.mark.parametrize("other", ["seed=5&scene=animals", "seed=4&scene=mixed"])
def test_other_settings_deal_again_and_going_back_finds_the_first_deal(client, other):
    page = ClassPage(client, f"{LINK}&scene=animals").paste(*CLASS[:9])
    first, link = pictures(page.remove(CLASS[0])), page.query
    page.query = f"level=1&edition=2&{other}"
    second = pictures(page.send())
    assert second != first
    assert len(set(second.values())) == 8
    page.query = link
    assert pictures(page.send()) == first


def test_a_saved_class_names_its_edition_and_keeps_its_pictures(client):
    page = ClassPage(client, f"{LINK}&scene=animals").paste(*CLASS[:12]).remove(CLASS[0])
    saved = page.saved()
    assert ("edition", "2") in openpyxl.load_workbook(BytesIO(saved)).worksheets[1].values
    assert opened(client, saved).send().sheets() == page.sheets()


def opened(client, saved):
    files = {"file": ("class.xlsx", saved)}
    address = client.post("/class/settings?seed=9&edition=2", files=files).headers["Location"]
    return ClassPage(client, address.partition("?")[2]).send(files)


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_saved_by_the_first_release_gives_its_sheets(client, name):
    saved, sheets = (STORED / f"{name}.xlsx").read_bytes(), stored(name)["sheets"]
    page = opened(client, saved)
    assert sheets_of(client, saved, page.query) == sheets
    assert list(opened(client, page.saved()).sheets().values()) == sheets
