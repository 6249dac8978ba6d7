"""Animals of the sea."""

from mazesheets.draw.art import black, lines, oval, pale, shifted, white
from mazesheets.draw.pictures.own.sea import (
    BABY_TURTLE,
    CRAB,
    OCTOPUS,
    SEASHELL,
    STARFISH,
    TREASURE,
)
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

_BUBBLES = f"{oval(0, 0, 16)} {oval(-30, -70, 24)} {oval(15, -160, 34)}"
_SEAWEED = (
    "M-12,0 C-80,-30 -40,-80 -84,-140 C-10,-110 -40,-60 -10,-36 C-50,-100 10,-130 "
    "-14,-210 C60,-150 0,-100 16,-36 C50,-60 30,-110 90,-130 C60,-80 80,-30 16,0 Z"
)

FISH = Scene(
    N_("Fish"),
    N_("One big fish"),
    N_("Help the crab find the seashell."),
    outline=(
        "M-290,-250 C-50,-390 280,-290 420,-80 Q445,0 420,80 C280,290 -50,390 -290,250 "
        "C-190,120 -190,-120 -290,-250 Z"
    ),
    details=(
        # tail and fins
        pale(
            "M400,-70 C470,-190 570,-260 670,-260 Q670,-90 590,0 Q670,90 670,260 C570,260 "
            "470,190 400,70 Z"
        ),
        lines("M460,-50 L610,-180 M470,0 L545,0 M460,50 L610,180"),
        pale("M-60,-300 C0,-450 180,-490 320,-440 Q270,-340 310,-180 Z"),
        lines("M40,-300 Q70,-380 120,-420 M150,-270 Q170,-360 225,-415"),
        pale("M-150,290 Q-100,440 70,450 Q40,370 70,290 Z"),
        lines("M-60,310 Q-40,370 5,405"),
        # head
        white(
            "M-290,-250 C-410,-190 -500,-100 -535,-20 C-580,-20 -585,25 -545,40 C-570,65 "
            "-545,100 -510,90 Q-430,190 -290,250 L-100,0 Z"
        ),
        lines("M-545,40 Q-460,90 -400,50"),
        white(oval(-360, -70, 58)),
        black(oval(-370, -66, 29)),
        white(oval(-380, -78, 11)),
        pale(oval(-330, 70, 32, 22)),
        white(shifted(_BUBBLES, -590, -100), shifted(_SEAWEED, -520, 460)),
    ),
    start=Character(CRAB, -235, -485, 240),
    finish=Character(SEASHELL, 350, 400, 220),
)
TURTLE = Scene(
    N_("Turtle"),
    N_("The turtle's shell"),
    N_("Help the baby turtle find the starfish."),
    outline="M-350,190 C-370,-160 -180,-370 90,-370 C360,-370 550,-160 530,190 Q90,270 -350,190 Z",
    details=(
        white("M510,170 Q590,220 660,200 Q610,280 490,260 Z"),  # tail
        # legs
        white("M-240,240 C-260,330 -320,360 -300,420 Q-200,445 -110,420 Q-70,340 -70,250 Z"),
        white("M250,250 Q250,340 280,420 Q380,445 470,420 C490,360 430,330 420,240 Z"),
        lines("M-255,428 L-248,392 M-200,432 L-196,394 M370,432 L366,394 M425,428 L418,392"),
        pale(oval(-170, 330, 20), oval(340, 330, 20)),
        # head
        white(
            "M-300,240 C-400,230 -450,170 -480,100 C-600,110 -680,60 -675,-30 C-670,-170 "
            "-440,-200 -400,-50 Q-385,20 -320,50 Z"
        ),
        white(oval(-545, -55, 36, 40)),
        black(oval(-552, -50, 18, 22), oval(-645, -25, 5)),
        lines("M-650,35 Q-570,70 -515,25"),
        pale(oval(-465, 5, 24, 17)),
        # the rim of the shell
        pale(
            "M-350,170 L530,170 C580,190 580,245 530,260 Q90,345 -350,260 C-400,245 -400,190 "
            "-350,170 Z"
        ),
        lines(
            "M-230,200 L-240,278 M-70,220 L-75,297 M90,220 L90,302 M250,220 L255,297 M410,200 "
            "L420,278"
        ),
        white(shifted(_SEAWEED, -560, 440), shifted(_BUBBLES, -630, -210)),
    ),
    start=Character(BABY_TURTLE, -400, -340, 250),
    finish=Character(STARFISH, 605, -295, 220),
)
WHALE = Scene(
    N_("Whale"),
    N_("A whale of a time"),
    N_("Help the octopus find the treasure."),
    outline=(
        "M-560,90 C-580,-150 -430,-290 -200,-290 C60,-290 160,-120 280,-70 Q380,-40 400,-150 "
        "Q470,-190 540,-140 C540,160 320,350 20,350 C-60,280 -130,200 -170,110 "
        "C-260,210 -440,190 -560,90 Z " + oval(-270, -20, 52)
    ),
    details=(
        # tail
        pale(
            "M400,-150 L402,-205 C310,-220 270,-300 275,-380 C360,-380 440,-350 475,-290 "
            "C520,-340 600,-360 685,-345 C675,-260 620,-205 538,-195 L540,-140 L470,-100 Z"
        ),
        # jaw and flipper
        white("M-560,90 C-530,320 -260,390 20,350 L0,50 Z"),
        pale("M-440,150 C-400,290 -240,290 -200,130 Z"),
        white("M-380,232 Q-320,190 -255,222 Q-315,275 -380,232 Z"),
        pale("M-70,265 C-120,380 -10,470 120,470 Q130,380 60,300 Z"),
        black(oval(-278, -16, 26)),
        white(oval(-287, -27, 10)),
        # spout
        white(
            "M-215,-280 C-220,-380 -270,-420 -330,-390 C-390,-400 -360,-490 -290,-480 "
            "Q-240,-470 -215,-430 C-240,-550 -130,-550 -165,-430 Q-140,-470 -90,-480 C-20,-490 "
            "10,-400 -50,-390 C-110,-420 -170,-380 -175,-280 Z"
        ),
        white(oval(-375, -350, 13, 18), oval(-5, -350, 13, 18)),
        white(shifted(_SEAWEED, -620, 470)),
        white(shifted(_BUBBLES, 650, 110)),
    ),
    start=Character(OCTOPUS, -645, -330, 240),
    finish=Character(TREASURE, 510, 380, 220),
)
