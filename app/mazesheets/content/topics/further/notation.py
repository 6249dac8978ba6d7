"""Writing lists, powers and polynomials."""

from collections.abc import Iterable

from mazesheets.content.topics.algebra import expression
from mazesheets.content.topics.region import NO_BREAK
from mazesheets.content.topics.topic import Number, Written, shown

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def listed(items: Iterable[Number | str]) -> str:
    """On one line, or its first number would read as part of the words before it."""
    return unbroken(", ".join(item if isinstance(item, str) else shown(item) for item in items))


def power(base: int | str, index: int) -> str:
    return f"{base}{'' if index == 1 else str(index).translate(_RAISED)}"


def polynomial(*coefficients: int, letter: str = "x") -> Written:
    """From the highest power down."""
    indices = range(len(coefficients) - 1, -1, -1)
    terms = zip(coefficients, (power(letter, n) if n else "" for n in indices), strict=True)
    text = expression(*terms)
    return Written(text, text)


def unbroken(maths: str) -> str:
    """For one of several in a question, so that a line ends only between them."""
    return maths.replace(" ", NO_BREAK)
