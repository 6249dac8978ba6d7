"""Ready-made booklets. None has a word to translate in its puzzles, so each suits any language.

Each must suit its ages when it is folded too, which rules out hidden pictures below level 5.
"""

from typing import NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from mazesheets.booklets.ready_book import BOOK_PARTS, BOOK_SETTINGS
from mazesheets.options.edition import NEWEST
from mazesheets.options.level import LEVEL_AGES
from mazesheets.words import N_


class ReadyBooklet(NamedTuple):
    label: str  # and the title on its cover
    ages: str
    season: str | None  # or any other shelf than that by age
    query: str  # with no title, language or paper, which are the visitor's
    paper: str = ""  # if it is made for one, whatever the visitor's


def _ready(label: str, ages: str, season: str | None, parts: str) -> ReadyBooklet:
    """The seeds follow from the label, so that a child who gets two meets no puzzle twice."""
    first_seed = crc32(label.encode()) % 10_000
    seeded = [
        f"{part}&seed={seed}&edition={NEWEST}"
        for seed, part in enumerate(parts.split(), first_seed)
    ]
    pairs = [("certificate", "true"), *(("part", part) for part in seeded)]
    return ReadyBooklet(label, ages, season, urlencode(pairs, safe=","))


READY = [
    _ready(
        N_("My first mazes"),
        LEVEL_AGES[1],
        None,
        """
        tracing?level=1&path=straight
        tracing?level=1&path=wavy
        maze?level=1&size=4x5&theme=rabbit
        maze?level=1&scene=fish
        tracing?level=1&path=zigzag
        maze?level=1&scene=apple
        maze?level=1&scene=car
        tracing?level=1&path=looped
        maze?level=1&scene=cat
        sorting?level=1&rule=counting
        maze?level=1&scene=ice-cream
        maze?level=1&scene=turtle
        """,
    ),
    _ready(
        N_("Step by step"),
        N_("Ages 3–8"),
        None,
        """
        tracing?level=1&path=straight
        tracing?level=1&path=wavy
        tracing?level=2&path=zigzag
        tracing?level=2&path=winding
        roads?level=1&forks=1&story=bee
        maze?level=1&size=4x4&theme=monkey
        maze?level=1&to_level=3&count=9&scene=animals
        """,
    ),
    _ready(
        N_("Animal adventures"),
        LEVEL_AGES[2],
        None,
        """
        tracing?level=2&path=mixed
        maze?level=1&scene=whale
        sorting?level=1&rule=counting
        maze?level=2&scene=elephant
        maze?level=2&theme=dog
        boxes?level=1&topic=add
        maze?level=2&scene=owl
        sorting?level=2&rule=letter&grid=hex
        maze?level=2&scene=butterfly&grid=hex
        maze?level=2&scene=snail
        multiples?level=2&of=2&order=counting
        maze?level=2&scene=dinosaur
        """,
    ),
    _ready(
        N_("Off we go!"),
        LEVEL_AGES[3],
        None,
        """
        maze?level=2&scene=bus
        maze?level=3&scene=car
        sorting?level=3&rule=even&grid=hex
        maze?level=3&scene=sailboat&grid=hex
        boxes?level=2&topic=number-bonds
        maze?level=3&grid=polar
        multiples?level=3&of=5
        maze?level=3&scene=train
        roads?level=3&story=plane
        boxes?level=3&topic=times-tables
        maze?level=3&weave=60
        maze?level=3&scene=rocket
        """,
    ),
    _ready(
        N_("Twists and turns"),
        LEVEL_AGES[4],
        None,
        """
        maze?level=3&scene=cupcake
        maze?level=4&scene=turtle&grid=hex
        sorting?level=4&rule=factors
        maze?level=4&grid=polar
        boxes?level=4&topic=times-tables
        maze?level=4&grid=triangle
        roads?level=4&story=dragon
        multiples?level=2&of=7
        maze?level=4&weave=60
        sorting?level=4&rule=fractions&of=1/2&grid=hex
        maze?level=4&grid=cairo
        maze?level=4&scene=dinosaur
        """,
    ),
    _ready(
        N_("The maze challenge"),
        N_("Ages 11+"),
        None,
        """
        maze?level=4&grid=octagon
        maze?level=5&grid=hex&shape=hexagon
        sorting?level=5&rule=primes&grid=hex
        maze?level=5&grid=polar
        boxes?level=4&topic=order-of-operations
        maze?level=5&weave=60
        picture?level=5&shape=butterfly
        maze?level=5&grid=floret
        boxes?level=4&topic=percentages
        maze?level=6&grid=hex
        maze?level=6&grid=triangle&shape=star
        maze?level=7
        """,
    ),
    _ready(
        N_("A week of morning work"),
        LEVEL_AGES[3],
        None,
        """
        maze?level=2&scene=sun
        boxes?level=2&topic=add
        maze?level=3&scene=pencil
        sorting?level=3&rule=sums
        maze?level=3&scene=snail&grid=hex
        boxes?level=2&topic=subtract
        maze?level=3&scene=strawberry
        multiples?level=3&of=3
        maze?level=3&scene=whale
        roads?level=3&story=football
        """,
    ),
]


def _seasonal(label: str, season: str, pictures: str) -> ReadyBooklet:
    """Four scenes that get harder, among number puzzles, a shaped maze and winding roads.

    The cover shows the last scene that belongs to a season.
    """
    first, second, third, last, shaped, story = pictures.split()
    parts = f"""
        maze?level=1&scene={first}
        sorting?level=2&rule=counting&grid=hex
        maze?level=2&scene={second}
        boxes?level=2&topic=add
        maze?level=2&scene={third}&grid=hex
        maze?level=3&shape={shaped}&theme=none
        roads?level=3&story={story}
        maze?level=3&scene={last}
        """
    return _ready(label, N_("Ages 5–8"), season, parts)


_SEASONS, _FESTIVALS = N_("Seasons"), N_("Festivals")
READY += [
    _seasonal(N_("Spring mazes"), _SEASONS, "umbrella snail flower butterfly shamrock lamb"),
    _seasonal(N_("Summer mazes"), _SEASONS, "ice-cream sun sailboat whale star beach"),
    _seasonal(N_("Back to school"), _SEASONS, "backpack bus pencil schoolhouse house teacher"),
    _seasonal(N_("Autumn mazes"), _SEASONS, "apple snail owl umbrella pumpkin squirrel"),
    _seasonal(N_("Winter mazes"), _SEASONS, "owl train whale snowman tree skates"),
    _seasonal(N_("Halloween"), _FESTIVALS, "cat cupcake owl pumpkin house halloween"),
    _seasonal(N_("Diwali"), _FESTIVALS, "diya flower elephant diya diamond diwali"),
    _seasonal(N_("Hanukkah"), _FESTIVALS, "dreidel cupcake snowman dreidel hexagon hanukkah"),
    _seasonal(N_("Christmas"), _FESTIVALS, "snowman train cupcake christmas-tree star christmas"),
    _seasonal(
        N_("Lunar New Year"), _FESTIVALS, "lantern fish flower lantern diamond lunar-new-year"
    ),
    _seasonal(N_("Ramadan and Eid"), _FESTIVALS, "crescent cupcake flower crescent star eid"),
    _seasonal(N_("Easter"), _FESTIVALS, "flower cupcake butterfly easter-egg egg easter"),
    ReadyBooklet(
        N_("The big book of mazes"),
        N_("Ages 5–10"),
        N_("A 100-page book to sell"),
        urlencode([*BOOK_SETTINGS.items(), *(("part", part) for part in BOOK_PARTS)], safe=","),
        paper="8x10",
    ),
]
