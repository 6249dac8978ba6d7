"""A logic maze for the player: its states as places, and the moves that its rule refuses."""

from collections.abc import Sequence

from mazesheets.puzzles.course import Bar, Course, Move
from mazesheets.puzzles.logic.ink import arc, xy
from mazesheets.puzzles.logic.rule import State
from mazesheets.puzzles.logic.search import Survey, layers
from mazesheets.words import Translate


def course_of(survey: Survey, _: Translate) -> Course:
    board, rule, last = survey.board, survey.rule, survey.route[-1]
    reached = (state for layer in layers([survey.first], survey.moves) for state in layer)
    # Sorted, since the order of the search would tell how far each is from the start.
    states = sorted(state for state in reached if not survey.is_finish(state))
    places = {state: place for place, state in enumerate(states)}
    finish, labels = len(states), rule.labels(board, _)

    def move(tail: State, head: State) -> Move:
        bends = arc(board, tail[0], head[0])[2:-1:2] if rule.hops else []
        return Move(places[tail], places.get(head, finish), list(map(xy, bends)))

    def bars(state: State) -> Sequence[Bar]:
        cell, allowed = state[0], {to for to, _memory in survey.moves(state)}
        reason = _(rule.reason).format(number=board.numbers.get(cell))
        if rule.hops:
            return [Bar(reason)]
        return [Bar(reason, board.at(to)) for to in sorted(board.ways[cell].keys() - allowed)]

    return Course(
        places=board.along(cell for cell, _memory in [*states, last]),
        moves=[move(state, to) for state in states for to in sorted(survey.moves(state))],
        legs=[(places[survey.first], finish)],
        room=1,
        line=0.1 if rule.hops else 0.2,
        is_one_way=True,
        is_hopped=rule.hops,
        labels={place: labels[cell] for (cell, _memory), place in places.items() if cell in labels},
        bars={place: found for state, place in places.items() if (found := bars(state))},
        route=[places.get(state, finish) for state in survey.route],
        setback=_("You got there, but there is a shorter way."),
    )
