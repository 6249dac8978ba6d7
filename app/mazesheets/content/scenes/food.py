"""Things to eat."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.picnic import (
    BASKET,
    CHEEKS,
    EYES,
    HEDGEHOG,
    IGLOO,
    JAM_JAR,
    MOUSE,
    PENGUIN,
    SMILE,
    SNAIL,
    TEAPOT,
)
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

_SPARKLE = symmetric("M0,-44 Q6,-6 36,0 Q6,6 0,44")
_HEART = symmetric("M0,-16 C24,-56 76,-10 0,40")
_BLOSSOM = symmetric("M0,-78 C26,-78 36,-52 22,-30 C72,-66 106,6 36,12 C84,52 20,104 0,38")

APPLE = Scene(
    N_("Apple"),
    N_("The juicy apple"),
    N_("Help the hedgehog find the basket."),
    outline=symmetric(
        "M0,-250 C130,-380 430,-350 430,-30 C430,190 290,440 140,440 C80,440 50,405 0,405"
    ),
    details=(
        pale("M-18,-230 Q-14,-370 -76,-460 L-24,-486 Q30,-380 20,-230 Z"),
        white("M10,-370 C20,-520 160,-580 290,-550 C260,-410 140,-340 10,-370 Z"),
        lines("M10,-370 Q120,-470 230,-516 M90,-434 L96,-490 M130,-460 L190,-446"),
        # a worm looks out
        white("M350,-130 C470,-130 510,-210 494,-310 L420,-310 C434,-240 410,-204 330,-204 Z"),
        lines("M424,-262 Q460,-248 496,-264 M412,-228 Q440,-200 478,-192"),
        white(oval(452, -346, 66, 60)),
        black(shifted(EYES, 452, -348, 130)),
        lines(shifted(SMILE, 452, -346, 150)),
        white(shifted(_SPARKLE, -400, 370), shifted(_SPARKLE, -310, 490, 70)),
    ),
    start=Character(HEDGEHOG, -400, -465, 260),
    finish=Character(BASKET, 440, 470, 230),
)
ICE_CREAM = Scene(
    N_("Ice cream"),
    N_("Three big scoops"),
    N_("Help the penguin get home to the igloo."),
    outline=symmetric(
        "M0,-500 C170,-500 276,-400 264,-270 C460,-250 510,20 340,110 C310,170 250,160 220,126 "
        "C190,176 120,176 90,134 C66,160 40,166 0,166"
    ),
    details=(
        white("M-270,100 L-24,620 Q0,660 24,620 L270,100 Z"),
        lines(  # the waffle
            both_sides("M-170,100 L164,324 M-246,150 L128,400 M-176,298 L92,476"),
            both_sides("M-106,446 L56,552 M-20,100 L200,248"),
        ),
        pale("M130,-380 L270,-580 L370,-490 L190,-330 Z"),  # a wafer
        lines("M150,-364 L303,-550 M170,-346 L337,-520"),
        lines("M0,-580 Q4,-630 44,-650"),
        pale(oval(0, -540, 56, 52)),
        white(shifted(_SPARKLE, -360, 290), shifted(_SPARKLE, -260, 480, 130)),
        white(shifted(_SPARKLE, 480, -350), shifted(_SPARKLE, 290, 500, 110)),
    ),
    start=Character(PENGUIN, -410, -510, 240),
    finish=Character(IGLOO, 520, 220, 250),
)
CUPCAKE = Scene(
    N_("Cupcake"),
    N_("A cherry on top"),
    N_("Help the mouse find the teapot."),
    outline=symmetric(
        "M0,-420 C130,-420 220,-370 214,-280 C320,-270 370,-190 342,-110 "
        "C470,-70 470,140 330,140 C290,200 200,200 166,156 C120,210 40,206 0,166"
    ),
    details=(
        white(symmetric("M0,100 L350,100 L270,490 Q262,530 220,530 L0,530")),
        pale(both_sides("M350,100 L290,100 L214,530 Q262,530 270,490 Z")),  # its pleats
        pale(both_sides("M230,100 L170,100 L126,530 L170,530 Z")),
        black(shifted(EYES, 0, 334, 280)),
        pale(shifted(CHEEKS, 0, 340, 300)),
        lines(shifted(SMILE, 0, 334, 300)),
        lines("M4,-530 Q10,-600 70,-626"),
        pale(oval(0, -476, 74, 70)),
        white(oval(-28, -498, 13, 18)),
        white(shifted(_HEART, 310, -480, 140), shifted(_HEART, 440, -320)),
        white(shifted(_HEART, -440, 280), shifted(_HEART, -400, 450, 130)),
    ),
    start=Character(MOUSE, -440, -430, 240),
    finish=Character(TEAPOT, 560, 240, 250),
)
# Seeds would block the maze's corridors, so a small berry beside it shows them.
_BERRY = symmetric("M0,-56 C100,-84 84,40 0,90")
_BERRY_LEAVES = symmetric("M0,-96 L14,-68 L56,-78 L38,-56 L54,-34 L18,-40 L0,-20")
_SEEDS = " ".join(
    oval(x, y, 2, 5) for x, y in ((-38, -8), (0, 8), (38, -8), (-22, 34), (22, 34), (0, 62))
)
STRAWBERRY = Scene(
    N_("Strawberry"),
    N_("The sweet strawberry"),
    N_("Help the snail find the jar of jam."),
    outline=symmetric(
        "M0,-200 L70,-290 L190,-236 L190,-320 C330,-330 420,-230 420,-90 C420,150 170,510 0,510"
    ),
    details=(
        white("M-24,-380 Q-26,-480 14,-550 L62,-526 Q24,-470 26,-380 Z"),
        pale(
            symmetric(
                "M0,-400 Q80,-490 190,-474 Q170,-420 126,-396 Q240,-420 320,-350 "
                "L200,-300 L190,-200 L0,-180"
            )
        ),
        white(shifted(_BERRY, -400, 400, 130)),
        pale(shifted(_BERRY_LEAVES, -400, 400, 130)),
        black(shifted(_SEEDS, -400, 400, 130)),
        white(shifted(_BLOSSOM, 430, -470), shifted(_BLOSSOM, -490, 160, 70)),
        pale(oval(430, -470, 22), oval(-490, 160, 15)),
    ),
    start=Character(SNAIL, -480, -420, 240),
    finish=Character(JAM_JAR, 440, 410, 230),
)
