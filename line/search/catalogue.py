"""The table of searches, by the names that addresses and the command use."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING, Callable

from line.graph.grid import as_grid
from line.search.best_first import astar, dijkstra, greedy
from line.search.bfs import bfs
from line.search.bidirectional import bidirectional
from line.search.dfs import dfs
from line.search.directed import directed
from line.search.jump import as_open_ground, jump
from line.search.step import Round, Step, Steps
from line.search.wave import wave

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem


class Algorithm:
    """A row of the table. Its words are in `locales/*/search.json`.

    steps       The search itself.
    frontier    How it keeps what it has yet to expand: "front", "queue", "stack" or "heap".
    guarantee   What its path always has: "fewest_steps", "least_cost", or "" for neither.
    options     Which of "heuristic" and "weight" the user may choose.
    check       Raises `InputError` for a graph that it cannot take.
    """

    def __init__(
        self,
        steps: Callable[[Problem], Steps],
        frontier: str,
        guarantee: str = "",
        options: tuple[str, ...] = (),
        check: Callable[[Graph], object] = lambda graph: None,
    ) -> None:
        self.steps = steps
        self.frontier = frontier
        self.step_class = Round if frontier == "front" else Step
        self.guarantee = guarantee
        self.options = options
        self.check = check


# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Algorithm] = OrderedDict()
ALGORITHMS["wave"] = Algorithm(wave, "front", "fewest_steps")
ALGORITHMS["bfs"] = Algorithm(bfs, "queue", "fewest_steps")
ALGORITHMS["dfs"] = Algorithm(dfs, "stack")
ALGORITHMS["directed"] = Algorithm(directed, "stack", check=as_grid)
ALGORITHMS["bidirectional"] = Algorithm(bidirectional, "front", "fewest_steps")
ALGORITHMS["dijkstra"] = Algorithm(dijkstra, "heap", "least_cost")
ALGORITHMS["greedy"] = Algorithm(greedy, "heap", options=("heuristic",))
ALGORITHMS["astar"] = Algorithm(astar, "heap", "least_cost", ("heuristic", "weight"))
ALGORITHMS["jump"] = Algorithm(jump, "heap", "least_cost", check=as_open_ground)
