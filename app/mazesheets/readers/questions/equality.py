"""Whether two answers mean the same, though they are written differently."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from mazesheets.readers.questions.question import LONGEST_ANSWER

_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_UNITS = {
    "km": "1000m",
    "cm": "m/100",
    "mm": "m/1000",
    "kg": "1000g",
    "mg": "g/1000",
    "ml": "l/1000",
    "cl": "l/100",
    "min": "60s",
    "h": "3600s",
    "p": "y/100",
    "¢": "y/100",
}
# From an answer as it is written to an expression of Python, in this order.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\\[()]|\\left|\\right|\\[,;! ]|^[a-z] ?= ?", ""),
    (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2"),
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"[⁻⁰¹²³⁴-⁹]+", r"^(\g<0>)"),
    (r"[¼-¾⅐-⅞]", r" \g<0>"),
    (r".+", lambda text: unicodedata.normalize("NFKC", text[0]).strip()),
    (r"\u2044", "/"),
    (r"(?<=\d) (?=\d{3}\b(?!/))", ""),
    (r"(\d+) +(\d+/\d+)", r"(\1+\2)"),
    (r"\\times|\\cdot|[×·]|(?<=\d) ?x ?(?=\d)", "*"),
    (r"\\div|÷", "/"),
    (r"\\?%", "/100"),
    (r"[−–]", "-"),
    (r"[£$€] ?([\d.]+)|([\d.]+) ?[£$€]", r"\1\2y"),
    (rf"(?<=[\d)]) ?({'|'.join(_UNITS)})(?![a-z])", lambda unit: f"({_UNITS[unit[1]]})"),
    (r"\{", "("),
    (r"\}", ")"),
    (r"(?<=[\d)]) ?(?=[a-z(])|(?<=[a-z])(?=\()", "*"),
    (r"\^", "**"),
]
_ARTICLE = re.compile(r"^(?:the|an?|to) (?=\S)")


@lru_cache(maxsize=2048)
def meanings(answer: str) -> frozenset[str]:
    """Two answers are equal if these overlap: "the pony" and "horse, pony", or 1/2 and 50%."""
    text = answer.casefold()
    senses = re.split(r"(?<=[^\W\d]{2}) ?[,;/] ?", text)
    found = {_ARTICLE.sub("", sense).rstrip(".!") or sense for sense in senses}
    is_span = re.fullmatch(r"\d+[-–]\d+", text)  # as 1914-1918 is
    if len(text) <= LONGEST_ANSWER and re.search(r"[\d¼-¾⅐-⅞]", text) and not is_span:
        # A comma or a point may part thousands or decimals, so both readings count.
        for number in text.replace(",", "."), re.sub(r",(?=\d{3}\b)", "", text):
            with suppress(SyntaxError, ValueError, ArithmeticError, LookupError, TypeError):
                found.add(f"={_value(ast.parse(_expression(number), mode='eval').body):.12g}")
    return frozenset(found)


def _expression(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text if re.fullmatch(r"(?:[0-9.+*/() -]|[a-z](?![a-z]))+", text) else ""


def _value(node: ast.expr) -> float:
    """Each letter has an arbitrary value of its own, so 2(x + 1) equals 2x + 2."""
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.Name(letter):
            return float(ord(letter) ** 0.37)
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand))
    raise ValueError(node)
