"""Runs any search by name: straight to its result, or a step at a time."""

from __future__ import annotations

from typing import Iterator, Self

from line.board import Board, Cell
from line.graph.graph import Problem
from line.graph.grid import Grid, grid_of
from line.search.catalogue import ALGORITHMS, Algorithm
from line.search.heuristics import HEURISTICS, toward, usual_heuristic
from line.search.step import COST, VERTEX, Entry, Step
from line.support.checks import in_range, of_type, one_of
from line.support.messages import InputError

MAX_WEIGHT = 100


class Found:
    """What `find_path` gives. `path` and `cost` are None where there is no way."""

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
    """Find a path between two cells. With the default search and heuristic it is a cheapest one."""
    graph = grid_of(board, bool(diagonal))
    search = Search(graph, board.vertex(start), board.vertex(goal), algorithm, heuristic, weight)
    steps, expanded = search.algorithm.steps(search.problem), 0
    try:
        while True:
            step = next(steps)
            # Nearly all steps expand just what they lose, and are not worth making objects of.
            is_usual = step[0] == "expand"
            expanded += len(step[1] if is_usual else search.algorithm.step_class(*step).expanded)
    except StopIteration as end:
        path = end.value
    if path is None:
        return Found(None, None, expanded)
    return Found([board.cell(vertex) for vertex in path], graph.cost_of(path), expanded)


def checked_weight(weight: float) -> float:
    if isinstance(weight, str) or weight is None or not 0 <= weight <= MAX_WEIGHT:
        raise InputError("board.weight", limit=MAX_WEIGHT)
    return weight


class Run:
    """One algorithm at work on one problem, on any graph.

    Go through `steps()`, or call `finish()`. After that `labels` holds each visited vertex's
    label or cost, and `path` the vertices from start to goal, or None.
    """

    def __init__(self, algorithm: Algorithm, problem: Problem) -> None:
        algorithm.check(problem.graph)
        self.algorithm = algorithm
        self.problem = problem
        self.labels: dict[int, float] = {}
        self.path: list[int] | None = None
        self.expanded = self.largest_frontier = 0

    def steps(self) -> Iterator[Step]:
        """Its steps. Stale entries that were skipped count as lost in the step that follows."""
        labels = self.labels = {}
        self.expanded = waiting = 0
        skipped: list[Entry] = []
        running = self.algorithm.steps(self.problem)
        while True:
            try:
                step = self.algorithm.step_class(*next(running))
            except StopIteration as end:
                self.path = end.value
                return
            if step.name == "skip":
                skipped += step.lost
                continue
            if skipped:
                step.lost, skipped = skipped + step.lost, []
            for entry in step.marked:
                labels[entry[VERTEX]] = entry[COST]
            self.expanded += len(step.expanded)
            waiting += len(step.gained) - len(step.lost)
            if waiting > self.largest_frontier:
                self.largest_frontier = waiting
            yield step

    def finish(self) -> Self:
        for _ in self.steps():
            pass
        return self


class Search(Run):
    """A run on a board's graph or on any store, with its algorithm and heuristic given by name."""

    def __init__(
        self,
        store: Grid,
        start: int,
        goal: int,
        algorithm: str = "wave",
        heuristic: str | None = None,
        weight: float = 1,
    ) -> None:
        self.store = of_type("store", store, Grid, 'a store, such as STORES["slots"](board)')
        self.start = in_range("start", start, 0, store.size - 1)
        self.goal = in_range("goal", goal, 0, store.size - 1)
        kind = ALGORITHMS[one_of("algorithm", algorithm, ALGORITHMS)]
        usual = usual_heuristic(store.diagonal)
        chosen = one_of("heuristic", heuristic or usual, HEURISTICS)
        h = toward(self.goal, *store.board.shape, chosen if "heuristic" in kind.options else usual)
        super().__init__(kind, Problem(store, self.start, self.goal, h, checked_weight(weight)))

    @property
    def cost(self) -> float | None:
        return self.store.cost_of(self.path) if self.path else None
