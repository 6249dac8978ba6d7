"""Which steps of a run are worth a frame."""

from itertools import pairwise

from mazesheets.lessons.run import Run


def telling(run: Run, count: int) -> list[int]:
    """The `count` steps that best show how the algorithm works.

    They are the start, the end, the first advance, the first setback of each kind with the steps
    beside it, and the last cell reached. Any others fill the longest gaps.
    """
    wanted = [0, run.last, 1]
    setbacks = _first_setbacks(run)
    wanted += [number for first in setbacks for number in (first, first - 1)]
    wanted += run.last_carving or run.last, run.last - 1
    for first in setbacks:
        later = range(first, run.last)
        wanted += [n for n in later if run.steps[n].action not in run.lesson.setbacks][:1]
    moments = sorted(list(dict.fromkeys(wanted))[:count])
    while len(moments) < min(count, len(run.steps)):
        before, after = max(pairwise(moments), key=lambda gap: gap[1] - gap[0])
        moments = sorted([*moments, (before + after) // 2])
    return moments


def in_a_row(run: Run, count: int) -> list[int]:
    """Steps that follow one another around the first setback, so each can be worked out."""
    middle = min(_first_setbacks(run), default=0)
    first = max(0, min(middle - count // 2 - 1, len(run.steps) - count))
    return list(range(len(run.steps))[first : first + count])


def _first_setbacks(run: Run) -> list[int]:
    actions = [step.action for step in run.steps]
    return [actions.index(action) for action in run.lesson.setbacks if action in actions]
