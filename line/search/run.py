"""Runs any search by name, a step at a time, and works out its result."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.checks import in_range, one_of
from line.messages import InputError
from line.search.best_first import HEURISTICS, best_first, ranking
from line.search.directed import directed
from line.search.labels import trace_labels
from line.search.step import Step
from line.search.wave import wave

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from line.graph.store import Store

MAX_WEIGHT = 100


class Algorithm:
    """`steps(store, start, goal)` is in the file `line/search/<file>.py`.

    `waiting` is how it keeps the vertices that it has yet to take: as a "front", a "stack", a
    "queue", or "ranked", in which case `steps` is also given the ranking.
    """

    def __init__(self, steps: Callable[..., Iterator[Step]], file: str, waiting: str) -> None:
        self.steps = steps
        self.file = file
        self.waiting = waiting
        self.ranked = waiting == "ranked"


def _wave_steps(store: Store, start: int, goal: int) -> Iterator[Step]:
    fronts = wave(store.only(start), store.only(goal), store.all_but(start), store.spread)
    for label, front in enumerate(fronts, 1):
        yield Step(None, store.members(front), label)


# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Algorithm] = OrderedDict()
ALGORITHMS["wave"] = Algorithm(_wave_steps, "wave", "front")
ALGORITHMS["directed"] = Algorithm(directed, "directed", "stack")
ALGORITHMS["greedy"] = Algorithm(best_first, "best_first", "ranked")
ALGORITHMS["astar"] = Algorithm(best_first, "best_first", "ranked")


def checked_weight(weight: float) -> float:
    if not 0 <= weight <= MAX_WEIGHT:
        raise InputError("board.weight", limit=MAX_WEIGHT)
    return weight


class Search:
    """A search from vertex `start` to vertex `goal`.

    Go through `steps()`, or call `finish()`. After that `labels` holds each visited vertex's
    label (or cost), and `path` the vertices from start to goal, or None.
    """

    def __init__(
        self,
        store: Store,
        start: int,
        goal: int,
        algorithm: str = "wave",
        heuristic: str = "manhattan",
        weight: float = 1,
    ) -> None:
        self.store = store
        last = store.width * store.height - 1
        self.start = in_range("start", start, 0, last)
        self.goal = in_range("goal", goal, 0, last)
        self.algorithm = ALGORITHMS[one_of("algorithm", algorithm, ALGORITHMS)]
        one_of("heuristic", heuristic, HEURISTICS)
        checked_weight(weight)
        self.rank = ranking(store.width, goal, heuristic, None if algorithm == "greedy" else weight)
        self.labels: dict[int, int] = {}
        self.path: list[int] | None = None

    def steps(self) -> Iterator[Step]:
        labels, extra = self.labels, [self.rank] if self.algorithm.ranked else []
        for step in self.algorithm.steps(self.store, self.start, self.goal, *extra):
            for vertex in step.labelled:
                labels[vertex] = step.label
            yield step
        if self.goal in labels:
            self.path = trace_labels(labels, self.goal, self.store.width, self.store.height)

    def finish(self) -> Search:
        for _ in self.steps():
            pass
        return self
