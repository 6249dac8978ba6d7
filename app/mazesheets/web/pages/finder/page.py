"""The first screen: `/` with no maze in its link."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from mazesheets.content.topics.matching import LONGEST
from mazesheets.options.level import LEVEL_AGES
from mazesheets.options.text import clean
from mazesheets.options.values import whole_number
from mazesheets.web.pages.finder.finding import Wish, find, other_levels
from mazesheets.web.pages.finder.offers import Purpose, stage_of
from mazesheets.web.pages.finder.sheet import PAPERS
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.locale import preferences

AGES = {
    ages.removeprefix("Ages ").replace("–", "-"): ages
    for ages in LEVEL_AGES.values()
    if ages.startswith("Ages")
}
PURPOSES = {purpose.name.lower(): purpose for purpose in Purpose}
ON_A_SHELF, ON_A_PAGE = 4, 20


def add_gallery(app: FastAPI) -> None:
    @app.get("/gallery", include_in_schema=False)
    def gallery(request: Request) -> Response:
        return RedirectResponse(f"{request.scope['root_path']}/?{request.url.query}", 301)


def is_for_finder(request: Request, link: dict[str, str]) -> bool:
    """`link` has the maze's own parameters."""
    is_front = request.scope["route"].path == "/"
    return is_front and link.keys() <= {"lang", "paper"} and preferences(request)["paper"] in PAPERS


def finder(request: Request) -> Response:
    asked, preferred = request.query_params, preferences(request)
    chosen = {
        "q": clean(asked.get("q", ""))[:LONGEST],
        "age": asked.get("age", "") if asked.get("age") in AGES else "",
        "for": asked.get("for", "") if asked.get("for") in PURPOSES else "",
    } | preferred

    def link(**changes: object) -> str:
        return f"/?{urlencode({name: each for name, each in (chosen | changes).items() if each})}"

    if len(asked.multi_items()) > len(asked):  # a button's value has followed the form's own
        return RedirectResponse(request.scope["root_path"] + link(), 303)
    stage = stage_of(AGES[chosen["age"]]) if chosen["age"] else None
    wish = Wish(chosen["q"], stage, PURPOSES.get(chosen["for"]), **preferred)
    results = find(wish)
    is_browsing = not results.sheets or not results.query.forms
    sheets = results.sheets or find(wish._replace(words="")).sheets
    shelves = {
        name: [sheet for sheet in sheets if sheet.offer.purpose is purpose][:ON_A_SHELF]
        for name, purpose in PURPOSES.items()
        if is_browsing and not wish.purpose
    }
    count = (whole_number(asked.get("pages", "")) or 1) * ON_A_PAGE
    response = render(
        request,
        "site/finder.html",
        wish.lang,
        chosen=chosen,
        link=link,
        ages=AGES,
        purposes=PURPOSES,
        results=results,
        shelves=shelves,
        sheets=sheets[:count],
        next_page=count // ON_A_PAGE + 1 if len(sheets) > count else None,
        on_a_page=ON_A_PAGE,
        other_levels=other_levels(sheets[:2]) if len(sheets) <= 2 * ON_A_SHELF else [],
    )
    response.headers["Vary"] = "Accept-Language"
    return response
