"""Spellings that show a list to be in another code page than it was read in, such as Kovaèiæ."""

import re

from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal

_SIGN = r"[¡-©¬-³µ¶¸¹¼-¿×÷†‡‰‚ˆ˜ƒˇ˘˛˝¤]"
_IN_ANY = [
    rf"[^\W\d]{_SIGN}|[£¥¯][^\W\d]",  # Micha³, £ukasz
    r"[À-ž]{4}|\b[À-ž]{2,3}\b",  # another script: Îëÿ
    r"[a-z][ŽŸŠŒÆ]|[a-z][–—][a-z]{1,3}\b",  # a Mac or DOS: JosŽ, Mu–oz
]
# Letters where the code page's own languages do not put them.
_MISPLACED = {
    "cp1252": r"(?i:iæ|æ\b|aè|è[aeiouká]|[ðþý]|ñ(?![aeiouáéíóú])|œ(?![uil])|ã(?![eios]|\b)|õ(?!e)"
    r"|[ìù]\w|ø[áéí]|[áí]ø|è\w*á)|(?<![\dnN.])[ªº][a-z]",
    "cp1250": r"(?i:[ăęńřŕőĺňěůűďżśź])",
}


def refuse_wrong_letters(rows: list[Row], code_page: str) -> None:
    unlikely = re.compile("|".join([*_IN_ANY, _MISPLACED[code_page]]))
    for row in rows:
        if text := next(filter(unlikely.search, row.filled), None):
            message = N_(
                "Row {row} reads “{text}”, so the file seems to have another language’s letters. "
                "Choose its encoding, or save it as CSV UTF-8."
            )
            raise Refusal("encoding", message, row=row.number, text=text[:40])
