"""A name as lists write it: numbered, surname first, or with a level or an address after it."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.remarks import without_remarks
from mazesheets.readers.class_list.vocabulary import key, keys

_MARKER = re.compile(
    r"^(?:\(?[a-z]\) |[(#]?\d{1,3}(?:[.):º°]+ ?(?:- )?| [-–] | )|[-–—*•·◦▪●☐] ?)(?=[^\d ])"
)
_LEVEL = re.compile(r" ?[,;:，،] ?(\d{1,2})$")
_SUFFIX = re.compile(r",? ((?:Jr|Sr)\.?|II|III|IV)$")


def unnumbered(entry: str) -> str:
    return _MARKER.sub("", entry)


def bare(entry: str) -> str:
    """Without its number and its remarks."""
    return without_remarks(unnumbered(entry))[0]


def looks_like_name(text: str) -> bool:
    name = bare(text)
    letters, digits = sum(map(str.isalpha, name)), sum(map(str.isdigit, name))
    return letters > 2 * digits and "@" not in name and not (len(name) == 1 and name.isascii())


def is_person(text: str) -> bool:
    """Whether it looks like a name, and has no word of a title or a remark."""
    name = bare(text)
    is_told = any(word in words.NO_NAME or word in words.REMARKS for word in keys(name))
    return looks_like_name(name) and not (is_told or is_title(name) or re.search("[<>=]", name))


def is_one_entry(line: str) -> bool:
    """Whether any commas are those of "Voss, Ida" or "Ida Voss, 3", and not a CSV file's."""
    if re.search(r",\S", entry := split_level(line)[0]):
        return False
    name = _SUFFIX.sub("", split_level(bare(entry))[0])
    parts = name.split(", ")
    if len(parts) == 1:
        return "," not in name
    return len(parts) == 2 and name.count(",") == 1 and all(map(looks_like_name, parts))


def is_numbered(entry: str) -> bool:
    """Whether it starts with a number or a bullet."""
    return _MARKER.match(entry) is not None


def are_two_names(parts: list[str]) -> bool:
    """Whether they are such as "Ana García" and "Ben Ruiz", and not halves of "Voss, Ida"."""
    named = [[word for word in bare(part).split() if len(key(word)) > 1] for part in parts]
    are_whole = len(parts) == 2 and all(len(each) > 1 for each in named)
    return (
        are_whole and all(map(looks_like_name, parts)) and key(named[0][0]) not in words.PARTICLES
    )


def split_level(entry: str) -> tuple[str, str]:
    found = _LEVEL.search(entry)
    return (entry[: found.start()], found[1]) if found else (entry, "")


def as_spoken(entry: str) -> str:
    """Ida Voss, for "2. Voss, Ida"."""
    name = bare(entry)
    suffix = _SUFFIX.search(name)
    parts = [part.strip() for part in _SUFFIX.sub("", name).split(",")]
    if len(parts) != 2:
        return name
    return " ".join(filter(None, [parts[1], parts[0], suffix and suffix[1]]))


def is_service(name: str) -> bool:
    """Whether it is a gradebook's own row, such as "Points Possible" or "Total: 24"."""
    return key(name).rstrip("0123456789") in words.SERVICE or name in ("N/A", "n/a", "NULL")


def is_title(name: str) -> bool:
    """Whether it is a line such as "Class 4B", "Lista de alunos", "Girls:" or "# note"."""
    keys = [key(word) for word in name.split()]
    telling = [word in words.TITLE_WORDS | words.WHOLE_NAME for word in keys]
    numbered = any(map(str.isdigit, name))
    remark = name.startswith(("#", "//")) or name.endswith(":") or ": " in name
    return remark or sum(telling) + numbered > 1 or is_group(name)


def is_group(name: str) -> bool:
    """Whether it is such as "Boys", "Blue group" or "Mesa 2", and not "Ana Mesa" or "A. Mesa"."""
    said = set(keys(name))
    unlabelled = {word for word in said - words.LABELS if len(word) > 1 and not word[0].isdigit()}
    is_labelled = bool(unlabelled) and name[1:2] != "." and unlabelled <= words.GROUP_OR_NAME
    return is_labelled or not said.isdisjoint(words.GROUP)
