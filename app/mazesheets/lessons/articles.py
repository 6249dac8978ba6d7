"""What each algorithm's page says about it."""

from typing import NamedTuple

from mazesheets.words import N_


class Article(NamedTuple):
    idea: str
    steps: tuple[str, ...]
    structure: str
    why: str  # the result is a spanning tree; or, for a search, the way is found
    feel: str
    related: tuple[str, ...]


_ANY_CELL = N_("Start at a random cell, and mark it as visited.")
_JOINS_ONE_NEW_CELL = N_(
    "Every wall that is opened joins one new cell to the maze. A new cell has no other passage "
    "yet, so no loop can close. The work ends only when no new cell is left, so all are joined."
)

ARTICLES = {
    "backtracker": Article(
        N_("Walk on as far as you can. When you are stuck, go back along your own trail."),
        (
            N_("Push the first cell on the stack, and mark it as visited."),
            N_(
                "If the top cell has unvisited neighbours, choose one at random. Open the wall to "
                "it, mark it and push it."
            ),
            N_("If it has none, pop it off the stack."),
            N_("Repeat until the stack is empty."),
        ),
        N_(
            "A stack is like a pile of plates: you push onto the top, and pop from the top. Here "
            "it holds the trail from the first cell to the current one."
        ),
        _JOINS_ONE_NEW_CELL,
        N_("Long, winding corridors with few forks. The route is long, and so is a wrong turn."),
        ("depth-first", "hunt-and-kill", "growing-tree"),
    ),
    "hunt-and-kill": Article(
        N_("Walk until you are stuck, then hunt for a fresh place to walk from."),
        (
            _ANY_CELL,
            N_(
                "Walk to a random unvisited neighbour, opening the wall, for as long as there is"
                " one."
            ),
            N_("When stuck, scan row by row for the first unvisited cell beside a visited one."),
            N_("Join it to that visited cell and walk on. Stop when the scan finds nothing."),
        ),
        N_("Only a mark on each visited cell. The scan does the job that a stack would do."),
        _JOINS_ONE_NEW_CELL,
        N_("Winding like the backtracker’s, with few dead ends, but the route is shorter."),
        ("backtracker", "aldous-broder"),
    ),
    "kruskal": Article(
        N_("Open walls all over the grid, until many small mazes have merged into one."),
        (
            N_("Put every cell in a set of its own."),
            N_("Take a random wall that has not been looked at."),
            N_("If its two cells are in different sets, open it and merge the sets."),
            N_("Repeat until no wall is left to look at."),
        ),
        N_(
            "Disjoint sets, also called union-find. They answer one question quickly: are these "
            "two cells joined already?"
        ),
        N_(
            "A wall is opened only between cells that had no way to each other, so no loop can "
            "close. Every wall is tried, so no two sets stay apart."
        ),
        N_("Many short dead ends, spread evenly. Most wrong turns are soon seen."),
        ("prim", "eller"),
    ),
    "prim": Article(
        N_("Grow the maze outward from one cell, as frost grows on a window."),
        (
            N_("Start at a random cell. Its walls are the frontier."),
            N_("Take a random wall out of the frontier."),
            N_(
                "If the cell behind it is new, open the wall, and add that cell’s walls to the "
                "frontier."
            ),
            N_("Repeat until the frontier is empty."),
        ),
        N_("The frontier is a list of the walls around the maze so far. Any of them may be next."),
        _JOINS_ONE_NEW_CELL,
        N_(
            "Bushy, with many short dead ends that spread from the first cell. The route is direct."
        ),
        ("kruskal", "growing-tree", "breadth-first"),
    ),
    "wilson": Article(
        N_("Wander until you meet the maze, rubbing out each loop that you make on the way."),
        (
            N_("Put one cell in the maze."),
            N_("From a cell outside the maze, wander at random."),
            N_("Whenever the walk meets itself, erase the loop."),
            N_("When it meets the maze, carve the whole walk. Repeat until no cell is outside."),
        ),
        N_(
            "A list of the cells on the walk, in order. Erasing a loop cuts off the end of the "
            "list."
        ),
        N_(
            "A walk has no loops, and touches the maze only at its last cell, so it adds a branch "
            "and never a second route. Walks are added until every cell is in."
        ),
        N_(
            "No pattern at all: every possible maze is equally likely. It starts slowly, then "
            "speeds up."
        ),
        ("aldous-broder", "kruskal"),
    ),
    "growing-tree": Article(
        N_("Keep a list of cells that can still grow. Which one you pick shapes the maze."),
        (
            N_("Put a random cell on the list."),
            N_("Pick a cell from the list: the newest, the oldest or any."),
            N_("If it has an unvisited neighbour, open the wall to it and put it on the list."),
            N_("If not, take it off the list. Repeat until the list is empty."),
        ),
        N_(
            "One list. Picking the newest makes it a stack, and picking the oldest makes it a "
            "queue."
        ),
        _JOINS_ONE_NEW_CELL,
        N_(
            "The newest cell gives winding corridors, a random one gives short branches, and the "
            "oldest gives long straight lines."
        ),
        ("backtracker", "prim"),
    ),
    "eller": Article(
        N_("Finish one row at a time, remembering only which of its cells are joined."),
        (
            N_("Give each cell of the row that has no set a set of its own."),
            N_("At random, join neighbours in the row that are in different sets."),
            N_("Lead each set down to the next row, by at least one passage."),
            N_("In the last row, join all neighbours that are in different sets."),
        ),
        N_("The sets of one row are all it needs, so a maze could be made endlessly long."),
        N_(
            "Only different sets are joined, so no loop can close. Every set is led down to the "
            "last row, where all are joined."
        ),
        N_("Even, with many short dead ends. The last row often has long corridors."),
        ("kruskal", "sidewinder"),
    ),
    "sidewinder": Article(
        N_("Carve runs to the east, and give each run one way to the north."),
        (
            N_("Make the top row one long corridor."),
            N_("In each other row, go from west to east, adding each cell to the run."),
            N_("Toss a coin: carry the run on to the east, or end it. It always ends at the edge."),
            N_("When a run ends, open north from a random cell in it."),
        ),
        N_("A list of the cells in the current run."),
        N_(
            "Each run has exactly one passage to the row above, so from every cell exactly one "
            "route leads to the top corridor."
        ),
        N_("Easy from the bottom up, since the way to the top never has to turn south."),
        ("binary-tree", "eller"),
    ),
    "binary-tree": Article(
        N_("In every cell, toss a coin: north or east."),
        (
            N_("Visit each cell once, in any order."),
            N_("Open its wall to the north or to the east, at random."),
            N_("At an edge, open the one that is possible. In the top right corner, open none."),
        ),
        N_("None. No cell needs to know what another has chosen."),
        N_(
            "Every cell but the corner opens one passage that leads nearer to that corner. So all "
            "reach it, and there are too few passages for a loop."
        ),
        N_("Slanted and easy, with unbroken corridors along the top and the right side."),
        ("sidewinder",),
    ),
    "aldous-broder": Article(
        N_("Wander at random, and open a wall only when you enter a cell for the first time."),
        (
            _ANY_CELL,
            N_("Step to a random neighbour, visited or not."),
            N_("If it is new, open the wall that you came through, and mark it."),
            N_("Repeat until every cell is visited."),
        ),
        N_("A mark on each visited cell, and a count of them."),
        _JOINS_ONE_NEW_CELL,
        N_(
            "Every possible maze is equally likely. It starts fast, but finding the last cells "
            "is slow."
        ),
        ("wilson", "hunt-and-kill"),
    ),
    "division": Article(
        N_("Build walls instead of opening them: split a room in two, and then split each half."),
        (
            N_("Start with one open room."),
            N_("Split a room across its longer side, by a wall at a random place."),
            N_("Leave one gap in that wall."),
            N_("Do the same in both halves, until every room is one cell."),
        ),
        N_("A stack of the rooms that are still to be split."),
        N_(
            "One gap keeps the two halves joined, by exactly one passage. The same holds inside "
            "each half, right down to single cells."
        ),
        N_(
            "Long straight walls and boxes. Find the gap in the longest wall, and it is half "
            "solved."
        ),
        ("backtracker", "binary-tree"),
    ),
    "depth-first": Article(
        N_("Follow one way to its end before you try another."),
        (
            N_("Push the start on the stack."),
            N_("If a passage leads from the top cell to a new cell, push that cell."),
            N_("If none does, pop the top cell."),
            N_("Stop when the finish is on top. The stack is the solution."),
        ),
        N_("A stack, which always holds the way from the start to the current cell."),
        N_(
            "A cell is popped only when all its ways have been tried, and none is entered twice. "
            "So the search cannot miss the finish, or go round for ever."
        ),
        N_("It can be lucky or very unlucky. With loops, its route may not be the shortest."),
        ("breadth-first", "backtracker"),
    ),
    "breadth-first": Article(
        N_("Spread out from the start like water, nearest cells first."),
        (
            N_("Put the start in the queue."),
            N_("Take the cell at the front of the queue."),
            N_(
                "Add each new cell that it leads to at the back, and note where it was reached "
                "from."
            ),
            N_("When the finish is reached, follow those notes back to the start."),
        ),
        N_("A queue is like a line at a shop: the first to join is the first to leave."),
        N_(
            "All cells one step away are reached before any that are two steps away, and so on. "
            "So the first way found to the finish is a shortest one."
        ),
        N_("It visits many cells, but finds the shortest route even where there are loops."),
        ("depth-first", "prim"),
    ),
}
