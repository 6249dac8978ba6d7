"""Pictured topics of number, time, money and measuring."""

from mazesheets.content.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
