"""`shortest_path` beside networkx and pathfinding, each with its graph built beforehand."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import networkx as nx
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder

from line import Board, shortest_path
from line.game.generator import Generator
from tools.bench.boards import SEED, maze, scattered

Cell = tuple[int, int]
ROUNDS = 5


def _by_networkx(graph: Any, start: Cell, goal: Cell) -> Any:
    try:
        return nx.shortest_path(graph, start, goal)
    except nx.NetworkXNoPath:
        return None


def _by_pathfinding(finder: Any, grid: Any, start: Cell, goal: Cell) -> Any:
    return finder.find_path(grid.node(*start), grid.node(*goal), grid)[0]


def _race(boards: list[Board], pairs: int, generator: Generator) -> list[float]:
    """Each contender's best mean time for a query, once all agree on every length."""
    contenders: list[list[Callable[[], Any]]] = [[], [], [], []]
    for board in boards:
        graph = nx.grid_2d_graph(*board.shape)
        graph.remove_nodes_from([cell for cell in list(graph) if board[cell]])
        grid = Grid(matrix=[[int(not content) for content in row] for row in board.rows()])
        empty = board.empty_vertices()
        for _ in range(pairs):
            ends = board.cell(generator.pick(empty)), board.cell(generator.pick(empty))
            contenders[0].append(partial(shortest_path, board, *ends))
            contenders[1].append(partial(_by_networkx, graph, *ends))
            contenders[2].append(partial(_by_pathfinding, AStarFinder(), grid, *ends))
            contenders[3].append(partial(_by_pathfinding, BreadthFirstFinder(), grid, *ends))
    best = [float("inf")] * len(contenders)
    for _ in range(ROUNDS):
        lengths = []
        for index, queries in enumerate(contenders):
            began = perf_counter()
            paths = [query() for query in queries]
            best[index] = min(best[index], (perf_counter() - began) / len(queries))
            lengths.append([len(path or ()) for path in paths])
        if any(found != lengths[0] for found in lengths):
            raise AssertionError("the contenders disagree")
    return best


def table() -> Iterator[list[str]]:
    generator = Generator(SEED)
    yield ["Board", "`shortest_path`", "Times as fast as networkx", "As pathfinding"]
    for side, count, pairs in ((10, 200, 3), (32, 8, 12), (100, 3, 8), (256, 2, 6)):
        kinds = {
            f"{n}% filled": partial(scattered, side, n)
            for n in (5, 20, 35, 50)[: 4 if side == 10 else 2]
        }
        if side > 10:
            kinds["maze"] = partial(maze, side)
        for name, make in kinds.items():
            ours, networkx, *finders = _race(
                [make(generator) for _ in range(count)], pairs, generator
            )
            ratios = [f"{theirs / ours:.1f}" for theirs in (networkx, min(finders))]
            yield [f"{side}×{side}, {name}", f"{ours * 1e6:,.1f} µs", *ratios]
