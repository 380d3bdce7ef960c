"""Runs any search by name, a step at a time, and works out its result."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.checks import one_of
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
        one_of("algorithm", algorithm, ALGORITHMS)
        one_of("heuristic", heuristic, HEURISTICS)
        if not 0 <= weight <= MAX_WEIGHT:
            raise InputError("board.weight", limit=MAX_WEIGHT)
        self.store = store
        self.start = start
        self.goal = goal
        self.algorithm = algorithm
        self.rank = ranking(store.width, goal, heuristic, None if algorithm == "greedy" else weight)
        self.labels: dict[int, int] = {}
        self.path: list[int] | None = None

    def steps(self) -> Iterator[Step]:
        labels = self.labels
        for step in ALGORITHMS[self.algorithm](self):
            for vertex in step.labelled:
                labels[vertex] = step.label
            yield step
        if self.goal in labels:
            self.path = trace_labels(labels, self.goal, self.store.width, self.store.height)

    def finish(self) -> Search:
        for _ in self.steps():
            pass
        return self


def _wave_steps(search: Search) -> Iterator[Step]:
    store, start = search.store, search.start
    fronts = wave(store.only(start), store.only(search.goal), store.all_but(start), store.spread)
    for label, front in enumerate(fronts, 1):
        yield Step(None, store.members(front), label)


def _directed_steps(search: Search) -> Iterator[Step]:
    return directed(search.store, search.start, search.goal)


def _best_first_steps(search: Search) -> Iterator[Step]:
    return best_first(search.store, search.start, search.goal, search.rank)


# Ordered, for menus: MicroPython's plain dicts forget their order.
ALGORITHMS: dict[str, Callable[[Search], Iterator[Step]]] = OrderedDict()
ALGORITHMS["wave"] = _wave_steps
ALGORITHMS["directed"] = _directed_steps
ALGORITHMS["greedy"] = _best_first_steps
ALGORITHMS["astar"] = _best_first_steps
