"""A colour as an option's value."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar

from mazesheets.draw.colours import WALL_COLOURS, grey
from mazesheets.i18n import LANGUAGES, translations
from mazesheets.words import N_, Refusal

_TOO_PALE = N_("This colour is too pale to see on paper. Choose a darker one.")


@dataclass(frozen=True)
class Colour:
    """Held as its English name, or as six hex digits with no `#`, which would end a link."""

    palest: int  # of a hex code, as a grey from 0 to 255
    widget: ClassVar = "text"

    @property
    def doc(self) -> str:
        return f"Hex digits such as `1a4fa0`, or one of: {', '.join(WALL_COLOURS)}."

    def read(self, name: str, text: str) -> str:
        typed = text.lower().replace("gray", "grey").replace("white", "fff")
        if match := re.fullmatch(r"#?\s*([0-9a-f]{3}|[0-9a-f]{6})", typed):
            digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
            if grey(f"#{digits}") > self.palest:
                raise Refusal(name, _TOO_PALE)
            return digits
        for lang in LANGUAGES:
            for colour in WALL_COLOURS:
                if typed in (colour, translations(lang).gettext(colour).lower()):
                    return colour
        message = N_("Give a code such as #1a4fa0, or one of: {choices}.")
        raise Refusal(name, message, choices=", ".join(WALL_COLOURS))

    def schema(self) -> dict[str, Any]:
        return {
            "type": "string",
            "pattern": f"^(#?([0-9a-fA-F]{{3}}){{1,2}}|{'|'.join(WALL_COLOURS)})$",
        }
