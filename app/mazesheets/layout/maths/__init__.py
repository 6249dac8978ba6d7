"""Text with maths in it, set as labels and paths, so that it is the same in every format."""

from mazesheets.layout.maths.notation import has_maths
from mazesheets.layout.maths.plain import plain
from mazesheets.layout.maths.setting import Setting
from mazesheets.layout.maths.wrapping import set_text

__all__ = ["Setting", "has_maths", "plain", "set_text"]
