"""The year's seasons and festivals."""

from mazesheets.draw.art import both_sides, lines, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.festive import GHOST, STAR, SWEET
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

PUMPKIN = Scene(
    N_("Pumpkin"),
    N_("The great pumpkin"),
    N_("Help the little ghost find the sweet."),
    outline=" ".join(
        (
            symmetric(
                "M0,-290 C50,-340 130,-340 180,-305 C350,-360 490,-210 490,30 "
                "C490,270 360,420 200,375 C150,420 50,430 0,400"
            ),
            both_sides("M160,-150 L235,-25 L85,-25 Z"),
            symmetric("M0,140 Q130,140 230,90 C190,220 90,250 0,250"),
        )
    ),
    details=(
        pale("M-260,-170 L260,-170 L260,270 L-260,270 Z"),  # candlelight, seen through the face
        white(both_sides("M35,120 L95,120 L92,175 L38,180 Z")),
        lines("M-30,-350 C-90,-420 -190,-400 -170,-455 C-155,-490 -110,-460 -135,-435"),
        white("M-55,-280 C-40,-360 -40,-420 -5,-490 L80,-455 C45,-400 45,-350 60,-280 Z"),
        white(
            "M50,-370 C80,-470 150,-490 190,-480 L200,-515 Q290,-500 350,-440 "
            "Q300,-380 230,-365 L220,-390 Q140,-340 50,-370 Z"
        ),
        lines("M50,-370 Q170,-440 300,-440"),
        white(shifted(STAR, 450, -540, 45), shifted(STAR, -200, -570, 30)),
        white(shifted(STAR, -400, 500, 55), shifted(STAR, -230, 560, 35)),
    ),
    start=Character(GHOST, -400, -500, 230),
    finish=Character(SWEET, 400, 530, 240),
)
