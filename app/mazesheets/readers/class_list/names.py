"""A name as lists write it: numbered, surname first, or with a level or an address after it."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.vocabulary import key

_MARKER = re.compile(r"^(?:[(#]?\d{1,3}(?:[.):º°]+ ?(?:- )?| [-–] | )|[-–—*•·◦▪●☐] ?)(?=[^\d ])")
_ADDRESS = re.compile(r" ?<[^<> @]+@[^<> ]+>$")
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
    return _ADDRESS.sub("", _MARKER.sub("", entry)).strip(",; ")
