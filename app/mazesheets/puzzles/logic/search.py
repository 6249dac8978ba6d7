"""The one search over states, and what it measures of a board."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from mazesheets.core.grid import Cell
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.rule import Rule, State

Moves = Callable[[State], Iterable[State]]
Layer = dict[State, int]  # states equally far away, with the number of shortest ways to each

# How many moves a wrong turn must allow, away from the solution, to count as each.
FALSE_LEAD, TRAP = 2, 4


def layers(starts: Iterable[State], moves: Moves, avoided: Iterable[State] = ()) -> Iterator[Layer]:
    """Breadth first: the starts, the states one move from them, and so on."""
    layer, seen = dict.fromkeys(starts, 1), set(avoided)
    while layer:
        yield layer
        seen.update(layer)
        last, layer = layer, {}
        for state, ways in last.items():
            for onward in moves(state):
                if onward not in seen:
                    layer[onward] = layer.get(onward, 0) + ways


def until(is_end: Callable[[State], bool], search: Iterable[Layer]) -> Iterator[Layer]:
    """As far as the first layer that holds an end."""
    for layer in search:
        yield layer
        if any(map(is_end, layer)):
            return


def wrong_turns(route: Sequence[State], moves: Moves) -> list[int]:
    """For each move that leaves the route: how many moves it allows off it, up to a trap's."""
    on_route = set(route)
    turns = (to for state in route[:-1] for to in moves(state) if to not in on_route)
    return [len(list(islice(layers([to], moves, on_route), TRAP))) for to in turns]


def steps_from(board: Board, cell: Cell) -> dict[Cell, int]:
    """How far each cell is for someone who ignores the rule."""
    search = layers([(cell, 0)], lambda state: [(to, 0) for to in board.ways[state[0]]])
    return {to: steps for steps, layer in enumerate(search) for to, _ in layer}


class Survey:
    """A board under a rule. Each measure is taken only if it is asked for."""

    def __init__(self, board: Board, rule: Rule) -> None:
        self.board, self.rule, self.first = board, rule, rule.first_state(board)
        self._moves = partial(rule.moves, board)
        self.layers = list(until(self.is_finish, layers([self.first], self._moves)))
        self.solutions = sum(n for state, n in self.layers[-1].items() if self.is_finish(state))

    def is_finish(self, state: State) -> bool:
        return state[0] == self.board.finish

    def moves(self, state: State) -> list[State]:
        return [] if state[0] == self.board.finish else self._moves(state)

    @property
    def length(self) -> int:
        return len(self.layers) - 1

    @cached_property
    def route(self) -> list[State]:
        """A shortest solution."""
        route = [next(filter(self.is_finish, self.layers[-1]))]
        for layer in reversed(self.layers[:-1]):
            route.append(next(state for state in layer if route[-1] in self._moves(state)))
        return route[::-1]

    @cached_property
    def without_rule(self) -> dict[Cell, int]:
        return steps_from(self.board, self.board.start)

    @cached_property
    def _wrong_turns(self) -> list[int]:
        return wrong_turns(self.route, self.moves)

    @property
    def false_leads(self) -> int:
        return sum(depth >= FALSE_LEAD for depth in self._wrong_turns)

    @property
    def traps(self) -> int:
        return self._wrong_turns.count(TRAP)

    @property
    def explored(self) -> int:
        """The states that are no further from the start than the finish is."""
        return sum(map(len, self.layers))

    @property
    def false_leads_backwards(self) -> int:
        return sum(depth >= FALSE_LEAD for depth in wrong_turns(self.route[::-1], self._back))

    @property
    def explored_backwards(self) -> int:
        search = layers(filter(self.is_finish, self._sources), self._back)
        return sum(map(len, islice(search, len(self.layers))))

    @cached_property
    def _sources(self) -> dict[State, list[State]]:
        """Every state that a move can end in, with those that it can begin in."""
        sources = defaultdict[State, list[State]](list, {self.first: []})
        for memory in self.rule.memories(self.board):
            for cell in self.board.cells:
                for onward in self.moves(state := (cell, memory)):
                    sources[onward].append(state)
        return dict(sources)

    def _back(self, state: State) -> list[State]:
        return [source for source in self._sources[state] if source in self._sources]
