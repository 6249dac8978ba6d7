"""Stories: who goes where. One makes a maze of roads, or frames a learning sheet."""

from dataclasses import replace

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.content.stories.story import Story
from mazesheets.options.deck import Deck
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Group, Options
from mazesheets.options.values import Choice
from mazesheets.words import N_

STORY = Option[str | None](
    "story",
    Choice(
        {name: group.label for name, group in GROUPS.items()}
        | {name: story.title for name, story in STORIES.items()},
        widget="stories",
    ),
    default="mixed",
    code=60,
    label=N_("Story"),
    section=Section.MAIN,
    doc="Who goes where, with its title, sentence and pictures. A group's name gives each "
    "puzzle another of its stories. It moves no road.",
)
STORY_DECK = Deck(STORY, GROUPS)
FRAME = replace(
    STORY,
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Story or season"),
    section=Section.WORDS,
    doc="A story's pictures and sentence frame the page. A group's name gives one of its stories.",
    blank=N_("None"),
)
FRAME_GROUP = Group([FRAME])


def framing_story(options: Options) -> Story | None:
    if options.schema.options.get(FRAME.name) is not FRAME:
        return None
    return STORIES.get(STORY_DECK.dealt(options, [])[FRAME] or "")
