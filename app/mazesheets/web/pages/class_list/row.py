"""A pupil's row on the page, and the form fields that carry it."""

from typing import NamedTuple, Self

from mazesheets.options.values import whole_number
from mazesheets.readers.class_list.pupil import LEVELS, Pupil, tidy
from mazesheets.web.pages.class_list.source import fingerprint

# Browsers keep classes under these names, so they never change.
FIELDS = (
    *("pupil", "pupil_level", "pupil_word", "pupil_namesake"),
    *("pupil_origin", "pupil_listed", "pupil_pictures"),
)
_MOST_DEALS = 8


class Row(NamedTuple):
    pupil: Pupil  # with no name, while the row is still to be filled in
    origin: str = ""  # the fingerprint of the list's entry, unless the row was added by hand
    listed: Pupil = Pupil("")  # that entry's name and level, which tell what was changed by hand
    pictures: tuple[tuple[str, str], ...] = ()  # of the latest deals, so that Back finds them again

    @classmethod
    def posted(cls, *cells: str) -> Self:
        """From the text of `FIELDS`. Those that are missing are blank."""
        name, level, word, namesake, origin, listed, pictures, *_ = *cells, *[""] * len(FIELDS)
        pupil = Pupil(tidy(name), _level(level), tidy(word))
        number, _space, holder = namesake.partition(" ")
        listed_level, _colon, listed_name = listed.partition(":")
        return cls(
            pupil._replace(namesake=whole_number(number) if holder == _holder(pupil) else None),
            tidy(origin),
            Pupil(tidy(listed_name), _level(listed_level)),
            tuple(deal.partition(":")[::2] for deal in pictures.split()[-_MOST_DEALS:]),
        )

    @property
    def fields(self) -> dict[str, str]:
        pupil, origin, listed, pictures = self
        cells = (
            pupil.name,
            str(pupil.level or ""),
            pupil.word,
            f"{pupil.namesake} {_holder(pupil)}",
            origin,
            f"{listed.level or ''}:{listed.name}",
            " ".join(map(":".join, pictures)),
        )
        return dict(zip(FIELDS, cells, strict=True))

    @property
    def is_edited(self) -> bool:
        return Pupil(self.pupil.name, self.pupil.level, self.pupil.word) != self.listed

    def dealt(self, deal: str, picture: str) -> Self:
        others = (each for each in self.pictures if each[0] != deal)
        pupil = self.pupil._replace(picture=picture)
        return self._replace(pupil=pupil, pictures=(*others, (deal, picture)))

    def changed(self, pupil: Pupil) -> Self:
        """With `pupil` in it, who is numbered afresh if the name or level is another."""
        is_same = _holder(pupil) == _holder(self.pupil)
        return self._replace(pupil=pupil if is_same else pupil._replace(namesake=None))


def _level(text: str) -> int | None:
    level = whole_number(text)
    return level if level in LEVELS else None


def _holder(pupil: Pupil) -> str:
    """A namesake's number holds for one name and level, so a row cannot take another's maze."""
    return fingerprint(pupil.name.casefold(), pupil.level)
