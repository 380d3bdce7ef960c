"""`find_path` on boards with costs, beside networkx and pathfinding on graphs built beforehand."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import hypot, isclose, sqrt
from time import perf_counter
from typing import Any

import networkx as nx
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.dijkstra import DijkstraFinder

from line import Board, find_path
from line.game.generator import Generator
from line.graph.grid import grid_of
from tools.bench.boards import SEED, scattered

Cell = tuple[int, int]
Finder = Callable[[Cell, Cell], Any]
ROUNDS = 5


def _contenders(board: Board, algorithm: str, diagonal: bool) -> list[Finder]:
    """Line on a board that it has searched before and on a new one, then the two peers."""
    graph = grid_of(board, diagonal)
    weighted = nx.DiGraph()
    for vertex in board.empty_vertices():
        for other in graph.neighbours(vertex):
            weighted.add_edge(
                board.cell(vertex), board.cell(other), weight=graph.cost(vertex, other)
            )
    rows = board.to_text("costs").replace("#", "0").split()
    grid = Grid(matrix=[list(map(int, row)) for row in rows])
    moves = DiagonalMovement.only_when_no_obstacle if diagonal else DiagonalMovement.never
    finder = (AStarFinder if algorithm == "astar" else DijkstraFinder)(diagonal_movement=moves)

    def guess(a: Cell, b: Cell) -> float:
        dx = abs(a[0] - b[0])
        dy = abs(a[1] - b[1])
        return max(dx, dy) + (sqrt(2) - 1) * min(dx, dy) if diagonal else dx + dy

    def by_line(start: Cell, goal: Cell) -> Any:
        return find_path(board, start, goal, algorithm, diagonal).path

    def by_line_afresh(start: Cell, goal: Cell) -> Any:
        known = board.graphs
        board.graphs = None
        path = by_line(start, goal)
        board.graphs = known
        return path

    def by_networkx(start: Cell, goal: Cell) -> Any:
        if algorithm == "astar":
            return nx.astar_path(weighted, start, goal, guess)
        return nx.dijkstra_path(weighted, start, goal)

    def by_pathfinding(start: Cell, goal: Cell) -> Any:
        nodes = finder.find_path(grid.node(*start), grid.node(*goal), grid)[0]
        return [(node.x, node.y) for node in nodes]

    return [by_line, by_line_afresh, by_networkx, by_pathfinding]


def _cost(board: Board, path: list[Cell]) -> float:
    costs = board.costs or b""
    return sum(costs[board.vertex(b)] * hypot(a[0] - b[0], a[1] - b[1]) for a, b in pairwise(path))


def _race(board: Board, pairs: list[tuple[Cell, Cell]], contenders: list[Finder]) -> list[float]:
    best = [float("inf")] * len(contenders)
    for _ in range(ROUNDS):
        totals = []
        for index, find in enumerate(contenders):
            began = perf_counter()
            paths = [find(*pair) for pair in pairs]
            best[index] = min(best[index], (perf_counter() - began) / len(pairs))
            totals.append(sum(_cost(board, path) for path in paths))
        if not all(isclose(total, totals[0]) for total in totals):
            raise AssertionError(f"the contenders disagree: {totals}")
    return best


def table() -> Iterator[list[str]]:
    generator = Generator(SEED)
    yield [
        "Terrain",
        "`find_path`",
        "Times as fast as networkx",
        "On a new board",
        "As pathfinding",
    ]
    for side, count in ((48, 20), (160, 4)):
        costs = bytes(1 + generator.below(9) for _ in range(side * side))
        board = scattered(side, 15, generator).with_costs(costs)
        cells = [board.cell(vertex) for vertex in board.empty_vertices()]
        pairs: list[tuple[Cell, Cell]] = []
        while len(pairs) < count:
            ends = cells[generator.below(len(cells))], cells[generator.below(len(cells))]
            pairs += [ends] if find_path(board, *ends).path else []
        for name, algorithm in (("Dijkstra", "dijkstra"), ("A*", "astar")):
            for diagonal in (False, True):
                ours, afresh, networkx, other = _race(
                    board, pairs, _contenders(board, algorithm, diagonal)
                )
                ratios = networkx / ours, networkx / afresh, other / ours
                title = f"{side}×{side}, {name}" + (", diagonals" if diagonal else "")
                yield [title, f"{ours * 1000:.1f} ms", *[f"{ratio:.1f}" for ratio in ratios]]
