"""Letters and circles are traced on a screen as they are written."""

import pytest

from tests.support.hand import TABLET, Hand


@pytest.mark.parametrize(
    "query", ["write=Bb,Ea,mé", "write=dp,RG,x8", "write=A3,kM", "path=circles&level=1"]
)
def test_every_stroke_is_traced_by_finger(new_page, query):
    hand = Hand(new_page(**TABLET, reduced_motion="reduce"), f"/play/tracing?seed=3&{query}")
    for leg, route in enumerate(hand.routes):
        assert not hand.has_won()
        hand.by_finger(hand.line(route))
        assert hand.trail(leg) == route
    assert hand.has_won()


def test_a_circle_is_not_finished_by_going_the_wrong_way_round(new_page):
    hand = Hand(new_page(**TABLET, reduced_motion="reduce"), "/play/tracing?seed=3&write=O")
    hand.by_finger(hand.line(hand.route)[::-1])
    assert not hand.has_won()
