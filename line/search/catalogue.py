"""The table of searches, by the names that addresses and the command use."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING, Callable

from line.graph.grid import Grid, as_grid
from line.search.bellman_ford import bellman_ford
from line.search.best_first import astar, dijkstra, greedy, prim
from line.search.bfs import bfs
from line.search.bidirectional import bidirectional
from line.search.cuts import cuts
from line.search.deepening import deepening
from line.search.depth_first import depth_first
from line.search.dfs import dfs
from line.search.directed import directed
from line.search.jump import as_open_ground, jump
from line.search.step import Round, Step, Steps
from line.search.topological import topological
from line.search.wave import wave
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem


class Algorithm:
    """A search and its properties. Its keys in `locales/*/search.json` begin with its name.

    steps       The search itself.
    frontier    How it keeps what it has yet to expand: "front", "queue", "stack" or "heap", or
                "calls" if it is the recursive depth-first search.
    guarantee   What its path always has: "fewest_steps", "least_cost", or "" for neither.
    options     Which of "heuristic" and "weight" the user may choose.
    check       Raises `InputError` for a graph that it cannot take.
    goal        Whether it "needs" a goal, "may" have one, or has "none" and asks another question.
    weighs      Whether its labels are made of the edges' costs, and are not counts.
    table       The form of its step table, in `tables.py`, or "" if it has none.
    """

    def __init__(
        self,
        steps: Callable[[Problem], Steps],
        frontier: str,
        guarantee: str = "",
        options: tuple[str, ...] = (),
        check: Callable[[Graph], object] = lambda graph: None,
        goal: str = "may",
        table: str = "",
        weighs: bool = False,
    ) -> None:
        self.name = steps.__name__
        self.steps = steps
        self.frontier = frontier
        self.step_class = Round if frontier == "front" else Step
        self.guarantee = guarantee
        self.options = options
        self.check = check
        self.goal = goal
        self.weighs = weighs or frontier == "heap"
        self.table = table
        self.needs_board = check in (as_grid, as_open_ground)


def require_undirected(graph: Graph) -> None:
    if graph.directed:
        raise InputError("graph.needs_undirected")


def require_even(graph: Graph) -> None:
    """Raise `InputError` unless every edge costs the same both ways, which terrain breaks."""
    require_undirected(graph)
    if isinstance(graph, Grid) and graph.board.costs:
        raise InputError("graph.needs_even_costs")


_GUIDED = ("heuristic", "weight")
_ROWS = (
    Algorithm(wave, "front", "fewest_steps", table="queue"),
    Algorithm(bfs, "queue", "fewest_steps", table="queue"),
    Algorithm(dfs, "stack", table="queue"),
    Algorithm(directed, "stack", check=as_grid, goal="needs"),
    Algorithm(bidirectional, "front", "fewest_steps", goal="needs"),
    Algorithm(deepening, "stack", "fewest_steps", goal="needs"),
    Algorithm(dijkstra, "heap", "least_cost", table="labels"),
    Algorithm(greedy, "heap", options=("heuristic",), table="guesses"),
    Algorithm(astar, "heap", "least_cost", _GUIDED, table="sums"),
    Algorithm(jump, "heap", "least_cost", check=as_open_ground, goal="needs"),
    Algorithm(bellman_ford, "front", "least_cost", table="rounds", weighs=True),
    Algorithm(prim, "heap", check=require_even, goal="none", table="labels"),
    Algorithm(depth_first, "calls", goal="none", table="times"),
    Algorithm(topological, "calls", goal="none", table="times"),
    Algorithm(cuts, "calls", check=require_undirected, goal="none", table="low_links"),
)
# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Algorithm] = OrderedDict([(row.name, row) for row in _ROWS])
# The search to run in its place when there is no goal. Any other just explores all that it can.
WITHOUT_GOAL = {"dfs": ALGORITHMS["depth_first"]}


def path_finders() -> list[str]:
    """The names of the searches that can be given a goal."""
    return [name for name, row in ALGORITHMS.items() if row.goal != "none"]
