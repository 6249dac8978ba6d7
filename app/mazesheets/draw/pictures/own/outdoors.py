"""Characters who are out in all weathers."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

RABBIT = (
    white(oval(46, 68, 16)),
    white(oval(0, 56, 40, 38)),
    white(both_sides(oval(28, 90, 21, 10))),
    white(both_sides("M6,-34 C-2,-80 16,-104 32,-100 C50,-92 44,-56 30,-30 Z")),
    pale(both_sides("M18,-44 Q14,-76 29,-86 Q36,-68 18,-44 Z")),
    white(oval(0, -4, 48, 39)),
    black(both_sides(oval(19, -12, 5, 7)), "M-6,0 L6,0 L0,7 Z"),
    lines(both_sides("M0,7 Q6,22 16,12 M34,4 L64,0 M34,12 L62,20 M26,48 Q6,54 16,68")),
)
CARROT = (
    pale("M28,-34 Q10,-80 36,-98 Q54,-70 28,-34 Z M32,-30 Q70,-54 98,-36 Q76,-12 32,-30 Z"),
    pale("M28,-28 Q42,-82 86,-84 Q84,-42 28,-28 Z"),
    white("M-6,-44 C20,-62 62,-20 44,6 C20,40 -50,88 -80,90 C-90,70 -40,-20 -6,-44 Z"),
    lines("M-24,-26 L-2,-8 M22,28 L2,10 M-50,14 L-32,28 M-22,62 L-36,50"),
)
DUCKLING = (
    white("M-22,60 L-22,82 L-34,94 L4,94 L-12,82 L-12,60 Z"),
    white("M14,60 L14,82 L4,94 L42,94 L24,82 L24,60 Z"),
    white("M-90,-14 C-60,8 -30,-2 0,-10 C80,-24 84,70 -4,70 C-64,70 -92,34 -90,-14 Z"),
    pale("M56,-54 Q80,-46 98,-52 C100,-30 74,-24 54,-28 Z"),
    white(oval(24, -46, 41, 40)),
    lines("M20,-86 Q16,-98 4,-98 M24,-86 Q26,-98 36,-100"),
    black(oval(38, -54, 5, 7)),
    pale(oval(26, -32, 9, 6), "M-52,20 Q-20,24 6,14 C34,26 10,54 -14,50 Q-42,46 -52,20 Z"),
)
_BOOT = "M-36,-60 L24,-60 L22,10 C40,22 72,20 72,54 L-36,54 Q-42,0 -36,-60 Z"
_BOOT_TRIM = "M-40,-76 L28,-76 L28,-56 L-40,-56 Z M-38,54 L74,54 L74,68 L-38,68 Z"
RAIN_BOOTS = (
    white(shifted(_BOOT, 26, -14)),
    pale(shifted(_BOOT_TRIM, 26, -14)),
    white(shifted(_BOOT, -52, 18)),
    pale(shifted(_BOOT_TRIM, -52, 18), oval(-68, -12, 8), oval(-50, 14, 8), oval(-68, 42, 8)),
)
BEE = (
    white("M-14,-20 C-80,-40 -74,-98 -42,-88 Q-14,-76 -14,-20 Z"),
    white("M-12,-20 C-34,-90 14,-108 22,-76 Q24,-48 -12,-20 Z"),
    white("M-76,10 L-100,24 L-76,34 Z"),
    lines("M-34,60 L-40,80 M0,62 L2,82 M50,-24 Q44,-46 52,-58 M70,-24 Q74,-46 88,-52"),
    white(oval(-14, 20, 68, 46)),
    pale("M-60,-14 Q-74,20 -60,54 L-42,62 Q-58,20 -42,-22 Z"),
    pale("M-20,-26 Q-36,20 -20,66 L0,65 Q-16,20 0,-25 Z"),
    white(oval(56, 12, 41)),
    black(oval(43, 4, 5, 7), oval(73, 4, 5, 7), oval(53, -60, 5), oval(89, -53, 5)),
    lines("M44,24 Q58,40 72,24"),
)
BEEHIVE = (
    white(oval(0, -80, 12)),
    white("M-44,-44 C-44,-92 44,-92 44,-44 Z"),
    white(symmetric("M0,-50 L46,-50 C68,-50 72,-16 56,-16 L0,-16")),
    white(symmetric("M0,-18 L60,-18 C82,-18 86,16 68,16 L0,16")),
    white(symmetric("M0,14 L70,14 C92,14 92,48 72,48 L0,48")),
    white(symmetric("M0,46 L72,46 C94,46 94,80 72,80 L0,80")),
    pale("M-24,80 C-30,10 30,10 24,80 Z M-96,80 L96,80 L96,94 L-96,94 Z"),
)
CRAB = (
    lines(both_sides("M52,30 Q84,26 94,48 M50,44 Q76,46 80,70 M38,54 Q58,60 58,80")),
    white(both_sides("M46,10 Q70,0 68,-26 L80,-26 Q84,10 50,24 Z")),
    pale(both_sides("M72,-20 C40,-26 42,-66 62,-76 L72,-48 L88,-74 C108,-56 102,-22 72,-20 Z")),
    lines(both_sides("M18,-10 L20,-28")),
    pale(oval(0, 24, 60, 40)),
    white(both_sides(oval(20, -36, 15))),
    black(both_sides(oval(19, -35, 5, 6))),
    white("M-22,18 Q0,24 22,18 C18,50 -18,50 -22,18 Z"),
)
SANDCASTLE = (
    lines("M0,-46 L0,-100"),
    pale("M0,-100 L42,-86 L0,-72 Z"),
    white(symmetric("M0,-54 L8,-54 L8,-42 L20,-42 L20,-54 L34,-54 L36,30 L0,30")),
    white(
        symmetric(
            "M0,20 L42,20 L44,-18 L55,-18 L55,-6 L62,-6 L62,-18 L72,-18 L72,-6 L79,-6 L79,-18 "
            "L90,-18 L92,82 L0,82"
        )
    ),
    pale("M-20,82 C-26,24 26,24 20,82 Z", oval(0, -12, 8, 12), both_sides(oval(67, 26, 7, 11))),
    white("M-100,94 Q-100,72 -60,78 Q0,86 60,78 Q100,72 100,94 Z"),
)
