"""The illustrated shapes that a maze can fill."""

from typing import NamedTuple

from mazesheets.scenes import seasons
from mazesheets.words import N_

# A code holds a scene's position here, so new ones go at the end.
SCENES = {
    "pumpkin": seasons.PUMPKIN,
}


class Group(NamedTuple):
    label: str
    members: tuple[str, ...]


# Links depend on each list, so a group with more members needs a new name.
GROUPS = {
    "mixed": Group(N_("A surprise"), ("pumpkin",)),
    "animals": Group(N_("Animals"), ("pumpkin",)),
    "vehicles": Group(N_("Vehicles"), ("pumpkin",)),
    "food": Group(N_("Food"), ("pumpkin",)),
    "school": Group(N_("School"), ("pumpkin",)),
    "seasons": Group(N_("Seasons and festivals"), ("pumpkin",)),
}
