"""Characters of the seasons and festivals."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, white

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
