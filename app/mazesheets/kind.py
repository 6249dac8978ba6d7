"""What a kind of sheet gives the routes, the form and the command."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from mazesheets.layout.page import Document, Picture
from mazesheets.layout.site import Site
from mazesheets.options.schema import Options, Schema


@dataclass(frozen=True)
class Kind:
    name: str
    path: str  # of its page
    label: str
    summary: str
    schema: Schema
    starter: Mapping[str, str]  # the parameters that its bare page opens with
    sample: str  # the query of the small picture that stands for it in menus
    work: Callable[[Options], int]  # roughly how many cells a request must carve or draw
    document: Callable[[Options, Site], Document]
    data: Callable[[Options], dict[str, Any]]
    picture: Callable[[Options], Picture]  # its figure alone
    # Each of its figures in turn, to be drawn solved or not.
    figures: Callable[[Options], Iterable[Callable[[bool], Picture]]]
    # Why some choices cannot be had beside these options, by option and choice.
    obstacles: Callable[[Options, Site], Mapping[tuple[str, object], str]] = lambda *_: {}
    # Of a kind with no puzzles: its pages at the size of a booklet's, in mm.
    handout: Callable[[Options, tuple[float, float]], Document] | None = None

    def api_link(self, options: Options, format: str) -> str:
        return f"/api/v1/{self.name}.{format}?{options.query()}"

    def page_link(self, options: Options) -> str:
        return f"{self.path}?{options.query()}"
