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
            N_("Triangle: base {}, height {}. Area?"), base, height,
            answer=right, not_halved=2 * right, added=base + height,
            halved_both=right // 2 if right % 2 == 0 else None,
            row_too_many=right + base // 2, row_too_few=right - base // 2,
        )  # fmt: skip
    long, short = _sides(rng, step)
    right = long * short
    square = N_("Square: side {}. Area in cm²?")
    oblong = N_("Rectangle: {} by {}. Area in cm²?")
    return worded(
        square if long == short else oblong, *_lengths(long, short), answer=right,
        perimeter=2 * (long + short), added=long + short, row_too_many=right + long,
        row_too_few=right - long, column_too_many=right + short, column_too_few=right - short,
    )  # fmt: skip


def perimeter(rng: Rng, step: int) -> Problem:
    """Rectangles and squares; then larger ones; then back from the perimeter to a side."""
    long, short = _sides(rng, step)
    around = 2 * (long + short)
    if step == 2:
        return worded(
            N_("Rectangle: {} by {}. Perimeter {}"), _measure(short), _measure("?"),
            _measure(around), answer=long, took_one_width=around - short, not_halved=2 * long,
            only_halved=long + short, took_two_from_half=long - short or None,
            as_a_square=around // 4 if around % 4 == 0 else None,
        )  # fmt: skip
    square = N_("Square: side {}. Perimeter in cm?")
    oblong = N_("Rectangle: {} by {}. Perimeter in cm?")
    return worded(
        square if long == short else oblong, *_lengths(long, short), answer=around,
        area=long * short, two_sides=long + short, three_sides=around - short,
        four_long_sides=4 * long, four_short_sides=4 * short, a_side_twice=around + short,
        corners_counted=around + 4,
    )  # fmt: skip


def _sides(rng: Rng, step: int) -> tuple[int, int]:
    least, most = [(3, 10), (7, 15), (13, 25)][step]
    long = between(rng, least, most)
    return long, between(rng, (2, 4, 4)[step], min(long, (5, 12, 12)[step]))


def _lengths(long: int, short: int) -> list[str]:
    return [_measure(long)] if long == short else [_measure(long), _measure(short)]


def _measure(amount: int | str) -> str:
    return f"{amount}\N{NO-BREAK SPACE}cm"
