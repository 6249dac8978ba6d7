"""A good board, by hill climbing. Links and codes depend on every step.

Random boards are almost never good. So a board is edited until some cell is the right number of
moves away by one way only. That cell becomes the finish, and further edits add the false leads.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from mazesheets.core.grid import OUTSIDE, Cell
from mazesheets.core.rng import Rng
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.rule import Aim, Rule
from mazesheets.puzzles.logic.search import Survey, layers
from mazesheets.words import N_, Refusal

ATTEMPTS = 300
UNUSED_PART, BLEMISH = 8, 30  # each is as bad as so many moves too few
HOPELESS = 10_000

Faults = Callable[[Board], Iterator[int]]


def made(rule: Rule, aim: Aim, rng: Rng) -> Survey:
    for _ in range(ATTEMPTS):
        if board := _climbed(rule.draft(aim.side, rng), rule, rng, partial(_shortfall, rule, aim)):
            board = board._replace(finish=_best_finish(rule, aim, board)[1])
            if board := _climbed(board, rule, rng, partial(_flaws, rule, aim)):
                return Survey(board, rule)
    raise Refusal("seed", N_("This seed gives no puzzle. Try another."))


def _climbed(board: Board, rule: Rule, rng: Rng, faults: Faults) -> Board | None:
    """Keeps each edit that is no worse, until no fault is left."""
    cost, idle = sum(faults(board)), 0
    while cost and idle < rule.patience:
        edited, total, idle = rule.edit(board, rng), 0, idle + 1
        for fault in faults(edited):
            if (total := total + fault) > cost:
                break
        else:
            board, cost, idle = edited, total, idle if total == cost else 0
    return None if cost else board


def _longest_shortcut(aim: Aim) -> int:
    return aim.moves * 3 // 4


def _shortfall(rule: Rule, aim: Aim, board: Board) -> Iterator[int]:
    yield BLEMISH * rule.blemishes(board)
    yield _best_finish(rule, aim, board)[0]


def _best_finish(rule: Rule, aim: Aim, board: Board) -> tuple[int, Cell]:
    """How far the best cell falls short of being a finish, and that cell."""
    search = layers([rule.first_state(board)], partial(rule.moves, board))
    arrivals, reached = [], set()
    for moves, layer in enumerate(islice(search, aim.moves + 1)):
        for state, ways in layer.items():
            if state[0] not in reached:
                reached.add(state[0])
                arrivals.append((aim.moves - moves, ways, state, layer))
    best = HOPELESS, OUTSIDE
    for lacking, ways, state, layer in reversed(arrivals):
        if lacking >= best[0]:
            break
        cell = state[0]
        if aim.side - 1 <= board.apart(board.start, cell) <= _longest_shortcut(aim):
            has_rival = ways > 1 or sum(other == cell for other, _ in layer) > 1
            best = min(best, (lacking + has_rival + UNUSED_PART * rule.unused(board, state), cell))
    return best


def _flaws(rule: Rule, aim: Aim, board: Board) -> Iterator[int]:
    """Those on which most edits fail come first, so that the rest need not be measured."""
    yield HOPELESS * rule.blemishes(board)
    survey = Survey(board, rule)
    if (survey.solutions, survey.length) != (1, aim.moves) or rule.unused(board, survey.route[-1]):
        yield HOPELESS
        return
    yield 4 * max(aim.false_leads - survey.false_leads, 0)
    yield 4 * max((aim.false_leads + 1) // 2 - survey.traps, 0)
    yield 2 * max(survey.false_leads - survey.false_leads_backwards, 0)
    yield max(survey.explored - survey.explored_backwards, 0)
    yield 4 * max(survey.without_rule[board.finish] - _longest_shortcut(aim), 0)
    yield len(board.cells) - len(survey.without_rule)
