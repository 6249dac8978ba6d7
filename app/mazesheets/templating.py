"""Jinja, set up once for each language."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mazesheets.assets import TEMPLATES
from mazesheets.i18n import translations


@cache
def templates(lang: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(_=translations(lang).gettext, lang=lang)
    return environment
