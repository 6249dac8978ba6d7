"""Pictures for buttons, from the Lucide icons. The picture library has no arrows."""

from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from markupsafe import Markup


@cache
def icon(name: str) -> Markup:
    with (files("lucide") / "lucide.zip").open("rb") as packed, ZipFile(packed) as icons:
        source = icons.read(f"{name}.svg").decode()
    return Markup(source.replace("<svg", '<svg class="icon" aria-hidden="true"', 1).strip())
