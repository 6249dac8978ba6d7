"""People: one body, with the clothes, the hat and the tool of each."""

from mazesheets.draw.art import (
    Art,
    Part,
    black,
    both_sides,
    lines,
    oval,
    pale,
    shifted,
    symmetric,
    white,
)
from mazesheets.draw.pictures.own.festive import STAR

_TROUSERS = pale(symmetric("M0,44 L26,44 L25,88 L5,88 L0,62"))
_LEGS = _TROUSERS, black(both_sides("M5,97 L5,88 Q20,82 31,88 Q38,97 29,97 Z"))
_SLEEVES = "M-20,-10 Q-34,-6 -56,16 L-46,29 L-22,14 Z M20,-10 Q36,-6 50,-20 L61,-8 Q44,12 22,14 Z"
_SHIRT = symmetric("M0,-12 L18,-12 Q27,-10 28,10 L29,50 L0,50")
_COAT = symmetric("M0,-12 L18,-12 Q27,-10 28,10 L35,68 L0,68")
_DRESS = symmetric("M0,-12 L18,-12 Q27,-10 26,16 L42,68 Q20,76 0,76")
_HEAD = white(both_sides(oval(36, -40, 7))), white(oval(0, -44, 36, 35))
_FACE = black(both_sides(oval(14, -43, 3, 4))), lines("M-12,-28 Q0,-15 12,-28")

_FRINGE = pale("M-36,-44 C-46,-98 46,-98 36,-44 Q18,-50 6,-66 Q-12,-50 -36,-44 Z")
_LONG_HAIR = pale(symmetric("M0,-84 C44,-84 48,-50 50,-20 Q48,-6 30,-8 L0,-8"))
_SPECTACLES = lines(both_sides(oval(15, -42, 11)), "M-4,-43 L4,-43")
_MOUSTACHE = both_sides("M0,-34 Q9,-36 15,-28 Q6,-24 0,-30 Z")
_DOME = "M-37,-60 C-38,-104 38,-104 37,-60 Z"
_BRIM = "M-44,-63 L44,-63 Q52,-59 44,-54 L-44,-54 Q-52,-59 -44,-63 Z"
_PEAKED_CAP = (
    white(symmetric("M0,-100 L46,-84 L35,-63 L0,-63")),
    black("M-35,-64 L35,-64 Q0,-46 -35,-64 Z"),
)
_CAP = white(_DOME), white("M10,-60 Q-30,-74 -58,-54 Q-24,-52 10,-60 Z")
_TIE = black("M0,-6 L4,20 L0,27 L-4,20 Z")
_BUTTONS = black(oval(0, 8, 1), oval(0, 20, 1), oval(0, 32, 1))
_COLLAR = white(both_sides("M0,-8 Q6,14 22,-6 Z"))
_LAPELS = lines(both_sides("M15,-10 L0,16"), "M0,16 L0,68")
_DUNGAREES = pale(symmetric("M0,12 L10,12 L10,-10 L18,-10 L19,30 L29,36 L29,52 L0,52"))
_BELT = black("M-28,40 L28,40 L29,46 L-29,46 Z")


def _person(*clothes: Part, head: Art, tool: Art = (), behind: Art = (), legs: Art = _LEGS) -> Art:
    """The hands, at -55,26 and 60,-19, hold `tool`. The sleeves match the first of `clothes`."""
    sleeves = Part(_SLEEVES, clothes[0].fill)
    hands = white(oval(-55, 26, 9), oval(60, -19, 9))
    return (*behind, *legs, sleeves, *clothes, *_HEAD, *_FACE, *head, *tool, hands)


def _handle(top: int, bottom: int) -> Part:
    return white(f"M57,{top} L64,{top} L64,{bottom} L57,{bottom} Z")


ARTIST = _person(
    white(_DRESS),
    pale(oval(-12, 44, 6), oval(16, 56, 5), oval(8, 22, 5)),
    behind=[_LONG_HAIR],
    head=[_FRINGE, white("M-40,-64 C-66,-96 30,-112 44,-76 Q10,-78 -40,-64 Z")],
    tool=[
        _handle(-52, 4),
        black("M56,-52 Q50,-66 63,-78 Q70,-62 65,-52 Z"),
        white(oval(-68, 46, 27, 20)),
        pale(oval(-82, 44, 5), oval(-69, 55, 5), oval(-54, 50, 5)),
    ],
)
BOY = _person(white(_SHIRT), lines("M-28,14 L28,14 M-28,32 L28,32"), head=[_FRINGE, *_CAP])
BUILDER = _person(
    white(_SHIRT),
    pale(both_sides("M7,-10 L20,-10 Q27,-6 28,10 L29,50 L7,50 Z")),
    lines(both_sides("M7,28 L28,28")),
    head=[white(_DOME), pale("M-7,-96 L7,-96 L7,-62 L-7,-62 Z"), white(_BRIM)],
    tool=[_handle(-44, 8), pale("M50,-58 L76,-58 Q88,-52 90,-38 L76,-44 L50,-42 Z")],
)
CLOWN = _person(
    white(_COAT),
    pale(oval(0, 26, 6), oval(0, 48, 6), both_sides("M0,0 L22,-10 L22,14 Z")),
    legs=[_TROUSERS, white(both_sides(oval(28, 90, 24, 10)))],
    behind=[pale(both_sides(oval(40, -46, 14))), pale(both_sides(oval(32, -66, 14)))],
    head=[pale(oval(0, -35, 6)), white("M-20,-74 L0,-108 L20,-74 Z"), pale(oval(0, -109, 6))],
    tool=[lines("M60,-19 L74,-58"), white(oval(78, -78, 17, 21))],
)
COOK = _person(
    white(_SHIRT),
    white(symmetric("M0,6 L15,6 Q16,26 28,30 L30,70 L0,70")),
    lines("M-12,42 L12,42 Q12,58 0,58 Q-12,58 -12,42"),
    head=[
        white(symmetric("M0,-116 Q16,-116 21,-105 C52,-114 58,-80 31,-76 L31,-60 L0,-60")),
        lines("M-31,-72 L31,-72"),
    ],
    tool=[_handle(-46, 6), pale(oval(61, -56, 11, 15))],
)
DETECTIVE = _person(
    pale(_COAT),
    _LAPELS,
    _BELT,
    head=[pale("M-30,-62 L-24,-96 L0,-90 L24,-96 L30,-62 Z"), pale(_BRIM)],
    tool=[lines("M58,-10 L68,-40"), pale(oval(73, -56, 21)), white(oval(73, -56, 15))],
)
DOCTOR = _person(
    white(_COAT),
    lines("M0,26 L0,68 M-16,-10 C-20,26 20,26 16,-10 M10,13 Q20,20 18,30"),  # stethoscope
    pale(oval(17, 36, 6)),
    behind=[_LONG_HAIR],
    head=[_FRINGE],
    tool=[
        white("M-86,34 L-34,34 L-34,72 L-86,72 Z"),
        black("M-62,43 L-58,43 L-58,63 L-62,63 Z M-70,51 L-50,51 L-50,55 L-70,55 Z"),
    ],
)
FARMER = _person(
    white(_SHIRT),
    _DUNGAREES,
    head=[white(oval(0, -66, 54, 11)), white("M-26,-68 C-28,-108 28,-108 26,-68 Q0,-62 -26,-68 Z")],
    tool=[_handle(-30, 96), pale("M46,56 L76,56 L76,84 Q61,110 46,84 Z")],
)
FIREFIGHTER = _person(
    pale(_COAT),
    white("M-31,38 L31,38 L33,50 L-33,50 Z"),
    lines("M0,-8 L0,68"),
    behind=[white("M60,-14 C64,60 120,96 30,96 L30,87 C100,88 54,56 50,-8 Z")],  # hose
    head=[
        pale(_DOME),
        pale("M-54,-48 Q0,-84 54,-48 Q0,-66 -54,-48 Z"),
        white("M-11,-90 L11,-90 L11,-76 L0,-68 L-11,-76 Z"),
    ],
    tool=[
        pale("M54,-22 L64,-48 L72,-45 L68,-18 Z"),
        lines("M68,-56 L70,-78 M74,-54 L86,-74 M78,-48 L94,-58"),
    ],
)
GRANDMA = _person(
    pale(_DRESS),
    _COLLAR,
    behind=[white(oval(0, -90, 15))],
    head=[white(symmetric("M0,-83 C30,-83 42,-62 36,-44 Q14,-52 0,-68")), _SPECTACLES],
    tool=[lines("M-58,26 L-60,96")],
)
KING = _person(
    pale(_DRESS),
    white("M-8,-10 L8,-10 L10,76 L-10,76 Z"),
    _BUTTONS,
    head=[_FRINGE, white(symmetric("M0,-108 L15,-86 L34,-102 L29,-68 L0,-68"))],
)
MAN = _person(white(_SHIRT), _TIE, _BELT, head=[_FRINGE, black(_MOUSTACHE)])
MECHANIC = _person(
    white(_SHIRT),
    _DUNGAREES,
    head=_CAP,
    tool=[pale("M57,8 L57,-44 Q38,-60 55,-76 L57,-60 L67,-60 L69,-76 Q86,-60 67,-44 L67,8 Z")],
)
MERMAID = _person(
    white(symmetric("M0,-12 L18,-12 Q27,-10 24,30 L0,30")),
    pale("M-25,2 Q0,-4 25,2 L25,16 L-25,16 Z"),
    legs=[
        white("M50,80 Q44,50 62,38 Q72,54 66,68 Q82,60 96,70 Q82,92 50,80 Z"),
        pale("M-24,28 C-40,86 10,110 60,76 C30,76 26,56 24,28 Z"),
        lines("M-18,44 Q-10,56 -2,44 Q6,56 14,44 M-10,64 Q-2,76 6,64 Q14,76 22,66"),
    ],
    behind=[pale(symmetric("M0,-84 C56,-84 40,-40 52,-10 Q50,10 24,8 L0,8"))],
    head=[_FRINGE, white(shifted(STAR, -26, -72, 16))],
)
PILOT = _person(
    white(_SHIRT),
    _TIE,
    head=[*_PEAKED_CAP, pale("M-22,-84 L22,-84 L0,-73 Z")],
    tool=[pale("M-82,46 L-44,46 L-44,92 L-82,92 Z"), lines("M-68,46 L-68,28 L-56,28 L-56,46")],
)
POLICE_OFFICER = _person(
    pale(_SHIRT),
    _BELT,
    _BUTTONS,
    white(shifted(STAR, 15, 12, 10)),
    head=[*_PEAKED_CAP, black(shifted(STAR, 0, -80, 8))],
)
SANTA = _person(
    pale(symmetric("M0,-12 L18,-12 C40,0 44,36 40,62 L0,62")),
    white("M-42,58 L42,58 Q48,64 42,70 L-42,70 Q-48,64 -42,58 Z"),
    black("M-40,37 L40,37 L41,45 L-41,45 Z"),
    white("M-8,34 L8,34 L8,48 L-8,48 Z"),
    behind=[white("M-58,34 C-104,56 -104,98 -66,98 C-26,98 -26,56 -52,34 Z")],  # sack
    head=[
        white(symmetric("M0,-32 Q24,-30 36,-44 Q48,-22 34,-10 Q34,10 17,10 Q12,24 0,26")),
        lines("M-9,-16 Q0,-4 9,-16"),
        white(shifted(_MOUSTACHE, 0, 21, 160)),
        pale(oval(0, -35, 5), "M-34,-66 C-26,-112 34,-116 54,-74 L42,-72 L34,-80 L34,-66 Z"),
        white("M-36,-70 L36,-70 Q44,-62 36,-55 L-36,-55 Q-44,-62 -36,-70 Z", oval(54, -68, 9)),
    ],
)
SCIENTIST = _person(
    white(_COAT),
    _LAPELS,
    behind=[_LONG_HAIR],
    head=[_FRINGE, _SPECTACLES],
    tool=[
        white("M64,-68 L76,-68 L76,-52 L90,-24 L50,-24 L64,-52 Z"),
        pale("M57,-38 L83,-38 L90,-24 L50,-24 Z", oval(68, -79, 4), oval(77, -91, 5)),
    ],
)
TEACHER = _person(
    pale(_DRESS),
    _COLLAR,
    behind=[_LONG_HAIR],
    head=[_FRINGE, _SPECTACLES],
    tool=[
        lines("M60,-19 L82,-78"),
        white("M-86,16 L-50,10 L-42,58 L-78,64 Z"),
        lines("M-79,15 L-71,63 M-68,44 L-54,42"),
    ],
)
