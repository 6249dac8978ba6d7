"""Characters who are after something good to eat."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

# Small enough for a character; a scene enlarges it.
EYES = both_sides(oval(18, -8, 5, 7))
CHEEKS = both_sides(oval(32, 8, 8, 5))
SMILE = "M-13,8 Q0,24 13,8"

HEDGEHOG = (
    white(oval(-40, 62, 17, 10), oval(24, 62, 17, 10)),
    white("M20,-26 C54,-24 62,4 92,10 C84,44 40,60 -10,60 L-60,56 Z"),
    pale(
        "M-64,58 L-92,48 L-80,32 L-100,14 L-82,4 L-94,-22 L-72,-22 L-74,-50 L-50,-42 L-42,-70 "
        "L-22,-52 L-4,-74 L6,-50 L30,-62 L30,-38 L50,-36 C16,-16 0,14 10,44 Q-24,66 -64,58 Z"
    ),
    lines("M-60,0 L-44,8 M-36,-26 L-24,-14 M-4,-32 L2,-18 M-56,32 L-38,34 M-26,14 L-12,22"),
    white(oval(22, -8, 10, 12)),
    black(oval(52, 6, 5, 6), oval(92, 10, 8)),
    lines("M46,28 Q58,40 70,30"),
)
BASKET = (
    white("M-72,10 C-80,-124 80,-124 72,10 L58,10 C64,-104 -64,-104 -58,10 Z"),
    lines("M-24,-30 L-28,-46 M26,-30 L30,-46"),
    pale(both_sides("M26,-28 C50,-46 70,-6 44,16 L8,16 C-14,-6 2,-46 26,-28 Z")),
    white(symmetric("M0,10 L80,10 L64,76 Q62,88 48,88 L0,88")),
    lines("M-73,42 L73,42 M-67,65 L67,65 M0,20 L0,88", both_sides("M38,20 L32,88")),
    white(symmetric("M0,0 L82,0 C96,0 96,20 82,20 L0,20")),
)
PENGUIN = (
    white(both_sides(oval(28, 88, 24, 10))),
    pale(both_sides("M50,-24 C78,-12 96,14 94,36 Q70,32 54,16 Z")),
    pale(symmetric("M0,-96 C44,-96 56,-60 58,-24 C80,50 54,86 0,86")),
    white(symmetric("M0,-56 C16,-88 54,-64 38,-20 C60,40 44,76 0,76")),
    black(shifted(EYES, 0, -38)),
    white("M-14,-32 Q0,-42 14,-32 L0,-14 Z"),
)
IGLOO = (
    white("M-96,60 C-100,-96 100,-96 96,60 Z"),
    lines(
        "M-91,20 Q0,32 91,20 M-73,-20 Q0,-8 73,-20 M0,-57 L0,-14",
        both_sides("M38,-16 L48,24 M68,22 L72,60"),
    ),
    white("M-44,68 C-50,-26 50,-26 44,68 Z"),
    pale("M-25,68 C-28,2 28,2 25,68 Z"),
    lines("M0,-57 L0,-100"),
    pale("M0,-100 L40,-87 L0,-74 Z"),
)
MOUSE = (
    lines("M36,74 C96,84 100,40 80,30 C66,22 72,0 90,0"),
    white(oval(0, 48, 42, 42)),
    white(both_sides(oval(28, 88, 20, 9)), both_sides(oval(20, 44, 10, 8))),
    white(both_sides(oval(50, -62, 34))),
    pale(both_sides(oval(50, -62, 20))),
    white(symmetric("M0,-64 C34,-64 52,-36 50,-16 C48,8 20,24 0,24")),
    black(shifted(EYES, 0, -20), oval(0, -8, 7, 5)),
    lines("M-12,4 Q0,16 12,4", both_sides("M32,-8 L70,-14 M32,0 L66,8")),
)
TEAPOT = (
    white("M50,-20 C116,-46 112,56 46,48 L52,34 C94,38 96,-24 56,-4 Z"),
    white("M-52,4 C-78,4 -66,-30 -84,-38 L-100,-30 C-86,-10 -98,40 -48,48 Z"),
    white(oval(0, -62, 11)),
    white(symmetric("M0,-34 L36,-34 C76,-10 76,50 38,70 L0,70")),
    pale("M-38,-32 C-30,-62 30,-62 38,-32 Z", shifted(CHEEKS, 0, 18)),
    black(shifted(EYES, 0, 18)),
    lines(shifted(SMILE, 0, 18)),
)
SNAIL = (
    lines("M58,-30 L46,-66 M78,-30 L90,-66"),
    white(oval(45, -70, 7), oval(91, -70, 7)),
    white(
        "M-100,66 Q-70,40 -20,40 L38,30 C30,-10 42,-38 68,-38 C100,-38 102,0 92,24 "
        "C86,54 70,68 40,68 Z"
    ),
    pale(oval(-22, -4, 58, 56)),
    lines("M8,44 C34,0 4,-40 -26,-38 C-66,-34 -66,24 -26,26 C2,26 4,-14 -22,-14 Q-36,-10 -30,4"),
    black(oval(57, -12, 4, 6), oval(80, -12, 4, 6)),
    lines("M57,6 Q68,20 80,6"),
)
JAM_JAR = (
    white(symmetric("M0,-50 L46,-50 Q68,-34 68,-10 L68,68 Q68,92 44,92 L0,92")),
    white(symmetric("M0,-66 L52,-66 L78,-34 Q60,-20 46,-36 Q30,-16 16,-34 Q8,-24 0,-24")),
    pale(symmetric("M0,-90 L46,-90 Q56,-90 56,-78 L54,-62 L0,-62")),
    white(oval(0, 34, 48, 44)),
    pale(symmetric("M0,16 C34,4 34,44 0,68")),
    white(symmetric("M0,0 L7,10 L22,6 L14,20 L0,24")),
    black(both_sides(oval(10, 34, 1, 2)), oval(0, 48, 1, 2)),
)
