"""The topics of ages 3 to 10."""

from mazesheets.topics import tables
from mazesheets.topics.topic import Topic
from mazesheets.words import N_

PRIMARY = {
    "times-tables": Topic(N_("Times tables"), range(2, 5), tables.times_tables),
}
