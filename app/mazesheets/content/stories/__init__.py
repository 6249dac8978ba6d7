"""Who goes where, and among what. Each story is clear from its pictures alone."""

from typing import NamedTuple

from mazesheets.content.stories.animals import ANIMALS
from mazesheets.content.stories.festivals import FESTIVALS
from mazesheets.content.stories.jobs import JOBS
from mazesheets.content.stories.seasons import AUTUMN, SPRING, SUMMER, WINTER
from mazesheets.content.stories.vehicles import VEHICLES
from mazesheets.words import N_

# A code holds a story's position here, so new ones go in a table at the end.
STORIES = ANIMALS | VEHICLES | JOBS | SPRING | SUMMER | AUTUMN | WINTER | FESTIVALS


class Group(NamedTuple):
    label: str
    members: tuple[str, ...]


# Links depend on each list, so a group with more members needs a new name.
GROUPS = {
    # Without the seasons and festivals, which would be out of place for most of the year.
    "mixed": Group(N_("A surprise"), (*ANIMALS, *VEHICLES, *JOBS)),
    "animals": Group(N_("Animals"), (*ANIMALS,)),
    "vehicles": Group(N_("Vehicles"), (*VEHICLES,)),
    "jobs": Group(N_("Jobs"), (*JOBS,)),
    "spring": Group(N_("Spring"), (*SPRING,)),
    "summer": Group(N_("Summer"), (*SUMMER,)),
    "autumn": Group(N_("Autumn"), (*AUTUMN,)),
    "winter": Group(N_("Winter"), (*WINTER,)),
    "festivals": Group(N_("Festivals"), (*FESTIVALS,)),
}
