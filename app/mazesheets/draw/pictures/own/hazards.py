"""What stops a traveller. Each must be plain at 15 mm."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white

_FROWN = (
    black(both_sides(oval(20, 2, 4, 6))),
    lines(both_sides("M10,-10 L34,-22"), "M-16,32 Q0,16 16,32"),
)
_PICKET = "M-13,70 L-13,-48 L0,-68 L13,-48 L13,70 Z"
_DROP = "M0,-22 C24,10 8,16 0,16 C-8,16 -24,10 0,-22 Z"
_SPIKES = "M0,-84 L12,-50 L40,-74 L38,-38 L74,-48 L58,-14 L96,-8 L66,14 L96,38 L62,42 L74,70 L0,70"

ASTEROID = (
    pale("M-30,-88 L34,-82 L80,-44 L90,20 L52,78 L-18,90 L-76,54 L-90,-20 Z"),
    white(oval(-28, -56, 14, 11), oval(58, 22, 12, 15), oval(-46, 44, 13), oval(40, -50, 9)),
    *_FROWN,
)
CONE = (
    pale("M-12,-90 L12,-90 L54,66 L-54,66 Z", "M-78,66 L78,66 L78,86 L-78,86 Z"),
    black("M-23,-48 L23,-48 L30,-24 L-30,-24 Z M-38,8 L38,8 L45,34 L-45,34 Z"),
)
FENCE = (
    pale("M-96,-32 L96,-32 L96,-14 L-96,-14 Z M-96,34 L96,34 L96,52 L-96,52 Z"),
    white(*(shifted(_PICKET, x, 0) for x in (-69, -23, 23, 69))),
)
PUDDLE = (
    pale(
        "M-60,6 C-40,-14 -10,4 16,-6 C50,-18 96,-2 76,18 C112,36 80,62 44,54 C24,80 -30,76 -38,56 "
        "C-100,66 -116,20 -60,6 Z"
    ),
    lines("M-34,22 Q-44,40 0,42 Q46,40 36,22 M-14,24 Q0,32 14,24"),
    white(shifted(_DROP, 0, -58), both_sides(shifted(_DROP, 46, -42))),
)
SHARK = (
    pale("M-14,-36 Q4,-74 34,-80 Q24,-54 32,-28 Z"),
    pale(
        "M-100,-8 C-60,-52 20,-50 66,-10 Q78,-38 100,-44 Q86,0 98,40 Q76,32 66,12 "
        "C20,60 -50,56 -80,34 L-34,12 Z"
    ),
    white("M-92,-5 L-34,10 L-78,33 Z"),
    lines("M-88,-4 L-76,14 L-70,2 L-62,22 L-54,6 L-48,16"),
    lines("M-62,-24 L-38,-34 M0,-12 L0,12 M14,-12 L14,12"),
    pale("M-6,30 Q6,64 32,70 L24,28"),
    black(oval(-46, -17, 4)),
)
STOP_SIGN = (
    black("M-38,-92 L38,-92 L92,-38 L92,38 L38,92 L-38,92 L-92,38 L-92,-38 Z"),
    white(
        "M-32,10 L-32,-50 Q-22,-66 -12,-50 L-12,-62 Q-1,-80 10,-62 L10,-56 Q21,-72 31,-54 L31,-38 "
        "Q42,-52 51,-36 L51,24 C51,78 -16,80 -36,50 L-64,8 Q-60,-14 -44,-2 Z"
    ),
    lines("M-12,-50 L-12,-8 M10,-56 L10,-8 M31,-38 L31,-6"),
)
STORM = (
    white("M-12,36 L24,36 L10,62 L30,62 L-16,108 L-6,76 L-26,76 Z"),
    pale(symmetric("M0,-70 Q40,-70 48,-34 C108,-40 112,46 52,46 L0,46")),
    *_FROWN,
    lines(both_sides("M46,60 L42,80 M72,56 L68,76")),
)
THORNS = white("M-9,60 L9,60 L14,96 L-14,96 Z"), pale(symmetric(_SPIKES)), *_FROWN
