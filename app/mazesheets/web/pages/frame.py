"""What all pages share: their frame, and what their templates may use."""

from collections.abc import Sequence

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from mazesheets.kinds import KINDS
from mazesheets.templating import templates
from mazesheets.web.api.errors import mended, status_of
from mazesheets.web.form import choices
from mazesheets.web.form.replaced import Replaced
from mazesheets.web.guards import content_security_policy
from mazesheets.web.pages import topics
from mazesheets.web.pages.finder import samples
from mazesheets.web.pages.icons import icon
from mazesheets.web.settings import site_of
from mazesheets.web.static import static_path
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.requests import makes_pdfs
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
    may_be_framed: bool = False,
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
            static=site.root + static_path(),
            here=request.url.path.removeprefix(site.root),
            kinds=KINDS,
            icon=icon,
            makes_pdfs=makes_pdfs(request),
            longest_query=LONGEST_QUERY,
            picker=topics,
            offers=choices,
            samples=samples,
            replaced=Replaced.read(request.query_params),
            obstacles=getattr(context.get("preview"), "obstacles", {}),
            mended=mended,
            style=style,
            faults={fault.parameter: fault for fault in (*faults, caveat) if fault},
            failure=failure,
        )
    )
    status = failure.status if failure else min(map(status_of, faults), default=200)
    headers = {"Content-Security-Policy": content_security_policy(style, may_be_framed)}
    if failure and failure.headers:
        headers |= failure.headers
        if request.method == "GET":  # the browser then retries by itself, even with no script
            headers["Refresh"] = failure.headers["Retry-After"]
    return HTMLResponse(html, status, headers)


def add_site(app: FastAPI) -> None:
    @app.get("/docs", include_in_schema=False)
    def api_reference(request: Request) -> Response:
        # FastAPI's own page has an inline script, which the security policy forbids.
        return render(request, "site/docs.html", "en")
