"""Area and perimeter in edition 1, which gave a shape in words and drew none."""

from mazesheets.content.topics.topic import Problem, between, worded
from mazesheets.core.rng import Rng
from mazesheets.words import N_


def area(rng: Rng, step: int) -> Problem:
    """Rectangles and squares; then larger ones; then triangles."""
    if step == 2:
        base, height = 2 * between(rng, 2, 10), between(rng, 3, 12)
        right = base * height // 2
        return worded(
            N_("Triangle: base {}, height {}. Area?"),
            base,
            height,
            answer=right,
            slips={
                "": [
                    2 * right,
                    base + height,
                    right // 2 if right % 2 == 0 else None,
                    right + base // 2,
                    right - base // 2,
                ]
            },
        )
    long, short = _sides(rng, step)
    right = long * short
    square = N_("Square: side {}. Area in cm²?")
    oblong = N_("Rectangle: {} by {}. Area in cm²?")
    return worded(
        square if long == short else oblong,
        *_lengths(long, short),
        answer=right,
        slips={
            "": [
                2 * (long + short),
                long + short,
                right + long,
                right - long,
                right + short,
                right - short,
            ]
        },
    )


def perimeter(rng: Rng, step: int) -> Problem:
    """Rectangles and squares; then larger ones; then back from the perimeter to a side."""
    long, short = _sides(rng, step)
    around = 2 * (long + short)
    if step == 2:
        return worded(
            N_("Rectangle: {} by {}. Perimeter {}"),
            _measure(short),
            _measure("?"),
            _measure(around),
            answer=long,
            slips={
                "": [
                    around - short,
                    2 * long,
                    long + short,
                    long - short or None,
                    around // 4 if around % 4 == 0 else None,
                ]
            },
        )
    square = N_("Square: side {}. Perimeter in cm?")
    oblong = N_("Rectangle: {} by {}. Perimeter in cm?")
    return worded(
        square if long == short else oblong,
        *_lengths(long, short),
        answer=around,
        slips={
            "": [
                long * short,
                long + short,
                around - short,
                4 * long,
                4 * short,
                around + short,
                around + 4,
            ]
        },
    )


def _sides(rng: Rng, step: int) -> tuple[int, int]:
    least, most = [(3, 10), (7, 15), (13, 25)][step]
    long = between(rng, least, most)
    return long, between(rng, (2, 4, 4)[step], min(long, (5, 12, 12)[step]))


def _lengths(long: int, short: int) -> list[str]:
    return [_measure(long)] if long == short else [_measure(long), _measure(short)]


def _measure(amount: int | str) -> str:
    return f"{amount}\N{NO-BREAK SPACE}cm"
