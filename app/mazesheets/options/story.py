"""Which story a sheet tells."""

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.options.deck import Deck
from mazesheets.options.option import Option, Section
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
