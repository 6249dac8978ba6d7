"""A pupil who sees only the cell she is in, its open sides, and what is written there."""

from collections import defaultdict


def ways_of(data):
    ways = defaultdict(list)
    for a, b in data["passages"]:
        ways[a].append(b)
        ways[b].append(a)
    return ways


def walk(data, is_right):
    """Her route. `is_right(label, route)` is her rule, which must leave exactly one way on."""
    ways, labels = ways_of(data), {label["cell"]: label["text"] for label in data["labels"]}
    route = [data["start"]]
    while route[-1] != data["finish"]:
        onward = [cell for cell in ways[route[-1]] if cell not in route]
        offered = [labels.get(cell) for cell in onward]
        assert len(set(offered)) == len(offered)
        [step] = [cell for cell in onward if is_right(labels.get(cell), route)]
        route.append(step)
    return route
