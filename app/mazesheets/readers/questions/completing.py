"""Wrong answers for rows that give none: the opposite of true or false, or other rows' answers."""

from mazesheets.content.question import Question
from mazesheets.i18n import translations
from mazesheets.readers.questions.equality import meanings
from mazesheets.readers.questions.question import FALSE, LONGEST_ANSWER, TRUE, Draft

BORROWED = 2  # as many as a fork can show

_TRUTHS = {
    **dict.fromkeys(
        ("true", "verdadero", "verdadeiro", "cierto", "točno", "istina", "t", "v"), TRUE
    ),
    **dict.fromkeys(("false", "falso", "netočno", "laž", "f", "n"), FALSE),
}


def completed(drafts: list[Draft]) -> list[Draft]:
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
            done[draft] = draft._replace(right=truth)
    return [done.get(draft, draft) for draft in drafts]


def in_language(question: Question, lang: str) -> Question:
    """A statement is kept with no wrong answer, and gets both words in the sheet's language."""
    if question.wrong:
        return question
    _, opposite = translations(lang).gettext, FALSE if question.right == TRUE else TRUE
    return question._replace(right=_(question.right), wrong=(_(opposite),))


def _borrowed(pairs: list[Draft], place: int) -> tuple[str, ...]:
    """From rows well apart, so that a question does not give away the next one's answer."""
    text = pairs[place].text.casefold()
    rights = [pair.right for pair in pairs if pair.text.casefold() == text]
    taken = {meaning for right in rights for meaning in meanings(right)}
    others = [pair.right for pair in pairs[place + 1 :] + pairs[:place]]
    wrong = []
    for share in range(1, BORROWED + 1):
        start = len(others) * share // (BORROWED + 1)
        for other in others[start:] + others[:start]:
            if len(other) <= LONGEST_ANSWER and taken.isdisjoint(meanings(other)):
                wrong.append(other)
                taken |= meanings(other)
                break
    return tuple(wrong)
