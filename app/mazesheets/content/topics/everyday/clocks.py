"""Reading a clock. A time is a count of minutes."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures.clock import clock
from mazesheets.content.topics.forms import in_unit, measure
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    Problem,
    Slips,
    Step,
    Strand,
    Written,
    between,
    pictured,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

WRONG_HOUR = N_("Misread the hour hand")
FIVES = N_("Miscounted the fives")


@topic(
    "time", N_("Telling the time"), Strand.MEASURE,
    Step(2, year=1, grade=1, standard="1.MD.B.3"),
    Step(3, year=2, grade=2, standard="2.MD.C.7"),
    Step(4, year=3, grade=3, standard="3.MD.A.1"),
    words="telling time, clocks, analogue, analog, o'clock, half past, quarter past, five minutes",
    pictured=True,
)  # fmt: skip
def time(rng: Rng, step: int) -> Problem:
    """Hours and half hours; then to five minutes; then to the minute."""
    hour = between(rng, 1, 12)
    minute = rng.choice([(0, 30), range(5, 60, 5), [n for n in range(60) if n % 5]][step])
    numeral, marks = divmod(minute, 5)
    slips: Slips = {
        WRONG_HOUR: [_time(hour + 1, minute), _time(hour - 1, minute)],
        N_("Swapped the hands"): _time(numeral, 5 * (hour % 12)),
        N_("Read the numeral as minutes"): None if marks else _time(hour, numeral or 12),
    }
    others: Slips = {
        N_("Counted the minutes anticlockwise"): _time(hour, 60 - minute),
        FIVES: [_time(hour, minute - 5), _time(hour, minute + 5)],
    } if step else {N_("Mixed up o'clock and half past"): _time(hour, 30 - minute)}  # fmt: skip
    figure, answer = clock(hour, minute), _time(hour, minute)
    return pictured(N_("What time is it?"), figure=figure, answer=answer, slips={**slips, **others})


@topic(
    "elapsed-time", N_("Elapsed time"), Strand.MEASURE,
    Step(3, year=3, grade=3, standard="3.MD.A.1"),
    Step(4, year=5, grade=4, standard="4.MD.A.2"),
    words="time intervals, durations, how long, minutes later, time problems",
    pictured=True,
)  # fmt: skip
def elapsed_time(rng: Rng, step: int) -> Problem:
    """The time after some minutes; then the minutes until a time in a later hour."""
    hour, minute = between(rng, 1, 12), 5 * rng.below(12)
    figure = clock(hour, minute)
    if step == 0:
        wait = 5 * between(rng, 2, 11)
        end = minute + wait
        return pictured(
            N_("What time is it in {}?"), measure(wait, "min"), figure=figure,
            answer=_time(hour, end),
            slips={
                slip.WRONG_WAY: _time(hour, minute - wait),
                N_("Did not change the hour"): _time(hour, end % 60),
                WRONG_HOUR: _time(hour + 1, end),
                FIVES: [_time(hour, end - 5), _time(hour, end + 5)],
            },
        )  # fmt: skip
    hours, last = between(rng, 1, 2), 5 * rng.below(12)
    wait = 60 * hours + last - minute
    return in_unit("min", positive(pictured(
        N_("How long until {}?"), _time(hour + hours, last), figure=figure, answer=wait,
        slips={
            N_("Took an hour as 100 minutes"): wait + 40 * hours,
            slip.SMALL_FROM_LARGE: 60 * hours + abs(last - minute),
            WRONG_HOUR: wait - 60,
            FIVES: [wait - 10, wait - 5, wait + 5],
        },
    )))  # fmt: skip


@topic(
    "24-hour-clock", N_("The 24-hour clock"), Strand.MEASURE,
    Step(3, year=4, grade=3, standard=None),
    Step(4, year=5, grade=4, standard=None),
    words="24 hour time, military time, am and pm, analogue to digital",
    pictured=True,
)  # fmt: skip
def twenty_four_hours(rng: Rng, step: int) -> Problem:
    """To five minutes; then to the minute."""
    hour, minute = between(rng, 1, 11), rng.choice(range(0, 60, 1 if step else 5))
    is_late = rng.below(4) > 0
    now = 60 * (hour + 12 * is_late) + minute

    def digital(minutes: int) -> Written:
        minutes %= 24 * 60
        return Written(f"{minutes // 60:02}:{minutes % 60:02}", minutes)

    return pictured(
        N_("After midday. 24-hour time?") if is_late else N_("Before midday. 24-hour time?"),
        figure=clock(hour, minute), answer=digital(now),
        slips={
            N_("Mixed up morning and afternoon"): digital(now + 12 * 60),
            N_("Added 10 hours, not 12"): digital(now - 2 * 60) if is_late else None,
            WRONG_HOUR: digital(now + 60),
            FIVES: [digital(now - 5), digital(now + 5)],
        },
    )  # fmt: skip


def _time(hour: int, minute: int) -> Written:
    """On a 12-hour clock. Minutes outside the hour carry."""
    hour, minute = (hour + minute // 60 - 1) % 12 + 1, minute % 60
    return Written(f"{hour}:{minute:02}", 60 * hour + minute)
