"""A question, whether a topic made it or a teacher wrote it."""

from typing import NamedTuple

from mazesheets.draw.diagram import Diagram


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]
    figure: Diagram | None = None  # drawn under the text
    why: tuple[str, ...] = ()  # the misconception behind each wrong answer, if a topic made them

    @property
    def figure_data(self) -> dict[str, object]:
        """For JSON, where only a pictured question has the field."""
        return {"figure": dict(self.figure.data)} if self.figure else {}
