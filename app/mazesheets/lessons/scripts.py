"""How each algorithm's steps are shown and told."""

from collections.abc import Mapping
from typing import NamedTuple

from mazesheets.lessons import showing as show
from mazesheets.words import N_


class Lesson(NamedTuple):
    structure: str  # what the algorithm remembers
    layers: tuple[show.Layer, ...]
    legend: Mapping[str, str]  # by key of lessons/still.py
    # By action. {cell} is the current cell, {other} the other one, {held} how many are held.
    sentences: Mapping[str, str]
    setbacks: tuple[str, ...] = ()  # actions such as backtracking, which do not advance
    choices: tuple[str, ...] = ()  # the actions whose outcome a pupil must be told


_CURRENT = {"current": N_("Current cell")}
_UNVISITED = {"unvisited": N_("Unvisited")}
_IN_MAZE = {"done": N_("In the maze")} | _UNVISITED
_STACK = _CURRENT | {"active": N_("On the stack"), "taken": N_("Just popped")}
_FINISHED = {"done": N_("Finished")} | _UNVISITED
_WALLED = N_("Every wall is standing.")
_START = N_("Start at {cell}.")

LESSONS = {
    "backtracker": Lesson(
        N_("A stack"),
        (show.carving, show.held, show.current, show.pile),
        _STACK | _FINISHED,
        {
            "start": N_("Start at {cell}, and push it on the stack."),
            "advance": N_("Advance from {other} to {cell}, number {held} on the stack."),
            "backtrack": N_("No way on from {other}: pop it, and backtrack to {cell}."),
            "backtrack to nothing": N_("Pop {other}. The stack is empty."),
        },
        setbacks=("backtrack",),
        choices=("advance",),
    ),
    "hunt-and-kill": Lesson(
        N_("Only which cells are visited"),
        (show.carving, show.held, show.scanned_row, show.current, show.trail),
        _CURRENT | {"active": N_("This walk"), "scanned": N_("Row being scanned")} | _IN_MAZE,
        {
            "start": _START,
            "walk": N_("Walk from {other} to {cell}."),
            "hunt": N_("Hunt row by row: {cell} is the first beside the maze. Join it to {other}."),
        },
        setbacks=("hunt",),
        choices=("walk", "hunt"),
    ),
    "kruskal": Lesson(
        N_("Disjoint sets"),
        (show.carving, show.sets, show.wall_in_question),
        {
            "current": N_("Beside this wall"),
            "marked": N_("Wall that stays"),
            "done": N_("Joined: one number, one set"),
            "unvisited": N_("Alone in its set"),
        },
        {
            "start": N_("Every cell is a set of its own."),
            "join": N_("{cell} and {other} are in different sets: open the wall and merge them."),
            "skip": N_("{cell} and {other} are in one set already: the wall stays."),
        },
        setbacks=("skip",),
        choices=("join", "skip"),
    ),
    "prim": Lesson(
        N_("A frontier of walls"),
        (show.carving, show.frontier, show.current),
        _CURRENT | {"marked": N_("Frontier wall"), "active": N_("Behind the frontier")} | _IN_MAZE,
        {
            "start": N_("Start at {cell}. Its walls are the frontier."),
            "add": N_("Open the wall from {other} to {cell}, whose walls join the frontier."),
            "skip": N_("{cell} is in the maze already: its wall with {other} stays."),
        },
        setbacks=("skip",),
        choices=("add", "skip"),
    ),
    "wilson": Lesson(
        N_("A walk without loops"),
        (show.carving, show.held, show.erased_loop, show.current, show.trail),
        _CURRENT | {"active": N_("This walk"), "erased": N_("Erased loop")} | _IN_MAZE,
        {
            "start": N_("The maze is just the cell {cell}."),
            "begin": N_("Begin a walk at {cell}, the first cell outside the maze."),
            "wander": N_("Wander from {other} to {cell}."),
            "erase": N_("From {other} the walk meets itself at {cell}: erase the loop."),
            "add": N_("The walk has met the maze at {cell}: carve all of it."),
        },
        setbacks=("erase", "add"),
        choices=("wander", "erase"),
    ),
    "growing-tree": Lesson(
        N_("A list of active cells"),
        (show.carving, show.held, show.current, show.pile),
        _CURRENT | {"active": N_("On the list"), "taken": N_("Just retired")} | _FINISHED,
        {
            "start": N_("Start at {cell}, and put it on the list."),
            "grow": N_("Pick {other} from the list, and grow to {cell}."),
            "retire to nothing": N_("Pick {other}. It has no unvisited neighbour, so retire it."),
        },
        setbacks=("retire",),
        choices=("grow", "retire"),
    ),
    "eller": Lesson(
        N_("The sets of one row"),
        (show.carving, show.held, show.sets, show.wall_in_question),
        {
            "current": N_("Beside this wall"),
            "marked": N_("Wall that stays"),
            "active": N_("This row"),
            "done": N_("Joined: one number, one set"),
        },
        {
            "start": N_("Every cell is a set of its own."),
            "join": N_("Join {other} to {cell}, and merge their sets."),
            "keep": N_("The wall between {other} and {cell} stays."),
            "drop": N_("Lead the set of {other} down to {cell}."),
        },
        setbacks=("keep", "drop"),
        choices=("join", "drop"),
    ),
    "sidewinder": Lesson(
        N_("The run in this row"),
        (show.carving, show.held, show.current),
        _CURRENT | {"active": N_("This run")} | _IN_MAZE,
        {
            "start": _WALLED,
            "extend": N_("Carry the run east, from {other} to {cell}."),
            "close": N_("End the run, and open north from {cell}."),
        },
        setbacks=("close",),
        choices=("extend", "close"),
    ),
    "binary-tree": Lesson(
        N_("Nothing"),
        (show.carving, show.current),
        _CURRENT | _IN_MAZE,
        {
            "start": _WALLED,
            "open": N_("North or east from {cell}: open the wall to {other}."),
            "pass": N_("{cell} has no cell to its north or east."),
        },
        setbacks=("pass",),
        choices=("open",),
    ),
    "aldous-broder": Lesson(
        N_("Only which cells are visited"),
        (show.carving, show.current),
        _CURRENT | _IN_MAZE,
        {
            "start": _START,
            "enter": N_("Step from {other} to {cell}. It is new, so open the wall."),
            "wander": N_("Step from {other} to {cell}. It is visited, so open nothing."),
        },
        setbacks=("wander",),
        choices=("enter", "wander"),
    ),
    "division": Lesson(
        N_("A stack of rooms"),
        (show.dividing, show.held),
        {"active": N_("This room"), "marked": N_("New wall")},
        {
            "start": N_("The maze is one open room."),
            "split": N_("Split the room with a wall. Its gap is between {other} and {cell}."),
        },
        choices=("split",),
    ),
}

SOLVERS = {
    "depth-first": Lesson(
        N_("A stack"),
        (show.searching, show.held, show.current, show.pile),
        _STACK | {"done": N_("Ruled out"), "finish": N_("Finish")},
        {
            **LESSONS["backtracker"].sentences,
            "found": N_("{cell} is the finish. The stack is the solution."),
        },
        setbacks=("backtrack",),
        choices=("advance",),
    ),
    "breadth-first": Lesson(
        N_("A queue"),
        (show.searching, show.held, show.current, show.pile),
        _CURRENT
        | {"active": N_("In the queue"), "taken": N_("Just taken")}
        | {"done": N_("Explored"), "finish": N_("Finish")},
        {
            "start": N_("Start at {cell}, and put it in the queue."),
            "spread": N_("Take {cell} from the queue, and add its new neighbours at the back."),
            "dead-end": N_("Take {cell} from the queue. It has no new neighbour."),
            "found": N_(
                "{cell} is the finish. Tracing back gives the shortest route, numbered here."
            ),
        },
        setbacks=("dead-end",),
    ),
}
