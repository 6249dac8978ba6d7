"""Maths as it is typed on one line, for JSON and for those who cannot see the sheet."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from mazesheets.draw.latex import LATEX, mathml

_RAISED = str.maketrans("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
_ROOTS = {"2": "√", "3": "∛", "4": "∜"}
_SIMPLE = {"math", "mrow", "mstyle", "mi", "mn", "mo", "mtext", "mspace"}
_SIMPLE |= {"mfrac", "msqrt", "mroot", "msup", "msub"}
_BETWEEN_TERMS = re.compile(r"(?<=[^\s(+−×÷·=<>≤≥≠±^]) *([+−×÷·=<>≤≥≠±]) *")


def plain(text: str) -> str:
    """LaTeX beyond fractions, roots, powers and indices stays as it was typed."""
    return LATEX.sub(_plain_latex, text).replace("⁄", "/")


def _plain_latex(match: re.Match[str]) -> str:
    tree = mathml(match["latex"])
    if any(each.tag not in _SIMPLE or "linethickness" in each.attrib for each in tree.iter()):
        return match[0]
    return " ".join(_BETWEEN_TERMS.sub(r" \1 ", _written(tree)).split())


def _written(element: Element) -> str:
    match element.tag, [_written(child) for child in element]:
        case "mfrac", [top, bottom]:
            return f" {_term(top)}/{_term(bottom)} "
        case "msqrt", parts:
            return f"√{_term(''.join(parts))}"
        case "mroot", [inside, index]:
            return (
                f"{_ROOTS[index]}{_term(inside)}"
                if index in _ROOTS
                else f"{_term(inside)}^(1/{_term(index)})"
            )
        case "msup", [base, power]:
            if power == "∘":
                return f"{base}°"
            base = _term(base) if base.endswith(" ") else base
            raised = re.fullmatch(r"−?[\dn]+", power)
            return base + (power.translate(_RAISED) if raised else f"^{_term(power)}")
        case "msub", [base, index]:
            return f"{base}_{_term(index)}"
        case "mi", _ if re.fullmatch("[a-z]{2,}", element.text or ""):  # a function, such as sin
            return f" {element.text} "
        case "mspace", _:
            return " "
        case _, parts:
            text = unescape(element.text or "") + "".join(parts)
            return re.sub(r"(?<=[(−]) | (?=[),])", "", text)


def _term(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.]+|√?\w[⁰¹²³⁴-⁹]*|\?", text) else f"({text})"
