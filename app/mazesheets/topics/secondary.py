"""The topics of ages 9 and up."""

from mazesheets.topics.topic import Topic

SECONDARY: dict[str, Topic] = {}
