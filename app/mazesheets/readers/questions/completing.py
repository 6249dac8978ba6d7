"""Wrong answers for rows that give none: the opposite of true or false, or other rows' answers."""

import re

from mazesheets.readers.questions.question import LONGEST_ANSWER, Draft
from mazesheets.words import N_, Translate

TRUE, FALSE = N_("True"), N_("False")
BORROWED = 2  # as many as a fork can show

_TRUTHS = {
    **dict.fromkeys(
        ("true", "verdadero", "verdadeiro", "cierto", "točno", "istina", "t", "v"), TRUE
    ),
    **dict.fromkeys(("false", "falso", "netočno", "laž", "f", "n"), FALSE),
}


def completed(drafts: list[Draft], translate: Translate) -> list[Draft]:
    bare = [draft for draft in drafts if draft.text and draft.right and not draft.wrong]
    others = [draft for draft in bare if draft.right.lower() not in _TRUTHS]
    # Among many full rows, a bare one was more likely left unfinished.
    is_word_list = 2 * len(others) > len(drafts)
    done = {}
    for place, draft in enumerate(bare):
        truth = _TRUTHS.get(draft.right.lower())
        if is_word_list:
            done[draft] = draft._replace(wrong=_borrowed(bare, place))
        elif truth and (len(draft.right) > 1 or len(bare) == len(drafts)):
            opposite = FALSE if truth == TRUE else TRUE
            done[draft] = draft._replace(right=translate(truth), wrong=(translate(opposite),))
    return [done.get(draft, draft) for draft in drafts]


def _borrowed(pairs: list[Draft], place: int) -> tuple[str, ...]:
    """From rows well apart, so that a question does not give away the next one's answer."""
    text = pairs[place].text.casefold()
    taken = {s for pair in pairs if pair.text.casefold() == text for s in _senses(pair.right)}
    others = pairs[place + 1 :] + pairs[:place]
    wrong = []
    for share in range(1, BORROWED + 1):
        start = len(others) * share // (BORROWED + 1)
        for other in others[start:] + others[:start]:
            if len(other.right) <= LONGEST_ANSWER and taken.isdisjoint(_senses(other.right)):
                wrong.append(other.right)
                taken |= _senses(other.right)
                break
    return tuple(wrong)


def _senses(answer: str) -> set[str]:
    """Both "horse" and "pony" in "horse, pony": neither may be offered as wrong."""
    return set(re.split(r"(?<=[^\W\d]{2}) ?[,;/] ?", answer.casefold()))
