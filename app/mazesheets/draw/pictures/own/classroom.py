"""Characters of the classroom."""

from mazesheets.draw.art import black, both_sides, lines, oval, pale, shifted, symmetric, white
from mazesheets.draw.pictures.own.travel import FACE

CRAYON = (
    lines("M-32,14 Q-56,20 -62,42 M32,10 Q58,4 64,-22"),
    white(oval(-63, 48, 9), oval(65, -28, 9)),
    pale(symmetric("M0,-100 Q6,-100 9,-92 L26,-52 L34,-52 L34,90 Q34,98 26,98 L0,98")),
    white("M-34,-36 L34,-36 L34,82 L-34,82 Z"),
    lines("M-26,-52 L26,-52 M-34,60 Q-17,48 0,60 Q17,72 34,60"),
    black(shifted(FACE, 0, 2, 90)),
)
DRAWING = (
    white("M-78,-92 L78,-92 L78,92 L-78,92 Z"),
    pale(oval(40, -56, 17), "M-60,6 L-18,-38 L24,6 Z"),
    white("M-50,6 L14,6 L14,66 L-50,66 Z"),
    lines("M-28,66 L-28,32 L-8,32 L-8,66 M-66,66 L66,66 M46,66 L46,36"),
    lines("M40,-80 L40,-85 M64,-56 L70,-56 M16,-56 L8,-56 M40,-32 L40,-24 M23,-39 L17,-33"),
    lines("M57,-39 L63,-33 M57,-73 L62,-78 M23,-73 L18,-78"),
    white("M34,12 L41,20 L46,10 L51,20 L58,12 C64,46 28,46 34,12 Z"),  # tulip
)
BOOKWORM = (
    white(oval(0, 4, 28)),
    lines(both_sides("M14,-72 Q18,-88 30,-92")),
    pale(both_sides(oval(34, -92, 7))),
    white(oval(0, -40, 44, 38)),
    lines(both_sides(oval(18, -47, 14)), "M-4,-48 L4,-48"),  # spectacles
    black(shifted(FACE, 0, -42)),
    white(symmetric("M0,30 Q30,2 66,8 L66,70 L0,80")),
    pale(both_sides("M0,36 L76,18 L76,80 L0,98 Z")),
    lines(both_sides("M20,52 L56,43")),
)
APPLE = (
    pale("M-6,-44 Q-6,-72 -20,-88 L-6,-94 Q8,-72 6,-44 Z"),
    white("M4,-66 Q22,-104 62,-92 Q48,-56 4,-66 Z"),
    white(symmetric("M0,-46 C50,-78 90,-40 84,14 C78,70 40,104 0,86")),
    black(shifted(FACE, 0, 10, 140)),
    pale(both_sides(oval(48, 28, 11, 7))),
)
PUPIL = (
    white(both_sides("M8,60 L22,60 L22,92 L8,92 Z")),
    white("M-20,6 L-54,36 L-44,46 L-16,24 Z M20,8 L56,-10 L62,4 L18,28 Z"),
    white(oval(-52, 43, 10), oval(63, -5, 10)),
    pale("M-20,-2 L20,-2 L42,68 Q0,78 -42,68 Z", both_sides(oval(19, 93, 15, 7))),
    pale(both_sides("M38,-72 C70,-92 82,-50 70,-30 Q48,-36 40,-56 Z")),  # bunches
    white(oval(0, -46, 46)),
    pale("M-46,-46 C-52,-114 52,-114 46,-46 Q16,-52 4,-72 Q-14,-50 -46,-46 Z"),
    black(shifted(FACE, 0, -36, 90)),
)
TEACHER_OWL = (
    pale(both_sides("M50,-10 C86,10 88,50 76,72 Q50,60 44,40 Z")),
    white(symmetric("M0,-60 C50,-60 62,-30 62,20 C62,70 36,90 0,90")),
    white(both_sides(oval(25, -14, 24))),
    black(both_sides(oval(22, -13, 7, 9))),
    pale("M-9,6 L9,6 L0,26 Z", both_sides(oval(22, 91, 15, 8))),
    lines(both_sides("M6,40 Q18,56 30,40"), "M-12,60 Q0,76 12,60"),
    pale("M-36,-72 L36,-72 L36,-50 Q0,-42 -36,-50 Z"),  # mortarboard
    pale("M-70,-80 L0,-100 L70,-80 L0,-60 Z"),
    lines("M0,-80 L64,-72 L64,-54"),
    white(oval(64, -47, 5, 8)),
)
