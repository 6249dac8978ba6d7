from itertools import pairwise

import pytest

from mazesheets.layout.page import Picture, Text
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.lessons.steps import STEPS_KIND
from mazesheets.options.reading import read
from tests.lessons.pupil import fill_in, look_at
from tests.lessons.test_sentences import LINKS
from tests.support.pdf import page_text, pages


def frames_on(sheets):
    """Each frame's number, drawing and caption."""
    blocks = [block for page in sheets for block in page.blocks]
    return [
        (int(block.description.split()[1]), block.drawing, after.text)
        for block, after in pairwise(blocks)
        if isinstance(block, Picture) and block.description.startswith("Step ")
    ]


@pytest.mark.parametrize("link", LINKS, ids=lambda link: "-".join(link.values()))
def test_a_pupil_fills_every_blank_frame_from_the_sheet_alone(link):
    for seed in range(8):
        given = link | {"seed": str(seed), "size": ("5x4", "3x4")[seed // 4], "exercise": "true"}
        options = read(STEPS_KIND.schema, given.items())
        last = min(len(STEPS_KIND.handout(options).data()["steps"]) - 1, 70)
        # The usual frames; every odd step; every even one; and steps that lie apart.
        steps = [None, f"0-{last}", f"1-{last}", ",".join(map(str, range(0, last, 3)))][seed % 4]
        sheets = STEPS_KIND.handout(options.patched(steps=steps)).document(None).pages
        exercise, key = frames_on(sheets[: len(sheets) // 2]), frames_on(sheets[len(sheets) // 2 :])
        words = " ".join(block.text for block in sheets[0].blocks if isinstance(block, Text))
        for index in range(1, len(exercise), 2):
            (before, drawing, _), (number, blank, caption) = exercise[index - 1 : index + 1]
            assert not look_at(blank).ringed | look_at(blank).held
            filled = fill_in(words, drawing, range(before + 1, number + 1), caption)
            assert filled == look_at(key[index][1]), (seed, number, caption)


@pytest.mark.parametrize("link", [{}, {"algorithm": "growing-tree"}, {"solver": "breadth-first"}])
def test_a_pile_can_be_read_and_has_boxes_to_write_in(link):
    options = read(STEPS_KIND.schema, (link | {"seed": "3", "exercise": "true"}).items())
    blocks = STEPS_KIND.handout(options).document(None).pages[0].blocks
    worked, blank = [b for b in blocks if isinstance(b, Picture) and b.drawing.labels][:2]
    assert min(label.size for label in worked.drawing.labels) * worked.unit_mm >= 11 * MM_PER_POINT
    [ruled] = [shape.path for shape in blank.drawing.shapes if shape.name == "ruled"]
    tops = [values[1] * blank.unit_mm for verb, values in ruled if verb == "M"]
    assert len(tops) == 12
    assert all(lower - upper >= 5.5 for lower, upper in pairwise(tops))


def test_her_own_instructions_leave_the_rule(api):
    link = {"seed": 3, "exercise": True, "instructions": "Work in pairs."}
    text = page_text(pages(api("steps.pdf", **link).content)[0])
    assert "Work in pairs." in text
    assert "If it has none, pop the top cell." in text
