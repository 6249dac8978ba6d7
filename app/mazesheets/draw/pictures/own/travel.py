"""Characters who travel, and the places they travel to."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

FACE = f"{both_sides(oval(18, -4, 4, 6))} M-14,14 Q0,30 14,14 Q0,24 -14,14 Z"
STAR = symmetric("M0,-50 L14,-18 L48,-15 L23,8 L30,42 L0,24")

LITTLE_CAR = (
    white(both_sides("M44,50 L44,76 Q44,88 60,88 Q76,88 76,76 L76,50 Z")),
    white(both_sides(oval(84, -22, 14, 10))),  # mirrors
    white(symmetric("M0,-80 C50,-80 62,-66 70,-14 Q92,-2 90,52 L0,52")),
    white(symmetric("M0,-67 C40,-67 50,-56 55,-16 L0,-16")),
    black(both_sides(oval(20, -38, 7, 11))),
    pale(both_sides(oval(62, 18, 14))),
    white("M-28,10 Q0,18 28,10 C22,44 -22,44 -28,10 Z"),
    white(symmetric("M0,46 L88,46 C102,46 102,64 88,64 L0,64")),
)
GARAGE = (
    white("M-80,86 L-80,-30 L0,-78 L80,-30 L80,86 Z"),
    pale(symmetric("M0,-94 L100,-34 L90,-16 L0,-70")),
    pale("M-58,86 L-58,-2 L58,-2 L58,86 Z"),
    white("M-58,-2 L58,-2 L58,46 L-58,46 Z", oval(0, -35, 15)),
    lines("M-58,14 L58,14 M-58,30 L58,30 M-15,-35 L15,-35 M0,-50 L0,-20 M-96,86 L96,86"),
)
ASTRONAUT = (
    white("M-28,4 L-66,28 L-54,46 L-24,30 Z M28,6 L62,-20 L76,-4 L28,34 Z"),
    pale(oval(-64, 39, 13), oval(72, -16, 13)),
    white(symmetric("M0,0 L32,0 L38,84 L10,84 L0,62")),
    pale(both_sides("M9,82 L38,82 Q54,86 52,100 L9,100 Z"), "M-16,22 L16,22 L16,44 L-16,44 Z"),
    pale(both_sides(oval(53, -44, 9, 16))),
    white(oval(0, -46, 54, 53)),
    white(oval(0, -44, 41, 35)),
    black(shifted(FACE, 0, -47, 90)),
)
PLANET = (
    pale("M-98,34 C-112,-6 84,-74 98,-34 C112,6 -84,74 -98,34 Z"),
    white(oval(0, 0, 62)),
    pale("M-98,34 C-84,74 112,6 98,-34 L84,-29 C92,-4 -74,54 -84,29 Z"),
    black(shifted(FACE, -6, -24)),
)
SAILOR_DUCK = (
    white("M-92,6 Q-50,30 0,12 C90,-6 90,92 0,92 C-60,92 -92,60 -92,6 Z"),
    pale("M58,-38 Q80,-30 98,-34 C98,-10 76,-6 56,-10 Z"),
    white(oval(24, -26, 42)),
    white("M-12,-54 L-22,-82 Q16,-110 60,-88 L56,-56 Z"),  # cap
    pale("M-12,-54 L-16,-66 Q22,-78 58,-68 L56,-56 Q22,-64 -12,-54 Z"),
    black(oval(38, -34, 5, 7)),
    lines("M-46,42 C-36,78 24,76 26,42"),
)
LIGHTHOUSE = (
    lines(both_sides("M38,-62 L72,-76 M40,-52 L80,-52 M42,-42 L72,-28")),
    white("M-27,-34 L27,-34 L42,84 L-42,84 Z M-20,-70 L20,-70 L20,-34 L-20,-34 Z"),
    pale("M-30,-12 L30,-12 L33,10 L-33,10 Z M-35,30 L35,30 L38,52 L-38,52 Z"),
    pale("M-30,-70 L0,-98 L30,-70 Z M-35,-38 L35,-38 L35,-28 L-35,-28 Z", oval(0, -54, 8)),
    white("M-11,84 L-11,70 C-11,56 11,56 11,70 L11,84 Z"),
    white("M-78,100 Q-66,70 -36,80 Q0,72 36,80 Q66,70 78,100 Z"),
)
DRIVER_BEAR = (
    white("M-28,20 C-80,40 -66,76 -30,52 Z M28,20 C76,-26 104,10 34,50 Z"),
    white(oval(0, 50, 40, 44)),
    white(both_sides(oval(28, 88, 21, 12))),
    pale("M-32,10 L32,10 L0,48 Z"),  # neckerchief
    white(both_sides(oval(42, -60, 18))),
    white(oval(0, -28, 52, 46)),
    pale("M-30,-64 L-34,-90 Q0,-106 34,-90 L30,-64 Z"),
    white("M-34,-66 Q0,-76 34,-66 Q0,-44 -34,-66 Z", oval(0, -10, 22, 18)),
    black(both_sides(oval(22, -36, 4, 6)), oval(0, -18, 7, 5)),
    lines("M-10,-5 Q0,4 10,-5"),
)
STATION = (
    white("M-78,78 L-78,-10 L78,-10 L78,78 Z"),
    pale("M-98,0 L-74,-42 L74,-42 L98,0 Z"),
    white("M-32,0 L-32,-66 L32,-66 L32,0 Z"),
    pale("M-44,-66 L0,-100 L44,-66 Z M-18,78 L-18,36 C-18,12 18,12 18,36 L18,78 Z"),
    white(oval(0, -34, 21), both_sides("M36,20 L62,20 L62,52 L36,52 Z")),
    lines("M0,-48 L0,-34 L11,-28", both_sides("M49,20 L49,52")),
    white("M-98,78 L98,78 L98,94 L-98,94 Z"),
)
RABBIT = (
    white(both_sides("M8,-36 C-4,-116 56,-122 30,-34 Z")),
    white("M-22,34 C-66,46 -56,76 -24,60 Z M22,34 C66,0 86,30 26,58 Z"),
    pale(oval(0, 58, 32, 36)),
    white(both_sides(oval(24, 90, 21, 10))),
    white(oval(0, -4, 47, 40)),
    black(shifted(FACE, 0, -6), oval(0, 2, 5, 3)),
    lines(both_sides("M32,4 L58,0 M32,12 L56,18")),
)
BUS_STOP = (
    white("M-6,0 L6,0 L6,96 L-6,96 Z"),
    pale(oval(0, -36, 62), "M-34,100 Q0,76 34,100 Z"),
    white(both_sides(oval(20, -4, 7, 9))),
    white(symmetric("M0,-74 L22,-74 Q33,-74 33,-62 L33,-6 L0,-6")),
    lines("M-24,-63 L24,-63 L24,-36 L-24,-36 Z"),
    black(both_sides(oval(19, -21, 4))),
)
