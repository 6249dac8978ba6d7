"""Pictured topics of shape, position and data."""

from mazesheets.content.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
