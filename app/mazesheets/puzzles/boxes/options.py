"""What a sheet of boxes takes. It has no walls, so no algorithm, shape or ends to place."""

from dataclasses import replace

from mazesheets.links.rows import questions_in
from mazesheets.options import shape
from mazesheets.options.level import LEVEL, with_levels
from mazesheets.options.look import PIXELS
from mazesheets.options.pages import ANSWERS_PER_PAGE, PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import ORIENTATION, PAPER_GROUP
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Whole
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.common.questions import ROWS, TOPIC, TOPIC_GROUP, topic_levels
from mazesheets.words import N_, Refusal

FEWEST_ROWS, MOST_ROWS = 6, 23
USUAL_TOPIC = "times-tables"
# For the teacher's own rows. Words want wide boxes, so three columns last as long as they can.
_GRIDS = ((3, 3), (3, 4), (3, 5), (3, 6), (4, 5), (4, 6))

# Two columns have too few neighbours to give every box two ways out.
WIDTH = replace(shape.WIDTH, values=Whole(3, 4), default=3, doc="Boxes across.", follows=("rows",))
HEIGHT = replace(shape.HEIGHT, values=Whole(3, 6), default=4, doc="Boxes down.", follows=("rows",))


def box_count(options: Options) -> int:
    rows = options[ROWS]
    return len(questions_in(rows)) + 1 if rows else options[WIDTH] * options[HEIGHT]


def _topic_or_size(options: Options, _earlier: ByName) -> ByName:
    if not options[ROWS]:
        return {"topic": USUAL_TOPIC}
    boxes = box_count(options)
    return shape.sized(next(((w, h) for w, h in _GRIDS if w * h >= boxes), _GRIDS[-1]))


def _levels(options: Options) -> Levels:
    """With the teacher's own rows, a level sets only how large the circled numbers are."""
    return topic_levels(options) or Levels(range(1, 4), has_ages=False)


def _check(options: Options) -> None:
    if not options[ROWS]:
        return
    count = box_count(options) - 1
    if not FEWEST_ROWS <= count <= MOST_ROWS:
        message = N_("An answer maze takes {least} to {most} questions; this has {count}.")
        raise Refusal("rows", message, least=FEWEST_ROWS, most=MOST_ROWS, count=count)
    for side, needed in _topic_or_size(options, {}).items():
        if options.values[side] != needed:
            raise Refusal(side, N_("The size follows the number of your questions. Leave it out."))


_OWN_GROUP = Group(
    [LEVEL, ROWS, WIDTH, HEIGHT, ENDPOINTS, SOLUTION, ANSWERS, PIXELS],
    defaults={ENDPOINTS: True},
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    suggests=_topic_or_size,
    check=_check,
)
_WORDING = Group(
    defaults={ORIENTATION: "portrait"},
    redeclares=[
        replace(TOPIC, blank=N_("My own questions")),
        replace(LEVEL, doc="How hard the topic's questions are."),
        replace(
            ROWS,
            doc=f"{FEWEST_ROWS} to {MOST_ROWS} questions in place of a topic, one on "
            "each line with its right answer and wrong answers. They set the size.",
        ),
        replace(SOLUTION, doc="Show the route and every box's answer."),
        replace(ANSWERS, doc="Answer pages in the PDF."),
        replace(ANSWERS_PER_PAGE, doc="Answers on each page. By default as many as fit, up to 6."),
    ],
)
GROUPS = [
    TOPIC_GROUP,
    _OWN_GROUP,
    with_levels(_levels),
    SEED_GROUP,
    PAPER_GROUP,
    PAGES_GROUP,
    PACK_GROUP,
    _WORDING,
]
