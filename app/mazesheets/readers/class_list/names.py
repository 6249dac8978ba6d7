"""A name as lists write it: numbered, surname first, or with a level or an address after it."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.vocabulary import key

_MARKER = re.compile(r"^(?:[(#]?\d{1,3}(?:[.):º°]+ ?(?:- )?| [-–] | )|[-–—*•·◦▪●☐] ?)(?=[^\d ])")
# An address, or the label that a video meeting adds.
_APPENDAGE = re.compile(r" ?(<[^<> @]+@[^<> ]+>|\((Guest|External|Unverified)\))$")
_LEVEL = re.compile(r" ?[,;:] ?(\d{1,2})$")
_SUFFIX = re.compile(r",? ((?:Jr|Sr)\.?|II|III|IV)$")


def looks_like_name(text: str) -> bool:
    bare = _bare(text)
    letters, digits = sum(map(str.isalpha, bare)), sum(map(str.isdigit, bare))
    return letters > 2 * digits and "@" not in bare and not (len(bare) == 1 and bare.isascii())


def is_one_entry(line: str) -> bool:
    """Whether any commas are those of "Voss, Ida" or "Ida Voss, 3", and not a CSV file's."""
    name = _SUFFIX.sub("", split_level(_bare(line))[0])
    parts = name.split(", ")
    if len(parts) == 1:
        return "," not in name
    return len(parts) == 2 and name.count(",") == 1 and all(map(looks_like_name, parts))


def is_numbered(entry: str) -> bool:
    """Whether it starts with a number or a bullet."""
    return _MARKER.match(entry) is not None


def are_two_names(parts: list[str]) -> bool:
    """Whether they are such as "Ana García" and "Ben Ruiz", and not halves of "Voss, Ida"."""
    named = [[word for word in _bare(part).split() if len(key(word)) > 1] for part in parts]
    are_whole = len(parts) == 2 and all(len(each) > 1 for each in named)
    return (
        are_whole and all(map(looks_like_name, parts)) and key(named[0][0]) not in words.PARTICLES
    )


def split_level(entry: str) -> tuple[str, str]:
    found = _LEVEL.search(entry)
    return (entry[: found.start()], found[1]) if found else (entry, "")


def as_spoken(entry: str) -> str:
    """Ida Voss, for "2. Voss, Ida"."""
    name = _bare(entry)
    suffix = _SUFFIX.search(name)
    parts = [part.strip() for part in _SUFFIX.sub("", name).split(",")]
    if len(parts) != 2:
        return name
    return " ".join(filter(None, [parts[1], parts[0], suffix and suffix[1]]))


def is_service(name: str) -> bool:
    """Whether it is a gradebook's own row, such as "Points Possible" or "Total: 24"."""
    return key(name).rstrip("0123456789") in words.SERVICE


def is_title(name: str) -> bool:
    """Whether it is a line such as "Class 4B", "Lista de alunos", "Girls:" or "# note"."""
    keys = [key(word) for word in name.split()]
    telling = [word in words.TITLE_WORDS | words.WHOLE_NAME for word in keys]
    numbered = any(map(str.isdigit, name))
    remark = name.startswith(("#", "//")) or name.endswith(":") or ": " in name
    return remark or sum(telling) + numbered > 1


def _bare(entry: str) -> str:
    return _APPENDAGE.sub("", _MARKER.sub("", entry)).strip(",; ")
