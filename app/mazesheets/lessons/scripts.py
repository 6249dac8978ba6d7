"""How each algorithm's steps are shown and told."""

from collections.abc import Mapping
from typing import NamedTuple

from mazesheets.lessons import cases
from mazesheets.lessons import showing as show
from mazesheets.words import N_


class Lesson(NamedTuple):
    structure: str  # what the algorithm remembers
    layers: tuple[show.Layer, ...]
    legend: Mapping[str, str]  # by key of lessons/still.py
    # By case. {cell} is the current cell and {other} the other one; {held} are held, from
    # {first} to {last}.
    sentences: Mapping[str, str]
    setbacks: tuple[str, ...] = ()  # actions such as backtracking, which do not advance
    case: cases.Case = cases.plain
    ends: tuple[str, str] = (N_("bottom"), N_("top"))  # of its pile, if it shows one


_CURRENT = {"current": N_("Current cell")}
_UNVISITED = {"unvisited": N_("Unvisited")}
_IN_MAZE = {"done": N_("In the maze")} | _UNVISITED
_STACK = _CURRENT | {"active": N_("On the stack"), "taken": N_("Just popped")}
_FINISHED = {"done": N_("Finished")} | _UNVISITED
_WALLED = N_("Every wall is standing.")
_START = N_("Start at {cell}.")
_AGAIN = N_("The wall between {other} and {cell} comes up again. Nothing changes.")
_ONE_SET = N_("{cell} and {other} are in one set already: the wall stays, or it would make a loop.")

LESSONS = {
    "backtracker": Lesson(
        N_("A stack"),
        (show.carving, show.held, show.current, show.pile),
        _STACK | _FINISHED,
        {
            "start": N_("Start at {cell}, and push it on the stack."),
            "advance": N_("Advance from {other} to {cell}, number {held} on the stack."),
            "backtrack": N_("No way on from {other}: pop it, and backtrack to {cell}."),
            "empty": N_("Pop {other}. The stack is empty."),
        },
        setbacks=("backtrack",),
        case=cases.stack,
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
            "skip": _ONE_SET,
            "again": _AGAIN,
        },
        case=cases.walls,
        setbacks=("skip",),
    ),
    "prim": Lesson(
        N_("A frontier of walls"),
        (show.carving, show.frontier, show.current),
        _CURRENT | {"marked": N_("Frontier wall"), "active": N_("Behind the frontier")} | _IN_MAZE,
        {
            "start": N_("Start at {cell}. Its walls are the frontier."),
            "add": N_("Open the wall from {other} to {cell}, whose walls join the frontier."),
            "add enclosed": N_(
                "Open the wall from {other} to {cell}. It has no unvisited neighbour, so no wall "
                "is added."
            ),
            "skip": N_(
                "{cell} is in the maze already: its wall with {other} stays, or it would make a "
                "loop."
            ),
            "again": _AGAIN,
        },
        case=cases.prim,
        setbacks=("skip",),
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
    ),
    "growing-tree": Lesson(
        N_("A list of active cells"),
        (show.carving, show.held, show.current, show.pile),
        _CURRENT | {"active": N_("On the list"), "taken": N_("Just retired")} | _FINISHED,
        {
            "start": N_("Start at {cell}, and put it on the list."),
            "grow": N_("Pick {other} from the list, and grow to {cell}."),
            "retire": N_("Pick {other}. It has no unvisited neighbour, so retire it."),
        },
        setbacks=("retire",),
        ends=(N_("oldest"), N_("newest")),
    ),
    "eller": Lesson(
        N_("The sets of one row"),
        (show.carving, show.held, show.sets, show.wall_in_question),
        {
            "current": N_("Beside this wall"),
            "marked": N_("Wall that stays"),
            "active": N_("This row"),
            "done": N_("Joined: one number, one set"),
            "unvisited": N_("Alone in its set"),
        },
        {
            "start": N_("Every cell is a set of its own."),
            "join": N_("Heads: join {other} to {cell}, and merge their sets."),
            "join last": N_(
                "The last row joins all its sets: open the wall from {other} to {cell}."
            ),
            "keep": N_("Tails: the wall between {other} and {cell} stays."),
            "keep joined": _ONE_SET,
            "drop": N_("Lead the set of {other} down to {cell}."),
        },
        setbacks=("keep", "drop"),
        case=cases.eller,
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
    ),
    "binary-tree": Lesson(
        N_("Nothing"),
        (show.carving, show.current),
        _CURRENT | _IN_MAZE,
        {
            "start": _WALLED,
            "open north": N_("At {cell} the coin says north: open the wall to {other}."),
            "open east": N_("At {cell} the coin says east: open the wall to {other}."),
            "open only": N_(
                "{cell} is at the edge, so there is no choice: open the wall to {other}."
            ),
            "pass": N_("{cell} has no cell to its north or east."),
        },
        setbacks=("pass",),
        case=cases.binary_tree,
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
    ),
    "division": Lesson(
        N_("A stack of rooms"),
        (show.dividing, show.held),
        {"active": N_("This room"), "marked": N_("New wall")},
        {
            "start": N_("The maze is one open room."),
            "split": N_("Split the room with a wall. Its gap is between {other} and {cell}."),
            "split corridor": N_(
                "The room is one cell wide, so the split between {other} and {cell} is all gap."
            ),
        },
        case=cases.division,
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
    ),
    "breadth-first": Lesson(
        N_("A queue"),
        (show.spreading,),
        _CURRENT
        | {"active": N_("In the queue"), "taken": N_("Just taken")}
        | {"done": N_("Explored"), "arrow": N_("The way back")}
        | {"finish": N_("Finish"), "route": N_("Shortest route")},
        {
            "start": N_("Start at {cell}, and put it in the queue."),
            "spread": N_("Take {cell} from the queue, and add its new neighbours at the back."),
            "dead-end": N_("Take {cell} from the queue. It has no new neighbour."),
            "found": N_(
                "{cell} is the finish. Tracing back gives the shortest route, numbered here."
            ),
        },
        setbacks=("dead-end",),
        ends=(N_("front"), N_("back")),
    ),
}
