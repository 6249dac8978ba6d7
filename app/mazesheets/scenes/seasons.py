"""The year's seasons and festivals."""

from mazesheets.draw.art import lines, symmetric, white
from mazesheets.draw.scene import Character, Scene
from mazesheets.scenes.characters.festive import GHOST, SWEET
from mazesheets.words import N_

PUMPKIN = Scene(
    N_("Pumpkin"),
    N_("The great pumpkin"),
    N_("Help the little ghost find the sweet."),
    outline=symmetric(
        "M0,-270 C50,-320 130,-320 180,-280 C340,-340 480,-200 480,30 "
        "C480,250 350,400 200,350 C150,400 50,410 0,375"
    ),
    details=(
        white("M-55,-270 C-40,-340 -40,-400 -5,-460 L80,-425 C45,-380 45,-330 60,-270 Z"),
        white("M50,-340 C100,-460 230,-480 320,-420 C260,-330 140,-300 50,-340 Z"),
        lines("M50,-340 Q170,-400 270,-412"),
    ),
    start=Character(GHOST, -370, -470, 230),
    finish=Character(SWEET, 380, 510, 220),
)
