"""Things from school."""

from mazesheets.content.scenes.vehicles import CLOUD
from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.classroom import (
    APPLE,
    BOOKWORM,
    CRAYON,
    DRAWING,
    PUPIL,
    TEACHER_OWL,
)
from mazesheets.draw.pictures.own.travel import FACE, STAR
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

PENCIL = Scene(
    N_("Pencil"),
    N_("The giant pencil"),
    N_("Help the crayon find its drawing."),
    outline=symmetric("M0,-420 L250,-420 L250,280 Q166,360 83,290 Q44,330 0,330"),
    details=(
        pale(symmetric("M0,-650 L150,-650 Q244,-650 244,-570 L244,-480 L0,-480")),  # eraser
        white(symmetric("M0,-520 L250,-520 Q268,-470 250,-420 L0,-400")),
        lines(both_sides("M40,-500 L40,-442 M120,-500 L120,-442 M200,-500 L200,-442")),
        white("M-250,280 L0,250 L250,280 L0,670 Z"),
        pale(symmetric("M0,548 Q40,548 72,558 L0,670")),  # lead
        black(shifted(FACE, 0, 410, 250)),
        pale(both_sides(oval(88, 440, 19, 12))),
        lines(
            "M0,670 C-120,710 -330,690 -330,590 C-330,510 -220,520 -240,600 "
            "C-260,680 -420,680 -480,600"
        ),
        white(shifted(STAR, 400, -480, 130), shifted(STAR, 440, -240, 80)),
        white(shifted(STAR, -410, 130, 110), shifted(STAR, 330, 560, 90)),
    ),
    start=Character(CRAYON, -425, -340, 280),
    finish=Character(DRAWING, 428, 170, 240),
)
BACKPACK = Scene(
    N_("Backpack"),
    N_("Pack your bag"),
    N_("Help the bookworm find the apple."),
    outline=symmetric("M0,-400 C220,-400 330,-280 340,-60 L360,330 Q362,440 250,440 L0,440")
    + symmetric("M0,60 L150,60 Q180,60 180,90 L180,240 Q180,290 130,290 L0,290"),
    details=(
        pale(
            symmetric("M0,-520 C90,-520 120,-460 116,-370 L72,-370 C76,-440 56,-476 0,-476")
        ),  # handle
        pale(
            both_sides("M260,-270 C440,-290 500,-60 420,170 L372,160 C440,-40 410,-220 290,-200 Z")
        ),  # straps
        white(both_sides("M330,150 L450,150 L456,320 Q456,380 400,380 L330,380 Z")),  # pockets
        pale(both_sides("M330,130 L446,130 Q464,130 462,160 Q456,214 330,214 Z")),
        pale("M-190,50 L190,50 L190,128 L-190,128 Z"),
        lines("M-150,96 L150,96", *(f"M{x},86 L{x},106" for x in range(-140, 120, 24))),  # zip
        white("M122,88 L144,88 L152,156 Q133,172 114,156 Z"),
        black(shifted(FACE, 0, 195, 250)),
        pale(both_sides(oval(96, 228, 20, 13))),
        white(shifted(STAR, 390, -480, 120), shifted(STAR, -300, 590, 100)),
    ),
    start=Character(BOOKWORM, -380, -500, 250),
    finish=Character(APPLE, 220, 625, 220),
)
_WINDOW = "M-65,-70 L65,-70 L65,70 L-65,70 Z"
SCHOOLHOUSE = Scene(
    N_("School"),
    N_("Off to school"),
    N_("Help the girl find her teacher, the owl."),
    outline=symmetric("M0,-150 L430,-150 L430,440 L100,440 L100,300 C100,235 55,200 0,200")
    + shifted(_WINDOW, -240, 40)
    + shifted(_WINDOW, 240, 40),
    details=(
        white("M0,-690 Q60,-705 130,-665 Q60,-655 0,-625 Z"),  # flag
        lines("M0,-700 L0,-580"),
        white("M-85,-520 L85,-520 L85,-320 L-85,-320 Z"),
        pale("M-120,-515 L0,-605 L120,-515 Z"),
        white(oval(0, -412, 13)),
        pale(symmetric("M0,-496 C44,-496 28,-446 56,-418 L0,-418")),  # bell
        pale("M-490,-146 L-370,-330 L370,-330 L490,-146 Z"),
        white("M-250,-140 L-250,-260 L0,-385 L250,-260 L250,-140 Z"),
        lines(
            "M-140,-180 L-105,-275 L-70,-180 M-127,-212 L-83,-212",  # A
            "M-26,-230 C40,-230 40,-275 -26,-275 L-26,-180 C52,-180 52,-230 -26,-230",  # B
            "M140,-262 C50,-318 50,-137 140,-193",  # C
        ),
        lines(both_sides("M240,-40 L240,120 M170,40 L310,40")),
        pale("M-110,190 L110,190 L110,440 L-110,440 Z"),
        lines("M0,190 L0,440"),
        white(both_sides(oval(24, 340, 9)), "M-140,440 L140,440 L140,475 L-140,475 Z"),
        pale(shifted(CLOUD, -490, 400)),  # bush
        white(shifted(CLOUD, -360, -520, 120), shifted(CLOUD, 370, -560)),
    ),
    start=Character(PUPIL, -610, -20, 260),
    finish=Character(TEACHER_OWL, 610, 320, 240),
)
