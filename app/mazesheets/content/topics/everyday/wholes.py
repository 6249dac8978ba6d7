"""Finding a whole or one of its parts from a model."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures import models
from mazesheets.content.topics.everyday.figures.models import UNKNOWN
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import Problem, Slips, Step, Strand, between, pictured, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

MISSING = N_("Find the missing number")


@topic(
    "part-whole", N_("Part-whole models"), Strand.NUMBER,
    Step(2, year=1, grade=1, standard="1.OA.D.8"),
    Step(3, year=3, grade=2, standard="2.NBT.B.5"),
    words="part part whole, number bond diagrams, cherry model, partitioning, decomposing",
    pictured=True,
)  # fmt: skip
def part_whole(rng: Rng, step: int) -> Problem:
    a, b = (between(rng, *[(2, 10), (12, 49)][step]) for _ in range(2))
    if rng.below(3):
        left, right = rng.shuffled([str(a), UNKNOWN])
        figure, answer = models.part_whole(str(a + b), left, right), b
        slips = {**_miscalculated(b, step), slip.ADDED: 2 * a + b}
    else:
        figure, answer = models.part_whole(UNKNOWN, str(a), str(b)), a + b
        slips = {**_miscalculated(a + b, step), slip.SUBTRACTED: abs(a - b)}
    return positive(pictured(MISSING, figure=figure, answer=answer, slips=slips))


@topic(
    "bar-models", N_("Bar models"), Strand.NUMBER,
    Step(2, year=2, grade=2, standard="2.OA.A.1"),
    Step(3, year=3, grade=3, standard="3.OA.A.3"),
    Step(4, year=5, grade=4, standard="4.OA.A.3"),
    words="tape diagrams, strip diagrams, Singapore maths, missing part, equal parts",
    pictured=True,
)  # fmt: skip
def bar_models(rng: Rng, step: int) -> Problem:
    """A missing part; then equal parts; then equal parts beside a known one."""
    count = between(rng, *[(1, 1), (3, 8), (2, 4)][step])
    each = between(rng, *[(8, 30), (3, 12), (12, 40)][step])
    known = 0 if step == 1 else between(rng, max(each * count // 3, 8), 30 * count)
    total = count * each + known
    parts = [(each, UNKNOWN)] * count + [(known, str(known))] * bool(known)
    slips: Slips = {
        **_miscalculated(each, step == 0),
        slip.ADDED: (total + known) // count if known else None,
        slip.STOPPED_EARLY: total - known if known else None,
        slip.PARTS_MISCOUNTED: [(total - known) // n for n in (count - 1, count + 1) if n > 1],
    }
    figure = models.bar_model(str(total), parts)
    return positive(pictured(MISSING, figure=figure, answer=each, slips=slips))


def _miscalculated(answer: int, has_tens: int) -> Slips:
    if has_tens:
        return {
            slip.TENS_MISCOUNTED: [answer - 10, answer + 10],
            slip.COLUMN_MISCOUNTED: [answer - 1, answer + 1],
        }
    return {slip.MISCOUNTED: [answer + n for n in (-2, -1, 1, 2)]}
