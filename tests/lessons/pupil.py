"""A pupil who sees only a page: the lines, shades and numbers of a frame, and the words by it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, product

from mazesheets.lessons.inks import FILLS


@dataclass
class Sketch:
    """What can be seen in a frame. A cell is (row, column), so cells sort in reading order."""

    cells: list
    passages: set
    dashed: set
    ringed: set
    held: set
    numbers: dict
    line: list
    arrows: dict
    finish: tuple | None
    visited: set = field(compare=False)

    def beside(self, cell):
        return [c for c in self.cells if abs(c[0] - cell[0]) + abs(c[1] - cell[1]) == 1]

    def unvisited(self, cell):
        return [c for c in self.beside(cell) if c not in self.visited]

    def onward(self, cell):
        return [c for c in self.unvisited(cell) if wall(c, cell) in self.passages]

    def open(self, a, b):
        self.passages.add(wall(a, b))
        self.visited |= {a, b}

    @property
    def pile(self):
        return sorted(self.numbers, key=self.numbers.get)

    def draw_pile(self, cells, current):
        self.numbers = {cell: place for place, cell in enumerate(cells, 1)}
        self.mark(cells, *current)

    def mark(self, held, *ringed):
        self.ringed, self.held = set(ringed), set(held) - set(ringed)

    def draw_walk(self, cells):
        self.line = cells if len(cells) > 1 else []
        self.mark(cells, cells[-1])

    def merge(self, a, b):
        self.open(a, b)
        low, high = sorted((self.numbers[a], self.numbers[b]))
        self.numbers = {cell: low if n == high else n for cell, n in self.numbers.items()}


def wall(a, b):
    return frozenset((a, b))


def _strokes(drawing, wanted):
    strokes = []
    for verb, values in (c for shape in drawing.shapes if wanted(shape) for c in shape.path):
        if verb == "M":
            strokes.append([])
        strokes[-1].append(values[:-3:-1] if values else strokes[-1][0])
    return strokes


def look_at(drawing):
    def named(name):
        return _strokes(drawing, lambda shape: shape.name == name)

    def crossed(strokes, a, b):
        """How many of the strokes lie across the straight way from `a` to `b`."""
        i = int(a[0] == b[0])
        return sum(
            p[i] == q[i]
            and min(a[i], b[i]) < p[i] < max(a[i], b[i])
            and (p[1 - i] < a[1 - i]) != (q[1 - i] < a[1 - i])
            for stroke in strokes
            for p, q in pairwise(stroke)
        )

    def shaded(state):
        edges = _strokes(drawing, lambda shape: shape.fill == shape.stroke == FILLS[state])
        return {cell for cell in cells if crossed(edges, cell, (cell[0], -1)) % 2}

    def nearest(y, x):
        return round(y), round(x)

    far = max(point for stroke in named("border") for point in stroke)
    cells = list(product(range(int(far[0]) + 1), range(int(far[1]) + 1)))
    pairs = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in cells]
    dashed, standing = {wall(*p) for p in pairs if crossed(named("marked"), *p)}, named("walls")
    passages = {wall(*p) for p in pairs if not crossed(standing, *p)} - dashed
    numbers = {(y, x): int(text) for (x, y), text, _ in drawing.labels if (y, x) in cells}
    arrows = {nearest(*a): nearest(*tip) for a, tip, _ in named("arrow")}
    finish = next((nearest(*square[0]) for square in named("finish")), None)
    ringed, held = shaded("current"), shaded("active")
    visited = shaded("done") | ringed | held if finish else set().union(*passages)
    line = [point for stroke in named("trail") for point in stroke]
    return Sketch(cells, passages, dashed, ringed, held, numbers, line, arrows, finish, visited)


def cells_in(words):
    return [(int(y), int(x)) for x, y in re.findall(r"(\d+),(\d+)", words)]


def backtracker(s, chosen):
    stack = s.pile
    if s.unvisited(stack[-1]):
        s.open(stack[-1], *cells_in(chosen))
        stack += cells_in(chosen)
    else:
        stack.pop()
    s.draw_pile(stack, stack[-1:])


def hunt_and_kill(s, chosen):
    [cell], walk = cells_in(chosen), s.line or list(s.ringed)
    s.visited |= s.ringed
    if chosen.startswith("hunt"):
        walk = [min(c for v in s.visited for c in s.unvisited(v))]
        s.open(cell, walk[0])
    else:
        s.open(walk[-1], cell)
        walk = [*walk, cell]
    s.draw_walk(walk)


def kruskal(s, chosen, may_open=True):
    a, b = cells_in(chosen)
    if may_open and s.numbers[a] != s.numbers[b]:
        s.merge(a, b)
    s.dashed = {wall(a, b)} - s.passages
    s.mark((), a, b)


def prim(s, chosen):
    s.visited |= s.ringed
    inside, behind = cells_in(chosen)
    s.dashed.discard(wall(inside, behind))
    if behind not in s.visited:
        s.open(inside, behind)
        s.dashed |= {wall(behind, cell) for cell in s.unvisited(behind)}
    s.mark(set().union(*s.dashed) - s.visited, behind)


def wilson(s, chosen):
    walk = s.line or list(s.ringed)
    if chosen:
        [cell] = cells_in(chosen)
        s.draw_walk([*walk[: walk.index(cell) if cell in walk else None], cell])
    elif s.line:
        for a, b in pairwise(walk):
            s.open(a, b)
        s.draw_walk(walk[-1:])
    else:
        s.draw_walk([min(set(s.cells) - s.visited - s.ringed)])


def growing_tree(s, chosen):
    picked, *grown = cells_in(chosen)
    if s.unvisited(picked):
        s.open(picked, *grown)
        s.draw_pile(s.pile + grown, grown)
    else:
        s.draw_pile([cell for cell in s.pile if cell != picked], ())


def eller(s, chosen):
    (y, x), *_ = cells_in(chosen)
    if chosen.startswith("down"):
        kruskal(s, f"{x},{y} {x},{y + 1}")
    else:
        kruskal(s, chosen, may_open=chosen.startswith("heads") or y == s.cells[-1][0])
    s.mark([cell for cell in s.cells if cell[0] == y], *s.ringed)


def sidewinder(s, chosen):
    run, (y, x) = cells_in(chosen)[:1], cells_in(chosen)[-1]
    while wall(run[-1], west := (y, run[-1][1] - 1)) in s.passages:
        run.append(west)
    is_east = chosen.startswith("east")
    s.open((y, x), (y, x + 1) if is_east else (y - 1, x))
    s.mark(run, (y, x + is_east))


def binary_tree(s, chosen):
    y, x = cell = min(c for c in s.cells if all(c > last for last in s.ringed))
    exits = {"north": (y - 1, x), "east": (y, x + 1)}
    possible = [c for c in exits.values() if c in s.cells]
    if possible:
        s.open(cell, exits[chosen] if len(possible) == 2 else possible[0])
    s.mark((), cell)


def aldous_broder(s, chosen):
    [cell], [origin] = cells_in(chosen), s.ringed
    if cell not in s.visited:
        s.open(origin, cell)
    s.mark((), cell)


def division(s, chosen):
    (top, left), (bottom, right), a, b = cells_in(chosen)
    room = list(product(range(top, bottom + 1), range(left, right + 1)))
    dy, dx = b[0] - a[0], b[1] - a[1]
    s.dashed = {wall(c, (c[0] + dy, c[1] + dx)) for c in room if c[dx] == a[dx] and c != a}
    s.passages -= s.dashed
    s.mark(room)


def depth_first(s, _chosen):
    stack = s.pile
    if stack[-1] != s.finish:
        stack = [*stack, *new] if (new := s.onward(stack[-1])[:1]) else stack[:-1]
    s.visited |= set(stack)
    s.draw_pile(stack, stack[-1:])


def breadth_first(s, _chosen):
    if s.finish in s.pile:
        queue, s.line = s.pile, [s.finish]
        while s.line[0] in s.arrows:
            s.line.insert(0, s.arrows[s.line[0]])
        s.draw_pile(s.line, ())
        s.mark(set(queue) - set(s.line))
        return
    front, *rest = s.pile
    new = s.onward(front)
    s.visited |= set(new)
    s.arrows |= dict.fromkeys(new, front)
    s.draw_pile(rest + new, [front])


# The pupil is not told the algorithm, and knows what to do only from words in the printed rule.
WAYS = {
    "open the wall to the chosen one and push it. If it has none, pop": backtracker,
    "new walk at the first unvisited cell in reading order that is beside": hunt_and_kill,
    "both sets take the smaller number. If they have the same, the wall stays": kruskal,
    "walls with unvisited cells to the frontier. If not, the wall stays": prim,
    "erase the loop. Once the walk is in the maze, the next step carves it": wilson,
    "as the newest. If it has none, take the picked cell off": growing_tree,
    "opens on heads and stays on tails, but in the last row it always opens": eller,
    "When a run ends, open the wall above": sidewinder,
    "If only one leads to a cell, open that": binary_tree,
    "only if that cell is unvisited": aldous_broder,
    "straight wall right across the chosen room": division,
    "push the first new cell in reading order": depth_first,
    "at the back, in reading order": breadth_first,
}


def fill_in(rule, drawing, steps, caption):
    """The frame that comes so many `steps` after `drawing`."""
    [follow] = [way for words, way in WAYS.items() if words in rule]
    sketch = look_at(drawing)
    choices = caption.partition("Chosen: ")[2].split("; ")
    for step in steps:
        own = [c for c in choices if len(steps) == 1 or c.endswith(f"(Step {step})")]
        follow(sketch, "".join(own).partition(" (")[0])
    return sketch
