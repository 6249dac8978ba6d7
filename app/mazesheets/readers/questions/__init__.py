"""A teacher's own questions: typed, pasted from a spreadsheet, or exported by a quiz tool."""

from mazesheets.readers.questions.link import Rows, questions_in

__all__ = ["Rows", "questions_in"]
