"""Whole animals, where Noto Emoji has only a head."""

from mazesheets.draw.art import Art, Part, black, both_sides, lines, oval, pale, symmetric, white
from mazesheets.draw.drawing import BLACK, WHITE

_HEAD = white(oval(0, -38, 52, 44))
_EYES = black(both_sides(oval(21, -46, 4, 6)))
_SMILE = lines(both_sides("M0,-26 L0,-20 Q7,-8 16,-18"))
_ROUND_EARS = white(both_sides(oval(40, -76, 18))), pale(both_sides(oval(40, -76, 9)))
_ARMS = (
    "M-28,4 C-56,10 -76,34 -64,44 Q-52,48 -34,30 Z "
    "M28,6 Q50,4 64,-14 C78,-24 90,-8 76,6 Q60,26 36,30 Z"
)
_FEET = both_sides(oval(36, 84, 23, 14))


def _sitting(*head: Part, behind: Art = (), limbs: str = WHITE) -> Art:
    body = white(oval(0, 42, 45, 48)), pale(oval(0, 48, 25, 28))
    return (*behind, Part(_ARMS, limbs), *body, Part(_FEET, limbs), *head)


BEAR = _sitting(
    *_ROUND_EARS, _HEAD, _EYES, white(oval(0, -20, 24, 19)), black(oval(0, -30, 7, 5)), _SMILE
)
FOX = _sitting(
    white(both_sides("M12,-74 L48,-104 L50,-52 Z")),
    pale(both_sides("M27,-72 L42,-87 L43,-62 Z")),
    white(symmetric("M0,-80 C34,-80 48,-60 64,-32 Q36,4 0,6")),
    pale(symmetric("M0,-80 C34,-80 48,-60 64,-32 Q20,-44 0,-20")),
    black(both_sides(oval(22, -50, 4, 6)), oval(0, -22, 6, 5)),
    lines("M-14,-12 Q0,2 14,-12"),
    behind=[
        pale("M-36,80 C-100,90 -112,30 -96,-8 C-60,6 -72,50 -36,56 Z"),
        white("M-96,-8 Q-76,0 -70,18 L-82,14 L-88,28 L-102,22 Q-102,6 -96,-8 Z"),
    ],
)
HAMSTER = _sitting(
    *_ROUND_EARS,
    white(symmetric("M0,-80 C30,-80 44,-64 47,-46 C72,-20 44,6 0,6")),
    _EYES,
    pale(oval(0, -31, 6, 4)),
    _SMILE,
    lines(both_sides("M34,-28 L66,-36 M34,-20 L66,-18")),
)
KOALA = _sitting(
    white(both_sides(oval(54, -66, 28))),
    pale(both_sides(oval(54, -64, 16))),
    _HEAD,
    black(both_sides(oval(26, -44, 4, 6)), oval(0, -36, 9, 14)),
    lines("M-14,-14 Q0,-2 14,-14"),
)
_MANE = (
    "M0,-104 Q22,-114 34,-96 Q60,-98 60,-72 Q82,-58 68,-38 Q78,-14 54,-6 Q50,18 26,12 Q14,26 0,22"
)
LION = _sitting(
    pale(symmetric(_MANE)),
    white(both_sides(oval(34, -74, 12))),
    white(oval(0, -40, 44, 40)),
    _EYES,
    black("M-8,-34 L8,-34 L0,-25 Z"),
    _SMILE,
    behind=[lines("M-40,70 Q-84,84 -86,52"), pale(oval(-86, 44, 8, 12))],
)
PANDA = _sitting(
    black(both_sides(oval(40, -76, 16))),
    _HEAD,
    black(both_sides(oval(24, -44, 13, 14)), oval(0, -28, 6, 4)),
    white(both_sides(oval(22, -46, 8))),
    black(both_sides(oval(21, -46, 2))),
    _SMILE,
    limbs=BLACK,
)
FROG = (
    pale(both_sides("M30,76 C104,84 104,0 60,20 L30,44 Z")),
    white(both_sides("M44,70 L92,72 L82,80 L94,90 L44,88 Z")),
    white(oval(0, 36, 48, 46)),
    white(both_sides("M16,30 L16,74 L6,90 L22,86 L28,94 L34,85 L46,88 L32,72 L36,30")),
    white(oval(0, -24, 66, 40)),
    white(both_sides(oval(34, -62, 21))),
    black(both_sides(oval(32, -61, 6, 8))),
    lines("M-40,-22 Q0,16 40,-22"),
)
HEN = (
    lines("M-8,60 L-8,92 M-24,94 L-8,88 L2,96 M20,60 L20,92 M6,96 L20,88 L32,96"),
    pale("M-58,-66 C-72,-92 -50,-98 -46,-84 C-42,-104 -22,-98 -28,-82 C-10,-90 -6,-70 -22,-62 Z"),
    pale("M-66,-56 L-92,-44 L-66,-34 Z", oval(-70, -24, 7, 11)),
    white(
        "M-68,-46 C-68,-82 -14,-84 -12,-44 C-8,-10 30,-10 48,-40 C58,-66 80,-58 72,-38 "
        "C96,-44 100,-22 82,-14 C100,-6 92,10 78,10 C66,84 -84,92 -66,-14 Z"
    ),
    pale("M-22,10 Q14,0 48,8 Q48,22 34,24 Q34,38 18,36 C0,52 -26,36 -22,10 Z"),
    black(oval(-46, -50, 4, 5)),
)
UNICORN = (
    pale("M62,10 C104,-4 92,44 102,66 C70,66 76,36 62,28 Z"),  # tail
    white("M-14,40 L4,40 L4,92 L-14,92 Z M26,40 L44,40 L44,92 L26,92 Z"),
    white(
        "M-50,-30 L-14,-50 Q-4,-6 14,-4 C60,-10 74,10 70,44 L70,96 L50,96 L46,56 Q10,62 -18,54 "
        "L-20,96 L-40,96 L-42,36 Q-52,10 -50,-30 Z"
    ),
    lines("M-40,84 L-20,84 M50,84 L70,84"),
    pale("M-30,-76 C4,-80 10,-56 6,-46 C24,-38 20,-22 16,-18 Q28,-4 14,4 C-14,0 -16,-30 -30,-40 Z"),
    white("M-60,-64 L-68,-112 L-44,-72 Z M-34,-70 L-20,-92 L-14,-60 Z"),
    white("M-66,-60 C-52,-86 -10,-76 -14,-42 Q-18,-12 -72,-10 C-102,-12 -102,-44 -66,-60 Z"),
    black(oval(-46, -50, 4, 6), oval(-83, -33, 1)),
    lines("M-78,-20 Q-64,-18 -58,-28"),
)
