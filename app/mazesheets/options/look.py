"""How a maze is drawn. None of this moves a wall."""

from typing import Annotated, Any, Self

from mazesheets.draw.colours import SOLUTION_COLOURS, WALL_COLOURS, grey
from mazesheets.draw.look import WALL_WEIGHTS, Look
from mazesheets.draw.themes import THEMES
from mazesheets.options.colour import Colour
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Choice, Flag, Whole
from mazesheets.words import N_, Refusal

# As greys from 0 to 255, since sheets are copied in black and white.
WALL = Colour(WALL_COLOURS, palest=135)
SOLUTION = Colour(SOLUTION_COLOURS, palest=225)
LEAST_CONTRAST = 45
PIXELS = Whole(100, 4000)
COLOUR_HINT = N_("A name such as blue, green, red or purple, or a code such as #1a4fa0.")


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
    style: Annotated[
        str,
        Option(
            N_("Style"),
            Choice({"walls": N_("Thin walls"), "corridors": N_("Rounded corridors")}),
            "look",
            "How passages are drawn. With `weave` the default is `corridors`.",
        ),
    ] = "walls"
    wall_colour: Annotated[
        str,
        Option(N_("Wall colour"), WALL, "look", f"The walls' colour. {WALL.doc}", hint=COLOUR_HINT),
    ] = "black"
    solution_colour: Annotated[
        str,
        Option(N_("Solution colour"), SOLUTION, "look", f"The route's colour. {SOLUTION.doc}"),
    ] = "orange"
    distances: Annotated[
        bool,
        Option(
            N_("Shade the answer by distance from the start"),
            Flag(),
            "look",
            "Wherever the solution is drawn, cells darken with their distance from the start.",
        ),
    ] = False
    pixels: Annotated[
        int | None,
        Option(
            N_("PNG size, in pixels"),
            PIXELS,
            "look",
            "The PNG's longer side. By default 2000, or more if the corridors need it.",
            blank=N_("Automatic"),
        ),
    ] = None
    large_print: Annotated[
        bool, Option(N_("Large print"), Flag(), "look", "Larger text.", follows=("level",))
    ] = False

    @property
    def look(self) -> Look:
        colours = WALL.code(self.wall_colour), SOLUTION.code(self.solution_colour)
        weight = WALL_WEIGHTS[self.walls]
        return Look(THEMES.get(self.theme), weight, self.style, *colours, self.distances)

    def implied(self) -> dict[str, Any]:
        woven = getattr(self, "weave", 0)
        return super().implied() | ({"style": "corridors"} if woven else {})

    def settled(self) -> Self:
        look = self.look
        if abs(grey(look.wall_colour) - grey(look.solution_colour)) < LEAST_CONTRAST:
            message = N_(
                "On a black and white copy the solution would look like a wall. "
                "Make it paler, or the walls darker."
            )
            raise Refusal("solution_colour", message)
        return super().settled()
