"""A pupil's own sheet, in a class set or a booklet.

It follows from the set's options and that pupil alone, so a change to the list disturbs nobody
else. Only two pupils of one name and level need the list, to be told apart.
"""

from collections.abc import Sequence, Set
from itertools import chain, count
from unicodedata import normalize

from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.rng import short_seed
from mazesheets.documents.class_options import FIRST_NAMES, INITIALS
from mazesheets.options.deck import Deck
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.scene import SCENE_DECK
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import CASE, MOST_LETTERS, with_text
from mazesheets.options.shape_values import spelt
from mazesheets.options.story import STORY, STORY_DECK
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.kind import Kind
from mazesheets.readers.class_list.pupil import Pupil


def deck_of(options: Options) -> Deck:
    """The pictures that this kind of sheet deals to pupils."""
    tells_story = STORY.name in options.schema.options and options.applies(STORY.name)
    return STORY_DECK if tells_story else SCENE_DECK


def own_options(options: Options, kind: Kind, pupil: Pupil) -> Options:
    """The options of the sheet for `pupil`, who has been `numbered`."""
    schema = kind.schema
    shared = options.patched(answers=options[ANSWERS]).given_to(schema)
    own = shared | {"level": pupil.level or options[LEVEL], "seed": _own_seed(options, pupil)}
    if word := drawn_word(options, pupil):
        own = (kind.for_name or with_text)(own, word)
    elif pupil.picture in (deck := deck_of(options)).on_offer(options):
        own |= {deck.option.name: pupil.picture}
    return schema.resolve({name: own[name] for name in own.keys() & schema.options.keys()})


@Revised
def numbered(options: Options, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Namesakes at one level each get a number of their own. One who has a number keeps it."""
    holders: dict[tuple[str, int | None, int | None], int] = {}
    for index, pupil in enumerate(pupils):
        holders.setdefault((*_who(options, pupil), pupil.namesake), index)
    result = []
    for index, pupil in enumerate(pupils):
        who = _who(options, pupil)
        wanted = chain(filter(None, [pupil.namesake]), count(1))
        number = next(n for n in wanted if holders.setdefault((*who, n), index) == index)
        result.append(pupil._replace(namesake=number))
    return result


def dealt(options: Options, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Each `numbered` pupil who lacks a picture of the chosen group gets one of the least used.

    That depends on the whole list, so it is for a caller who keeps the result with the list.
    """
    deck = deck_of(options)
    offered = deck.on_offer(options)
    used = [pupil.picture for pupil in pupils]
    result = []
    for pupil in pupils:
        picture = pupil.picture
        if offered and picture not in offered and not drawn_word(options, pupil):
            picture = deck.least_used(options.patched(seed=_own_seed(options, pupil)), used)
            used.append(picture)
        result.append(pupil._replace(picture=picture))
    return result


@Revised
def drawn_word(options: Options, pupil: Pupil) -> str | None:
    """The first name or initial that the pupil's maze shows, if one is wanted and can be built."""
    name = spelt(pupil.word or pupil.name)
    return word_from(options, pupil, name.upper() if options[CASE] == "capitals" else name, LETTERS)


def word_from(options: Options, pupil: Pupil, name: str, alphabet: Set[str]) -> str | None:
    """`name` is the pupil's name or word, in the case to be drawn."""
    if options[FIRST_NAMES]:
        letters = name if pupil.word else name.partition(" ")[0].strip(",.")
    elif options[INITIALS]:
        letters = next(filter(str.isalnum, name), "")
    else:
        return None
    letters = "".join(_buildable(letter, alphabet) for letter in letters)
    is_built = len(letters) <= MOST_LETTERS and set(letters) <= alphabet
    return letters if is_built and any(map(str.isalnum, letters)) else None


def _buildable(letter: str, alphabet: Set[str]) -> str:
    """Without its accent, if `alphabet` lacks that."""
    return letter if letter in alphabet else normalize("NFD", letter)[0]


def _own_seed(options: Options, pupil: Pupil) -> int:
    return short_seed(seed_number(options), "pupil", *_who(options, pupil), pupil.namesake)


def _who(options: Options, pupil: Pupil) -> tuple[str, int | None]:
    return pupil.name.casefold(), pupil.level or options[LEVEL]
