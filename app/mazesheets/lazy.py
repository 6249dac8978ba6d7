"""A table whose entries are imported when they are first asked for."""

from collections import UserDict
from pkgutil import resolve_name
from typing import Any, TypeVar, cast

T = TypeVar("T")


class LazyTable(UserDict[str, T]):
    """Each value is given as `module:name`. Listing or testing the keys imports nothing."""

    data: dict[str, Any]

    def __init__(self, places: dict[str, str]) -> None:
        self.data = places

    def __getitem__(self, key: str) -> T:
        if isinstance(self.data[key], str):
            self.data[key] = resolve_name(self.data[key])
        return cast(T, self.data[key])
