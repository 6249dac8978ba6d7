"""The weather of the four seasons."""

from mazesheets.draw.art import (
    black,
    both_sides,
    flipped,
    lines,
    oval,
    pale,
    shifted,
    symmetric,
    white,
)
from mazesheets.draw.pictures.own.outdoors import (
    BEE,
    BEEHIVE,
    CARROT,
    CRAB,
    DUCKLING,
    RABBIT,
    RAIN_BOOTS,
    SANDCASTLE,
)
from mazesheets.draw.pictures.own.picnic import CHEEKS, EYES, SMILE
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

_SNOWFLAKE = "M0,-40 L0,40 M-12,-36 L0,-24 L12,-36 M-12,36 L0,24 L12,36 " + both_sides(
    "M-35,-20 L35,20 M25,-28 L21,-12 L37,-8 M25,28 L21,12 L37,8"
)
_RAINDROP = symmetric("M0,-38 C12,-14 48,32 0,34")
_CLOUD = (
    "M-80,44 C-134,44 -130,-24 -78,-20 C-74,-80 10,-88 26,-36 C56,-58 94,-34 86,-6 "
    "C130,-4 126,44 86,44 Z"
)
_LEAF = "M-44,44 C-66,-30 0,-66 60,-60 C66,0 30,66 -44,44 Z M-66,66 L30,-30 M-14,14 L-16,-22"
_GRASS = "M-40,0 L-56,-52 L-18,-22 L0,-76 L18,-22 L56,-52 L40,0 Z"

SNOWMAN = Scene(
    N_("Snowman"),
    N_("The jolly snowman"),
    N_("Help the rabbit find the carrot."),
    outline=symmetric(
        "M0,-190 Q90,-190 160,-226 C250,-180 290,-70 256,30 C420,140 410,400 240,490 Q160,530 0,530"
    ),
    details=(
        pale(  # twigs for arms
            both_sides(
                "M230,-110 L370,-200 L376,-276 L398,-274 L394,-216 L456,-254 L468,-234 "
                "L412,-198 L468,-180 L460,-158 L384,-180 L240,-84 Z"
            )
        ),
        white(oval(0, -366, 160, 146)),
        pale("M-170,-200 Q-186,-250 -146,-280 Q0,-216 146,-280 Q186,-250 170,-200 L0,-150 Z"),
        pale("M-100,-480 L-114,-630 Q0,-654 114,-630 L100,-480 Z"),
        white("M-102,-500 L-105,-540 Q0,-556 105,-540 L102,-500 Z"),
        pale(symmetric("M0,-506 Q100,-506 176,-488 C200,-480 196,-452 170,-456 Q90,-472 0,-472")),
        black(both_sides(oval(54, -408, 13, 17)), oval(0, -286, 7)),
        black(both_sides(oval(34, -292, 7)), both_sides(oval(64, -310, 7))),
        white("M0,-384 L124,-350 L0,-338 C-26,-342 -26,-380 0,-384 Z"),
        lines(shifted(_SNOWFLAKE, -330, -520, 130), shifted(_SNOWFLAKE, 330, -540, 130)),
        lines(shifted(_SNOWFLAKE, 450, -380), shifted(_SNOWFLAKE, 460, 10, 120)),
        lines(shifted(_SNOWFLAKE, -480, 400, 120)),
        white("M-440,550 Q-380,450 -200,470 L200,470 Q300,480 350,550 Z"),
    ),
    start=Character(RABBIT, -500, 50, 250),
    finish=Character(CARROT, 530, 380, 220),
)
UMBRELLA = Scene(
    N_("Umbrella"),
    N_("A rainy day"),
    N_("Help the duckling find the rain boots."),
    outline=symmetric(
        "M0,-400 C290,-400 490,-200 500,130 Q400,50 300,140 Q200,60 100,146 Q50,100 0,100"
    ),
    details=(
        pale("M-18,-390 L-12,-460 Q0,-480 12,-460 L18,-390 Z"),
        white("M-13,80 L13,80 L13,370 L-13,370 Z"),
        pale(
            "M-24,360 L24,360 L24,450 C24,590 -180,590 -180,450 C-180,420 -132,420 -132,450 "
            "C-132,526 -24,526 -24,450 Z"
        ),
        white(shifted(_CLOUD, 340, -520, 130)),
        pale(
            *(
                shifted(_RAINDROP, x, y)
                for x, y in (
                    (-140, -520),
                    (110, -490),
                    (350, -380),
                    (460, -350),
                    (500, -220),
                    (-490, -200),
                    (-490, 250),
                    (-400, 370),
                )
            )
        ),
        white(shifted(_LEAF, -220, 280), shifted(flipped(_LEAF), 170, 490)),
        white(oval(-370, 510, 130, 36)),  # a puddle
        lines(oval(-370, 508, 60, 14)),
    ),
    start=Character(DUCKLING, -440, -450, 240),
    finish=Character(RAIN_BOOTS, 400, 310, 250),
)
FLOWER = Scene(
    N_("Flower"),
    N_("The spring flower"),
    N_("Help the bee fly home to the hive."),
    outline=symmetric(
        "M0,-470 C130,-470 215,-370 176,-243 C285,-319 407,-269 447,-145 "
        "C487,-22 418,90 285,93 C391,173 381,304 276,380 C171,457 44,426 0,300"
    )
    + f" {oval(0, 0, 116)}",
    details=(
        white("M-18,280 L18,280 L18,720 L-18,720 Z"),
        pale(both_sides("M18,690 C40,560 160,510 280,530 C250,650 140,710 18,690 Z")),
        lines(both_sides("M18,690 Q120,606 220,568")),
        pale(oval(0, 0, 130)),
        black(shifted(EYES, 0, -6, 210)),
        white(shifted(CHEEKS, 0, 2, 220)),
        lines(shifted(SMILE, 0, 4, 260)),
        white(shifted(_GRASS, -400, 720), shifted(_GRASS, 400, 720)),
        lines("M-540,720 L620,720"),
        white(shifted(_CLOUD, 420, -460, 130)),
    ),
    start=Character(BEE, -450, -450, 250),
    finish=Character(BEEHIVE, 530, 420, 230),
)
_SUNGLASSES = symmetric("M0,-140 L190,-140 C210,-140 210,-120 206,-100 C196,0 50,0 26,-92 L0,-96")
_GRIN = "M-104,80 L104,80 C100,220 -100,220 -104,80 Z"
SUN = Scene(
    N_("Sun"),
    N_("A sunny day"),
    N_("Help the crab find the sandcastle."),
    outline=f"{oval(0, 0, 380)} {_SUNGLASSES} {_GRIN}",
    details=(
        white(
            "M-71,-363 L0,-500 L71,-363 Z M74,-363 L180,-434 L204,-309 Z "
            "M207,-307 L354,-354 L307,-207 Z M309,-204 L434,-180 L363,-74 Z "
            "M363,-71 L500,0 L363,71 Z M363,74 L434,180 L309,204 Z "
            "M204,309 L180,434 L74,363 Z M71,363 L0,500 L-71,363 Z "
            "M-74,363 L-180,434 L-204,309 Z M-207,307 L-354,354 L-307,207 Z "
            "M-309,204 L-434,180 L-363,74 Z M-363,71 L-500,0 L-363,-71 Z "
            "M-363,-74 L-434,-180 L-309,-204 Z M-204,-309 L-180,-434 L-74,-363 Z"
        ),
        pale(_SUNGLASSES),
        lines(both_sides("M80,-70 L116,-112 M112,-62 L146,-102")),
        pale(oval(0, 180, 60, 44)),
        lines("M-104,110 L104,110"),  # its teeth  # its tongue
        white(shifted(_CLOUD, 400, -480), shifted(_CLOUD, -400, 500)),
    ),
    start=Character(CRAB, -410, -430, 230),
    finish=Character(SANDCASTLE, 420, 410, 230),
)
