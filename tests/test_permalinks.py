"""A link gives the same puzzle for ever.

To pin more links, append their rows with this command. It never changes a row:

    python -m tests.test_permalinks '/api/v1/maze.json?seed=3&algorithm=prim' ...
"""

import hashlib
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, urlsplit

import pytest

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS
from mazesheets.core.placement import PLACEMENTS
from mazesheets.puzzles.table import PUZZLES
from tests.support.server import server_and_client

TABLE = Path(__file__).with_name("permalinks.tsv")
PARTS = 4  # so that the test processes can share the rows
PUZZLE_FIELDS = (
    "story",
    *("cells", "passages", "start", "finish", "labels", "picture", "paths"),
    *("boxes", "arrows", "letters", "questions", "dots", "writing", "printed", "diamonds"),
    *("marks", "keys", "doors"),
)


def pinned():
    """Puzzle hashes, by link."""
    _heading, *rows = TABLE.read_text(encoding="utf-8").splitlines()
    return dict(row.split("\t") for row in rows)


def puzzle_at(http, link):
    return puzzle_hash(http.get(link).raise_for_status().json())


def puzzle_hash(data):
    # Null counts as absent, so that a field which arrives later changes no hash.
    puzzle = {name: data[name] for name in PUZZLE_FIELDS if data.get(name) is not None}
    assert any(puzzle.values())
    if "questions" in puzzle:  # an answer is shown only with the solution
        puzzle["questions"] = [question | {"answer": None} for question in puzzle["questions"]]
    return hashlib.sha256(json.dumps(puzzle, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("part", range(PARTS))
def test_links_give_their_puzzles_side_by_side(client, part):
    """The server's hash seed is random, so the order of a set that decides anything shows here."""
    expected = dict(list(pinned().items())[part::PARTS])
    assert expected
    with ThreadPoolExecutor(4) as pool:
        hashes = pool.map(lambda link: puzzle_at(client, link), expected)
        assert dict(zip(expected, hashes, strict=True)) == expected


def test_every_option_that_shapes_a_puzzle_is_pinned():
    settings = {setting for link in pinned() for setting in parse_qsl(urlsplit(link).query)}
    declared = [option for kind in PUZZLES.values() for option in kind.schema.options.values()]
    assert {option.name for option in declared if option.shapes_puzzle} <= {
        name for name, _ in settings
    }
    for name, choices in {"algorithm": ALGORITHMS, "pick": PICKS, "placement": PLACEMENTS}.items():
        assert {(name, choice) for choice in choices} <= settings


def append(links):
    known = pinned()
    new = [link for link in dict.fromkeys(links) if link not in known]
    if unseeded := [link for link in new if "seed" not in dict(parse_qsl(urlsplit(link).query))]:
        sys.exit(f"A link needs a seed to be pinned: {unseeded[0]}")
    with (
        TemporaryDirectory() as folder,
        server_and_client(Path(folder), PYTHONHASHSEED="0") as (_, http),
    ):
        rows = [f"{link}\t{puzzle_at(http, link)}\n" for link in new]
    with TABLE.open("a", encoding="utf-8") as table:
        table.writelines(rows)
    print(f"Rows added: {len(rows)}")


if __name__ == "__main__":
    append(sys.argv[1:])
