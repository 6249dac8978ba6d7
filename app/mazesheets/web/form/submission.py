"""Which link a submitted form means.

A browser sends every field, but only those that the teacher changed should count as chosen: the
rest must stay free to follow other options. So the form carries the link that it was filled from,
and a submission is read as changes to that link.
"""

from urllib.parse import parse_qsl

from starlette.datastructures import ImmutableMultiDict

from mazesheets.links.editions.unnamed import needs_later_edition
from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.options.option import Section
from mazesheets.options.reading import cleaned
from mazesheets.options.schema import Schema
from mazesheets.web.form.conflicts import changed, is_content, reconciled
from mazesheets.web.form.ends import in_view, without_stale_ends
from mazesheets.web.form.fields import Parameters, fill, known
from mazesheets.web.form.replaced import Replaced

Form = ImmutableMultiDict[str, str]

_WITHOUT_FIELDS = (Section.VIEW, Section.HIDDEN)


def submitted(schema: Schema, was: str, form: Form) -> tuple[Parameters, Replaced]:
    """The query that `form` was filled from with the form's changes, and what they replaced."""
    old = known(schema, parse_qsl(was))
    schema, (options, shown, faults) = schema.for_link(old), fill(schema, old)
    old = _with_sides(old, shown)
    edits = _edits(schema, shown, form)
    last = form.get("last", "")
    latest = {last} if last in edits else set(edits)  # of two quick changes, the later one wins
    changes = {
        name: text
        for name, text in edits.items()
        if name in latest or latest.isdisjoint(schema.options[name].follows)
    }
    link = changed(schema, old, changes)
    if "view" in shown and "view" in form:
        link = in_view(schema, link, form["view"], shown["view"], latest)
    link = without_stale_ends(options, reconciled(schema, link, latest, faults), latest)

    gone = {name: text for name, text in (old | edits).items() if text not in ("", link.get(name))}
    gone = {name: text for name, text in gone.items() if name not in ("endpoints", "solution")}
    # While she types on in one field, the script sends what the first letters replaced.
    earlier = {name: text for name, text in Replaced.read(form).choices.items() if name not in link}
    replaced = Replaced.of(schema, earlier | gone)
    if any(is_content(schema, name) for name in gone.keys() & edits.keys()):
        unshown = {name: text for name, text in edits.items() if name not in latest}
        replaced = replaced._replace(before=changed(schema, old, unshown))
    return link, replaced


def _edits(schema: Schema, shown: Parameters, form: Form) -> Parameters:
    edits = {}
    for name, option in schema.options.items():
        unticked = option.values.widget == "checkbox" and option.section not in _WITHOUT_FIELDS
        text = form.get(name, "false" if unticked else shown[name])
        if option.values.widget == "ticks":
            text = ",".join(form.getlist(name)) or ","  # none at all is a fault, not the default
        if cleaned(schema, name, text) != shown[name]:
            edits[name] = text
    unset = [*form.get("unset", "").split(), *(["seed"] if "new" in form else [])]
    edits |= {name: "" for name in unset if name in schema.options}
    is_new_sheet = edits.get("seed") == "" or "sheet" in edits or needs_later_edition(schema, edits)
    return edits | ({EDITION.name: str(NEWEST)} if is_new_sheet else {})


def _with_sides(link: Parameters, shown: Parameters) -> Parameters:
    """The form has a field for each side, and none for `size`."""
    if "size" not in link:
        return link
    sides = {side: shown[side] for side in ("width", "height")}
    return {name: text for name, text in link.items() if name != "size"} | sides
