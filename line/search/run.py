"""Runs any search by name: straight to its result, or a step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import graph_of
from line.search.catalogue import ALGORITHMS
from line.search.heuristics import HEURISTICS, toward, usual_heuristic
from line.search.paths import outcome_of
from line.search.step import Step
from line.support.checks import in_range, one_of
from line.support.messages import InputError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.board import Board, Cell
    from line.graph.graph import Graph
    from line.search.paths import Steps

MAX_WEIGHT = 100


class Found:
    """`path` and `cost` are None where there is no way."""

    def __init__(self, path: list[Cell] | None, cost: float | None, expanded: int) -> None:
        self.path = path
        self.cost = cost
        self.expanded = expanded

    def __repr__(self) -> str:
        return f"Found(path={self.path}, cost={self.cost}, expanded={self.expanded})"


def find_path(
    board: Board,
    start: Cell,
    goal: Cell,
    algorithm: str = "astar",
    diagonal: bool = False,
    heuristic: str | None = None,
    weight: float = 1,
) -> Found:
    """With the default search and heuristic, the path is a cheapest one."""
    graph = graph_of(board, bool(diagonal))
    search = Search(graph, board.vertex(start), board.vertex(goal), algorithm, heuristic, weight)
    path, expanded = outcome_of(search.begin())
    if path is None:
        return Found(None, None, expanded)
    return Found([board.cell(vertex) for vertex in path], graph.cost_of(path), expanded)


def checked_weight(weight: float) -> float:
    if not 0 <= weight <= MAX_WEIGHT:
        raise InputError("board.weight", limit=MAX_WEIGHT)
    return weight


class Search:
    """A search from vertex `start` to vertex `goal`, on a graph or on any store.

    Go through `steps()`, or call `finish()`. After that `labels` holds each visited vertex's
    label or cost, and `path` the vertices from start to goal, or None.
    """

    def __init__(
        self,
        store: Graph,
        start: int,
        goal: int,
        algorithm: str = "wave",
        heuristic: str | None = None,
        weight: float = 1,
    ) -> None:
        self.store = store
        last = store.width * store.height - 1
        self.start = in_range("start", start, 0, last)
        self.goal = in_range("goal", goal, 0, last)
        kind = self.algorithm = ALGORITHMS[one_of("algorithm", algorithm, ALGORITHMS)]
        kind.check(store.board, store.diagonal)
        usual = usual_heuristic(store.diagonal)
        heuristic, weight = (
            one_of("heuristic", heuristic or usual, HEURISTICS),
            checked_weight(weight),
        )
        self.h = toward(
            self.goal, *store.board.shape, heuristic if "heuristic" in kind.options else usual
        )
        self.weight = weight if "weight" in kind.options else 1
        self.priority = kind.priority(self.h, self.weight) if kind.priority else None
        self.labels: dict[int, float] = {}
        self.path: list[int] | None = None
        self.expanded = self.largest_frontier = 0

    @property
    def cost(self) -> float | None:
        return self.store.cost_of(self.path) if self.path else None

    def begin(self) -> Steps:
        """The search's own generator."""
        extra = [self.priority] if self.priority else []
        return self.algorithm.steps(self.store, self.start, self.goal, *extra)

    def steps(self) -> Iterator[Step]:
        self.labels, self.expanded = {}, 0
        waiting: dict[int, float] = {}
        in_rounds, running = self.algorithm.frontier == "front", self.begin()
        try:
            while True:
                expanded, reached = next(running)
                self.expanded += len(expanded)
                step = Step(None if in_rounds or not expanded else expanded[0], expanded, reached)
                self._note(step, waiting)
                if reached or not in_rounds:
                    yield step
        except StopIteration as end:
            self.path = end.value
        if self.path and in_rounds and not step.reached:
            yield step  # Two waves met at once. Any other round that labels nothing is no step.
        elif self.path and not in_rounds:
            self.labels[self.goal] = waiting[self.goal]
            yield Step(self.goal, [], [])

    def finish(self) -> Search:
        for _ in self.steps():
            pass
        return self

    def _note(self, step: Step, waiting: dict[int, float]) -> None:
        labels = self.labels
        for vertex in step.expanded:
            labels[vertex] = waiting.pop(vertex)
        for vertex, _, cost in step.reached:
            waiting[vertex] = cost
        if not self.algorithm.marks_when_taken:
            for vertex, _, cost in step.reached:
                labels[vertex] = cost
        if len(waiting) > self.largest_frontier:
            self.largest_frontier = len(waiting)
