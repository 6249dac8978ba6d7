"""Solvers for fractions, decimals, integers and first algebra."""

import ast
import operator
import re
from fractions import Fraction
from math import gcd, lcm

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
PLAIN = str.maketrans("−×÷\u2044:⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-*///-0123456789")
TO_PYTHON = [
    (r"(\d+) (\d+[/\u2044]\d+)", r"(\1 + \2)"),
    (r"\d+[/\u2044]\d+", r"(\g<0>)"),
    (r"[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**(\g<0>)"),
    (r"(?<=[\da-z)])(?=[a-z(])", "*"),
    (r"√(\d+)", r"ROOT(\1, 2)"),
    (r"∛(\d+)", r"ROOT(\1, 3)"),
]
# Values for letters, so far apart that two of our expressions agree only if they are the same.
LETTERS = dict.fromkeys("xamp", 10**4) | dict.fromkeys("ybnq", 10**12)


def value(maths: str, **letters: Fraction | int) -> Fraction:
    for pattern, replacement in TO_PYTHON:
        maths = re.sub(pattern, replacement, maths)
    source = maths.translate(PLAIN)

    def worked_out(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant():
                return Fraction(source[node.col_offset : node.end_col_offset])
            case ast.Name(letter):
                return Fraction(letters[letter])
            case ast.UnaryOp(ast.USub(), operand):
                return -worked_out(operand)
            case ast.BinOp(left, sign, right):
                return OPERATORS[type(sign)](worked_out(left), worked_out(right))
            case ast.Call(ast.Name("ROOT"), [ast.Constant(power), ast.Constant(index)]):
                return next(Fraction(n) for n in range(power + 1) if n**index == power)
        raise AssertionError(f"cannot read {source}")

    return worked_out(ast.parse(source, mode="eval").body)


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def is_right(text: str, answer: str) -> bool:
    numbers, given = numbers_in(text), value(answer, **LETTERS)
    match text.rstrip("?").split():
        case ["Simplify", maths, "fully"]:
            return given == value(maths) and gcd(*numbers_in(answer)) == 1
        case ["Simplify" | "Expand", *maths]:
            return given == value(" ".join(maths), **LETTERS)
        case [*maths, "as", "a" | "an", "mixed" | "improper" as form, _]:
            return given == value(" ".join(maths)) and (" " in answer) == (form == "mixed")
        case ["HCF" | "LCM" as which, *_]:
            return given == (gcd if which == "HCF" else lcm)(*numbers)
        case [_, "of", _]:
            return 100 * given == numbers[0] * numbers[1]
        case ["Increase" | "Decrease" as way, *_]:
            amount, rate = numbers
            return 100 * given == amount * (100 + rate if way == "Increase" else 100 - rate)
        case [_, "after", "a", _, "rise." | "fall." as way, *_]:
            after, rate = numbers
            return 100 * after == given * (100 + rate if way == "rise." else 100 - rate)
        case ["Share", *_, "Larger" | "Largest", "part"]:
            total, *parts = numbers
            return given * sum(parts) == total * max(parts)
        case ["Parts", *_, "differ", "by", _, "Total"]:
            a, b, difference = numbers
            return given * abs(a - b) == difference * (a + b)
        case words if "when" in words:
            letters = {letter: value(n) for letter, n in re.findall(r"(\w) = (\S+)", text)}
            return given == value(text.split(" when ")[0], **letters)
        case words if "=" in words:
            left, right = text.replace("?", "x").split(" = ")
            return value(left, x=given) == value(right, x=given)
    return given == value(text)


SOLVERS = dict.fromkeys(
    [
        "simplest-form",
        "add-fractions",
        "subtract-fractions",
        "multiply-fractions",
        "divide-fractions",
        "mixed-numbers",
        "add-decimals",
        "subtract-decimals",
        "multiply-decimals",
        "divide-decimals",
        "percentages",
        "ratio",
        "negatives",
        "order-of-operations",
        "powers-and-roots",
        "hcf",
        "lcm",
        "substitution",
        "like-terms",
        "expand-brackets",
        "one-step-equations",
        "two-step-equations",
        "unknowns-on-both-sides",
    ],
    lambda seen, answer: is_right(seen.text, answer),
)
