"""Maths as it is typed on one line, for JSON and for those who cannot see the sheet."""

import re
from xml.etree.ElementTree import Element

from mazesheets.draw.diagram import Diagram
from mazesheets.draw.latex import LATEX, mathml

_RAISED = str.maketrans("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
_ROOTS = {"2": "√", "3": "∛", "4": "∜"}
_SIMPLE = {"math", "mrow", "mstyle", "mi", "mn", "mo", "mtext", "mspace"}
_SIMPLE |= {"mfrac", "msqrt", "mroot", "msup", "msub"}
_EDGE = "\0"  # of a fraction: a space, as in 2 1/2, unless a sign or a bracket stands there
_EDGE_BY_A_SIGN = re.compile(r"(?<=[(\[|−±])\0|\0(?=[)\]|,])")


def plain(text: str) -> str:
    """LaTeX beyond fractions, roots, powers and indices stays as it was typed."""
    return LATEX.sub(_plain_latex, text).replace("⁄", "/")


def described(text: str, figure: Diagram | None) -> str:
    return f"{text} {figure.description}" if figure else text


def _plain_latex(match: re.Match[str]) -> str:
    tree = mathml(match["latex"])
    if any(each.tag not in _SIMPLE or "linethickness" in each.attrib for each in tree.iter()):
        return match[0]
    text = _EDGE_BY_A_SIGN.sub("", _written(tree))
    return " ".join(text.replace(_EDGE, " ").split())


def _written(element: Element) -> str:
    match element.tag, [_written(child) for child in element]:
        case "mfrac", [top, bottom]:
            return f"{_EDGE}{_term(top)}/{_term(bottom)}{_EDGE}"
        case "msqrt", parts:
            return f"√{_term(''.join(parts))}"
        case "mroot", [inside, index]:
            return (
                f"{_ROOTS[index]}{_term(inside)}"
                if index in _ROOTS
                else f"{_term(inside)}^(1/{_term(index)})"
            )
        case "msup", [base, power]:
            if power in ("∘", "′", "″"):
                return base + power.replace("∘", "°")
            base = _term(base) if base.endswith(_EDGE) else base
            raised = re.fullmatch(r"−?[\dn]+", power)
            return base + (power.translate(_RAISED) if raised else f"^{_term(power)}")
        case "msub", [base, index]:
            return f"{base}_{_term(index)}"
        case "mspace", _:
            return " "
        case _, parts:
            return (element.text or "") + "".join(parts)


def _term(text: str) -> str:
    text = text.strip(f" {_EDGE}")
    return text if re.fullmatch(r"[\d.]+|√?\w[⁰¹²³⁴-⁹]*|\?", text) else f"({text})"
