"""The maths topics. Links depend on every draw that their functions make."""

from mazesheets.content.topics.primary import PRIMARY
from mazesheets.content.topics.secondary import SECONDARY

# A code holds a topic's position here, so new ones go at the end of the last list.
TOPICS = PRIMARY | SECONDARY
