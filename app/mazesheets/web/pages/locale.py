"""The language and paper that a visitor most likely wants. Only pages ask; the API never does."""

import re

from fastapi import Request

from mazesheets.i18n import LANGUAGES
from mazesheets.options.values import Choice

# From the Unicode CLDR's paper sizes, which Babel does not carry.
LETTER_COUNTRIES = {
    *("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
}
_LANGUAGE = Choice(LANGUAGES)
_RANGE = re.compile(
    r"([a-z]{2,3})\b(?:-[a-z]{4}\b)?(?:-([a-z]{2})\b)?[^;]*(?:;\s*q=([01](?:\.\d*)?))?"
)


def preferences(request: Request) -> dict[str, str]:
    """`lang` and `paper`: from the address if it has them, else from `Accept-Language`."""
    parts = request.headers.get("Accept-Language", "").lower().split(",")
    ranges = [found for part in parts if (found := _RANGE.match(part.strip()))]
    liked = sorted((r for r in ranges if float(r[3] or 1)), key=lambda r: -float(r[3] or 1))
    # Browsers add en-US as a fallback everywhere, so only the favourite language tells the country.
    countries = (found[2].upper() for found in liked if found[2] and found[1] == liked[0][1])
    country = next(countries, None)
    asked = _LANGUAGE.value_of(request.query_params.get("lang", ""))
    spoken = next((found[1] for found in liked if found[1] in LANGUAGES), "en")
    lang = str(asked or _LANGUAGE.value_of(f"{spoken}-{country}") or spoken)
    usual_paper = "letter" if country in LETTER_COUNTRIES or lang == "en-US" else "a4"
    return {"lang": lang, "paper": request.query_params.get("paper") or usual_paper}
