"""What all pages share: their frame, static files and typeface."""

import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from typing import Literal

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from mazesheets.assets import STATIC
from mazesheets.kinds import KINDS
from mazesheets.templating import templates
from mazesheets.web import offers
from mazesheets.web.errors import mended, status_of
from mazesheets.web.guards import content_security_policy
from mazesheets.web.settings import site_of
from mazesheets.web.topics import topic_menu
from mazesheets.web.workers import JobFailed
from mazesheets.web.yielding import Yielded
from mazesheets.words import Refusal

LONGEST_QUERY = 8000  # proxies commonly stop at 8 KB


def render(
    request: Request,
    template: str,
    lang: str,
    faults: Sequence[Refusal] = (),
    failure: JobFailed | None = None,
    /,
    style: str = "",
    caveat: Refusal | None = None,
    **context: object,
) -> Response:
    """A `caveat` stands beside its field as `faults` do, but the page is still a success."""
    site = site_of(request)
    html = (
        templates(lang)
        .get_template(template)
        .render(
            context,
            site=site,
            root=site.root,
            here=request.url.path.removeprefix(site.root),
            kinds=KINDS,
            longest_query=LONGEST_QUERY,
            topic_menu=topic_menu,
            offers=offers,
            yielded=Yielded.read(request.query_params),
            obstacles=getattr(context.get("preview"), "obstacles", {}),
            mended=mended,
            style=style,
            faults={fault.parameter: fault for fault in (*faults, caveat) if fault},
            failure=failure,
        )
    )
    status = failure.status if failure else min(map(status_of, faults), default=200)
    headers = {"Content-Security-Policy": content_security_policy(style)}
    if failure and failure.headers:
        headers |= failure.headers
        if request.method == "GET":  # the browser then retries by itself, even with no script
            headers["Refresh"] = failure.headers["Retry-After"]
    return HTMLResponse(html, status, headers)


def add_site(app: FastAPI) -> None:
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/docs", include_in_schema=False)
    async def api_reference(request: Request) -> Response:
        # FastAPI's own page has an inline script, which the security policy forbids.
        return render(request, "site/docs.html", "en")

    @app.get("/fonts/andika-{weight}", include_in_schema=False)
    def font(weight: Literal["regular", "bold"]) -> Response:
        """The PDF's typeface, so that the preview is set as the PDF is."""
        if not (path := _andika(weight)):
            raise HTTPException(404, "Andika is not installed on the server.")
        return FileResponse(path, media_type="font/ttf", headers={"Cache-Control": "max-age=86400"})


@cache
def _andika(weight: str) -> str | None:
    if not shutil.which("fc-list"):
        return None
    query = ["fc-list", "--format=%{file}\n", f"Andika:style={weight}"]
    return min(subprocess.check_output(query, text=True).splitlines(), default=None)
