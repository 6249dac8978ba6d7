"""What an exercise prints, so that each blank frame can be worked out from the sheet alone."""

from collections.abc import Mapping
from typing import NamedTuple

from mazesheets.words import N_


class Rule(NamedTuple):
    words: str
    # What chance decided, by case, with the names of lessons/scripts.py. It never tells the result.
    chosen: Mapping[str, str]


_CELL = "{cell}"
_WALL = N_("the wall between {other} and {cell}")
BY_NUMBER = N_("Here, reading order is the order of the cells’ names.")

RULES = {
    "backtracker": Rule(
        N_(
            "If the top cell of the stack has an unvisited neighbour, open the wall to the chosen "
            "one and push it. If it has none, pop the top cell."
        ),
        {"advance": _CELL},
    ),
    "hunt-and-kill": Rule(
        N_(
            "Walk to the chosen cell, opening the wall. In a hunt, begin a new walk at the first "
            "unvisited cell in reading order that is beside the maze, and join it as chosen."
        ),
        {"walk": _CELL, "hunt": N_("hunt, and join to {other}")},
    ),
    "kruskal": Rule(
        N_(
            "If the cells beside the chosen wall have different numbers, open it: both sets take "
            "the smaller number. If they have the same, the wall stays, or it would make a loop."
        ),
        dict.fromkeys(("join", "skip", "again"), _WALL),
    ),
    "prim": Rule(
        N_(
            "Take the chosen wall out of the frontier. If the cell behind it is new, open it, and "
            "add that cell’s walls with unvisited cells to the frontier. If not, the wall stays, "
            "or it would make a loop."
        ),
        dict.fromkeys(("add", "add enclosed", "skip", "again"), _WALL),
    ),
    "wilson": Rule(
        N_(
            "Walk to the chosen cell; if it is on the walk already, erase the loop. Once the walk "
            "is in the maze, the next step carves it. With no walk, begin one at the first "
            "unvisited cell in reading order."
        ),
        {"wander": _CELL, "erase": _CELL},
    ),
    "growing-tree": Rule(
        N_(
            "If the picked cell has an unvisited neighbour, open the wall to the chosen one, and "
            "put that on the list as the newest. If it has none, take the picked cell off the list."
        ),
        {"grow": N_("pick {other}, then {cell}"), "retire": N_("pick {other}")},
    ),
    "eller": Rule(
        N_(
            "A wall between cells with the same number stays. Any other opens on heads and stays "
            "on tails, but in the last row it always opens. Going down opens the wall below. "
            "Joined sets take the smaller number."
        ),
        {
            "join": N_("heads for the wall between {other} and {cell}"),
            "keep": N_("tails for the wall between {other} and {cell}"),
            "join last": _WALL,
            "keep joined": _WALL,
            "drop": N_("down from {other}"),
        },
    ),
    "sidewinder": Rule(
        N_(
            "A run is the cells of a row that are joined side by side. Going east opens that wall "
            "and moves on. When a run ends, open the wall above the chosen cell."
        ),
        {"extend": N_("east from {other}"), "close": N_("end at {last}, north from {cell}")},
    ),
    "binary-tree": Rule(
        N_(
            "Go to the next cell in reading order, and open its wall to the north (up) or the "
            "east (right), as chosen. If only one leads to a cell, open that. If neither does, "
            "open none."
        ),
        {"open north": N_("north"), "open east": N_("east")},
    ),
    "aldous-broder": Rule(
        N_("Step to the chosen cell. Open the wall on the way only if that cell is unvisited."),
        {"enter": _CELL, "wander": _CELL},
    ),
    "division": Rule(
        N_(
            "Draw a straight wall right across the chosen room, passing between the two cells of "
            "the gap. Leave it open between those two."
        ),
        dict.fromkeys(
            ("split", "split corridor"),
            N_("the room from {first} to {last}, with a gap between {other} and {cell}"),
        ),
    ),
    "depth-first": Rule(
        N_(
            "If the top cell of the stack is the finish, stop. If not, push the first new cell in "
            "reading order that it has a passage to. If there is none, pop the top cell."
        ),
        {},
    ),
    "breadth-first": Rule(
        N_(
            "Take the cell at the front of the queue. Add the new cells that it has a passage to "
            "at the back, in reading order, each with an arrow back to that cell. Once the finish "
            "is in the queue, the next step follows the arrows back, and numbers that route from "
            "the start."
        ),
        {},
    ),
}
