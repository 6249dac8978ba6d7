"""Characters of the land animals' scenes."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

MOUSE = (
    lines("M30,80 C90,90 60,20 96,22"),
    white("M-22,0 C-60,50 -48,88 0,88 C48,88 60,50 22,0 Z"),
    pale(oval(0, 58, 20, 22)),
    white(both_sides(oval(28, 89, 20, 9)), both_sides(oval(52, -62, 35))),
    pale(both_sides(oval(52, -62, 21))),
    white(symmetric("M0,-62 C60,-62 66,6 0,28")),
    black(both_sides(oval(18, -24, 5, 7)), oval(0, -4, 7, 5)),
    lines(both_sides("M0,0 Q4,14 14,8 M30,-4 L72,-10 M28,4 L68,14")),
)
CHEESE = (
    white("M-90,-4 L30,-66 Q80,-52 90,-14 Z"),
    white("M-90,-4 L90,-14 L90,56 L-90,66 L-90,44 C-70,44 -70,18 -90,18 Z"),
    pale(oval(-40, 36, 14), oval(8, 14, 10), oval(52, 28, 16), oval(24, -34, 16, 8)),
)
MONKEY = (
    lines("M30,76 C100,90 104,20 76,22 C58,24 62,48 76,46"),
    pale(both_sides("M20,14 Q60,30 54,58 Q42,66 30,44 Z")),
    pale(oval(0, 50, 36, 42)),
    white(oval(0, 56, 19, 24), both_sides(oval(30, 89, 21, 10))),
    white(both_sides(oval(58, -36, 20))),
    pale(oval(0, -36, 56, 52)),
    white(symmetric("M0,-56 C20,-84 54,-56 34,-30 C52,-6 26,12 0,12")),
    black(both_sides(oval(17, -44, 5, 7))),
    lines(both_sides("M4,-28 L6,-25"), "M-19,-14 Q0,6 19,-14 M0,-88 Q0,-98 12,-100"),
)
BANANAS = (
    white("M46,-62 C10,-20 -40,-16 -90,-36 C-84,30 40,40 62,-58 Z"),
    white("M48,-62 C30,0 -20,30 -80,30 C-50,90 84,60 64,-60 Z"),
    white("M50,-60 C56,0 30,56 -20,84 C60,106 122,10 66,-62 Z"),
    lines("M68,-30 Q80,40 16,78"),
    pale("M44,-56 L42,-88 L66,-90 L70,-56 Z"),
)
HATCHLING = (
    pale("M-20,-80 L-34,-98 L-38,-72 L-60,-74 L-48,-52 L-66,-40 L-44,-28 L-58,-10 L-30,0 Z"),
    white("M-40,36 C-52,-30 -50,-88 0,-88 Q26,-88 36,-68 C90,-68 84,-10 24,-12 L34,36 Z"),
    black(oval(4, -58, 6, 8), oval(54, -52, 2)),
    lines("M4,-36 Q24,-22 52,-30"),
    white("M-64,8 L-42,28 L-22,6 L0,28 L22,6 L42,28 L64,8 C76,126 -76,126 -64,8 Z"),
    pale(oval(-28, 56, 11), oval(10, 74, 8), oval(34, 50, 9)),
)
LEAF = (
    white("M-60,60 C-110,-30 -20,-90 86,-86 C90,20 30,110 -60,60 Z"),
    lines("M-88,88 L56,-56 M-34,34 L-40,-24 M-34,34 L24,40 M6,-6 L2,-52 M6,-6 L52,-2"),
)
OWLET = (
    pale(both_sides("M50,-10 Q100,10 90,56 Q66,56 50,40 Z")),
    white(both_sides(oval(24, 86, 16, 10))),
    white(symmetric("M0,-68 Q24,-68 34,-64 L60,-90 L58,-44 C80,20 66,84 0,84")),
    white(both_sides(oval(26, -24, 25))),
    black(both_sides(oval(23, -22, 9))),
    pale("M-10,0 L0,-6 L10,0 L0,20 Z"),
    lines(both_sides("M8,36 Q20,52 32,36"), "M-12,56 Q0,72 12,56"),
)
NEST = (
    white(both_sides(oval(40, -14, 25, 34))),
    white(oval(0, -24, 27, 40)),
    pale("M-90,-6 Q0,18 90,-6 C92,92 -92,92 -90,-6 Z"),
    lines(both_sides("M100,8 Q60,34 16,24 M88,44 Q56,40 34,54"), "M-30,36 Q0,48 26,38"),
)
LADYBIRD = (
    lines(both_sides("M14,-70 Q18,-92 36,-92 M60,-4 L88,-16 M66,32 L94,36 M52,66 L76,86")),
    pale(oval(0, 28, 70, 66)),
    lines("M0,-10 L0,94"),
    black(both_sides(f"{oval(42, 14, 10)} {oval(22, 42, 8)} {oval(38, 64, 7)}")),
    white(oval(0, -42, 42, 34)),
    black(both_sides(f"{oval(15, -50, 5, 7)} {oval(38, -92, 5)}")),
    lines("M-15,-30 Q0,-16 15,-30"),
)
STRAWBERRY = (
    white(symmetric("M0,-50 C110,-84 80,50 16,90 Q8,94 0,94")),
    white("M-6,-56 L-2,-94 L14,-90 L8,-56 Z"),
    pale(symmetric("M0,-62 Q24,-84 52,-74 L36,-58 Q56,-50 60,-30 Q34,-28 18,-40 Q14,-22 0,-14")),
    black(both_sides(f"{oval(44, 0, 2, 4)} {oval(16, 10, 2, 4)} {oval(28, 40, 2, 4)}")),
    black(oval(0, 38, 2, 4), oval(0, 68, 2, 4)),
)
CATERPILLAR = (
    lines("M-78,50 L-80,72 M-46,40 L-46,66 M-10,50 L-10,74 M28,50 L32,74"),
    lines("M40,-50 Q38,-72 24,-78 M70,-50 Q72,-72 86,-78"),
    white(oval(-76, 34, 23)),
    pale(oval(-46, 18, 27)),
    white(oval(-10, 30, 29)),
    pale(oval(26, 26, 30)),
    white(oval(55, -18, 42, 39)),
    black(oval(42, -26, 5, 7), oval(70, -26, 5, 7), oval(24, -78, 5), oval(86, -78, 5)),
    lines("M40,-4 Q56,12 72,-4"),
)
FLOWER = (
    lines("M0,20 L0,100"),
    pale(both_sides("M0,96 Q14,54 62,60 Q50,100 0,96 Z")),
    white(shifted(symmetric("M0,-70 Q26,-70 24,-36 C70,-60 86,4 40,12 C76,48 22,86 0,42"), 0, -28)),
    pale(oval(0, -28, 29)),
    black(both_sides(oval(10, -35, 3, 4))),
    lines("M-12,-21 Q0,-8 12,-21"),
)
