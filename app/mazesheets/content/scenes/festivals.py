"""Festivals of several traditions, each shown by one of its objects."""

from mazesheets.draw.art import both_sides, lines, oval, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.festive import (
    BUNNY,
    CHICK,
    COINS,
    DATES,
    DOUGHNUT,
    DRAGON,
    GINGERBREAD_MAN,
    KITTEN,
    LADDOOS,
    ORANGE,
    PEACOCK,
    PRESENT,
    STAR,
)
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

_SPARKLE = "M0,-40 Q6,-6 40,0 Q6,6 0,40 Q-6,6 -40,0 Q-6,-6 0,-40 Z"
_BLOSSOM = (
    "M-14,-19 C-36,-62 36,-62 14,-19 C48,-53 70,15 22,7 C65,29 7,72 0,24 "
    "C-7,72 -65,29 -22,7 C-70,15 -48,-53 -14,-19 Z"
)
_CLOUD = "M-70,30 C-120,30 -116,-30 -68,-22 C-60,-74 16,-74 26,-30 C70,-56 120,30 60,30 Z"

_BAUBLES = (300, -115), (-300, -115), (420, 140), (-420, 140), (-490, 410)
CHRISTMAS_TREE = Scene(
    N_("Christmas tree"),
    N_("Round the Christmas tree"),
    N_("Help the gingerbread man find the present."),
    outline=symmetric(
        "M0,-470 Q130,-290 300,-200 Q260,-155 195,-150 Q280,-20 420,55 Q375,105 305,108 "
        "Q380,240 500,325 Q440,395 350,380 Q270,430 180,400 Q90,440 0,415"
    ),
    details=(
        pale("M-55,380 L55,380 L55,480 L-55,480 Z"),
        white("M-105,490 L105,490 L82,600 L-82,600 Z"),
        white("M-125,460 L125,460 L125,505 L-125,505 Z"),
        white(shifted(STAR, 0, -520, 110)),
        lines(*(f"M{x},{y} L{x},{y - 85}" for x, y in _BAUBLES)),
        pale(*(shifted("M-11,-52 L11,-52 L11,-30 L-11,-30 Z", x, y) for x, y in _BAUBLES)),
        white(*(oval(x, y, 40) for x, y in _BAUBLES)),
        pale(*(shifted(STAR, x, y + 2, 26) for x, y in _BAUBLES)),
        white(shifted(_SPARKLE, 270, -470), shifted(_SPARKLE, 420, -300, 130)),
        white(shifted(_SPARKLE, -450, -90), shifted(_SPARKLE, -290, 530)),
    ),
    start=Character(GINGERBREAD_MAN, -320, -470, 250),
    finish=Character(PRESENT, 300, 600, 220),
)

_SMALL_EGG = symmetric("M0,-100 C45,-100 76,-20 76,22 C76,70 42,96 0,96")
_EGG_BAND = symmetric("M0,-24 L24,-4 L48,-24 L73,-4 L75,36 L48,16 L24,36 L0,16")
_GRASS = symmetric("M0,-66 Q12,-44 12,-24 Q26,-46 52,-52 Q34,-28 32,0 L0,0")
_PAINTED = (0, -220), (-175, 130), (175, 130)
EASTER_EGG = Scene(
    N_("Easter egg"),
    N_("The giant Easter egg"),
    N_("Help the bunny find the chick."),
    outline=" ".join(
        (
            symmetric("M0,-490 C220,-490 385,-130 385,90 C385,320 215,450 0,450"),
            *(oval(x, y, 62) for x, y in _PAINTED),
        )
    ),
    details=(
        pale(*(oval(x, y, 64) for x, y in _PAINTED)),
        white(*(shifted(_BLOSSOM, x, y, 90) for x, y in _PAINTED)),
        pale(*(oval(x, y, 12) for x, y in _PAINTED)),
        # a bow
        white(both_sides("M0,-500 Q130,-510 215,-440 L170,-430 L175,-380 L0,-440 Z")),
        white(both_sides("M0,-505 C70,-640 220,-650 195,-545 Q170,-480 0,-505 Z")),
        lines(both_sides("M30,-520 Q80,-565 130,-565")),
        pale(oval(0, -512, 40, 36)),
        white("M-330,530 Q0,330 340,530 Z"),  # a hillock
        white(*(shifted(_GRASS, x, 530, 85) for x in (-110, 30, 160))),
        lines("M-520,530 L340,530"),
        white(shifted(_SMALL_EGG, -410, 424, 110)),
        pale(shifted(_EGG_BAND, -410, 424, 110)),
        white(shifted(_SMALL_EGG, -250, 458, 75)),
        pale(oval(-278, 462, 11), oval(-224, 475, 11), oval(-258, 502, 11), oval(-248, 428, 11)),
        white(shifted(_BLOSSOM, 400, -330, 130), shifted(_BLOSSOM, -460, 60, 90)),
        pale(oval(400, -330, 17), oval(-460, 60, 12)),
    ),
    start=Character(BUNNY, -440, -380, 280),
    finish=Character(CHICK, 500, 400, 230),
)

_BLOSSOMS = (170, -545), (300, -490), (440, -570), (440, -390)
LANTERN = Scene(
    N_("Lantern"),
    N_("The Lunar New Year lantern"),
    N_("Help the little dragon find the orange."),
    outline=symmetric(
        "M0,-340 L160,-340 C360,-310 460,-170 460,-20 C460,130 360,270 160,300 L0,300"
    ),
    details=(
        lines("M0,-400 L0,-545 M0,350 L0,440"),
        pale("M-70,-555 Q200,-560 500,-490 L495,-465 Q200,-540 -70,-540 Z"),  # a plum branch
        lines("M370,-505 L440,-570 M380,-495 L440,-390"),
        white(*(shifted(_BLOSSOM, x, y) for x, y in _BLOSSOMS)),
        pale(*(oval(x, y, 12) for x, y in _BLOSSOMS)),
        white(oval(0, -415, 45)),
        lines(oval(0, -415, 27)),
        pale(symmetric("M0,-410 L175,-410 L160,-330 L0,-330")),
        pale(symmetric("M0,290 L160,290 L175,365 L0,365")),
        white(*(shifted(_SPARKLE, x, y, 55) for x in (-110, 0, 110) for y in (-375, 333))),
        lines(both_sides("M135,365 L135,410")),
        # tassels
        white(symmetric("M0,455 L22,455 Q55,520 60,620 Q30,635 0,635")),
        lines(both_sides("M10,510 L20,632")),
        white(both_sides("M122,420 L148,420 Q168,460 170,520 Q135,535 100,520 Q102,460 122,420 Z")),
        lines(both_sides("M128,460 L122,526 M142,460 L148,526")),
        pale(oval(0, 455, 28), both_sides(oval(135, 415, 19)), "M0,378 L24,402 L0,426 L-24,402 Z"),
        white(shifted(_CLOUD, -370, 470)),
    ),
    start=Character(DRAGON, -440, -480, 260),
    finish=Character(ORANGE, 410, 420, 220),
)

_FLAME = (
    "M10,-300 C30,-210 125,-170 125,-80 C125,0 60,30 0,30 "
    "C-60,30 -125,0 -125,-80 C-125,-170 -20,-200 10,-300 Z"
)
DIYA = Scene(
    N_("Diya lamp"),
    N_("A light for Diwali"),
    N_("Help the peacock find the laddoo sweets."),
    outline=symmetric("M0,-20 C100,-90 330,-20 520,-140 C530,220 330,450 0,450"),
    details=(
        white(symmetric("M0,-190 C200,-190 440,-180 520,-140 L400,50 L0,50")),
        pale(symmetric("M0,-160 C150,-160 420,-150 420,-110 L300,50 L0,50")),  # oil
        white(shifted(_FLAME, 0, -125, 140)),
        pale(shifted(_FLAME, 0, -105, 75)),
        white("M-14,-140 Q0,-165 14,-140 L16,0 L-16,0 Z"),
        lines(both_sides("M215,-290 L290,-305 M180,-390 L245,-435 M110,-470 L155,-535")),
        # a lotus to stand on
        white(both_sides("M100,400 Q240,370 340,480 Q200,530 100,400 Z")),
        white(both_sides("M30,400 Q190,420 205,555 Q50,540 30,400 Z")),
        white(symmetric("M0,400 L50,420 Q100,500 0,580")),
        white(both_sides(shifted(_SPARKLE, 480, -410, 140))),
        white(both_sides(shifted(_SPARKLE, 610, -220, 80))),
    ),
    start=Character(PEACOCK, -555, 440, 280),
    finish=Character(LADDOOS, 545, 440, 240),
)

_GIMEL = (
    "M-50,-90 Q-40,-78 0,-78 Q40,-78 40,-30 L40,30 L56,90 L22,90 L12,44 Q-6,90 -56,90 "
    "L-52,58 Q0,60 10,8 L10,-26 Q10,-46 -16,-46 Q-66,-46 -50,-90 Z"
)
DREIDEL = Scene(
    N_("Dreidel"),
    N_("Spin the dreidel"),
    N_("Help the doughnut find the chocolate coins."),
    outline="M-330,-290 L270,-290 Q300,-290 300,-260 L300,220 Q230,400 30,560 Q-260,420 -360,220 "
    "L-360,-260 Q-360,-290 -330,-290 Z",
    details=(
        white("M280,-280 L480,-390 L480,110 Q380,370 30,560 Z"),
        lines("M300,220 L480,110"),
        white("M-350,-283 L-150,-390 L480,-390 L292,-283 Z"),
        white("M10,-340 L10,-560 C10,-615 110,-615 110,-560 L110,-340 C110,-310 10,-310 10,-340 Z"),
        pale(shifted(_GIMEL, 392, -80, 125)),
        lines("M-130,530 C-250,590 230,630 200,545 M-410,70 Q-440,150 -410,220"),  # it spins
        lines("M-460,95 Q-480,150 -460,200 M530,-300 Q560,-220 530,-140"),
        white(shifted(_SPARKLE, 330, -520, 130), shifted(_SPARKLE, -380, -490, 130)),
        white(shifted(_SPARKLE, 430, 450)),
    ),
    start=Character(DOUGHNUT, -560, -170, 240),
    finish=Character(COINS, -390, 550, 220),
)

CRESCENT = Scene(
    N_("Crescent moon"),
    N_("The Eid moon"),
    N_("Help the kitten find the bowl of dates."),
    outline="M200,-470 C-160,-570 -480,-330 -480,10 C-480,300 -260,500 10,500 "
    "C230,500 410,380 480,180 C300,270 -30,220 -50,-90 C-60,-270 60,-410 200,-470 Z",
    details=(
        lines("M175,-470 L175,-290", oval(175, -275, 16)),
        # the lantern
        *(
            part._replace(path=shifted(part.path, 175, -260))
            for part in (
                pale(symmetric("M0,0 C10,30 60,30 64,80 L0,80")),
                white(symmetric("M0,90 L66,90 L88,190 L52,250 L0,250")),
                lines(both_sides("M34,90 L46,190 L28,250")),
                pale("M0,135 C30,175 30,210 0,210 C-30,210 -30,175 0,135 Z"),
                white(symmetric("M0,76 L78,76 L78,96 L0,96")),
                pale(symmetric("M0,250 L52,250 L70,285 L0,285")),
            )
        ),
        white(shifted(STAR, 410, -230, 125)),
        white(shifted(_SPARKLE, 400, -470), shifted(_SPARKLE, 390, 40)),
        white(shifted(_CLOUD, -400, 540), shifted(_SPARKLE, -520, 360, 80)),
    ),
    start=Character(KITTEN, -510, -480, 250),
    finish=Character(DATES, 490, 555, 220),
)
