"""An interpreter of robot programs that knows only a puzzle's JSON."""

from itertools import product

COMPASS = {"up": -1j, "right": 1, "down": 1j, "left": -1}
TURNS = {"turn-left": -1j, "turn-right": 1j}


class Robot:
    def __init__(self, data):
        self.data = data
        spots = [complex(*cell) for cell in data["cells"]]
        ways = [*data["passages"], *(passage[::-1] for passage in data["passages"])]
        self.ways = {(a, spots[b] - spots[a]): b for a, b in ways}
        self.start = data["start"], COMPASS[data["heading"]]
        self.language = list(COMPASS) if data["level"] <= 2 else ["forward", *TURNS]

    def after(self, state, step):
        cell, facing = state
        if step in TURNS:
            return cell, facing * TURNS[step]
        return self.ways.get((cell, COMPASS.get(step, facing))), facing

    def cells(self, steps):
        """Those that it visits. The last is None if it hits something."""
        state, cells = self.start, [self.start[0]]
        for step in steps:
            state = self.after(state, step)
            cells += [] if step in TURNS else [state[0]]
            if state[0] is None:
                break
        return cells

    def is_right(self, blocks):
        return self.cells(written_out(blocks))[-1] == self.data["finish"]

    def fewest_steps(self):
        states, steps = {self.start}, 0
        while all(cell != self.data["finish"] for cell, _ in states):
            onward = (self.after(state, step) for state in states for step in self.language)
            states, steps = {state for state in onward if state[0] is not None}, steps + 1
        return steps

    def right_programs(self):
        """Every way to fill the printed boxes is tried, until the robot hits something."""
        programs = [[]]
        for block in self.data["printed"]:
            fillings = [
                {"steps": list(steps), "times": times}
                for steps in product(self.language, repeat=len(block["steps"]))
                for times in ([block["times"]] if block["times"] else range(2, 10))
            ]
            longer = ([*program, filling] for program in programs for filling in fillings)
            programs = [each for each in longer if self.cells(written_out(each))[-1] is not None]
        return list(filter(self.is_right, programs))

    def mendings(self):
        """The right programs that differ from the printed one in one step or one number."""
        printed, changed = self.data["printed"], []
        for n, block in enumerate(printed):
            steps = block["steps"]
            others = [block | {"times": times} for times in range(2, 10) if block["times"] > 1]
            for box, step in product(range(len(steps)), self.language):
                others.append(block | {"steps": [*steps[:box], step, *steps[box + 1 :]]})
            changed += ([*printed[:n], other, *printed[n + 1 :]] for other in others)
        return list(filter(self.is_right, changed))


def written_out(blocks):
    return [step for block in blocks for step in block["steps"] * block["times"]]


def boxes_of(blocks):
    return [step for block in blocks for step in block["steps"]]
