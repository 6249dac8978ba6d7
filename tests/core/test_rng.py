import random
from collections import Counter

import pytest

from mazesheets.core.rng import MAX_SEED, Rng, derived, hashed


def test_the_raw_stream_is_pinned():
    rng = Rng(3)
    assert [rng.below(2**32 - 1) for _ in range(4)] == [
        1022050301,
        2545373330,
        2337446730,
        560161641,
    ]


def test_choices_are_pinned():
    rng = Rng(MAX_SEED)
    assert [rng.below(limit) for limit in (1, 2, 3, 4, 1000, MAX_SEED)] == [
        0,
        0,
        0,
        1,
        119,
        193918189570596,
    ]
    assert rng.choice("abcdefg") == "d"
    assert rng.shuffled(range(8)) == [7, 0, 2, 3, 6, 1, 5, 4]


@pytest.mark.parametrize("limit", [1, 2, 3, 4, 5, 255, 256, 250_000])
def test_below_keeps_the_first_draw_that_is_under_the_limit(limit):
    bits = random.Random(7).getrandbits
    draws = [bits(limit.bit_length()) for _ in range(100)]
    kept = [draw for draw in draws if draw < limit]
    rng, chooser = Rng(7), Rng(7)
    assert [rng.below(limit) for _ in kept] == kept
    assert [chooser.choice(range(limit)) for _ in kept] == kept


def test_a_choice_of_one_still_draws():
    rng = Rng(3)
    rng.choice(["only"])
    assert rng.below(MAX_SEED) != Rng(3).below(MAX_SEED)


@pytest.mark.parametrize("method", [Rng.choice, Rng.take])
def test_choosing_from_nothing_is_an_error_not_a_hang(method):
    with pytest.raises(ValueError, match="nothing to choose"):
        method(Rng(1), [])


def test_every_order_is_as_likely():
    rng = Rng(1)
    counts = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_text_is_hashed_by_sha256():
    # FIPS 180 gives SHA-256("abc") as ba7816bf 8f01cfea ...
    assert hashed("abc") == 0xBA7816BF8F01CFEA % 2**53


def test_each_purpose_has_a_seed_of_its_own():
    assert derived(3, "braid") == 6910136610770115
    purposes = [(1, "a"), (1, "b"), (2, "a"), (1, "a", 1), (1, "a1"), (1, 23), (12, 3)]
    assert len({derived(*purpose) for purpose in purposes}) == len(purposes)
