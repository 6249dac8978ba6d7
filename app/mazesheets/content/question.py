"""A question, whether a topic made it or a teacher wrote it."""

from typing import NamedTuple


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]
