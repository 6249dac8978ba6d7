"""A teacher's own questions: typed, pasted from a spreadsheet, or exported by a quiz tool."""

from mazesheets.readers.questions.link import Rows, questions_in
from mazesheets.readers.questions.question import Question

__all__ = ["Question", "Rows", "questions_in"]
