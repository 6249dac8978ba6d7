"""How a maze is drawn. None of this moves a wall."""

from typing import Annotated

from app.draw.look import WALL_WEIGHTS, Look
from app.draw.themes import THEMES
from app.options.group import Group, Option
from app.options.values import Choice, Flag
from app.words import N_


class LookOptions(Group):
    theme: Annotated[
        str,
        Option(
            N_("Pictures"),
            Choice({"none": N_("Dot and star")} | {key: t.label for key, t in THEMES.items()}),
            "look",
            "Pictures for start and finish, with instructions to match.",
            follows=("level",),
        ),
    ] = "none"
    walls: Annotated[
        str,
        Option(
            N_("Walls"),
            Choice({"thin": N_("Thin"), "medium": N_("Normal"), "thick": N_("Thick")}),
            "look",
            "The walls' thickness.",
            follows=("level",),
        ),
    ] = "medium"
    large_print: Annotated[
        bool, Option(N_("Large print"), Flag(), "look", "Larger text.", follows=("level",))
    ] = False

    @property
    def look(self) -> Look:
        return Look(THEMES.get(self.theme), WALL_WEIGHTS[self.walls])
