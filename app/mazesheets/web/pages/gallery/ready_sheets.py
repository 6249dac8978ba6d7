"""The gallery's ready sheets. A new one is a line in `SHELVES`."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from mazesheets.options.level import LEVEL_AGES
from mazesheets.words import N_


class Ready(NamedTuple):
    label: str
    kind: str
    query: str  # with a seed, so that its picture is what prints, and can be cached
    ages: str = ""  # for a sheet with no level

    @property
    def suits(self) -> str:
        level = dict(parse_qsl(self.query)).get("level")
        return LEVEL_AGES[int(level)] if level else self.ages


SHELVES = {
    N_("By age"): [
        Ready(N_("Before mazes"), "tracing", "path=wavy&seed=1", N_("Ages 2–4")),
        Ready(N_("Circles"), "tracing", "path=circles&seed=1", N_("Ages 2–4")),
        Ready(N_("The hungry rabbit"), "roads", "level=1&story=rabbit&seed=13"),
        Ready(N_("To the rescue!"), "roads", "level=2&story=fire-engine&seed=15"),
        Ready(N_("To the moon!"), "roads", "level=3&story=rocket&counting=true&seed=4"),
        Ready(N_("A first maze"), "maze", "level=1&scene=fish&seed=1"),
        Ready(N_("Elephant"), "maze", "level=2&scene=elephant&seed=1"),
        Ready(N_("Rocket"), "maze", "level=3&scene=rocket&seed=1"),
        Ready(N_("Dinosaur"), "maze", "level=4&scene=dinosaur&seed=1"),
        Ready(N_("Hexagons"), "maze", "level=5&grid=hex&seed=1"),
        Ready(N_("Bridges"), "maze", "level=6&weave=60&seed=1"),
        Ready(N_("The long way"), "maze", "level=7&seed=1"),
    ],
    N_("By subject"): [
        Ready(N_("Trace a letter"), "tracing", "path=letters&seed=1", N_("Ages 4–6")),
        Ready(N_("Trace the numbers"), "tracing", "path=digits&write=1-5&seed=1", N_("Ages 4–6")),
        Ready(N_("Trace a name"), "tracing", "path=letters&write=Mia&seed=1", N_("Ages 4–6")),
        Ready(N_("Counting in twos"), "multiples", "level=2&of=2&order=counting&seed=1"),
        Ready(N_("Adding and taking away"), "quiz", "level=3&operations=add,subtract&seed=1"),
        Ready(N_("Times tables"), "quiz", "level=4&topic=times-tables&seed=1"),
        Ready(N_("Number bonds"), "boxes", "level=2&topic=number-bonds&seed=1"),
        Ready(N_("Adding fractions"), "boxes", "level=5&topic=add-fractions&seed=1"),
        Ready(N_("Two-step equations"), "boxes", "level=6&topic=two-step-equations&seed=1"),
        Ready(N_("Multiples of 7"), "multiples", "level=3&of=7&seed=1"),
        Ready(N_("Count to 10"), "sorting", "level=1&rule=counting&seed=1"),
        Ready(N_("b, d, p or q?"), "sorting", "level=2&rule=letter&grid=hex&seed=1"),
        Ready(N_("Equal fractions"), "sorting", "level=4&rule=fractions&of=1/2&seed=1"),
        Ready(N_("Prime numbers"), "sorting", "level=5&rule=primes&grid=hex&seed=1"),
        Ready(N_("Spelling"), "spelling", "level=2&word=banana&seed=1"),
        Ready(N_("Hidden picture"), "picture", "level=3&shape=butterfly&seed=1"),
        Ready(N_("Hidden name"), "picture", "level=3&text=LEO&seed=1"),
        Ready(N_("Number jumps"), "logic", "level=3&rule=jump&seed=1"),
        Ready(N_("Keys and doors"), "logic", "level=3&rule=keys&seed=1"),
        Ready(N_("White and striped"), "logic", "level=4&rule=alternate&seed=1"),
        Ready(N_("No left turn"), "logic", "level=5&rule=no-left-turn&seed=1"),
    ],
    N_("Phonics and words"): [
        Ready(N_("First sounds"), "sorting", "level=2&rule=first-sound&sound=s&seed=1"),
        Ready(N_("Animals"), "sorting", "level=1&rule=category&grid=hex&seed=1"),
        Ready(N_("Triangles"), "sorting", "level=1&rule=shape&seed=1"),
        Ready(N_("How many?"), "sorting", "level=2&rule=how-many&seed=1"),
        Ready(N_("Rhymes"), "sorting", "level=2&rule=rhyme&seed=1"),
        Ready(N_("Clap the syllables"), "sorting", "level=2&rule=syllables&grid=hex&seed=1"),
        Ready(N_("Spell the pictures"), "sorting", "level=2&rule=spelling&seed=2"),
        Ready(N_("Real or made up?"), "sorting", "level=2&rule=real-words&seed=1"),
        Ready(N_("Verbs"), "sorting", "level=3&rule=verbs&seed=1"),
    ],
    N_("Computing"): [
        Ready(N_("First arrows"), "robot", "level=1&seed=5"),
        Ready(N_("Follow a program"), "robot", "level=2&task=follow&seed=5"),
        Ready(N_("Find the bug"), "robot", "level=3&task=debug&seed=5"),
        Ready(N_("Repeat"), "robot", "level=4&seed=5"),
    ],
    N_("By season"): [
        Ready(N_("Back to school"), "maze", "level=2&scene=backpack&seed=1"),
        Ready(N_("Autumn"), "maze", "level=2&scene=apple&seed=1"),
        Ready(N_("The hedgehog’s apple"), "roads", "level=2&story=hedgehog&seed=14"),
        Ready(N_("Halloween"), "maze", "level=2&scene=pumpkin&seed=1"),
        Ready(N_("Diwali"), "maze", "level=3&scene=diya&seed=1"),
        Ready(N_("Hanukkah"), "maze", "level=3&scene=dreidel&seed=1"),
        Ready(N_("Christmas"), "maze", "level=2&scene=christmas-tree&seed=1"),
        Ready(N_("Winter"), "maze", "level=2&scene=snowman&seed=1"),
        Ready(N_("The snowman’s scarf"), "roads", "level=1&story=snowman&seed=12"),
        Ready(N_("Lunar New Year"), "maze", "level=3&scene=lantern&seed=1"),
        Ready(N_("Ramadan and Eid"), "maze", "level=3&scene=crescent&seed=1"),
        Ready(N_("Easter"), "maze", "level=2&scene=easter-egg&seed=1"),
        Ready(N_("Spring"), "maze", "level=2&scene=flower&seed=1"),
        Ready(N_("Summer"), "maze", "level=2&scene=ice-cream&seed=1"),
    ],
}
