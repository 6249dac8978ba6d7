"""Money and units, which differ by where a language is taught."""

from typing import NamedTuple

NO_BREAK = "\N{NO-BREAK SPACE}"


class Region(NamedTuple):
    currency: str  # as in ISO 4217
    major: str  # how an amount is written, such as "£{}"
    minor: str
    coins: tuple[int, ...]  # in cents, as all money is
    notes: tuple[int, ...]
    is_metric: bool = True
    length: str = "cm"
    long_length: str = "m"
    distance: str = "km"
    mass: str = "kg"
    small_mass: str = "g"
    capacity: str = "L"
    temperature: str = "°C"

    def money(self, cents: int) -> str:
        whole, rest = divmod(cents, 100)
        if not whole:
            return self.minor.format(rest)
        return self.major.format(f"{whole}.{rest:02}" if rest else whole)


_COINS, _NOTES = (1, 2, 5, 10, 20, 50, 100, 200), (500, 1000, 2000, 5000)
UK = Region("GBP", "£{}", "{}p", _COINS, _NOTES)
EURO = Region("EUR", f"{{}}{NO_BREAK}€", f"{{}}{NO_BREAK}c", _COINS, _NOTES)
BRAZIL = Region("BRL", "R${}", f"{{}}{NO_BREAK}c", (5, 10, 25, 50, 100), (200, *_NOTES))
US = Region(
    "USD", "${}", "{}¢", (1, 5, 10, 25), (100, *_NOTES), is_metric=False, length="in",
    long_length="ft", distance="mi", mass="lb", small_mass="oz", capacity="gal", temperature="°F",
)  # fmt: skip

REGIONS = {"uk": UK, "us": US, "euro": EURO, "brazil": BRAZIL}
REGION_OF_LANGUAGE = {"en": "uk", "en-US": "us", "es": "euro", "pt": "brazil", "hr": "euro"}
