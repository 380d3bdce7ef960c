"""Finds the graphs that catch the usual slips in Dijkstra's algorithm and A*.

It plants each slip in a right program, and tries graphs from the smallest up until the program
returns a path that is not the cheapest. `python -m tools.find_traps` rewrites the marker's table.
"""

import json
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from line import Board
from line.graph.grid import Grid
from line.links.address import encode
from line.links.layout import Layout
from line.search.distances import costs_from
from line.site.sources import PACKAGE
from line.support.work import finish

RIGHT = """
import heapq, itertools, math
def search(graph, start, goal):
    def h(cell):
        dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return GUESS
    def path_to(cell):
        return path_to(parent[cell]) + [cell] if cell != start else [start]
    count = itertools.count()
    queue, parent, g, done = [(0, 0, start)], {}, {start: 0}, set()
    while queue:
        f, _, u = heapq.heappop(queue)
        if u == goal:
            return path_to(u)
        if u in done:
            continue
        done.add(u)
        for v in graph.neighbours(u):
            new = g[u] + graph.cost(u, v)
            is_new = v not in g
            if v not in done and (is_new or new < g[v]):
                g[v], parent[v] = new, u
                heapq.heappush(queue, (new + h(v), TIE, v))
"""
_PUSH = "heapq.heappush(queue, (new"
# For each slip: the text that it replaces, and what it puts there.
SLIPS = {
    "stops when the goal is queued": (_PUSH, f"if v == goal: return path_to(v)\n{'':16}{_PUSH}"),
    "leaves a stale priority in the queue": (_PUSH, "if is_new: " + _PUSH),
    "never takes a cheaper way": ("(is_new or new < g[v])", "is_new"),
    "always takes the latest way": ("(is_new or new < g[v])", "True"),
    "keeps the first parent": ("new, u", "new, parent.get(v, u)"),
    "orders by the last step alone": ("(new + h(v)", "(graph.cost(u, v) + h(v)"),
    "orders by the parent's cost": ("(new + h(v)", "(g[u] + h(v)"),
}
SLIPS_IN_H = {
    "adds h into g": ("new = g[u] +", "new = f +"),
    "doubles h": ("new + h(v)", "new + 2 * h(v)"),
}
GUESSES = {"dijkstra": ["0"], "astar": ["dx + dy", "math.hypot(dx, dy)", "max(dx, dy)"]}
TIES = ("v", "next(count)", "-next(count)")
SHAPES = ((2, 2), (3, 2), (4, 2), (3, 3), (5, 2), (4, 3), (5, 3))
TRIES_A_SHAPE = 1500


class Cells:
    """A board's graph as a student's program sees it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._grid = Grid(board)

    def neighbours(self, cell: tuple[int, int]) -> list[tuple[int, int]]:
        return list(map(self._board.cell, self._grid.neighbours(self._board.vertex(cell))))

    def cost(self, cell: tuple[int, int], other: tuple[int, int]) -> float:
        return self._grid.cost(self._board.vertex(cell), self._board.vertex(other))


def planted(task: str) -> Iterator[tuple[str, str]]:
    """Each slip's name and a program that has it, with each heuristic and way of breaking ties."""
    slips = SLIPS | (SLIPS_IN_H if task == "astar" else {})
    for name, guess, tie in product(slips, GUESSES[task], TIES):
        yield name, RIGHT.replace(*slips[name]).replace("GUESS", guess).replace("TIE", tie)


def small_graphs() -> Iterator[Layout]:
    chance = Random(0)
    for (width, height), _ in product(SHAPES, range(TRIES_A_SHAPE)):
        costs = bytes(chance.choices((1, 1, 2, 3, 5, 9), k=width * (2 * height - 1)))
        start, goal = chance.sample(range(width * height), 2)
        yield Layout(Board(width, height).with_edge_costs(costs), start, goal)


def is_caught(search: Any, layout: Layout) -> bool:
    board = layout.board
    grid = Grid(layout.board)
    path = search(Cells(board), board.cell(layout.start), board.cell(layout.goal))
    least = finish(costs_from(grid, layout.start))[layout.goal]
    return grid.cost_of(list(map(board.vertex, path))) > least


def traps_for(task: str) -> list[str]:
    """For each planted program, the smallest graph that catches it. Many share theirs."""
    graphs = list(small_graphs())
    traps = dict[str, None]()
    for name, source in planted(task):
        names: dict[str, Any] = {}
        exec(source, names)
        trap = next((each for each in graphs if is_caught(names["search"], each)), None)
        if trap is None:
            raise LookupError(f"no graph catches the {task} that {name}")
        traps[encode(trap.fields())] = None
    return list(traps)


if __name__ == "__main__":
    table = json.dumps({task: traps_for(task) for task in GUESSES}, indent=2)
    (PACKAGE / "programs/tables/traps.json").write_text(table + "\n", encoding="utf-8")
