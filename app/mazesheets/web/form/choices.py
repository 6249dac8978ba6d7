"""Which of an option's choices the form puts forward, and what it says is set or unset."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from mazesheets.content import scenes, stories
from mazesheets.documents.class_options import SHEET
from mazesheets.options.level import levels_of
from mazesheets.options.option import as_text
from mazesheets.options.paper import PAPERS
from mazesheets.options.scene import SCENE
from mazesheets.options.schema import Options
from mazesheets.options.values import Choice, Flag
from mazesheets.words import N_, Translate

GEOMETRIC = ("rectangle", "circle", "triangle", "hexagon", "diamond", "heart", "star")


class Shelf(NamedTuple):
    """The pictures from which an option is chosen."""

    groups: Mapping[str, scenes.Group | stories.Group]
    in_sight: Sequence[str]

    @property
    def subjects(self) -> dict[str, scenes.Group | stories.Group]:
        return {name: group for name, group in self.groups.items() if name != "mixed"}

    def row(self, chosen: str) -> Sequence[str]:
        """The pictures in sight. One that was chosen from the rest takes the last place."""
        is_known = any(chosen in (name, *group.members) for name, group in self.groups.items())
        row = self.in_sight
        return [*row[:-1], chosen] if is_known and chosen not in row else row

    def standing_for(self, name: str) -> Sequence[str]:
        """A group is shown by a few of its members."""
        if name in self.subjects:
            return self.groups[name].members[:4]
        return _first_of_each(self.groups)[:4] if name in self.groups else [name]


def _first_of_each(groups: Mapping[str, scenes.Group | stories.Group]) -> list[str]:
    return list(dict.fromkeys(group.members[0] for group in groups.values()))


SHELVES = {
    "scene": Shelf(scenes.GROUPS, ["mixed", *_first_of_each(scenes.GROUPS)]),
    "story": Shelf(stories.GROUPS, list(stories.GROUPS)),
}


def is_offered(options: Options, name: str, choice: object) -> bool:
    """Scenes take the place of the outlines that are pictures."""
    if name == "view":
        return choice != "plain" or options.applies("endpoints")
    if name == "shape":
        return choice in GEOMETRIC or not _takes_scenes(options)
    return choice == "" or options.schema.options[name].on_menu(options, choice)


def has_true_ages(options: Options) -> bool:
    return levels_of(options).has_ages


def is_shown(options: Options, name: str) -> bool:
    """The pictures are shown on any grid. Choosing one replaces a grid that cannot hold it."""
    if name == SCENE.name:
        return _takes_scenes(options) and name not in options.schema.cannot
    return options.applies(name) and options.schema.options[name].matters(options)


def fixed_size(options: Options) -> list[str]:
    """The options that are set to a size, which then holds at every level."""
    return [name for name in ("width", "height", "rings") if name in options.given]


def _takes_scenes(options: Options) -> bool:
    scene, sheet = options.schema.options.get(SCENE.name), options[SHEET]
    return scene is not None and sheet in scene.only_with.get(SHEET.name, [sheet])


def paper_menu(names: Iterable[str]) -> dict[str, list[str]]:
    """Papers under their headings, so that the everyday ones are found at a glance."""
    menu: dict[str, list[str]] = {}
    for name in names:
        rare = N_("Posters") if PAPERS[name].is_poster else N_("Printed books")
        is_rare = PAPERS[name].is_poster or PAPERS[name].is_trim
        menu.setdefault(rare if is_rare else N_("Everyday paper"), []).append(name)
    return menu


def changed(options: Options) -> list[str]:
    """The shown options that are not as the form would set them itself."""
    usual, declared = options.schema.usual(options), options.schema.options
    return [
        name
        for name in options.parameters()
        if name not in ("seed", "lang") and is_shown(options, name)
        if not (declared[name].kept and options.values[name] == usual[name])
    ]


def in_a_few_words(options: Options, name: str, _: Translate) -> str:
    option, value = options.schema.options[name], options.values[name]
    label = _(option.label)
    match option.values:
        case Choice(labels=labels) if value in labels:
            return f"{label}: {_(labels[value])}"
        case Flag():
            return label if value else _(N_("{setting}: off")).format(setting=label)
        case values if values.widget == "picture":
            return _(N_("Your own picture"))
    return f"{label}: {shorten(as_text(value), 60, placeholder='…')}"
