"""A solver that knows only a logic maze's JSON, and shares no code with the maker."""

from collections import defaultdict

HEADINGS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


class Solver:
    """A state is a cell, and what must be remembered there."""

    def __init__(self, data):
        self.data, self.finish = data, data["finish"]
        self.spots = list(map(tuple, data["cells"]))
        self.joined = defaultdict(list)
        for index, (a, b) in enumerate(data.get("passages", [])):
            self.joined[a].append((b, index))
            self.joined[b].append((a, index))
        self.jumps = {label["cell"]: int(label["text"]) for label in data.get("labels", [])}
        self.names = {key["cell"]: key["name"] for key in data.get("keys", [])}
        self.doors = {frozenset(door["passage"]): door["name"] for door in data.get("doors", [])}
        self.first = data["start"], frozenset() if self.names else HEADINGS.get(data.get("heading"))
        self.rule = getattr(self, data["rule"].replace("-", "_"))

    def way(self, a, b):
        return self.spots[b][0] - self.spots[a][0], self.spots[b][1] - self.spots[a][1]

    def jump(self, cell, _):
        ways = ((to, sorted(map(abs, self.way(cell, to)))) for to in range(len(self.spots)))
        return [(to, None) for to, way in ways if way == [0, self.jumps[cell]]]

    def no_left_turn(self, cell, heading):
        ways = ((to, self.way(cell, to)) for to, _ in self.joined[cell])
        return [(to, way) for to, way in ways if way in (heading, (-heading[1], heading[0]))]

    def alternate(self, cell, last):
        marks = self.data["marks"]
        return [(to, marks[index]) for to, index in self.joined[cell] if marks[index] != last]

    def keys(self, cell, held):
        return [
            (to, held | set(self.names.get(to, "")))
            for to, _ in self.joined[cell]
            if self.doors.get(frozenset((cell, to))) in {None, *held}
        ]

    def moves(self, state):
        return [] if state[0] == self.finish else self.rule(*state)

    def shortest(self):
        """Every shortest solution, as states."""
        routes, seen = [[self.first]], {self.first}
        while routes and not any(route[-1][0] == self.finish for route in routes):
            steps = ((route, to) for route in routes for to in self.moves(route[-1]))
            routes = [[*route, to] for route, to in steps if to not in seen]
            seen |= {route[-1] for route in routes}
        return [route for route in routes if route[-1][0] == self.finish]

    def steps_without_the_rule(self):
        if self.jumps:
            return sum(map(abs, self.way(self.first[0], self.finish)))
        reached, steps = {self.first[0]}, 0
        while self.finish not in reached:
            reached, steps = reached | {to for c in reached for to, _ in self.joined[c]}, steps + 1
        return steps

    def wrong_turns(self, route, moves):
        """How many moves one can make off the route after each turn from it, up to four."""

        def depth(turn):
            seen, edge, made = set(route), {turn}, 0
            while edge and made < 4:
                seen |= edge
                edge, made = {to for state in edge for to in moves(state)} - seen, made + 1
            return made

        return [depth(to) for state in route[:-1] for to in moves(state) if to not in route]

    def backwards(self):
        """The moves into each state, for one who cannot know which states can be reached."""
        names = sorted(self.names.values())
        held = [
            frozenset(name for bit, name in enumerate(names) if bits >> bit & 1)
            for bits in range(2 ** len(names))
        ]
        by_rule = {"jump": [None], "no-left-turn": HEADINGS.values(), "alternate": [0, 1]}
        memories, sources = by_rule.get(self.data["rule"], held), defaultdict(list)
        for state in ((cell, memory) for cell in range(len(self.spots)) for memory in memories):
            for to in self.moves(state):
                sources[to].append(state)
        possible = {*sources, self.first}
        return lambda state: [source for source in sources[state] if source in possible]
