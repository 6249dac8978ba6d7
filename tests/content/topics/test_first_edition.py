"""Edition 1 keeps every question and answer of its 44 topics."""

from hashlib import sha256
from pathlib import Path

import pytest

from mazesheets.options.reading import read
from mazesheets.puzzles.common.questions import questions_for
from mazesheets.puzzles.table import PUZZLES

LINES = Path(__file__).with_name("first_edition.tsv").read_text().splitlines()
DIGESTS = dict(line.split("\t") for line in LINES)


def digest(topic):
    asked = []
    for level in "1234567":
        for lang in ("en", "hr"):
            link = {"topic": topic, "level": level, "lang": lang, "seed": level, "edition": "1"}
            questions = questions_for(read(PUZZLES["boxes"].schema, link.items()), 23)
            # Words may improve, so only the signs and numbers count.
            asked += [
                "".join(c for c in each.text if not c.isalpha()).split() for each in questions
            ]
            asked += [[each.right, *each.wrong] for each in questions]
    return sha256(repr(asked).encode()).hexdigest()[:12]


@pytest.mark.parametrize("topic", DIGESTS)
def test_a_topic_asks_what_it_always_did(topic):
    assert digest(topic) == DIGESTS[topic]
