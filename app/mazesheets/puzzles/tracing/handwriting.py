"""A sheet of letters, numbers or a name to trace and write."""

from collections.abc import Sequence

from mazesheets.i18n import length_in
from mazesheets.options.level import LEVEL, level_in_span
from mazesheets.options.pages import COUNT
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.tracing.copybook import SCALES, models_of, page_of
from mazesheets.puzzles.tracing.items import ALPHABETS, SEPARATOR, is_one_letter, items_in, share
from mazesheets.puzzles.tracing.key_words import key_word
from mazesheets.puzzles.tracing.options import PATH, WRITE
from mazesheets.puzzles.tracing.writing import Illustration, WritingFigure
from mazesheets.words import N_

USUAL_LEVEL = 2
MOST_COUNTED = 20
# Each is plainly one thing, even when it is small.
COUNTED = "apple", "star", "fish", "balloon", "pear", "egg", "heart", "duck", "mushroom", "bell"
# Nobody is teased for having one of these beside their name, as they might be for a pig.
FRIENDS = "rabbit", "cat", "butterfly", "bee", "dolphin", "bird", "rocket", "teddy", "ladybird"


def with_its_share(options: Options, earlier: Sequence[Options]) -> Options:
    """With `write` as what this sheet of a pack holds, so that its code gives just that."""
    alphabet, asked = ALPHABETS.get(options[PATH]), options[WRITE]
    if not alphabet or (asked and options[COUNT] == 1):
        return options
    items, sheets = (items_in(asked), options[COUNT]) if asked else (alphabet, len(alphabet))
    return options.patched(write=SEPARATOR.join(share(items, len(earlier), sheets)))


def handwriting_sheet(options: Options) -> Puzzle:
    _, level, text = translator(options), level_in_span(options), options[WRITE] or ""
    items = [_as_capitals(item) if options[PATH] == "capitals" else item for item in items_in(text)]
    pictures = _illustrations(options, items)
    figure = WritingFigure(page_of(items, SCALES[level or USUAL_LEVEL], list(pictures)), pictures)
    on_screen = WritingFigure(models_of(items), {})
    return Puzzle(
        figure,
        _("Trace and write"),
        _("Start at the dot. Follow the arrows."),
        details=[],
        level=level,
        identity=(text, seed_number(options)),
        data=lambda: {"seed": seed_number(options), "level": options[LEVEL], "writing": items},
        facts=lambda unit_mm: {
            N_("Letter height"): length_in(options[LANG], unit_mm * figure.capital, "0")
        },
        course=on_screen.course,
        on_screen=on_screen,
        description=_("To trace and write: {letters}").format(letters=SEPARATOR.join(items)),
    )


def _as_capitals(item: str) -> str:
    return (item[0] if is_one_letter(item) else item).upper()


def _illustrations(options: Options, items: Sequence[str]) -> dict[str, Illustration]:
    """A letter has its key word, and a number so many things. A name alone has a character."""
    found, things = {}, stream(options, "things").shuffled(COUNTED)
    for index, item in enumerate(items):
        if item.isdigit() and 0 < int(item) <= MOST_COUNTED:
            found[item] = Illustration(things[index % len(things)], times=int(item))
        elif is_one_letter(item) and (key := key_word(item[0], options[LANG])):
            word, picture = key
            found[item] = Illustration(picture, caption=word.upper() if item.isupper() else word)
        elif len(items) == 1 and item[0].isupper() and not is_one_letter(item):
            found[item] = Illustration(stream(options, "characters").choice(FRIENDS))
    return found
