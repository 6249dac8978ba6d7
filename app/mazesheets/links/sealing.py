"""A pupil's link packs the settings that tell the answer into one parameter.

She cannot read it, and no form or API route takes it. It is no cipher: a program can unpack it.
"""

from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, urlencode

from mazesheets.links.packing import pack_text, unpack_text
from mazesheets.options.schema import Schema

SEALED = "sealed"


def sealed(schema: Schema, parameters: Mapping[str, str]) -> dict[str, str]:
    telling = {name: text for name, text in parameters.items() if schema.options[name].tells_answer}
    harmless = {name: text for name, text in parameters.items() if name not in telling}
    return harmless | ({SEALED: pack_text(urlencode(telling))} if telling else {})


def unsealed(parameters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [
        pair
        for name, text in parameters
        for pair in (
            parse_qsl(unpack_text(name, text), keep_blank_values=True)
            if name == SEALED
            else [(name, text)]
        )
    ]
