"""Who is on a tracing sheet."""

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.content.stories.story import Story
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream


def cast(options: Options, count: int) -> list[Story]:
    """Stories of animals and vehicles, no two of which share a picture."""
    chosen, shown = list[Story](), set[str]()
    names = [*GROUPS["animals"].members, *GROUPS["vehicles"].members]
    for story in map(STORIES.__getitem__, stream(options, "characters").shuffled(names)):
        if shown.isdisjoint(pictures := {story.character, story.goal}):
            chosen.append(story)
            shown |= pictures
    return chosen[:count]
