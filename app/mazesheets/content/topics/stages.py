"""The class that a teacher names: "year 4", "3rd grade", "age 5", "KS1", "3.OA.7"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazesheets.content.topics.topic import Step

AGE_IN_RECEPTION = 4


class Stage(NamedTuple):
    first: int  # a year in England, where 0 is Reception
    last: int
    is_grade: bool = False  # they are US grades instead
    standard: str = ""  # a code of the Common Core, or its beginning

    def distance(self, step: Step) -> int:
        """In years. 0 if the step suits it."""
        if self.standard:
            wanted = _parts(self.standard)
            return 0 if _parts(step.standard or "")[: len(wanted)] == wanted else _FAR
        own = step.grade if self.is_grade else step.year
        return max(self.first - own, own - self.last, 0)


def of_ages(first: int, last: int) -> Stage:
    """A child of one age can be in either of two years."""
    return Stage(first - AGE_IN_RECEPTION - (first == last), last - AGE_IN_RECEPTION)


_FAR = 99
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "kindergarten first second third fourth fifth sixth seventh eighth ninth tenth eleventh",
)
NUMBERS = {word: n for words in _NUMBER_WORDS for n, word in enumerate(words.split())}
_N = rf"(\d+|{'|'.join(NUMBERS)})"
_NTH = rf"{_N}(?:st|nd|rd|th|do|er|ro|to|\.?o|\.)?[ -](?:de )?"
# Spain, Brazil and Croatia start school at six, as the US does.
_GRADE = "(?:grades?|gr|grado|curso|primaria|ano|razred)"
_KEY_STAGES = {1: Stage(1, 2), 2: Stage(3, 6), 3: Stage(7, 9), 4: Stage(10, 11)}
# Each is given the numbers in the name.
_NAMES: dict[str, Callable[..., Stage]] = {
    rf"age[ds]? {_N} ?(?:[-–]|to) ?{_N}": of_ages,
    rf"age[ds]? {_N}": lambda n: of_ages(n, n),
    rf"{_N}[ -]?(?:years?[ -]olds?|years|yo|anos|godin[ae])": lambda n: of_ages(n, n),
    rf"(?:year|yr|y) ?{_N}": lambda n: Stage(n, n),
    rf"{_GRADE} ?{_N}": lambda n: Stage(n, n, is_grade=True),
    _NTH + _GRADE: lambda n: Stage(n, n, is_grade=True),
    _NTH + "eso": lambda n: Stage(n + 6, n + 6, is_grade=True),
    rf"(?:ks|key stage) ?{_N}": lambda n: _KEY_STAGES.get(n, Stage(_FAR, _FAR)),
    "reception|eyfs|early years|pre-?k|pre-?school|nursery|toddlers?": lambda: Stage(0, 0),
    "(?:educac(?:ion|ao) )?infantil|pre-?escola(?:r)?|vrtic|predskol\\w+": lambda: Stage(0, 1),
    "kindergarten|grade k": lambda: Stage(0, 0, is_grade=True),
    "gcse": lambda: Stage(10, 11),
    "middle school": lambda: Stage(6, 8, is_grade=True),
    "high school": lambda: Stage(9, 12, is_grade=True),
    "adults?|adultos|odrasle|experts?": lambda: Stage(12, 12),
    "easy|facil(?:es)?|lagan[aio]?": lambda: Stage(-1, 2),
    "hard|difficult|dificil(?:es)?|tezak": lambda: Stage(7, 12),
}
_ARTICLE = "(?:(?:for|with|suits?) an? )?"  # left behind, it would ask for the letter a
_STANDARD = re.compile(r"\b(?:[k1-8]|hs[anfgs])[.-][a-z]{1,3}\b(?:\.\w+)*")


def without_stage(text: str) -> tuple[str, Stage | None]:
    """`text` is in small letters, with no accents. Of several, the most exact counts."""
    if code := _STANDARD.search(text):
        rest = re.sub(r"ccss|math\.content", "", text.replace(code[0], " "))
        return rest, Stage(0, 0, standard=code[0])
    for pattern, stage in _NAMES.items():
        if named := re.search(rf"\b{_ARTICLE}(?:{pattern})\b", text):
            numbers = (NUMBERS[each] if each in NUMBERS else int(each) for each in named.groups())
            rest, _ = without_stage(text.replace(named[0], " "))
            return rest, stage(*numbers)
    return text, None


def _parts(standard: str) -> list[str]:
    """Its grade, domain and number, as the cluster's letter is often left out."""
    grade, domain, *rest = re.split(r"[.-]", f"{standard.lower()}.")
    return [grade, domain, *re.findall(r"\d+", " ".join(rest))]
