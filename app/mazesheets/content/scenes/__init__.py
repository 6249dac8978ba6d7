"""The illustrated shapes that a maze can fill."""

from typing import NamedTuple

from mazesheets.content.scenes import (
    festivals,
    food,
    land_animals,
    school,
    sea_animals,
    seasons,
    vehicles,
    weather,
)
from mazesheets.words import N_

# A code holds a scene's position here, so new ones go at the end.
SCENES = {
    "cat": land_animals.CAT,
    "elephant": land_animals.ELEPHANT,
    "dinosaur": land_animals.DINOSAUR,
    "owl": land_animals.OWL,
    "snail": land_animals.SNAIL,
    "butterfly": land_animals.BUTTERFLY,
    "fish": sea_animals.FISH,
    "turtle": sea_animals.TURTLE,
    "whale": sea_animals.WHALE,
    "car": vehicles.CAR,
    "rocket": vehicles.ROCKET,
    "sailboat": vehicles.SAILBOAT,
    "bus": vehicles.BUS,
    "train": vehicles.TRAIN,
    "apple": food.APPLE,
    "ice-cream": food.ICE_CREAM,
    "cupcake": food.CUPCAKE,
    "strawberry": food.STRAWBERRY,
    "pencil": school.PENCIL,
    "backpack": school.BACKPACK,
    "schoolhouse": school.SCHOOLHOUSE,
    "pumpkin": seasons.PUMPKIN,
    "snowman": weather.SNOWMAN,
    "umbrella": weather.UMBRELLA,
    "flower": weather.FLOWER,
    "sun": weather.SUN,
    "christmas-tree": festivals.CHRISTMAS_TREE,
    "easter-egg": festivals.EASTER_EGG,
    "lantern": festivals.LANTERN,
    "diya": festivals.DIYA,
    "dreidel": festivals.DREIDEL,
    "crescent": festivals.CRESCENT,
}


class Group(NamedTuple):
    label: str
    members: tuple[str, ...]


# Links depend on each list, so a group with more members needs a new name.
_ANIMALS = ("cat", "elephant", "dinosaur", "owl", "snail", "butterfly", "fish", "turtle", "whale")
_VEHICLES = ("car", "rocket", "sailboat", "bus", "train")
_FOOD = ("apple", "ice-cream", "cupcake", "strawberry")
_SCHOOL = ("pencil", "backpack", "schoolhouse")
_SEASONS = ("pumpkin", "snowman", "umbrella", "flower", "sun")
_FESTIVALS = ("christmas-tree", "easter-egg", "lantern", "diya", "dreidel", "crescent")

GROUPS = {
    # Without the festivals, which would be out of season for most of the year.
    "mixed": Group(N_("A surprise"), _ANIMALS + _VEHICLES + _FOOD + _SCHOOL + _SEASONS),
    "animals": Group(N_("Animals"), _ANIMALS),
    "vehicles": Group(N_("Vehicles"), _VEHICLES),
    "food": Group(N_("Food"), _FOOD),
    "school": Group(N_("School"), _SCHOOL),
    "seasons": Group(N_("Seasons and festivals"), _SEASONS + _FESTIVALS),
}
