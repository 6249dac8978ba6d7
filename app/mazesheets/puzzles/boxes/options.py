"""What a sheet of boxes takes. It has no walls, so no algorithm, shape or ends to place."""

from dataclasses import replace

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import step_at
from mazesheets.links.rows import questions_in
from mazesheets.options import shape
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, with_levels
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.pages import ANSWERS_PER_PAGE, PACK_GROUP, PAGES_GROUP, PER_PAGE
from mazesheets.options.paper import ORIENTATION, PAPER, PAPER_GROUP, PAPERS
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.story import FRAME_GROUP
from mazesheets.options.text import refuse_joined_script
from mazesheets.options.tiles import TILES
from mazesheets.options.values import Choice, Flag, Text, Whole
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.common.questions import ROWS, TOPIC, TOPIC_GROUP, topic_levels, topics_in
from mazesheets.words import N_, Refusal

FEWEST_ROWS, MOST_ROWS = 6, 23
USUAL_TOPIC = "times-tables"
YOUNGEST, WORKING_FROM = 2, 4  # levels
# For the teacher's own rows. Words want wide boxes, so three columns last as long as they can.
_GRIDS = ((3, 3), (3, 4), (3, 5), (3, 6), (4, 5), (4, 6))

_FROM = "rows", "level"
# Two columns have too few neighbours to give every box two ways out.
WIDTH = replace(shape.WIDTH, values=Whole(3, 4), default=3, doc="Boxes across.", follows=_FROM)
HEIGHT = replace(shape.HEIGHT, values=Whole(3, 6), default=4, doc="Boxes down.", follows=_FROM)

CHECK = Option(
    "check",
    Choice({"total": N_("A total"), "word": N_("A word"), "riddle": N_("A riddle")}),
    default="total",
    code=50,
    label=N_("Pupils check with"),
    section=Section.DETAIL,
    doc="What the right route gives: circled numbers that add up to a total, or letters that "
    "spell a word or the answer to a riddle. Levels 1 and 2 have a word by default.",
)
MESSAGE = Option[str | None](
    "message",
    Text(30),
    default=None,
    code=51,
    label=N_("Your own word"),
    section=Section.DETAIL,
    doc="What the route spells, in place of a picture's name. Implies `check=word`.",
    blank=N_("The name of a picture"),
    only_with={"check": ["word"]},
    tells_answer=True,
)
WORKING = Option(
    "working",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Room for working"),
    section=Section.PAGES,
    doc="Squared space under the maze, or else on a page of its own. On by default from level 4.",
    only_with={"per_page": [1]},
)


def box_count(options: Options) -> int:
    rows = options[ROWS]
    return len(questions_in(rows)) + 1 if rows else options[WIDTH] * options[HEIGHT]


def _topic_or_size(options: Options) -> ByName:
    if not options[ROWS]:
        return {"topic": USUAL_TOPIC}
    boxes = box_count(options)
    return shape.sized(next(((w, h) for w, h in _GRIDS if w * h >= boxes), _GRIDS[-1]))


@Revised
def suited_to_topic(options: Options) -> ByName:
    """Small children and pictures need larger boxes, and older pupils need room to work."""
    topics = [] if options[ROWS] else topics_in(options) or [TOPICS[USUAL_TOPIC]]
    levels = [topic.levels[step_at(topic, options[LEVEL])] for topic in topics]
    level = max(levels, default=options[LEVEL] or YOUNGEST + 1)
    is_handout = not (PAPERS[options[PAPER]].is_poster or options[TILES] or options[PER_PAGE] > 1)
    is_small = topics and (level <= YOUNGEST or any(topic.pictured for topic in topics))
    return {
        "check": "word" if level <= YOUNGEST else "total",
        "working": is_handout and level >= WORKING_FROM,
        **(shape.sized(_GRIDS[0]) if is_small else {}),
    }


def _suggested(options: Options, _earlier: ByName) -> ByName:
    own_word = {"check": "word"} if options[MESSAGE] else {}
    return _topic_or_size(options) | suited_to_topic(options) | own_word


def _levels(options: Options) -> Levels:
    """With the teacher's own rows, a level sets only how pupils check their route."""
    return topic_levels(options) or Levels(range(1, 4), has_ages=False)


def _check(options: Options) -> None:
    if message := options[MESSAGE]:
        refuse_joined_script(MESSAGE.name, message)
        if not any(map(str.isalnum, message)):
            raise Refusal(MESSAGE.name, N_("Type a word with letters or digits."))
    if not options[ROWS]:
        return
    count = box_count(options) - 1
    if not FEWEST_ROWS <= count <= MOST_ROWS:
        message = N_("An answer maze takes {least} to {most} questions; this has {count}.")
        raise Refusal("rows", message, least=FEWEST_ROWS, most=MOST_ROWS, count=count)
    for side, needed in _topic_or_size(options).items():
        if options.values[side] != needed:
            raise Refusal(side, N_("The size follows the number of your questions. Leave it out."))


_OWN_GROUP = Group(
    [LEVEL, ROWS, CHECK, MESSAGE, WIDTH, HEIGHT, WORKING, ENDPOINTS, SOLUTION, ANSWERS, PIXELS],
    defaults={ENDPOINTS: True},
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    suggests=_suggested,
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
    FRAME_GROUP,
    _WORDING,
]
