"""Whatever a sentence says is checked against the steps' data, which alone is trusted."""

import re
from dataclasses import dataclass
from itertools import pairwise

import pytest

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.lessons.scripts import SOLVERS
from mazesheets.lessons.steps import STEPS_KIND
from mazesheets.options.reading import read


@dataclass
class Moment:
    """A step, and how things stood before it."""

    run: dict
    number: int
    passages: set
    seen: set

    def __getattr__(self, field):
        return self.run["steps"][self.number][field]

    @property
    def before(self):
        return self.run["steps"][self.number - 1]

    @property
    def wall(self):
        return frozenset((self.current, self.other))

    @property
    def opens(self):
        return [frozenset(passage) for passage in self.opened] == [self.wall]

    def xy(self, cell):
        return self.run["cells"][cell]

    def offset(self, a, b):
        return tuple(q - p for p, q in zip(self.xy(a), self.xy(b), strict=True))

    def beside(self, cell):
        return [
            c for c in range(len(self.run["cells"])) if sum(map(abs, self.offset(cell, c))) == 1
        ]

    def ways(self, cell):
        return [c for c in self.beside(cell) if tuple(sorted((c, cell))) in self.run["passages"]]

    def new(self, cell):
        around = self.beside if self.run["solver"] == "none" else self.ways
        return [c for c in around(cell) if c not in self.seen]

    def distances(self, start, is_open):
        found = {start: 0}
        for cell in (queue := [start]):
            for c in self.beside(cell):
                if c not in found and is_open(cell, c):
                    found[c] = found[cell] + 1
                    queue.append(c)
        return found

    @property
    def joined(self):
        return self.other in self.distances(self.current, lambda *w: frozenset(w) in self.passages)

    @property
    def was_taken(self):
        return any(
            {s["current"], s["other"]} == self.wall for s in self.run["steps"][: self.number]
        )

    @property
    def added_walls(self):
        return set(self.frontier) - set(self.before["frontier"])

    @property
    def exits(self):
        return [c for c in self.beside(self.current) if self.offset(self.current, c) in (UP, RIGHT)]

    @property
    def narrowest(self):
        return min(len({self.xy(c)[axis] for c in self.active}) for axis in (0, 1))

    @property
    def outside(self):
        inside = {self.run["steps"][0]["current"]}.union(*self.passages)
        return [c for c in range(len(self.run["cells"])) if c not in inside]

    @property
    def in_last_row(self):
        return self.xy(self.current)[1] == self.run["height"] - 1

    @property
    def fewest_cells(self):
        return 1 + self.distances(self.run["start"], lambda a, b: b in self.ways(a))[self.current]


UP, RIGHT, DOWN = (0, -1), (1, 0), (0, 1)
# C is the step's current cell, and O its other one.
CLAIMS = {
    "Start at C": lambda m: m.number == 0,
    "Start at C, and (push it on|put it on|put it in) the \\w+": lambda m: m.active == (m.current,),
    "Its walls are the frontier": lambda m: (
        set(m.frontier) == {(m.current, c) for c in m.beside(m.current)}
    ),
    "Every (wall is standing|cell is a set of its own)": lambda m: m.number == 0 and not m.opened,
    "The maze is (one open room|just the cell C)": lambda m: m.number == 0 and not m.opened,
    "The maze is done": lambda m: m.number == len(m.run["steps"]) - 1,
    "Advance from O to C, number N on the stack": lambda m: (
        m.current in m.new(m.other) and m.active == (*m.before["active"], m.current)
    ),
    "It is a dead end": lambda m: len(m.ways(m.current)) == 1,
    "Every cell is visited": lambda m: len(m.seen | {m.current}) == len(m.run["cells"]),
    "No way on from O: pop it, and backtrack to C": lambda m: (
        not m.new(m.other) and m.before["active"][-2:] == (m.current, m.other)
    ),
    "Pop O": lambda m: m.before["active"] == (*m.active, m.other),
    "The stack is empty": lambda m: not m.active,
    "Walk from O to C": lambda m: m.opens and m.other == m.before["current"],
    "Hunt row by row: C is the first beside the maze": lambda m: (
        m.current == min(c for s in m.seen for c in m.new(s))
    ),
    "Join it to O": lambda m: m.opens and m.other in m.seen,
    "C and O are in different sets: open the wall and merge them": lambda m: (
        m.opens and not m.joined
    ),
    "(C and O are in one set already: the wall|C is in the maze already: its wall with O) "
    "stays, or it would make a loop": lambda m: (
        m.joined and m.wall not in m.passages and not m.opened
    ),
    "The wall between O and C comes up again": lambda m: m.was_taken,
    "Nothing changes": lambda m: not m.opened,
    "Open the wall from O to C": lambda m: m.opens,
    "Open the wall from O to C, whose walls join the frontier": lambda m: m.opens and m.added_walls,
    "It has no unvisited neighbour, so no wall is added": lambda m: (
        not m.new(m.current) and not m.added_walls
    ),
    "Begin a walk at C, the first cell outside the maze": lambda m: m.current == m.outside[0],
    "Wander from O to C": lambda m: m.active == (*m.before["active"], m.current),
    "From O the walk meets itself at C: erase the loop": lambda m: (
        m.current in m.before["active"] and len(m.active) < len(m.before["active"])
    ),
    "The walk has met the maze at C: carve all of it": lambda m: (
        m.current not in m.outside and len(m.opened) == len(m.before["active"]) - 1
    ),
    "Pick O from the list, and grow to C": lambda m: m.opens and m.other in m.before["active"],
    "Pick O": lambda m: m.other in m.before["active"],
    "It has no unvisited neighbour, so retire it": lambda m: (
        not m.new(m.other) and m.other not in m.active
    ),
    "Heads: join O to C, and merge their sets": lambda m: (
        m.opens and not m.joined and not m.in_last_row
    ),
    "Tails: the wall between O and C stays": lambda m: not (m.opened or m.joined or m.in_last_row),
    "The last row joins all its sets: open the wall from O to C": lambda m: (
        m.opens and m.in_last_row
    ),
    "Lead the set of O down to C": lambda m: m.opens and m.offset(m.other, m.current) == DOWN,
    "Carry the run east, from O to C": lambda m: m.opens and m.offset(m.other, m.current) == RIGHT,
    "End the run, and open north from C": lambda m: (
        m.opens and m.offset(m.current, m.other) == UP and m.current in m.active
    ),
    "At C the coin says north: open the wall to O": lambda m: (
        m.opens and len(m.exits) == 2 and m.offset(m.current, m.other) == UP
    ),
    "At C the coin says east: open the wall to O": lambda m: (
        m.opens and len(m.exits) == 2 and m.offset(m.current, m.other) == RIGHT
    ),
    "C is at the edge, so there is no choice: open the wall to O": lambda m: (
        m.opens and m.exits == [m.other]
    ),
    "C has no cell to its north or east": lambda m: not m.exits,
    "Step from O to C": lambda m: m.other == m.before["current"],
    "It is new, so open the wall": lambda m: m.opens and m.current not in m.seen,
    "It is visited, so open nothing": lambda m: not m.opened and m.current in m.seen,
    "Split the room with a wall": lambda m: m.narrowest > 1,
    "Its gap is between O and C": lambda m: m.opens,
    "The room is one cell wide, so the split between O and C is all gap": lambda m: (
        m.opens and m.narrowest == 1
    ),
    "C is the finish": lambda m: m.current == m.run["finish"],
    "The stack is the solution": lambda m: (
        m.active[0] == m.run["start"] and all(b in m.ways(a) for a, b in pairwise(m.active))
    ),
    "Take C from the queue": lambda m: m.current == m.before["active"][0],
    "It has no new neighbour": lambda m: not m.new(m.current),
    "Take C from the queue, and add its new neighbours at the back": lambda m: (
        m.new(m.current) and (m.current, *m.active) == (*m.before["active"], *m.new(m.current))
    ),
    "Tracing back gives the shortest route, numbered here": lambda m: (
        len(m.active) == m.fewest_cells
    ),
}
LINKS = [
    *({"algorithm": name} for name in ALGORITHMS),
    *({"algorithm": n, "bias": "vertical"} for n, a in ALGORITHMS.items() if not a.needs_rectangle),
    {"algorithm": "hunt-and-kill", "hunt_after": "2"},
    *({"algorithm": "growing-tree", "pick": pick} for pick in ("newest", "oldest")),
    *({"solver": s, "algorithm": "prim", "braid": b} for s in SOLVERS for b in ("0", "100")),
]


def claims(moment):
    text = re.sub(
        r"number (\d+)",
        lambda n: "number N" if int(n[1]) == len(moment.active) else "?",
        moment.text,
    )
    for role, cell in (("C", moment.current), ("O", moment.other)):
        if cell is not None:
            text = text.replace("{},{}".format(*moment.xy(cell)), role)
    return text.removesuffix(".").split(". ")


@pytest.mark.parametrize("link", LINKS, ids=lambda link: "-".join(link.values()))
def test_every_sentence_is_true_of_its_step(link):
    for seed in range(30):
        size = {"size": ("5x4", "3x5", "2x2")[seed % 3], "seed": str(seed)}
        run = STEPS_KIND.handout(read(STEPS_KIND.schema, (link | size).items())).data()
        passages, seen = set(), set()
        for number, step in enumerate(run["steps"]):
            moment = Moment(run, number, passages, seen)
            for claim in claims(moment):
                [holds] = [check for said, check in CLAIMS.items() if re.fullmatch(said, claim)]
                assert holds(moment), (seed, number, step["text"])
            passages |= set(map(frozenset, step["opened"]))
            seen |= {step["current"]} - {None}
            if run["solver"] != "none":
                seen |= set(step["active"])
