"""Runs any search by name: straight to its result, or a step at a time."""

from __future__ import annotations

from typing import Any, Iterator, Self

from line.board import Board, Cell
from line.graph.graph import NO_GOAL, Problem
from line.graph.grid import Grid, grid_of
from line.graph.network import Network
from line.search.answers import Cycle, Path, SearchAnswer
from line.search.catalogue import ALGORITHMS, Algorithm
from line.search.heuristics import HEURISTICS, toward, usual_heuristic
from line.search.step import COST, VERTEX, Conclusion, Entry, Step
from line.search.wording import Wording
from line.support.checks import in_range, of_type, one_of
from line.support.messages import InputError, excerpt

MAX_H_WEIGHT = 100
NETWORK_HEURISTICS = ("given", "zero")


class Found:
    """The result of `find_path`. `path` and `cost` are None if there is no path."""

    def __init__(self, path: list[Any] | None, cost: float | None, expanded: int) -> None:
        self.path = path
        self.cost = cost
        self.expanded = expanded

    def __repr__(self) -> str:
        return f"Found(path={self.path}, cost={self.cost}, expanded={self.expanded})"


def find_path(
    board: Board | Network,
    start: Cell | str | int,
    goal: Cell | str | int,
    algorithm: str = "astar",
    diagonal: bool = False,
    heuristic: str | None = None,
    weight: float = 1,
) -> Found:
    """A path between two cells of a board, or two named vertices of a network.

    With the default search and heuristic it is a cheapest one. The result has its `path`, its
    `cost`, and how many vertices were `expanded`.

    >>> find_path(Network([("A", "B", 7), ("A", "C", 2), ("C", "B", 3)]), "A", "B")
    Found(path=['A', 'C', 'B'], cost=5, expanded=2)
    """
    places: Any = board
    graph = board if isinstance(board, Network) else grid_of(board, bool(diagonal))
    search = Search(graph, places.vertex(start), places.vertex(goal), algorithm, heuristic, weight)
    search.check_path_finder()
    search.finish_unwatched()
    search.check_no_cycle()
    if search.path is None:
        return Found(None, None, search.expanded)
    place_of = places.name if isinstance(board, Network) else places.cell
    return Found(list(map(place_of, search.path)), search.cost, search.expanded)


def checked_weight(weight: float) -> float:
    if isinstance(weight, str) or weight is None or not 0 <= weight <= MAX_H_WEIGHT:
        raise InputError("board.weight", limit=MAX_H_WEIGHT)
    return weight


class Run:
    """One algorithm at work on one problem, on any graph.

    Go through `steps()`, or call `finish()`. After that `answer` is what it found, `labels` holds
    each visited vertex's label or cost, and `path` the vertices from start to goal, or None.
    """

    def __init__(self, algorithm: Algorithm, problem: Problem) -> None:
        algorithm.check(problem.graph)
        self.algorithm = algorithm
        self.problem = problem
        self.answer: SearchAnswer = Path(None)
        self.labels: dict[int, float] = {}
        self.expanded = 0
        self.largest_frontier = 0

    @property
    def path(self) -> list[int] | None:
        return self.answer.path

    def steps(self) -> Iterator[Step]:
        """Yield each step. Stale entries that were skipped count as lost in the next step."""
        labels = self.labels = {}
        self.expanded = 0
        waiting = 0
        skipped: list[Entry] = []
        for step in self._all_steps():
            if step.name == "skip":
                skipped += step.lost
                continue
            if step.starts_afresh:
                waiting = 0
            elif skipped:
                step.lost = skipped + step.lost
                skipped = []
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

    def finish_unwatched(self) -> None:
        """Find only `answer` and `expanded`. It is quicker, as most steps stay tuples."""
        self.problem.is_watched = False
        running = self.algorithm.steps(self.problem)
        expanded = 0
        try:
            while True:
                step = next(running)
                if not isinstance(step, tuple):
                    expanded += len(step.expanded)
                elif step[0] == "expand":
                    expanded += len(step[1])
                elif step[0] != "skip":
                    expanded += len(self.algorithm.step_class(*step).expanded)
        except StopIteration as end:
            self.answer = end.value
        self.expanded = self.answer.expanded or expanded

    def _all_steps(self) -> Iterator[Step]:
        running = self.algorithm.steps(self.problem)
        step_class = self.algorithm.step_class
        try:
            while True:
                step = next(running)
                yield step_class(*step) if isinstance(step, tuple) else step
        except StopIteration as end:
            self.answer = end.value
        if self.answer.ending:
            yield Conclusion(self.answer)


class Search(Run):
    """A run on a board's graph, a network or any store, with its algorithm given by name.

    With no `goal` it covers all that it can reach. On a network h is the vertices' own, or "zero",
    and with `reopens` A* then queues a vertex again when a cheaper path to it turns up.

    >>> search = Search(Network([("A", "B"), ("B", "C")]), 0, 2, "bfs")
    >>> [step.name for step in search.steps()], search.path
    (['start', 'expand', 'expand', 'found'], [0, 1, 2])
    """

    def __init__(
        self,
        store: Grid | Network,
        start: int,
        goal: int | None,
        algorithm: str = "wave",
        heuristic: str | None = None,
        weight: float = 1,
        reopens: bool = True,
    ) -> None:
        expected = 'a network or a store, such as STORES["slots"](board)'
        self.store = of_type("store", store, (Grid, Network), expected)
        self.start = in_range("start", start, 0, store.size - 1)
        kind = ALGORITHMS[one_of("algorithm", algorithm, ALGORITHMS)]
        self.goal = NO_GOAL if goal is None else in_range("goal", goal, 0, store.size - 1)
        if goal is None and kind.goal == "needs":
            raise InputError("graph.needs_goal", name=algorithm)
        if goal is None or kind.goal == "none":
            self.goal = NO_GOAL
            kind = ALGORITHMS[kind.without_goal]
        problem = Problem(store, self.start, self.goal, weight=checked_weight(weight))
        if isinstance(store, Grid):
            usual = usual_heuristic(store.diagonal)
            chosen = one_of("heuristic", heuristic or usual, HEURISTICS)
            if self.goal != NO_GOAL:
                chosen = chosen if "heuristic" in kind.options else usual
                problem.h = toward(self.goal, *store.board.shape, chosen)
        else:
            problem.ties_by_h = False
            if one_of("heuristic", heuristic or "given", NETWORK_HEURISTICS) == "given" and store.h:
                problem.h = store.guess
                problem.reopens = reopens and not store.has_negative
        super().__init__(kind, problem)

    @property
    def cost(self) -> float | None:
        return self.store.cost_of(self.path) if self.path else None

    def amount(self, label: float) -> float:
        """A label or a priority, as the number to show."""
        return self.store.amount(label) if self.algorithm.weighs else label

    def wording(self, most_names: int | None = None) -> Wording:
        """How its sentences are written. By default a list names every vertex."""
        everything = self.store.size * self.store.size
        return Wording(self.store, self.algorithm.name, most_names or everything)

    def check_path_finder(self) -> None:
        if self.algorithm.goal == "none":
            raise InputError("graph.finds_no_path", name=self.algorithm.name)
        self.check_weights()

    def check_weights(self) -> None:
        """Refuse negative weights if they void the search's guarantee. The lab skips this."""
        if not self.algorithm.needs_no_negative:
            return
        if isinstance(self.store, Network) and self.store.has_negative:
            start, end, weight = next(edge for edge in self.store.edges if edge[2] < 0)
            ends = {"a": excerpt(start), "b": excerpt(end)}
            raise InputError("graph.negative", name=self.algorithm.name, weight=weight, **ends)

    def check_no_cycle(self) -> None:
        """Raise `InputError` if a negative cycle was found, since "no path" would be false."""
        if isinstance(self.answer, Cycle):
            cycle = self.answer.vertices
            raise InputError(
                "graph.negative_cycle", cycle=", ".join(map(self.store.name, cycle[:12]))
            )
