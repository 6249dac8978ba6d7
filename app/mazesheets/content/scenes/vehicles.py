"""Things that go."""

from mazesheets.draw.art import (
    Art,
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
from mazesheets.draw.pictures.own.travel import (
    ASTRONAUT,
    BUS_STOP,
    DRIVER_BEAR,
    FACE,
    GARAGE,
    LIGHTHOUSE,
    LITTLE_CAR,
    PLANET,
    RABBIT,
    SAILOR_DUCK,
    STAR,
    STATION,
)
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

CLOUD = (
    "M-70,40 C-120,40 -120,-22 -70,-20 C-66,-70 0,-78 18,-38 C44,-58 80,-40 76,-12 "
    "C118,-10 116,40 72,40 Z"
)
_BEAR_EARS = both_sides(oval(36, -34, 17))
_CAT_EARS = both_sides("M8,-38 L44,-66 L46,-10 Z")
_DOG_EARS = both_sides("M24,-36 C70,-54 80,30 56,28 Q40,20 24,-36 Z")
_MOUSE_EARS = both_sides(oval(38, -42, 28))
_BUS_WINDOW = "M-75,70 L-75,-110 Q-75,-135 -50,-135 L50,-135 Q75,-135 75,-110 L75,70 Z"
_SPOKES = "M-70,0 L70,0 M0,-70 L0,70 M-49,-49 L49,49 M-49,49 L49,-49"


def _wheel(x: int, y: int, radius: int) -> Art:
    return (
        pale(oval(x, y, radius)),
        white(oval(x, y, radius * 3 // 5)),
        white(oval(x, y, radius // 5)),
    )


def _spoked_wheel(x: int, y: int, radius: int) -> Art:
    return (
        pale(oval(x, y, radius)),
        white(oval(x, y, radius * 4 // 5)),
        lines(shifted(_SPOKES, x, y, radius * 8 // 7)),
        pale(oval(x, y, radius // 4)),
    )


def _passenger(ears: str, x: int, y: int) -> Art:
    """Head and shoulders, at a window."""
    return (
        pale(oval(x, y + 76, 50, 44)),
        white(shifted(ears, x, y)),
        white(oval(x, y, 48, 43)),
        black(shifted(FACE, x, y - 2), oval(x, y + 5, 6, 4)),
    )


CAR = Scene(
    N_("Car"),
    N_("Beep, beep!"),
    N_("Help the little car find the garage."),
    outline=(
        "M-490,250 Q-550,250 -550,180 L-550,60 C-550,-30 -510,-80 -440,-100 "
        "C-400,-300 -280,-400 -80,-400 C120,-400 230,-300 300,-110 "
        "C460,-90 560,-50 560,80 L560,190 Q560,250 500,250 L430,250 "
        "C430,173 367,110 290,110 C213,110 150,173 150,250 L-140,250 "
        "C-140,173 -203,110 -280,110 C-357,110 -420,173 -420,250 Z "
        "M-260,-80 Q-284,-80 -278,-104 C-250,-210 -190,-260 -80,-260 C30,-260 100,-210 138,-104 "
        "Q146,-80 120,-80 Z"
    ),
    details=(
        lines("M-660,375 L660,375"),
        *_wheel(-280, 250, 124),
        *_wheel(290, 250, 124),
        pale(oval(-550, 205, 50, 32), oval(560, 205, 50, 32)),  # bumpers
        white(oval(552, 60, 44, 52), oval(-548, 70, 26, 38)),  # lamps
        lines("M615,20 L655,-2 M622,62 L668,62 M615,104 L655,126"),
        pale("M-104,-280 L-72,-280 L-72,-60 L-104,-60 Z"),
        *_passenger(_DOG_EARS, 16, -150),
        *_passenger(_CAT_EARS, -176, -140),
        white(shifted(CLOUD, -640, 310, 55), shifted(CLOUD, 330, -440, 90)),
    ),
    start=Character(LITTLE_CAR, -570, -350, 240),
    finish=Character(GARAGE, 550, -260, 220),
)
ROCKET = Scene(
    N_("Rocket"),
    N_("Blast off!"),
    N_("Help the astronaut reach the planet."),
    outline=symmetric("M0,-400 Q110,-400 210,-420 C340,-230 360,90 220,350 Q100,370 0,370")
    + oval(0, -150, 95),
    details=(
        white(symmetric("M0,400 L120,400 Q170,490 130,570 L90,525 Q70,600 0,650")),  # flame
        pale(symmetric("M0,400 L64,400 Q84,490 0,570")),
        white(symmetric("M0,340 L130,340 L160,430 Q80,442 0,442")),
        pale(both_sides("M240,130 C390,190 440,340 410,510 Q330,370 180,330 Z")),  # fins
        pale(symmetric("M0,-630 Q130,-550 210,-420 L150,-360 L0,-360")),
        pale(oval(0, -150, 100)),
        white(oval(0, -150, 72)),
        black(shifted(FACE, 0, -156, 150)),
        white(shifted(STAR, 380, -500, 130), shifted(STAR, 470, -300, 70)),
        white(shifted(STAR, -460, -30, 110), shifted(STAR, -500, 170, 60)),
        white(shifted(STAR, -280, 570, 80), shifted(STAR, 280, 590, 70)),
    ),
    start=Character(ASTRONAUT, -450, -370, 260),
    finish=Character(PLANET, 510, 20, 240),
)
SAILBOAT = Scene(
    N_("Sailboat"),
    N_("Sail away"),
    N_("Help the sailor duck reach the lighthouse."),
    outline=(
        "M100,-540 L100,190 Q290,190 470,150 C440,310 370,420 270,460 L-300,460 "
        "C-400,410 -460,310 -480,180 Q-290,195 -100,195 L-100,140 Q-270,140 -440,115 "
        "C-400,-170 -200,-440 100,-540 Z"
    ),
    details=(
        white("M112,-650 Q170,-660 260,-610 Q180,-600 112,-566 Z"),  # pennant
        pale("M94,-660 Q108,-676 122,-660 L122,220 L94,220 Z"),
        white("M150,-490 C310,-340 420,-130 440,100 Q290,100 150,135 Q190,-180 150,-490 Z"),  # jib
        pale(shifted(STAR, 280, -60, 140)),
        pale("M-436,112 L-80,112 L-80,220 L-436,200 Q-470,150 -436,112 Z"),  # boom
        white(
            "M-540,440 Q-470,470 -420,410 L270,450 Q370,515 480,490 L660,490 Q710,520 680,550 "
            "Q604,590 528,550 Q452,590 376,550 Q300,590 224,550 Q148,590 72,550 Q-4,590 -80,550 "
            "Q-156,590 -232,550 Q-308,590 -384,550 Q-520,580 -540,440 Z"
        ),
        lines("M-330,500 Q-290,525 -250,500 M-90,500 Q-50,525 -10,500 M130,500 Q170,525 210,500"),
        white(shifted(CLOUD, 460, -480), shifted(CLOUD, -190, -610, 80)),
        lines("M450,-290 Q480,-315 500,-280 Q525,-315 555,-295"),  # gull
    ),
    start=Character(SAILOR_DUCK, -430, -380, 230),
    finish=Character(LIGHTHOUSE, 600, 380, 260),
)
BUS = Scene(
    N_("Bus"),
    N_("The wheels on the bus"),
    N_("Help the rabbit get to the bus stop."),
    outline=(
        "M-500,-130 L500,-130 L500,260 Q500,310 450,310 L400,310 C400,246 349,195 285,195 "
        "C221,195 170,246 170,310 L-170,310 C-170,246 -221,195 -285,195 "
        "C-349,195 -400,246 -400,310 L-450,310 Q-500,310 -500,260 Z"
    ),
    details=(
        lines("M-620,412 L620,412"),
        *_wheel(-285, 310, 101),
        *_wheel(285, 310, 101),
        pale(oval(-500, 275, 44, 28), oval(500, 275, 44, 28)),  # bumpers
        white(oval(502, 212, 30)),  # lamp
        pale("M-500,-130 L-500,-290 Q-500,-390 -400,-390 L370,-390 Q490,-390 500,-130 Z"),
        white(*(shifted(_BUS_WINDOW, x, -200) for x in (-385, -205, -25, 155))),
        white("M270,-130 L270,-335 L370,-335 Q450,-335 466,-130 Z"),
        *_passenger(_CAT_EARS, -385, -205),
        *_passenger(_DOG_EARS, -205, -215),
        *_passenger(_MOUSE_EARS, -25, -205),
        *_passenger(_CAT_EARS, 155, -215),
        *_passenger(_BEAR_EARS, 355, -215),
        white(shifted(CLOUD, -630, 330, 60), shifted(CLOUD, 620, -370, 90)),
    ),
    start=Character(RABBIT, -660, -20, 250),
    finish=Character(BUS_STOP, 660, 40, 260),
)
TRAIN = Scene(
    N_("Train"),
    N_("All aboard!"),
    N_("Help the bear drive to the station."),
    outline=(
        "M-480,-420 L-40,-420 L-40,-140 L340,-140 C480,-140 480,230 340,250 L-130,250 "
        "C-130,170 -195,105 -275,105 C-355,105 -420,170 -420,250 L-480,250 Z "
        "M-345,-290 L-175,-290 L-175,-130 L-345,-130 Z"
    ),
    details=(
        white(shifted(CLOUD, 240, -435, 85), shifted(flipped(CLOUD), 50, -545, 105)),  # steam
        white("M215,-120 L215,-230 L175,-320 L345,-320 L305,-230 L305,-120 Z"),  # funnel
        pale("M175,-320 Q150,-340 175,-362 L345,-362 Q370,-340 345,-320 Z"),
        pale(oval(80, -140, 58, 78)),
        pale("M-530,-418 C-530,-510 10,-510 10,-418 Z"),  # roof
        white("M340,220 L400,220 L540,365 L370,365 Z"),  # cowcatcher
        lines("M385,250 L425,365 M405,250 L480,365"),
        *_spoked_wheel(-275, 250, 132),
        *(part for x in (-30, 120, 270) for part in _spoked_wheel(x, 312, 70)),
        pale("M-620,384 L640,384 L640,404 L-620,404 Z"),
        *_passenger(_CAT_EARS, -260, -200),
    ),
    start=Character(DRIVER_BEAR, -680, -280, 240),
    finish=Character(STATION, 630, 10, 220),
)
