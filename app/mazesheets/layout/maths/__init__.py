"""Text with maths or a figure, set as labels and paths, so that it is the same in every format."""

from mazesheets.layout.maths.notation import has_maths
from mazesheets.layout.maths.plain import described, plain
from mazesheets.layout.maths.setting import Setting, illustrated
from mazesheets.layout.maths.wrapping import set_text

__all__ = ["Setting", "described", "has_maths", "illustrated", "plain", "set_text"]
