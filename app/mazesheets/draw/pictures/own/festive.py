"""Characters of the seasons and festivals."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

STAR = "M0,-100 L29,-40 L95,-31 L47,15 L59,81 L0,50 L-59,81 L-47,15 L-95,-31 L-29,-40 Z"

GHOST = (
    white("M-52,-10 C-80,-6 -98,-24 -96,-38 C-80,-44 -66,-36 -52,-36"),
    white("M52,-10 C80,-6 98,-24 96,-38 C80,-44 66,-36 52,-36"),
    white(
        "M0,-96 C40,-96 58,-64 58,-24 C58,20 64,56 76,84 Q56,100 42,78 Q22,106 2,80 "
        "Q-18,106 -38,78 Q-56,100 -74,84 C-62,56 -58,20 -58,-24 C-58,-64 -40,-96 0,-96 Z"
    ),
    black(both_sides(oval(20, -44, 6, 10))),
    pale(both_sides(oval(36, -22, 9, 6))),
    white("M-15,-20 Q0,-14 15,-20 C14,6 -14,6 -15,-20 Z"),
)
SWEET = (
    white(both_sides("M44,0 L90,-42 Q102,-20 92,-12 Q104,0 92,12 Q102,20 90,42 Z")),
    white(oval(0, 0, 56, 44)),
    lines("M-24,-40 Q-46,0 -24,40 M4,-44 Q-18,0 4,44 M30,-37 Q10,0 30,37"),
)
GINGERBREAD_MAN = (
    white(
        symmetric(
            "M0,-98 C44,-98 52,-44 24,-28 L66,-30 C92,-30 92,6 66,6 L36,10 Q36,36 56,66 "
            "C72,92 38,110 22,86 L0,56"
        )
    ),
    black(both_sides(oval(14, -68, 5, 6))),
    lines("M-16,-52 Q0,-34 16,-52"),
    lines(both_sides("M62,-29 Q52,-20 61,-12 Q69,-3 59,6 M17,78 Q22,64 33,69 Q46,73 50,58")),
    pale(oval(0, 10, 7), oval(0, 32, 7), both_sides("M0,-16 L20,-25 L20,-5 Z")),
)
PRESENT = (
    white(both_sides("M0,-44 C20,-104 76,-92 62,-60 Q50,-42 0,-44 Z")),
    lines(both_sides("M0,-44 Q22,-66 40,-66")),
    white("M-70,-10 L70,-10 L70,88 L-70,88 Z"),
    white("M-82,-42 L82,-42 L82,-8 L-82,-8 Z"),
    pale("M-14,-42 L14,-42 L14,88 L-14,88 Z"),
    pale(oval(0, -48, 14, 12)),
    lines(both_sides(oval(46, 18, 8)), both_sides(oval(38, 60, 8))),
)
BUNNY = (
    white(both_sides("M6,-30 C-4,-80 14,-104 30,-100 C48,-92 42,-56 26,-26 Z")),
    pale(both_sides("M17,-44 Q14,-76 27,-84 Q34,-66 17,-44 Z")),
    white(oval(48, 66, 16)),
    white(oval(0, 58, 40, 38)),
    white(both_sides(oval(28, 89, 23, 11))),
    white(oval(0, -4, 46, 37)),
    black(both_sides(oval(18, -10, 5, 7)), "M-6,2 L6,2 L0,9 Z"),
    lines(both_sides("M0,9 Q4,22 14,15 M32,4 L60,0 M32,12 L58,18 M26,46 C4,46 6,68 24,64")),
)
CHICK = (
    white("M-4,-68 Q-26,-96 -8,-92 Q2,-106 8,-88 Q28,-94 8,-68 Z"),
    white(both_sides("M44,-14 Q70,-16 88,-36 Q92,8 46,18 Z")),
    white(oval(0, -14, 54, 60)),
    black(both_sides(oval(21, -34, 5, 7))),
    pale("M-13,-18 L0,-27 L13,-18 L0,-4 Z"),
    white(symmetric("M0,36 L20,14 L42,36 L66,12 C70,70 40,96 0,96")),  # its shell
    pale(both_sides(oval(32, 56, 7)), oval(0, 70, 7)),
)
DRAGON = (
    pale("M30,20 Q40,-30 86,-38 Q76,-20 86,-6 Q68,-4 68,12 Q52,8 44,30 Z"),  # wing
    white("M30,52 Q74,74 94,30 C104,84 66,98 24,90 Z"),
    white("M-30,-10 C-56,30 -52,92 -4,92 C52,92 58,30 20,-14 Z"),
    pale(oval(-12, 50, 22, 31)),
    lines("M-32,40 L8,40 M-32,58 L8,58"),
    white(oval(-36, 90, 20, 10), oval(22, 90, 20, 10)),
    pale("M-26,-70 Q-30,-90 -18,-100 L-8,-72 Z M4,-72 Q10,-92 26,-96 L22,-62 Z"),
    pale("M26,-62 L48,-60 L36,-44 L50,-32 L30,-22 Z"),
    white(
        "M-44,-52 C-36,-88 34,-86 34,-36 C34,0 -10,8 -50,4 "
        "C-96,2 -98,-52 -66,-54 Q-54,-56 -44,-52 Z"
    ),
    black(oval(-26, -50, 5, 7), oval(2, -48, 5, 7), oval(-72, -36, 3), oval(-56, -36, 3)),
    lines("M-66,-16 Q-30,-4 -8,-24"),
)
ORANGE = (
    white(oval(0, 20, 80, 70)),
    pale("M0,-50 Q20,-104 78,-84 Q56,-40 0,-50 Z M0,-50 Q-24,-88 -58,-72 Q-40,-42 0,-50 Z"),
    lines("M0,-50 L50,-74"),
    black(both_sides(oval(26, 8, 6, 9))),
    pale(both_sides(oval(48, 32, 11, 7))),
    lines("M-20,34 Q0,58 20,34"),
)
_FEATHERS = (-74, 34), (74, 34), (-70, -14), (70, -14), (-44, -54), (44, -54), (0, -72)
PEACOCK = (
    white(oval(0, 0, 72, 62)),
    *(white(oval(x, y, 26)) for x, y in _FEATHERS),
    pale(*(oval(x, y, 12) for x, y in _FEATHERS)),
    lines(both_sides("M10,76 L12,98 M2,100 L12,94 L24,100"), "M0,-20 L0,-36 M-4,-20 L-12,-34"),
    lines("M4,-20 L12,-34"),
    pale(symmetric("M0,-22 C28,-22 28,10 14,22 C44,44 36,82 0,82")),
    black(both_sides(oval(9, -5, 3, 4))),
    white("M-7,4 L7,4 L0,17 Z"),
)
_LADDOOS = (0, -50), (-28, -12), (28, -12), (-54, 26), (54, 26), (0, 26)
LADDOOS = (
    *(white(oval(x, y, 29)) for x, y in _LADDOOS),
    lines(*(shifted("M-12,-8 L-8,-11 M6,-14 L10,-11 M0,0 L4,1", x, y) for x, y in _LADDOOS)),
    pale(symmetric("M0,44 L98,44 Q84,76 36,76 L42,88 L0,88")),
)
DOUGHNUT = (
    lines(both_sides("M24,70 L28,98 L44,98 M76,20 Q98,14 98,-12")),
    white(oval(0, -4, 82, 80)),
    pale(  # icing
        symmetric("M0,-84 C46,-84 78,-54 81,-16 Q72,8 54,-6 Q38,12 20,0 Q10,8 0,8")
    ),
    white(oval(0, -40, 24, 17)),
    lines(both_sides("M26,-68 L36,-64 M50,-52 L52,-42 M38,-22 L47,-27 M64,-26 L68,-18")),
    black(both_sides(oval(26, 26, 6, 8))),
    lines("M-18,46 Q0,66 18,46"),
)
_COIN = "M-50,0 L-50,18 C-50,40 50,40 50,18 L50,0 Z"
COINS = (
    *(
        part
        for y in (50, 26, 2, -22, -46)
        for part in (pale(shifted(_COIN, 44, y)), white(oval(44, y, 50, 17)))
    ),
    white(oval(-40, 32, 56)),
    lines(oval(-40, 32, 44)),
    pale(shifted(STAR, -40, 34, 32)),
)
KITTEN = (
    white("M30,90 C96,96 98,40 84,18 C74,6 60,16 66,30 C76,56 66,74 34,70 Z"),
    white(symmetric("M0,-10 L26,-10 C50,30 56,92 30,94 L0,94")),
    white(both_sides(oval(17, 88, 17, 11))),
    lines("M0,48 L0,86"),
    white(symmetric("M0,-72 Q12,-72 20,-69 L50,-96 L53,-48 C68,-8 36,12 0,12")),
    pale(both_sides("M32,-66 L44,-78 L45,-58 Z")),
    black(both_sides(oval(22, -36, 6, 8)), "M-6,-22 L6,-22 L0,-15 Z"),
    lines(both_sides("M0,-15 Q4,-2 15,-9 M38,-22 L74,-28 M38,-14 L72,-6")),
)
_DATES = (0, -42), (-32, -20), (32, -20), (-54, 4), (54, 4), (0, 2)
DATES = (
    *(pale(oval(x, y, 32, 19)) for x, y in _DATES),
    lines(*(shifted("M-16,-3 Q0,-11 16,-4", x, y) for x, y in _DATES)),
    white(symmetric("M0,12 L96,12 Q86,70 32,78 L44,94 L0,94")),
    lines("M-72,32 L-54,48 L-36,32 L-18,54 L0,32 L18,54 L36,32 L54,48 L72,32"),
)
