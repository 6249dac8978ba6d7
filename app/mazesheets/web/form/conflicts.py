"""How earlier choices give way to the latest one, and come back when they can.

A choice that a change replaces, as a level replaces a size, is dropped. One that is only in the way
is set aside. The form carries those beside its link, which stays the sheet's shortest address.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from mazesheets.options.option import Section, as_text
from mazesheets.options.schema import Schema
from mazesheets.web.form.fields import Parameters, fill
from mazesheets.words import Refusal

PLAIN = "view"  # the cause of what a plain maze cannot show
_NEVER_YIELD = ("sheet", "seed", "lang")
_SIDES = {"width", "height"}


class Aside(NamedTuple):
    text: str
    cause: str = ""  # the field that must be emptied first, or `PLAIN`


class Yielded(NamedTuple):
    """What gave way, as the parameters `aside` and `dropped` tell it to the next page."""

    aside: Mapping[str, Aside] = {}
    dropped: Collection[str] = ()  # by the latest change, whether set aside or not

    @classmethod
    def read(cls, parameters: Mapping[str, str]) -> Self:
        entries = parse_qsl(parameters.get("aside", ""))
        keyed = ((key.partition("."), text) for key, text in entries)
        aside = {name: Aside(text, cause) for (name, _, cause), text in keyed}
        return cls(aside, parameters.get("dropped", "").split())

    def parameters(self) -> Parameters:
        aside = {f"{name}.{cause}": text for name, (text, cause) in self.aside.items()}
        both = {"aside": urlencode(aside), "dropped": " ".join(self.dropped)}
        return {name: text for name, text in both.items() if text}

    def within(self, room: int) -> Self:
        """With the longest values given up, until its query has at most `room` characters."""
        if not self.aside or len(urlencode(self.parameters())) <= room:
            return self
        shorter = sorted(self.aside.items(), key=lambda entry: len(entry[1].text))[:-1]
        return self._replace(aside=dict(shorter)).within(room)


NOTHING = Yielded()


def changed(schema: Schema, link: Parameters, changes: Parameters) -> Parameters:
    """`link` with `changes`, and without what follows them or no longer applies."""
    changes = dict.fromkeys(followers(schema, changes), "") | changes
    for name, option in schema.options.items():
        if any(
            other in changes and changes[other] not in map(as_text, allowed)
            for other, allowed in option.only_with.items()
        ):
            changes.setdefault(name, "")
    return {name: text for name, text in (link | changes).items() if text}


def followers(schema: Schema, changes: Collection[str]) -> set[str]:
    """The options whose values a change of these replaces."""
    found = set[str]()
    for name, option in schema.options.items():
        # Of two that follow each other, the one that was dropped does not take the other with it.
        if name not in changes and any(
            other in changes or (other in found and name not in schema.options[other].follows)
            for other in option.follows
            if option.only_with.get(other) != [None]  # then it only waits until that is unset
        ):
            found.add(name)
    return found


def is_content(schema: Schema, name: str) -> bool:
    """Whether it holds her own words or picture, and is no mere setting."""
    option = schema.options[name]
    is_free = option.values.widget in ("text", "textarea", "questions", "picture")
    return is_free and option.section is not Section.ENDS


def reconciled(
    schema: Schema, link: Parameters, latest: Collection[str], known: list[Refusal]
) -> Parameters:
    """`link` without the settings in the way of `latest`; or as it is, if that would not help.

    The `known` faults were there before the change, and keep what she typed.
    """
    tried = link
    while faults := _new_faults(schema, tried, known):
        ways = _ways_out(schema, tried, faults[0], latest)
        better = (way for way in ways if not _among(faults[0], fill(schema, way).faults))
        if (found := next(better, None)) is None:
            return link
        tried = found
    return tried


def _new_faults(schema: Schema, link: Parameters, known: list[Refusal]) -> list[Refusal]:
    return [fault for fault in fill(schema, link).faults if not _among(fault, known)]


def _among(fault: Refusal, faults: list[Refusal]) -> bool:
    return (fault.parameter, fault.message) in [(each.parameter, each.message) for each in faults]


def _ways_out(
    schema: Schema, link: Parameters, fault: Refusal, latest: Collection[str]
) -> Iterator[Parameters]:
    """`link` less one setting: first those that `fault` points to, and the level last."""
    schema = schema.for_link(link)
    blamed = [fault.parameter, *fault.remedy, *_needs(schema, fault.parameter)]
    for name in sorted(link, key=lambda name: (name not in blamed, name == "level")):
        gone = _SIDES if name in _SIDES else {name}
        is_fixed = name in _NEVER_YIELD or name not in schema.options or not gone.isdisjoint(latest)
        if not (is_fixed or (is_content(schema, name) and name not in fault.remedy)):
            yield {other: text for other, text in link.items() if other not in gone}


def _needs(schema: Schema, name: str) -> Collection[str]:
    return schema.options[name].only_with if name in schema.options else ()


def restored(schema: Schema, link: Parameters, aside: Mapping[str, Aside]) -> Parameters:
    """`link` with all that can come back."""
    waiting = {*link, *([PLAIN] if fill(schema, link).values.get("view") == "plain" else [])}
    free = {name: text for name, (text, cause) in aside.items() if cause not in waiting}
    for name in schema.options:  # in this order, an option comes after those that it needs
        together = _SIDES if name in _SIDES else {name}
        if back := {each: free[each] for each in together & free.keys()}:
            options, _, faults = fill(schema, link | back)
            if not faults and options.applies(name):
                link = link | back
    return link
