"""TeX's rules for the space between the parts of a formula, written into its MathML.

MathML spaces a sign by its place in a row alone, so the minus of `3 × −4` would be a subtraction.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from xml.etree.ElementTree import Element

THIN, MEDIUM, THICK = 3 / 18, 4 / 18, 5 / 18  # in ems
_ROWS = {"math", "mrow", "mstyle", "mtd", "msqrt", "menclose", "mpadded", "mphantom"}
_SCRIPTED = {"msub", "msup", "msubsup", "mover", "munder", "munderover"}


class Role(Enum):
    TERM = auto()
    FUNCTION = auto()
    OPERATION = auto()
    RELATION = auto()
    OPENING = auto()
    CLOSING = auto()
    COMMA = auto()
    SIGN = auto()  # of the term after it, as in −4
    BAR = auto()  # until it is known to open or close
    WORDS = auto()  # text that ends in a space, as in "4 or −3"


_SIGNS = {
    Role.OPERATION: "[+−±∓×÷·⋅*∗∘∙∖⧵∧-∪⊓-⊡⋄-⋆]|mod",
    Role.RELATION: "[=<>:←-⇿∈-∍∝∣-∦∴-∷∼-⊋⊏-⊒⊢-⊯⋐-⋭⟂⟵-⟿⩽-⫌]",
    Role.FUNCTION: "[∏-∑∫-∳⋀-⋃]|[A-Za-z][A-Za-z\\s]+",
    Role.OPENING: "[(\\[{⟨⌊⌈]",
    Role.CLOSING: "[)\\]}⟩⌋⌉!]",
    Role.COMMA: "[,;]",
    Role.BAR: "[|‖]",
}
_ENDS_A_TERM = Role.TERM, Role.CLOSING


def space_out(element: Element, is_script: bool = False) -> None:
    """Each gap becomes an `mspace`. In a power or an index it has no width."""
    for index, child in enumerate(element):
        space_out(child, is_script or (element.tag in _SCRIPTED and index > 0))
    element.attrib.pop("rowspacing", None)  # it is in points, which do not scale with the text
    if element.tag not in _ROWS:
        return
    parts = [child for child in element if child.tag != "mspace" or child.get("linebreak")]
    roles = list(_roles(parts))
    for part in parts:
        _strip_own_space(_nucleus(part))
    for part, (left, right) in zip(parts[1:], pairwise(roles), strict=True):
        if gap := _gap(left, right):
            width = 0 if is_script and Role.FUNCTION not in (left, right) else gap
            element.insert(list(element).index(part), Element("mspace", width=f"{width:.3f}em"))


def _roles(parts: Sequence[Element]) -> Iterator[Role]:
    before, open_bars = Role.OPENING, 0
    for part in parts:
        role = _role(nucleus := _nucleus(part))
        if role is Role.BAR:
            closes = open_bars and before in _ENDS_A_TERM
            role = Role.CLOSING if closes else Role.OPENING
            open_bars += -1 if closes else 1
        elif role is Role.OPERATION and before not in _ENDS_A_TERM:
            is_sign = nucleus.text in ("−", "±") or before is not Role.WORDS
            role = Role.SIGN if is_sign else role
        yield (before := role)


def _role(element: Element) -> Role:
    text = element.text or ""
    if element.tag == "mspace":  # a new line
        return Role.OPENING
    if element.tag == "mtext" and text[-1:].isspace():
        return Role.WORDS
    if element.tag not in ("mi", "mo"):
        return Role.TERM
    return next((role for role, signs in _SIGNS.items() if re.fullmatch(signs, text)), Role.TERM)


def _nucleus(part: Element) -> Element:
    """The sign that carries a part's scripts or stroke, or else the part itself."""
    if part.tag not in (*_SCRIPTED, "menclose") or not len(part):
        return part
    base = part[0]
    return _nucleus(base[0] if base.tag == "mrow" and len(base) == 1 else base)


def _strip_own_space(sign: Element) -> None:
    if sign.tag == "mi" and len(sign.text or "") > 1:
        sign.tag = "mo"  # ziamath pads an `mi` of several characters
    if sign.tag in ("mi", "mo"):
        sign.attrib |= {"lspace": "0em", "rspace": "0em"}
    if _role(sign) is Role.BAR:
        sign.attrib.setdefault("stretchy", "false")


def _gap(left: Role, right: Role) -> float:
    if left in (Role.OPENING, Role.SIGN) or right in (Role.CLOSING, Role.COMMA):
        return 0
    if Role.RELATION in (left, right):
        return 0 if left is right else THICK
    if Role.OPERATION in (left, right):
        return MEDIUM
    if left is Role.COMMA or right is Role.FUNCTION:
        return THIN
    return THIN if left is Role.FUNCTION and right is not Role.OPENING else 0
