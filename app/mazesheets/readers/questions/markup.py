"""The HTML that web exports leave in their text."""

import html
import re
from html.entities import html5

from mazesheets.options.text import clean
from mazesheets.readers.questions.question import Draft

ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,30});")

_PARAGRAPH = re.compile(r"<(p|div)\b[^<>]*>.*</\1>")
_ABOUT_ENTITIES = re.compile(r"\b(html|xml|entit|entidad)", re.IGNORECASE)
_RAISED = {
    "sup": str.maketrans("0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"),
    "sub": str.maketrans("0123456789+-n", "₀₁₂₃₄₅₆₇₈₉₊₋ₙ"),
}


def is_entity(text: str) -> bool:
    return bool(ENTITY.fullmatch(text)) and (text[1] == "#" or text[1:] in html5)


def as_shown(draft: Draft) -> Draft:
    """With entities as characters. Tags go only if the whole question is a paragraph of HTML."""
    answers = draft.right, *draft.wrong
    if _ABOUT_ENTITIES.search(draft.text) and any(map(is_entity, answers)):
        return draft
    cells = (draft.text, *answers)
    is_html = _PARAGRAPH.fullmatch(draft.text)
    text, right, *wrong = map(_unescaped, map(without_tags, cells) if is_html else cells)
    return draft._replace(text=text, right=right, wrong=tuple(wrong))


def escaped(cell: str) -> str:
    """Such that `as_shown` gives `cell` back."""
    is_markup = _PARAGRAPH.fullmatch(cell) or _unescaped(cell) != cell
    return html.escape(cell, quote=False) if is_markup else cell


def without_tags(text: str) -> str:
    text = re.sub(r"<(su[pb])>([^<>]*)</\1>", _raised, text)
    spaced = re.sub(r"<(br|/?div|/?p|/?li)\b[^<>]*>", " ", text)
    return " ".join(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced).split())


def _raised(tag: re.Match[str]) -> str:
    if re.fullmatch(r"[0-9+n-]+", tag[2]):
        return tag[2].translate(_RAISED[tag[1]])
    return f"^({tag[2]})" if tag[1] == "sup" and not re.fullmatch("st|nd|rd|th", tag[2]) else tag[2]


def _unescaped(text: str) -> str:
    shown = ENTITY.sub(lambda each: html.unescape(each[0]) if is_entity(each[0]) else each[0], text)
    return text if shown == text else " ".join(clean(shown).split())
