"""Which multiples a maze follows."""

from typing import Annotated

from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_


class MultiplesRule(Group):
    of: Annotated[
        int,
        Option(N_("Multiples of"), Whole(1, 100), "main", "The table to follow.", example="7"),
    ] = 3
    order: Annotated[
        str,
        Option(
            N_("Order"),
            Choice({"any": N_("In any order"), "counting": N_("Counting up")}, widget="segments"),
            "main",
            "The route holds the table up to 12 times in any order, or counts up. With `of=1` the "
            "default is `counting`.",
        ),
    ] = "any"
