"""Earlier choices of layout give way when the latest change leaves the puzzle too little room."""

from contextlib import suppress
from functools import partial

from fastapi import Request

from mazesheets.documents.document import laid_out
from mazesheets.documents.fitting import TooDense
from mazesheets.documents.pack import pack, work_of
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.option import as_text
from mazesheets.options.pages import COUNT
from mazesheets.options.schema import Options
from mazesheets.puzzles.kind import Kind
from mazesheets.web.form.fields import Parameters, fill
from mazesheets.web.form.replaced import Replaced
from mazesheets.web.form.submission import Form, submitted
from mazesheets.web.settings import site_of
from mazesheets.web.workers.failure import JobFailed
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker
from mazesheets.words import Refusal

_LAYOUT = {"per_page", "answers_per_page", "orientation", "style"}


def submitted_with_room(request: Request, kind: Kind, form: Form) -> tuple[Parameters, Replaced]:
    link, replaced = submitted(kind.schema, form.get("was", ""), form)
    options, _values, faults = fill(kind.schema, link)
    earlier = (_LAYOUT & link.keys()) - {form.get("last")}
    # A size is typed a digit at a time, and only the script says which change was the last.
    if faults or kind.handout or not earlier or form.get("last", "") in ("", "width", "height"):
        return link, replaced
    few = options.patched(count=min(options[COUNT], 2))
    remedy: Parameters = {}
    with suppress(Refusal, JobFailed):  # the page that follows tells of these
        seconds = estimate(work_of(kind, few))
        remedy = in_worker(request, _remedy, kind.name, few, site_of(request), seconds=seconds)
    if not remedy.keys() <= earlier:
        return link, replaced
    gone = Replaced.of(kind.schema, {name: link[name] for name in remedy})
    return link | remedy, replaced._replace(choices={**replaced.choices, **gone.choices})


def _remedy(kind_name: str, options: Options, site: Site) -> Parameters:
    try:
        laid_out(partial(pack, KINDS[kind_name]), options, site)
    except TooDense as refusal:
        return {name: as_text(value) for name, value in refusal.remedy.items()}
    return {}
