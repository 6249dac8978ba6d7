"""Tracing in edition 1, which had no widest path."""

from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options


def width(options: Options) -> str:
    return {1: "wide", 2: "medium"}.get(options[LEVEL] or 1, "narrow")
