"""Scenery and goals that Noto Emoji lacks, or draws unclearly."""

from mazesheets.draw.art import both_sides, lines, oval, pale, shifted, symmetric, white

_CANE = "M-9,96 L-9,-90 L9,-90 L9,96 Z M-9,-44 L9,-44 M-9,2 L9,2 M-9,48 L9,48"
_LEAF = "M0,0 Q20,-36 62,-32 Q42,4 0,0 Z"
_FLAME = "M0,-26 C16,-6 8,0 0,0 C-8,0 -16,-6 0,-26 Z"
_BLADES = "M0,-70 Q14,-30 12,10 Q26,-34 56,-50 Q38,-10 38,22 Q58,-4 88,-4 Q60,20 54,56 L0,56"
_CROWN = "M0,-96 Q28,-96 36,-74 C66,-80 80,-52 68,-34 C92,-14 78,22 50,18 C42,44 12,44 0,32"
_BRANCHES = 22, 44, 66, 88

BAMBOO = (
    pale(both_sides(shifted(_LEAF, 26, -44)), both_sides(shifted(_LEAF, 26, 44))),
    white(shifted(_CANE, -26, 8, 92), shifted(_CANE, 26, 8, 92), _CANE),
)
BARN = (
    white(symmetric("M0,-80 L56,-52 L78,0 L78,80 L0,80")),
    pale(symmetric("M0,-92 L64,-60 L92,4 L78,8 L54,-48 L0,-76"), oval(0, -30, 14)),
    pale("M-36,12 L36,12 L36,80 L-36,80 Z"),
    lines(both_sides("M36,12 L-36,80")),
)
GRASS = (white(symmetric(_BLADES)),)
MENORAH = (
    lines(*(both_sides(f"M{x},-50 Q{x},{x - 38} 0,{x - 38}") for x in _BRANCHES)),
    white(symmetric("M0,-66 L4,-66 L4,66 Q36,68 40,86 L0,86")),
    pale(shifted(_FLAME, 0, -72), *(both_sides(shifted(_FLAME, x, -56)) for x in _BRANCHES)),
)
POND = (
    lines("M54,10 L54,-50 M74,14 L80,-34 M40,8 Q38,-18 26,-32"),
    pale(oval(54, -60, 7, 18), oval(81, -44, 7, 16)),
    pale("M-96,36 C-96,-8 -30,0 10,2 C120,-8 120,70 30,72 C-20,84 -96,76 -96,36 Z"),
    lines("M-66,30 Q-54,42 -42,30 Q-30,42 -18,30 M4,44 Q16,56 28,44 Q40,56 52,44"),
)
SEAWEED = (
    white(both_sides("M8,90 C20,50 54,60 50,20 Q48,-16 76,-44 L74,30 C74,70 40,66 30,90 Z")),
    white("M-10,90 C-34,40 6,20 -16,-24 Q-28,-62 6,-96 C4,-60 30,-40 18,-6 C34,30 2,50 12,90 Z"),
)
TREE = (
    pale(symmetric("M0,20 L11,20 Q9,76 26,96 L0,96")),
    white(symmetric(_CROWN)),
    lines("M-46,-28 Q-36,-14 -24,-26 M6,-56 Q16,-42 28,-54 M12,-6 Q22,8 34,-4"),
)
