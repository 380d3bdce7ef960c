"""The table of searches, by the names that addresses and the command use."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING, Callable

from line.graph.grid import Grid, as_grid
from line.search.bellman_ford import bellman_ford
from line.search.best_first import astar, dijkstra, greedy
from line.search.bfs import bfs
from line.search.bidirectional import bidirectional
from line.search.cuts import cuts
from line.search.deepening import deepening
from line.search.depth_first import depth_first
from line.search.dfs import dfs
from line.search.directed import directed
from line.search.in_place import bellman_ford_in_place
from line.search.jump import as_open_ground, jump
from line.search.prim import prim, prim_heaviest
from line.search.step import Pop, Round, Step, Steps
from line.search.strong import strong
from line.search.topological import if_undirected, topological
from line.search.wave import wave
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem


class Algorithm:
    """A search and its properties. Its keys in `locales/*/search.json` begin with its name.

    steps         The search itself.
    frontier      How it keeps what it has yet to expand: "front", "queue", "stack" or "heap", or
                  "calls" if it is the recursive depth-first search.
    guarantee     What its path always has: "fewest_steps", "least_cost", or "" for neither.
    options       Which of "heuristic", "weight" and "revisit" the user may choose.
    check         Raises `InputError` for a graph that it cannot take.
    caveat        Gives a warning for a graph on which its answer would surprise, or else None.
    goal          Whether it "needs" a goal, "may" have one, or has "none" and asks something else.
    without_goal  The name of a search to run in its place when there is no goal.
    labels        What its labels are: "counts", "sums" of costs, or single edges' "weights",
                  which are the "heaviest" if more is better.
    takes         Which waiting vertex it may take: any with the least "steps", "d", "h" or "f",
                  any "deepest" one, or "" for only the one that it does take.
    has_sums      Whether its priority is a cost so far plus a guess.
    step_class    What its plain steps are, if not the usual for its frontier.
    table         The form of its step table, in `tables.py`, or "" if it has none.
    columns       For the table "calls": the facts of a step that get a column each.
    """

    def __init__(
        self,
        steps: Callable[[Problem], Steps],
        frontier: str,
        guarantee: str = "",
        options: tuple[str, ...] = (),
        check: Callable[[Graph], object] = lambda graph: None,
        caveat: Callable[[Graph], Message | None] = lambda graph: None,
        goal: str = "may",
        without_goal: str = "",
        labels: str = "counts",
        takes: str = "",
        has_sums: bool = False,
        step_class: type[Step] = Step,
        table: str = "",
        columns: tuple[str, ...] = (),
    ) -> None:
        self.name = steps.__name__
        self.steps = steps
        self.frontier = frontier
        self.guarantee = guarantee
        self.options = options
        self.check = check
        self.caveat = caveat
        self.goal = goal
        self.without_goal = without_goal or self.name
        self.labels = labels
        self.takes = takes
        self.has_sums = has_sums
        self.step_class = Round if frontier == "front" else step_class
        self.table = table
        self.columns = columns
        self.weighs = labels != "counts"
        self.takes_neighbours_in_turn = frontier in ("queue", "stack", "calls")
        self.unreached = "−∞" if labels == "heaviest" else "∞"
        self.needs_board = check in (as_grid, as_open_ground)
        # A negative weight voids its guarantee, since it never goes back to a vertex.
        self.needs_no_negative = frontier == "heap" and bool(guarantee)


def require_undirected(graph: Graph) -> None:
    if graph.directed:
        raise InputError("graph.needs_undirected")


def require_even(graph: Graph) -> None:
    """Raise `InputError` unless every edge costs the same both ways, which terrain breaks."""
    require_undirected(graph)
    if isinstance(graph, Grid) and graph.board.costs:
        raise InputError("graph.needs_even_costs")


_ROWS = (
    Algorithm(wave, "front", "fewest_steps", takes="steps", table="queue"),
    Algorithm(bfs, "queue", "fewest_steps", takes="steps", table="queue"),
    Algorithm(
        dfs, "stack", without_goal="depth_first", takes="deepest", step_class=Pop, table="queue"
    ),
    Algorithm(directed, "stack", check=as_grid, goal="needs"),
    Algorithm(bidirectional, "front", "fewest_steps", goal="needs"),
    Algorithm(deepening, "stack", "fewest_steps", ("revisit",), goal="needs"),
    Algorithm(dijkstra, "heap", "least_cost", labels="sums", takes="d", table="labels"),
    Algorithm(greedy, "heap", options=("heuristic",), labels="sums", takes="h", table="guesses"),
    Algorithm(
        astar,
        "heap",
        "least_cost",
        options=("heuristic", "weight"),
        labels="sums",
        takes="f",
        has_sums=True,
        table="sums",
    ),
    Algorithm(
        jump, "heap", "least_cost", check=as_open_ground, goal="needs", labels="sums", has_sums=True
    ),
    Algorithm(bellman_ford, "front", "least_cost", labels="sums", table="rounds"),
    Algorithm(bellman_ford_in_place, "front", "least_cost", labels="sums", table="rounds"),
    Algorithm(prim, "heap", check=require_even, goal="none", labels="weights", table="labels"),
    Algorithm(
        prim_heaviest, "heap", check=require_even, goal="none", labels="heaviest", table="labels"
    ),
    Algorithm(depth_first, "calls", goal="none", table="calls", columns=("time",)),
    Algorithm(
        topological,
        "calls",
        caveat=if_undirected,
        goal="none",
        table="calls",
        columns=("time", "list"),
    ),
    Algorithm(
        cuts, "calls", check=require_undirected, goal="none", table="calls", columns=("num", "low")
    ),
    Algorithm(strong, "calls", goal="none", table="calls", columns=("time", "component")),
)
# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Algorithm] = OrderedDict([(row.name, row) for row in _ROWS])


def path_finders() -> list[str]:
    """The names of the searches that can be given a goal."""
    return [name for name, row in ALGORITHMS.items() if row.goal != "none"]
