import pytest

import mazesheets
from tests.support.pupil import walk
from tests.support.variety import sheets


@pytest.mark.parametrize("of", [2, 3, 7, 10, 25])
def test_following_the_multiples_leads_out(of):
    for data in sheets(mazesheets.multiples, of=of):
        assert walk(data, lambda label, _: int(label) % of == 0) == data["solution"]
        assert [label["cell"] for label in data["labels"]] == list(range(len(data["cells"])))


@pytest.mark.parametrize("of", [1, 2, 5, 10])
def test_counting_up_leads_out(of):
    for data in sheets(mazesheets.multiples, of=of, order="counting"):
        assert (
            walk(data, lambda label, route: int(label) == of * (len(route) + 1)) == data["solution"]
        )


def test_multiples_of_one_need_counting_up(refusal):
    assert "counting up" in refusal("multiples.pdf", of=1, order="any")["order"]
