"""One row for each search, with all that the lab and the command need to know about it."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.search.best_first import astar, best_first, dijkstra, greedy
from line.search.bfs import bfs
from line.search.bidirectional import bidirectional
from line.search.dfs import dfs
from line.search.directed import directed, ranked_directions
from line.search.jump import jump
from line.search.wave import wave
from line.support.messages import InputError

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.board import Board
    from line.search.best_first import Priority
    from line.search.heuristics import Heuristic
    from line.search.paths import Steps


class Algorithm:
    """`steps` is in the file of its own name. Its words are in `locales/*/search.json`.

    frontier    How it keeps what it has yet to expand: "front", "queue", "stack" or "heap".
    guarantee   What its path always has: "fewest_steps", "least_cost", or "" for neither.
    lines       For each named line of its pseudocode, text that marks that line in its source.
    priority    For a heap. `steps` is then given what this makes of h and w.
    options     Which of "heuristic" and "weight" it takes.
    trace       How it finds its path at the end: by "parents", by "labels", or from "both_ends".
    source      The functions to show, if not just `steps`.
    compass     How it ranks the directions, given where the goal lies.
    """

    def __init__(
        self,
        steps: Callable[..., Steps],
        frontier: str,
        guarantee: str,
        lines: dict[str, str],
        *,
        priority: Callable[[Heuristic, float], Priority] | None = None,
        options: tuple[str, ...] = (),
        trace: str = "parents",
        source: tuple[str, ...] = (),
        compass: Callable[[int, int], list[tuple[int, int]]] | None = None,
        marks_when_taken: bool = False,
        needs_open_ground: bool = False,
    ) -> None:
        self.steps = steps
        self.frontier = frontier
        self.guarantee = guarantee
        self.lines = dict({"start": "yield [],", "none": "return None"}, **lines)
        self.priority = priority
        self.options = options
        self.shows_g_and_h = priority is astar
        self.trace = trace
        self.file = steps.__name__
        self.source = source or (self.file,)
        self.compass = compass
        self.marks_when_taken = marks_when_taken
        self.needs_open_ground = needs_open_ground

    def check(self, board: Board, diagonal: bool) -> None:
        """Raise `InputError` if it cannot take the board."""
        if self.needs_open_ground and (board.costs or not diagonal):
            raise InputError("board.needs_open_ground")


def _lines(take: str, reach: str, trace: str = "path_to(") -> dict[str, str]:
    return {"take": take, "reach": reach, "found": "== goal:", "trace": trace}


_WAVE = dict(_lines("edges_from(", "] + 1", "trace_back("), found="goal in labels")
_BOTH = dict(_lines("enumerate(", "] = vertex", "joined("), found="in other_side")
_HEAP = _lines("heappop(", "heappush(")
_JUMP = dict(_lines("next(search)", "while self.", "filled_in("), start="= best_first(")

# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Algorithm] = OrderedDict()
ALGORITHMS["wave"] = Algorithm(wave, "front", "fewest_steps", _WAVE, trace="labels")
ALGORITHMS["bfs"] = Algorithm(bfs, "queue", "fewest_steps", _lines("popleft(", "frontier.append("))
ALGORITHMS["dfs"] = Algorithm(
    dfs, "stack", "", _lines("stack.pop(", "stack.extend("), marks_when_taken=True
)
ALGORITHMS["directed"] = Algorithm(
    directed,
    "stack",
    "",
    dict(_lines("stack.pop(", "stack.append(", "trace_back("), rank="ranking ="),
    trace="labels",
    compass=ranked_directions,
)
ALGORITHMS["bidirectional"] = Algorithm(
    bidirectional, "front", "fewest_steps", _BOTH, trace="both_ends"
)
ALGORITHMS["dijkstra"] = Algorithm(
    best_first, "heap", "least_cost", _HEAP, priority=dijkstra, source=("best_first", "dijkstra")
)
ALGORITHMS["greedy"] = Algorithm(
    best_first,
    "heap",
    "",
    _HEAP,
    priority=greedy,
    options=("heuristic",),
    source=("best_first", "greedy"),
)
ALGORITHMS["astar"] = Algorithm(
    best_first,
    "heap",
    "least_cost",
    _HEAP,
    priority=astar,
    options=("heuristic", "weight"),
    source=("best_first", "astar"),
)
ALGORITHMS["jump"] = Algorithm(
    jump,
    "heap",
    "least_cost",
    dict(_JUMP, found="(x, y) == self.goal", none="else None"),
    priority=astar,
    source=("jump", "leap"),
    needs_open_ground=True,
)
