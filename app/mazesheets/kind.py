"""What a kind of sheet gives the routes, the form and the command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mazesheets.layout.page import Document, Picture
from mazesheets.layout.site import Site
from mazesheets.making.walled import Puzzle
from mazesheets.options.schema import Group

Options = TypeVar("Options", bound=Group)


@dataclass(frozen=True)
class Kind(Generic[Options]):
    name: str
    path: str  # of its page
    label: str
    summary: str
    options: type[Options]
    starter: Mapping[str, str]  # the parameters that its bare page opens with
    sample: str  # the query of the small picture that stands for it in menus
    work: Callable[[Options], int]  # roughly how many cells a request must carve or draw
    document: Callable[[Options, Site], Document]
    data: Callable[[Options], dict[str, Any]]
    picture: Callable[[Options], Picture] | None = None  # its figure alone, if it has one
    puzzle: Callable[[Options], Puzzle] | None = None  # if it is one maze to solve

    @property
    def sample_link(self) -> str:
        return f"/api/v1/{self.name}.svg?{self.sample}"

    def api_link(self, options: Options, format: str) -> str:
        return f"/api/v1/{self.name}.{format}?{options.query()}"

    def page_link(self, options: Options) -> str:
        return f"{self.path}?{options.query()}"
