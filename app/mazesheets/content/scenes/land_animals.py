"""Animals of the land and the air."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.land import (
    BANANAS,
    CATERPILLAR,
    CHEESE,
    FLOWER,
    HATCHLING,
    LADYBIRD,
    LEAF,
    MONKEY,
    MOUSE,
    NEST,
    OWLET,
    STRAWBERRY,
)
from mazesheets.draw.scene import Character, Scene
from mazesheets.words import N_

_GRASS = (
    "M-30,0 Q-32,-30 -50,-48 Q-20,-40 -10,-18 Q-12,-50 2,-74 Q16,-46 12,-18 Q26,-40 "
    "52,-46 Q34,-26 32,0 Z"
)
_CLOUD = (
    "M-80,30 C-130,30 -124,-30 -76,-22 C-70,-80 10,-84 26,-36 C56,-60 92,-40 88,-14 "
    "C130,-14 126,30 90,30 Z"
)
_STAR = symmetric("M0,-40 L11,-13 L39,-12 L17,7 L24,34 L0,19")
_TOENAILS = (
    "M-75,0 C-75,-44 -29,-44 -29,0 Z M-23,0 C-23,-44 23,-44 23,0 Z M29,0 C29,-44 75,-44 75,0 Z"
)

CAT = Scene(
    N_("Cat"),
    N_("Tiptoe past the cat"),
    N_("Help the mouse find the cheese."),
    outline=symmetric(
        "M0,-130 Q130,-130 200,-195 C320,-110 380,80 380,260 C380,400 330,460 210,460 "
        "C200,390 30,390 0,450"
    ),
    details=(
        # tail
        white(
            "M320,130 C500,120 450,0 420,-90 C380,-230 500,-320 590,-260 C640,-220 600,-150 "
            "550,-180 C510,-200 490,-160 510,-100 C570,60 580,230 350,240 Z"
        ),
        pale(
            "M420,-90 L480,-82 L435,-46 Z",
            "M450,10 L512,35 L450,58 Z",
            "M418,-178 L468,-150 L413,-138 Z",
        ),
        # ears
        white(both_sides("M70,-490 Q140,-590 220,-610 Q255,-510 220,-400 Z")),
        pale(both_sides("M120,-480 Q155,-540 198,-560 Q215,-500 200,-430 Z")),
        white(symmetric("M0,-505 C170,-505 255,-410 255,-310 Q255,-245 200,-195 L0,-80")),
        pale("M-22,-504 L0,-425 L22,-504 Z", both_sides("M45,-502 L55,-445 L85,-495 Z")),
        white(both_sides(oval(98, -345, 44, 48))),
        black(both_sides(oval(94, -343, 20, 32))),
        white(oval(-100, -357, 10), oval(88, -357, 10)),
        pale("M-28,-290 Q0,-302 28,-290 Q16,-262 0,-258 Q-16,-262 -28,-290 Z"),
        lines(both_sides("M0,-258 C0,-205 60,-205 72,-240")),
        lines(both_sides("M150,-275 Q240,-310 330,-305 M155,-250 Q240,-265 325,-245")),
        # paws
        white(both_sides("M0,450 L0,370 L210,380 L210,460 C215,545 0,545 0,450 Z")),
        lines(both_sides("M75,470 L72,518 M140,470 L143,518")),
    ),
    start=Character(MOUSE, -495, -90, 230),
    finish=Character(CHEESE, 510, 490, 220),
)
ELEPHANT = Scene(
    N_("Elephant"),
    N_("The gentle elephant"),
    N_("Help the monkey find the bananas."),
    outline=(
        "M-45,-270 C150,-380 560,-350 570,0 C572,120 550,200 550,350 L350,350 L340,220 "
        "Q200,250 50,220 L40,350 L-170,350 C-170,260 -210,180 -200,70 "
        "C-110,90 -20,-20 -20,-160 Q-20,-225 -45,-270 Z"
    ),
    details=(
        # tail
        white("M555,-40 Q630,10 640,130 L624,132 Q605,40 555,10 Z"),
        pale("M630,115 Q685,150 660,215 Q595,180 630,115 Z"),
        # feet
        white("M-170,330 L40,330 L46,415 L-176,415 Z", "M350,330 L550,330 L558,415 L342,415 Z"),
        pale(shifted(_TOENAILS, -65, 415), shifted(_TOENAILS, 450, 415)),
        # head and trunk
        white(
            "M-200,-280 C-300,-370 -470,-330 -495,-170 C-505,-100 -570,-90 -585,-160 "
            "Q-595,-220 -570,-280 Q-605,-315 -650,-305 C-720,-150 -660,40 -470,10 "
            "C-420,80 -280,110 -170,60 Z"
        ),
        lines("M-672,-210 L-635,-205 M-666,-130 L-630,-140 M-625,-45 L-600,-72"),
        lines("M-470,10 Q-390,30 -350,-25"),
        white("M-435,-25 Q-465,55 -550,70 Q-440,105 -392,0 Q-405,-30 -435,-25 Z"),  # tusk
        # ear
        white(
            "M-285,-250 C-230,-380 -90,-360 -45,-270 L20,-100 L-100,110 L-200,70 C-270,50 "
            "-300,-40 -290,-100"
        ),
        pale(
            "M-245,-220 C-200,-320 -70,-300 -70,-160 C-70,-60 -130,30 -190,15 C-250,0 -270,-150 "
            "-245,-220 Z"
        ),
        white(oval(-385, -165, 32, 38)),
        black(oval(-392, -160, 16, 21)),
        lines("M-420,-228 Q-390,-248 -358,-228"),
        white(shifted(_GRASS, 195, 415), shifted(_GRASS, -590, 415), shifted(_CLOUD, 120, -440)),
    ),
    start=Character(MONKEY, -375, 285, 240),
    finish=Character(BANANAS, 600, -380, 220),
)
DINOSAUR = Scene(
    N_("Dinosaur"),
    N_("The friendly dinosaur"),
    N_("Help the baby dinosaur find the leaf."),
    outline=(
        "M-220,-150 C-80,-330 290,-320 420,-40 Q460,60 430,170 Q390,230 380,380 L190,380 "
        "L180,260 Q60,285 -60,260 L-70,380 L-260,380 L-270,220 C-350,160 -385,70 -390,-30 "
        "Q-290,-50 -220,-150 Z"
    ),
    details=(
        # plates
        pale(
            "M-190,-160 Q-225,-260 -190,-320 Q-110,-300 -70,-230 Z",
            "M-70,-230 Q-70,-350 -10,-405 Q60,-350 75,-255 Z",
            "M80,-255 Q115,-365 190,-395 Q235,-320 215,-220 Z",
            "M220,-220 Q285,-295 360,-295 Q375,-210 330,-130 Z",
            "M335,-140 Q405,-175 465,-155 Q455,-85 400,-40 Z",
        ),
        # tail
        white("M400,-50 C480,50 600,40 670,-110 C700,60 580,200 400,180 Z"),
        # neck and head
        white(
            "M-390,-30 Q-395,-190 -430,-300 C-520,-280 -640,-290 -640,-375 "
            "C-640,-430 -580,-450 -530,-450 C-480,-540 -340,-520 -315,-400 "
            "C-295,-300 -280,-200 -220,-150 L-220,0 Z"
        ),
        white(oval(-450, -425, 28, 32)),
        black(oval(-456, -422, 14, 18), oval(-592, -400, 6)),
        lines("M-615,-340 Q-490,-310 -440,-360 M-452,-370 L-428,-352"),
        pale(oval(-345, -290, 18), oval(-335, -205, 24), oval(-345, -115, 18)),
        pale(oval(510, 100, 26), oval(585, 72, 18), oval(635, 25, 11)),
        # feet
        white("M-260,360 L-70,360 L-62,440 L-276,440 Z", "M190,360 L380,360 L388,440 L174,440 Z"),
        pale(shifted(_TOENAILS, -170, 440), shifted(_TOENAILS, 280, 440)),
        white(shifted(_GRASS, 55, 440), shifted(_GRASS, -480, 440), shifted(_CLOUD, 550, -410)),
    ),
    start=Character(HATCHLING, -530, 140, 250),
    finish=Character(LEAF, 580, 350, 220),
)
OWL = Scene(
    N_("Owl"),
    N_("The wise old owl"),
    N_("Help the baby owl find the nest."),
    outline=symmetric("M0,-130 Q170,-130 280,-210 C400,-50 410,200 290,350 Q190,460 0,460"),
    details=(
        # wings
        pale(
            both_sides(
                "M270,-215 C420,-200 530,-100 570,50 Q520,70 490,30 "
                "Q500,110 440,70 Q420,140 340,90 Z"
            )
        ),
        lines(both_sides("M490,30 Q470,-30 430,-70 M440,70 Q425,10 400,-25")),
        # head
        white(
            symmetric(
                "M0,-520 Q120,-520 190,-495 Q260,-520 310,-590 Q335,-500 295,-430 Q330,-320 "
                "280,-210 L0,-60"
            )
        ),
        pale(symmetric("M0,-415 C80,-520 265,-470 262,-325 C260,-190 80,-150 0,-250")),
        white(both_sides(oval(125, -335, 88))),
        black(both_sides(oval(115, -330, 40))),
        white(oval(-128, -346, 15), oval(102, -346, 15)),
        white(symmetric("M0,-290 Q28,-290 40,-262 Q28,-205 0,-175")),
        # branch and claws
        white("M-440,490 Q0,455 420,495 Q440,520 420,545 Q0,520 -440,560 Q-460,525 -440,490 Z"),
        pale(
            "M-300,548 Q-290,630 -190,625 Q-205,550 -300,548 Z",
            "M240,535 Q260,620 360,610 Q335,540 240,535 Z",
        ),
        white(both_sides(" ".join(oval(x, 475, 20, 48) for x in (65, 105, 145)))),
        white(
            "M500,-560 C400,-540 400,-390 500,-370 Q550,-365 580,-400 C490,-400 460,-490 500,-560 Z"
        ),  # moon
        white(shifted(_STAR, -480, -510), shifted(_STAR, -430, -350, 70)),
    ),
    start=Character(OWLET, -520, 300, 220),
    finish=Character(NEST, 530, 320, 220),
)
SNAIL = Scene(
    N_("Snail"),
    N_("Slowly, slowly, snail"),
    N_("Help the ladybird find the strawberry."),
    outline=(
        "M-230,250 C-380,0 -260,-400 100,-400 C360,-400 500,-210 490,-10 "
        f"C480,170 360,290 160,300 Q-80,320 -230,250 Z {oval(110, -40, 100)}"
    ),
    details=(
        # eye stalks
        white(
            "M-505,-110 L-560,-270 L-535,-280 L-465,-120 Z",
            "M-440,-120 L-420,-290 L-395,-285 L-400,-105 Z",
        ),
        white(
            "M-570,-20 C-580,-180 -340,-190 -335,-20 Q-330,120 -230,200 L380,200 "
            "Q460,340 620,380 C560,440 0,420 -280,420 C-520,420 -540,220 -545,90 Q-565,40 "
            "-570,-20 Z"
        ),
        white(oval(-555, -305, 48), oval(-405, -320, 48)),
        black(oval(-560, -298, 19), oval(-412, -312, 19)),
        lines("M-515,-50 Q-455,30 -395,-50 M-528,-42 L-505,-60 M-382,-42 L-405,-60"),
        pale(oval(-380, 270, 22), oval(-300, 335, 16), oval(-430, 190, 14)),
        # the coil of the shell
        lines(
            "M110,60 C20,40 30,-105 115,-105 C190,-100 190,5 120,10 C75,8 72,-60 112,-62 "
            "Q138,-58 128,-32"
        ),
        white(shifted(_GRASS, -590, 425), shifted(_CLOUD, 570, -470)),
    ),
    start=Character(LADYBIRD, -255, -505, 220),
    finish=Character(STRAWBERRY, 650, 80, 220),
)
BUTTERFLY = Scene(
    N_("Butterfly"),
    N_("Flutter by, butterfly"),
    N_("Help the caterpillar find the flower."),
    outline=symmetric(
        "M0,-70 Q50,-70 60,-150 C160,-340 400,-440 520,-370 C620,-290 560,-30 380,40 "
        "C520,130 480,380 310,390 C190,395 100,300 55,190 Q40,130 0,130"
    ),
    details=(
        lines(both_sides("M25,-310 C40,-400 80,-460 130,-470")),
        pale(both_sides(oval(145, -470, 24))),
        pale(oval(0, -130, 62, 100)),
        pale(symmetric("M0,100 C80,100 70,340 0,400")),
        lines("M-54,210 Q0,235 54,210 M-50,270 Q0,295 50,270 M-36,330 Q0,350 36,330"),
        white(oval(0, -260, 82, 76)),
        black(both_sides(oval(30, -275, 10, 15))),
        lines("M-36,-238 Q0,-198 36,-238"),
        white(
            shifted(_CLOUD, 430, -540),
            shifted(_GRASS, -480, 585),
            shifted(_GRASS, -200, 585),
            shifted(_GRASS, 330, 585),
        ),
    ),
    start=Character(CATERPILLAR, -450, -560, 240),
    finish=Character(FLOWER, 560, 470, 240),
)
