"""Which link a submitted form means.

A browser sends every field, but only those that the teacher changed should count as chosen: the
rest must stay free to follow other options. So the form carries the link that it was filled from,
and a submission is read as changes to that link.
"""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from starlette.datastructures import ImmutableMultiDict

from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.options.option import Section
from mazesheets.options.reading import cleaned
from mazesheets.options.schema import Schema
from mazesheets.web.form.conflicts import (
    PLAIN,
    Aside,
    Yielded,
    changed,
    followers,
    is_content,
    reconciled,
    restored,
)
from mazesheets.web.form.fields import VIEWS, Parameters, fill, known

Form = ImmutableMultiDict[str, str]

_WITHOUT_FIELDS = (Section.VIEW, Section.HIDDEN)
_NOT_WHEN_PLAIN = {"start": "", "finish": "", "answers": "none"}


def submitted(schema: Schema, was: str, form: Form) -> tuple[Parameters, Yielded]:
    """The query that `form` was filled from, with the changes that it makes, and what gave way."""
    old = known(schema, parse_qsl(was))
    schema, (_, shown, faults) = schema.for_link(old), fill(schema, old)
    old = _with_sides(old, shown)
    edits = _edits(schema, shown, form)
    last = form.get("last", "")
    latest = {last} if last in edits else set(edits)  # of two quick changes, the later one wins
    changes = {
        name: text
        for name, text in edits.items()
        if name in latest or latest.isdisjoint(schema.options[name].follows)
    }
    hidden = _hidden_by_plain(shown) if form.get("view") == "plain" else {}
    view = VIEWS.get(form.get("view", ""), {}) if "view" in shown else {}
    link = changed(schema, old, changes | view | {name: _NOT_WHEN_PLAIN[name] for name in hidden})
    link = reconciled(schema, link, latest, faults)

    gone = {name: text for name, text in (old | edits).items() if text and name not in link}
    aside = _set_aside(schema, old, changes, gone, Yielded.read(form).aside)
    aside |= {name: Aside(hidden[name], PLAIN) for name in hidden.keys() - followers(schema, edits)}
    link = restored(schema, link, aside)
    yielded = Yielded(
        {name: each for name, each in aside.items() if link.get(name) != each.text},
        [name for name, text in (gone | hidden).items() if link.get(name) != text],
    )
    return link, yielded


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
    is_new_sheet = edits.get("seed") == "" or "sheet" in edits
    return edits | ({EDITION.name: str(NEWEST)} if is_new_sheet else {})


def _hidden_by_plain(shown: Parameters) -> Parameters:
    if shown.get("view", "plain") == "plain":
        return {}
    return {
        name: shown[name] for name, off in _NOT_WHEN_PLAIN.items() if shown.get(name, off) != off
    }


def _set_aside(
    schema: Schema,
    old: Parameters,
    changes: Parameters,
    gone: Parameters,
    earlier: Mapping[str, Aside],
) -> dict[str, Aside]:
    """Of what is `gone` and what was set aside `earlier`, all that may yet come back."""
    aside = {
        name: each
        for name, each in earlier.items()
        if name in schema.options.keys() - changes.keys()
        and name not in followers(schema, changes.keys() - {each.cause})
    }
    # Words that she begins to type replace nothing for good, since she may delete them again.
    begun = [name for name in changes if name not in old and is_content(schema, name)]
    replaced = followers(schema, changes.keys() - begun)
    causes = {name: cause for cause in begun for name in followers(schema, [cause])}
    # A cell that gave way is not kept for later: it would jump back on some other click.
    replaced |= {"start", "finish"} - causes.keys()
    return aside | {
        name: Aside(text, causes.get(name, ""))
        for name, text in gone.items()
        if name not in replaced
    }


def _with_sides(link: Parameters, shown: Parameters) -> Parameters:
    """The form has a field for each side, and none for `size`."""
    if "size" not in link:
        return link
    sides = {side: shown[side] for side in ("width", "height")}
    return {name: text for name, text in link.items() if name != "size"} | sides
