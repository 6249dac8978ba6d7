"""Characters of the sea animals' scenes."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, symmetric, white

CRAB = (
    lines(both_sides("M56,36 Q84,34 94,54 M50,50 Q74,54 78,76 M36,60 Q54,68 54,86")),
    lines(both_sides("M50,14 Q76,6 74,-24 M20,-6 L22,-30")),
    pale(both_sides("M74,-20 C40,-26 44,-70 62,-78 L72,-50 L88,-76 C106,-60 104,-22 74,-20 Z")),
    white(oval(0, 28, 62, 42), both_sides(oval(22, -36, 15))),
    black(both_sides(oval(21, -34, 5))),
    pale(both_sides(oval(38, 22, 8, 6))),
    lines("M-22,28 Q0,54 22,28"),
)
SEASHELL = (
    pale("M-20,44 L-38,82 L38,82 L20,44 Z"),
    white(symmetric("M0,-80 Q18,-80 26,-64 Q58,-76 68,-40 Q102,-34 88,6 Q60,50 0,72")),
    lines(both_sides("M26,-64 L6,52 M68,-40 L18,50")),
)
BABY_TURTLE = (
    white("M-62,20 L-96,30 L-62,38 Z", oval(-40, 46, 15, 22), oval(22, 46, 15, 22)),
    white(oval(66, -6, 32, 30)),
    pale("M-72,26 C-72,-76 50,-76 50,26 Z"),
    lines("M-30,-22 L8,-22 L18,4 L-11,16 L-40,4 Z M-30,-22 L-40,-42 M8,-22 L18,-42"),
    lines("M-40,4 L-68,0 M18,4 L46,0 M-11,16 L-11,26 M64,6 Q76,16 88,4"),
    white("M-72,24 L50,24 Q62,32 50,40 L-72,40 Q-84,32 -72,24 Z"),
    black(oval(72, -14, 5, 6)),
)
STARFISH = (
    white(symmetric("M0,-94 Q14,-94 30,-38 Q96,-40 94,-22 Q92,-10 48,22 Q70,82 56,88 Q44,92 0,54")),
    black(both_sides(oval(15, -10, 5, 7))),
    lines("M-15,12 Q0,30 15,12"),
    pale(oval(0, -56, 5), both_sides(f"{oval(58, -16, 5)} {oval(36, 54, 5)}")),
)
OCTOPUS = (
    white(both_sides("M30,0 Q70,36 82,6 C104,0 102,56 56,50 Q36,46 20,24 Z")),
    white(both_sides("M32,14 Q38,70 66,62 C88,70 54,100 28,76 Q12,58 8,20 Z")),
    white("M-14,20 Q-16,96 6,96 C24,92 8,76 14,20 Z"),
    white(symmetric("M0,-94 C76,-94 72,30 0,30")),
    black(both_sides(oval(20, -28, 6, 8))),
    pale(both_sides(oval(34, -10, 7, 5)), oval(-12, -70, 7), oval(14, -66, 5)),
    lines("M-15,-6 Q0,12 15,-6"),
)
TREASURE = (
    pale("M-84,-4 C-84,-60 -66,-68 -44,-68 L44,-68 C66,-68 84,-60 84,-4 Z"),
    pale("M-84,-4 L84,-4 L78,70 L-78,70 Z"),
    white(both_sides("M38,-68 L56,-68 Q64,-40 62,-4 L60,70 L42,70 L44,-4 Q46,-40 38,-68 Z")),
    white("M-88,-12 L88,-12 L88,4 L-88,4 Z"),
    white("M-18,-20 L18,-20 L18,20 Q0,40 -18,20 Z"),
    black(oval(0, 0, 5), "M0,0 L4,17 L-4,17 Z"),
)
