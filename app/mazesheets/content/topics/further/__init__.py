"""Further topics that need no picture."""

from mazesheets.content.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
