"""What the calls that lessons watch cost a maze that nobody watches."""

import ast
import inspect
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.result import Result
from benchmarks.timing import best_times, ms
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng


class _WithoutWatch(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if ast.unparse(node).startswith("watch(") else node

    def visit_If(self, node: ast.If) -> ast.AST:
        is_guard = ast.unparse(node.test) == "watch is not unwatched"
        return ast.Pass() if is_guard else self.generic_visit(node)


def unwatchable(algorithm: Callable) -> Callable:
    """The same function, compiled with its calls of `watch` taken out."""
    tree = _WithoutWatch().visit(ast.parse(inspect.getsource(algorithm)))
    names = dict(algorithm.__globals__)
    exec(compile(ast.fix_missing_locations(tree), "<unwatchable>", "exec"), names)
    return names[algorithm.__name__]


def results() -> Iterator[Result]:
    grid = square(50, 50)

    def carve(algorithm: Callable) -> None:
        Maze.of(grid, algorithm(grid, Rng(1)))

    for name, algorithm in ALGORITHMS.items():
        jobs = partial(carve, algorithm.carve), partial(carve, unwatchable(algorithm.carve))
        real, bare = best_times(*jobs, rounds=60)
        yield Result(name, 100 * (real / bare - 1), "%", f"{ms(real)} against {ms(bare)}", most=15)
