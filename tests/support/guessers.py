"""Pupils who cannot read the labels. Each gives her chance of drawing exactly the right route.

A pupil is a preference among the ways on. She tosses a coin between equals, and never takes a way
from which the finish cannot be reached, as she would see that and rub it out.
"""

from collections import Counter
from math import atan2, tau

from tests.support.pupil import ways_of


def steps_to_finish(ways, finish, drawn):
    steps, queue = {finish: 0}, [finish]
    for cell in queue:
        for other in ways[cell]:
            if other not in steps and other not in drawn:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def chances(data):
    ways, route, centres = ways_of(data), data["solution"], data["cells"]
    labels = {label["cell"]: label["text"] for label in data["labels"]}
    repeats = Counter(labels.values())
    diamonds = [set(passage) for passage in data.get("diamonds", ())]

    def bearing(a, b):
        return atan2(centres[b][1] - centres[a][1], centres[b][0] - centres[a][0])

    def turn(way):
        back = bearing(here, route[place - 1]) if place else -tau / 4 - 0.01
        return round((bearing(here, way) - back) % tau, 2)

    pupils = {
        "chance": lambda way: 0,
        "shortest": lambda way: steps[way],
        "left wall": turn,
        "right wall": lambda way: -turn(way),
        "straight on": lambda way: round(abs(turn(way) - tau / 2), 1),
        "vowels": lambda way: labels.get(way, "-").lower() not in "aeiou",
        "commonest": lambda way: -repeats[labels.get(way)],
        "diamonds": lambda way: {here, way} not in diamonds,
    }
    luck = dict.fromkeys(pupils, 1.0)
    for place, here in enumerate(route[:-1]):
        steps = steps_to_finish(ways, data["finish"], set(route[: place + 1]))
        onward = [way for way in ways[here] if way in steps]
        for name, dislike in pupils.items():
            best = [way for way in onward if dislike(way) == min(map(dislike, onward))]
            luck[name] *= (route[place + 1] in best) / len(best)
    return luck


def rates(sheets):
    each = [chances(data) for data in sheets]
    return {name: sum(luck[name] for luck in each) / len(each) for name in each[0]}
