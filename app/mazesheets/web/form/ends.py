"""What a change to the form means for the start and finish."""

from collections.abc import Collection

from mazesheets.options.scene import SCENE_DECK
from mazesheets.options.schema import Options, Schema
from mazesheets.puzzles.common.shaping import Blueprint
from mazesheets.web.form.fields import VIEWS, Parameters, fill

_ENDS = ("start", "finish")


def in_view(
    schema: Schema, link: Parameters, view: str, shown: str, latest: Collection[str]
) -> Parameters:
    """`link` in the chosen `view`, where the form had `shown`. Moving an end leaves Plain."""
    if view == "plain" and any(end in latest and end in link for end in _ENDS):
        view = "endpoints"
    link = link | VIEWS.get(view, {})
    if view != "plain" or shown == "plain":
        return link
    if fill(schema, link).values.get("answers", "none") != "none":
        link["answers"] = "none"
    return link if fill(schema, link).values["view"] == "plain" else _without(link, _ENDS)


def without_stale_ends(before: Options, link: Parameters, latest: Collection[str]) -> Parameters:
    """`link` without its moved ends, if its cells are no longer those of `before`."""
    moved = [end for end in _ENDS if end in link and end not in latest]
    if moved and _cells(fill(before.schema, link).options) != _cells(before):
        return _without(link, moved)
    return link


def _cells(options: Options) -> Blueprint:
    return Blueprint.of(SCENE_DECK.dealt(options, []))


def _without(link: Parameters, names: Collection[str]) -> Parameters:
    return {name: text for name, text in link.items() if name not in names}
