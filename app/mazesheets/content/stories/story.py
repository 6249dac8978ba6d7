"""What a story is made of. Every picture is a name in `draw.pictures`."""

from enum import Enum, auto
from typing import NamedTuple


class Way(Enum):
    """What a character travels on."""

    PATH = auto()
    ROAD = auto()
    RAILS = auto()
    WATER = auto()


_FACING_RIGHT = {"caterpillar", "hedgehog", "plane", "rocket", "snail"}
_TRAVELLERS = {
    Way.ROAD: {
        "ambulance", "bicycle", "bus", "car", "fire-engine", "racing-car", "taxi", "tractor",
        "truck", "van",
    },
    Way.RAILS: {"train"},
    Way.WATER: {
        "dolphin", "duck", "mermaid", "octopus", "sailboat", "seal", "speedboat", "striped-fish",
        "swan", "turtle", "whale",
    },
}  # fmt: skip


class Story(NamedTuple):
    character: str
    goal: str
    surroundings: tuple[str, ...]
    thing: str  # to collect on the way
    dead_ends: tuple[str, ...]  # each shows why a wrong turn goes no further
    title: str
    sentence: str

    @property
    def scenery(self) -> list[str]:
        """The surroundings that cannot be mistaken for a part of the puzzle."""
        taken = {self.character, self.goal, self.thing, *self.dead_ends}
        return [name for name in self.surroundings if name not in taken]

    @property
    def faces_left(self) -> bool:
        """Whether the character does, as the library draws it."""
        return self.character not in _FACING_RIGHT

    @property
    def way(self) -> Way:
        return next((way for way, who in _TRAVELLERS.items() if self.character in who), Way.PATH)
