"""The kinds of sheet that are one maze to solve, and so go into packs, class sets and codes."""

from typing import Any

from app.options.multiples import MultiplesRule
from app.options.quiz import QuizRule
from app.options.spelling import SpellingRule
from app.sheets.kind import Kind
from app.sheets.maze import MAZE
from app.sheets.multiples import MULTIPLES
from app.sheets.picture import PICTURE
from app.sheets.quiz import QUIZ
from app.sheets.spelling import SPELLING

PUZZLES: dict[str, Kind[Any]] = {
    kind.name: kind for kind in (MAZE, MULTIPLES, SPELLING, QUIZ, PICTURE)
}


class Rules(QuizRule, SpellingRule, MultiplesRule):
    """The options that only one of them has."""
