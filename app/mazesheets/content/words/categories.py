"""Categories, as groups of pictured.txt. A group on neither side would start an argument."""

from collections.abc import Set
from typing import NamedTuple

from mazesheets.words import N_

_ANIMALS = {"flying-animals", "land-animals", "sea-animals", "other-animals"}
_FOOD = {"fruit", "food-with-seeds", "other-food"}
_VEHICLES = {"vehicles", "aircraft"}
_MADE = {"things", "clothes", *_VEHICLES}


class Category(NamedTuple):
    label: str
    instructions: str
    example: str  # a picture
    right: Set[str]
    wrong: Set[str]


# A code holds a category's position here, so new ones go at the end.
CATEGORIES = {
    "animals": Category(
        N_("Animals"),
        N_("Colour the path of animals."),
        "cat",
        _ANIMALS,
        {"plants", *_FOOD, *_MADE},
    ),
    "food": Category(N_("Food"), N_("Colour the path of things to eat."), "bread", _FOOD, _MADE),
    "things-that-fly": Category(
        N_("Things that fly"),
        N_("Colour the path of things that fly."),
        "bird",
        {"flying-animals", "aircraft"},
        {"land-animals", "sea-animals", "vehicles"},
    ),
    "living-things": Category(
        N_("Living things"),
        N_("Colour the path of living things."),
        "tree",
        {"plants", *_ANIMALS},
        _MADE,
    ),
    "fruit": Category(
        N_("Fruit"), N_("Colour the path of fruit."), "apple", {"fruit"}, {"other-food"}
    ),
    "clothes": Category(
        N_("Clothes"), N_("Colour the path of things to wear."), "dress", {"clothes"}, {"things"}
    ),
    "vehicles": Category(
        N_("Vehicles"), N_("Colour the path of vehicles."), "car", _VEHICLES, {"things"}
    ),
    "sea-animals": Category(
        N_("Sea animals"),
        N_("Colour the path of animals that live in the sea."),
        "fish",
        {"sea-animals"},
        {"land-animals", "flying-animals"},
    ),
}
