"""A maze as it is printed: walls, start and finish, and the route if asked for."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from mazesheets.core.grid import ENCLOSED, OUTSIDE, Box, Wall, pair
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route, solve
from mazesheets.draw.bridges import Bridge
from mazesheets.draw.colours import mixed
from mazesheets.draw.corridors import CORRIDORS
from mazesheets.draw.distances import Shading, shading
from mazesheets.draw.drawing import WHITE, Drawing, Path, Shape, joined
from mazesheets.draw.ends import ROOMY_SPAN, End, ends_of, storybook_ends
from mazesheets.draw.look import MAX_WALL_SHARE, Look, RoutePen
from mazesheets.draw.pen import region
from mazesheets.draw.pictures import LINE_MM
from mazesheets.draw.style import Layers, Subject
from mazesheets.draw.tracks import Tracks
from mazesheets.draw.walls import WALLS

STYLES = {"walls": WALLS, "corridors": CORRIDORS}
NARROWEST_CORRIDOR_MM = 1
MOST_INK_MM2 = 150
MOST_CELLS_KEPT = 600  # a pack of larger mazes would fill memory with walls, until its answers
SOLID_TINT = 0.18  # paler than the route, also in grey
CASING = 0.18  # of a corridor: a white edge keeps the route clear of any shade, also in grey


@dataclass(frozen=True)
class Figure:
    maze: Maze
    look: Look

    @cached_property
    def route(self) -> Route | None:
        return solve(self.maze, *self.maze.ends) if self.maze.ends else None

    @cached_property
    def ends(self) -> list[End]:
        theme = self.look.theme
        if theme and self.maze.grid.bounds.span <= ROOMY_SPAN:
            return storybook_ends(self.maze, theme, self.look.style)
        return ends_of(self.maze, theme)

    @property
    def corridor(self) -> float:
        """The narrowest, between the middles of the lines on its two sides."""
        return self.maze.grid.corridor * STYLES[self.look.style].corridor

    def least_unit_mm(self, solved: bool) -> float:
        """The smallest scale at which it can be printed."""
        return NARROWEST_CORRIDOR_MM / self.corridor

    @cached_property
    def frame(self) -> Box:
        """Room for all the ink, at any scale."""
        frame = self.maze.grid.bounds.grown(MAX_WALL_SHARE / 2)
        for end in self.ends:
            frame = frame.joined(end.room)
        return frame

    def draw(self, unit_mm: float, solved: bool = False) -> Drawing:
        """The figure, with lines that suit paper on which one unit measures `unit_mm`."""
        maze, look, style = self.maze, self.look, STYLES[self.look.style]
        route = self.route if solved else None
        width = look.wall_width(unit_mm * self.corridor) * self.corridor
        gaps, around_ends = self._walls_met(route or [])
        ends = [(end, end.cell_width(around_ends)) for end in self.ends]
        shades = self._shading(route) if route else {}
        layers = self._layers(Subject(maze, ends, self.corridor, width, look.wall_colour, shades))
        shapes = [*layers.below, self._solid(unit_mm, width)]
        if route:
            pen = look.route_pen(style.route, unit_mm * self.corridor)
            shapes += self._route(route, gaps, layers, shades, pen)
        for end, cell in ends:
            shapes += end.marks(cell * style.clearing - width, LINE_MM / unit_mm)
        shapes += layers.above
        return Drawing(self.frame, [shape for shape in shapes if shape.path], self.corridor)

    def _layers(self, subject: Subject) -> Layers:
        key = subject.line_width, bool(subject.shading)
        layers = self._drawn.get(key) or STYLES[self.look.style].draw(subject)
        if len(self.maze.grid) <= MOST_CELLS_KEPT:
            self._drawn[key] = layers
        return layers

    @cached_property
    def _drawn(self) -> dict[tuple[float, bool], Layers]:
        """A full-page answer has the very walls of its puzzle."""
        return {}

    def _solid(self, unit_mm: float, line_width: float) -> Shape:
        """A logo, or an outline's eyes and windows. Only small ones are filled with ink."""
        cells, colour = self.maze.grid.solid, self.look.wall_colour
        path = region(chain.from_iterable(cells))
        if len(cells) * unit_mm**2 <= MOST_INK_MM2:
            return Shape("logo", path, fill=colour, has_holes=True)
        tint = mixed(WHITE, colour, SOLID_TINT)
        return Shape("logo", path, tint, colour, line_width, has_holes=True)

    def _shading(self, route: Route) -> Shading:
        return shading(self.maze, route[0]) if self.look.distances else {}

    def _route(
        self, route: Route, gaps: list[Wall], layers: Layers, shades: Shading, pen: RoutePen
    ) -> list[Shape]:
        line = self._solution(pen, self._track(Tracks(self.maze.grid, gaps), route))
        return line + self._over_bridges(pen, layers.bridges, route, shades)

    def _track(self, tracks: Tracks, route: Route) -> Path:
        """A drawn corridor runs through its cells' centres, and the route must stay in it."""
        return tracks.taut_route(route) if self.look.style == "walls" else tracks.route(route)

    def _walls_met(self, route: Route) -> tuple[list[Wall], list[Wall]]:
        """Those whose gaps `route` passes through, and those around start and finish."""
        grid = self.maze.grid
        # Between squares, a track runs from centre to centre and needs no gap to steer by.
        steps = set() if grid.columns else {pair(a, b) for a, b in pairwise(route)}
        sides = {
            pair(end.cell, side)
            for end in self.ends
            for side in (OUTSIDE, ENCLOSED, *grid.neighbours[end.cell])
        }
        wanted = steps | sides
        met = [wall for wall in grid.walls if wall.between in wanted] if wanted else []
        return [w for w in met if w[0] in steps], [w for w in met if w[0] in sides]

    def _solution(self, pen: RoutePen, path: Path, casing: Path | None = None) -> list[Shape]:
        width = pen.width * self.corridor
        line = Shape("solution", path, stroke=pen.colour, width=width)
        if not self.look.distances:
            return [line]
        width += CASING * self.corridor
        return [Shape("casing", casing or path, stroke=WHITE, width=width), line]

    def _over_bridges(
        self, pen: RoutePen, bridges: list[Bridge], route: Route, shades: Shading
    ) -> list[Shape]:
        """Decks hide the route where it goes under them. Where it goes over, it is drawn again."""
        if not bridges:
            return []
        on_route, at = set(route), {bridge.cell: bridge for bridge in bridges}
        decks = [
            Shape("deck", joined(at[cell].deck() for cell in cells if cell in at), fill=shade)
            for shade, cells in (shades or {WHITE: list(at)}).items()
        ]
        crossed = [bridge for bridge in bridges if bridge.cell in on_route]
        casing = joined(bridge.span(0.7) for bridge in crossed)
        return decks + self._solution(pen, joined(bridge.span(1.2) for bridge in crossed), casing)
