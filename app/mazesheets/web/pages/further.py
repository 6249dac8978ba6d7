"""What one press makes of a sheet: three levels of it, one for each pupil, or a booklet."""

from math import log, prod
from urllib.parse import urlencode

from mazesheets.booklets.parts import Part
from mazesheets.options.edition import NEWEST
from mazesheets.options.level import LEVEL, levels_of, nearest_level
from mazesheets.options.paper import LANG, PAPER, PAPERS
from mazesheets.options.schema import Options
from mazesheets.puzzles.kind import Kind
from mazesheets.web.pages.frame import LONGEST_QUERY
from mazesheets.words import Refusal

USUAL_LEVEL = 3
IN_A_BOOKLET = 9  # three at each level
_ONE_PUZZLE = dict.fromkeys(["count", "to_level", "per_page", "solution", "answers"])


def further_links(kind: Kind, options: Options, title: str, makes_pdfs: bool) -> dict[str, str]:
    """By name. One that this sheet cannot have is left out."""
    # A poster's paper would not suit a booklet.
    paper = {} if PAPERS[options[PAPER]].is_poster else {"paper": options[PAPER]}
    settings = urlencode({"edition": NEWEST, "lang": options[LANG], **paper})

    def bound(*parts: Options, **own: str) -> str:
        links = [("part", Part(kind, each).link) for each in parts]
        return f"{settings}&{urlencode([*own.items(), *links])}"

    added = {"add": f"/booklet?{urlencode({'add': Part(kind, options).link})}&{settings}"}
    if kind.handout:
        return added
    this = options.as_if_given(**_ONE_PUZZLE)
    links = {"pupils": f"/class?sheet={kind.name}&{_for_pupils(kind, this)}#this-sheet"}
    own = _level_of(kind, this)
    nearest = sorted(sorted(levels_of(this).span, key=lambda level: abs(level - own))[:3])
    rungs = {level: each for level in nearest if (each := _at_level(this, level))}
    if len(rungs) > 1:
        ladder = (this if level == own else each for level, each in rungs.items())
        # Only a key with a page to itself has room to explain the wrong answers.
        key = {"answers_per_page": "1"} if this.values.get("topic") else {}
        query = bound(*ladder, title=title, cover="false", page_numbers="false", **key)
        path = "/api/v1/booklet.pdf" if makes_pdfs else "/booklet"  # whose page can print
        links["three" if len(rungs) == 3 else "two"] = f"{path}?{query}"
        rising = rungs[min(rungs)].as_if_given(to_level=max(rungs), count=IN_A_BOOKLET)
        links["booklet"] = f"/booklet?{bound(rising, title=title)}"
    return added | {name: link for name, link in links.items() if len(link) <= LONGEST_QUERY}


def _for_pupils(kind: Kind, this: Options) -> str:
    """A sheet that is made of one name becomes a sheet of each pupil's own."""
    word = this.values.get("write") or this.values.get("text") or ""
    is_name = len(word) > 1 and word.isalpha() and word[0].isupper()
    return this.query() + ("&first_names=true" if kind.for_name and is_name else "")


def _level_of(kind: Kind, this: Options) -> int:
    """Its own, or the one that it is most like."""
    span, has_ages = levels_of(this)
    if this[LEVEL] and this.given.isdisjoint(option.name for option in kind.rises_by):
        return nearest_level(this, this.values["level"])
    if not kind.rises_by:
        is_stepped = this.values.get("topic") or not has_ages
        return span[(len(span) - 1) // 2] if is_stepped else nearest_level(this, USUAL_LEVEL)

    def size(options: Options) -> float:
        return log(prod(options[option] for option in kind.rises_by))

    sizes = {level: size(each) for level in span if (each := _at_level(this, level))}
    return min(sizes, key=lambda level: abs(sizes[level] - size(this)), default=span[0])


def _at_level(this: Options, level: int) -> Options | None:
    """Without what a level decides, nor the ends, which are cells of one size of maze."""
    decided = [name for name, option in this.schema.options.items() if "level" in option.follows]
    dropped = dict.fromkeys([*decided, "rings", "start", "finish"])
    try:
        return this.as_if_given(**dropped, level=level)
    except Refusal:
        return None
