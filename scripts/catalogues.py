"""Bring the translations up to date with the source: `python -m scripts.catalogues`.

New sentences are added with an empty translation, and those no longer used are dropped.
"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from mazesheets.i18n import CATALOGUES, TRANSLATED

ROOT = Path(__file__).parents[1]
SOURCES = {"app": ("**.py", "python"), "templates": ("**.html", "jinja2.ext:babel_extract")}
HEADER = "# Maze Sheets. These translations are model-made, and not checked by native speakers."


def source_messages() -> set[str]:
    strict = {"**.html": {"silent": "false"}}
    return {
        message
        for folder, method in SOURCES.items()
        for _, _, message, *_ in extract_from_dir(ROOT / folder, [method], strict)
    }


def update(lang: str) -> None:
    path = CATALOGUES / f"{lang}.po"
    with path.open("rb") as file:
        old = read_po(file)
    new = Catalog(lang, header_comment=HEADER, fuzzy=False)
    for message in sorted(source_messages()):
        new.add(message, old[message].string if message in old else "").flags.clear()
    with path.open("wb") as file:
        file.write(
            f'{HEADER}\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'.encode()
        )
        write_po(file, new, width=0, omit_header=True)
    print(f"{lang}: {sum(not entry.string for entry in new)} to translate")


if __name__ == "__main__":
    for lang in TRANSLATED:
        update(lang)
