"""Rich text as plain text that keeps its superscripts and subscripts: 5², H₂O, x^(2q)."""

import re
from collections.abc import Iterable
from itertools import groupby

Run = tuple[str, str | None]  # text, and "superscript", "subscript" or any other position

_FORMS = {
    "superscript": str.maketrans(
        "0123456789+-−–=() abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
    ),
    "subscript": str.maketrans(
        "0123456789+-−–=() aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
    ),
}
_SIGNS = {"superscript": "^", "subscript": "_"}


def plain_text(runs: Iterable[Run]) -> str:
    joined = groupby((run for run in runs if run[0]), key=lambda run: run[1])
    return "".join(_placed("".join(text for text, _ in same), at) for at, same in joined)


def _placed(text: str, position: str | None) -> str:
    # Signs such as ° and ® mean the same on the line.
    if position not in _FORMS or not re.search(r"[A-Za-z\dα-ω+−–-]", text):
        return text
    forms, core = _FORMS[position], text.strip()
    if all(ord(character) in forms for character in core):
        return text.translate(forms)
    return text.replace(core, _SIGNS[position] + (core if len(core) == 1 else f"({core})"))
