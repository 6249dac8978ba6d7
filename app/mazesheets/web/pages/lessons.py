"""`/learn`: a page for each algorithm, with a player beside the article on it."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.lessons.articles import ARTICLES
from mazesheets.lessons.player import frames, playing
from mazesheets.lessons.steps import STEPS_KIND
from mazesheets.lessons.steps_options import SOLVER_LABELS
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.options.paper import LANG
from mazesheets.options.reading import read
from mazesheets.web.form.fields import Parameters, fill, known
from mazesheets.web.form.submission import submitted
from mazesheets.web.pages.frame import render
from mazesheets.web.pages.locale import preferences
from mazesheets.web.pages.maker import redirect
from mazesheets.web.pages.outcome import Outcome
from mazesheets.web.workers.requests import in_worker


class Subject(NamedTuple):
    label: str
    parameters: Parameters  # those of its steps


SUBJECTS = {name: Subject(each.label, {"algorithm": name}) for name, each in ALGORITHMS.items()} | {
    name: Subject(label, {"solver": name}) for name, label in SOLVER_LABELS.items()
}
# The backtracker's mazes have too few forks to show a search well.
_SEARCHED = {"algorithm": "prim", "size": "7x5"}


def add_lessons(app: FastAPI) -> None:
    @app.get("/learn", include_in_schema=False)
    def index(request: Request) -> Response:
        lang = preferences(request)["lang"]
        return render(request, "site/lessons.html", lang, topics=SUBJECTS, articles=ARTICLES)

    @app.get("/learn/frames", include_in_schema=False)
    def some_frames(request: Request) -> Response:
        options = read(
            STEPS_KIND.schema, with_edition(STEPS_KIND.schema, request.query_params.multi_items())
        )
        return JSONResponse(in_worker(request, frames, options))

    @app.get("/learn/{name}", include_in_schema=False)
    def lesson(request: Request, name: str) -> Response:
        if name not in SUBJECTS:
            raise HTTPException(404, f"Choose one of: {', '.join(SUBJECTS)}.")
        query, own = request.query_params, SUBJECTS[name].parameters
        link = known(STEPS_KIND.schema, query)
        if "was" in query:
            link, _ = submitted(STEPS_KIND.schema, query["was"], query)
        elif "seed" in link:
            return _show(request, name, link | own)
        elif link.keys() <= {"lang", "paper"}:
            link = {"seed": "3", **(_SEARCHED if "solver" in own else {}), **preferences(request)}
        return redirect(request, f"/learn/{name}", STEPS_KIND.schema, link | own)


def _show(request: Request, name: str, link: Parameters) -> Response:
    options, values, faults = fill(STEPS_KIND.schema, link)
    shown = None
    with Outcome(faults) as outcome:
        shown = None if faults else in_worker(request, playing, options)
    whole_run = {name: text for name, text in link.items() if name != "steps"}
    context: dict[str, Any] = {
        "name": name,
        "topics": SUBJECTS,
        "article": ARTICLES[name],
        "options": options,
        "values": values,
        "was": urlencode(whole_run),
        "run": options.patched(steps=None).query(),
        "playing": shown,
    }
    return render(
        request, "site/lesson.html", options[LANG], outcome.faults, outcome.failure, **context
    )
