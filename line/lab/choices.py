"""What a search could have expanded next, after the expansions that a student's program made."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.search.recording import Recording
    from line.search.run import Run

_ROUNDING = 1e-6


class Choices:
    """The rule of one search. Tell it of each expansion, and ask what it allows next."""

    def __init__(self, search: Run) -> None:
        self._problem = search.problem
        self.done: set[int] = set()
        self.seen = {search.problem.start}

    def expand(self, vertex: int) -> None:
        self.done.add(vertex)
        self.seen.update(self._neighbours(vertex))

    def best(self) -> list[int]:
        """Vertices that the search could expand next, or none if it has finished."""
        raise NotImplementedError

    def allows(self, vertex: int) -> bool:
        return vertex in self.best()

    def score(self, vertex: int) -> float | None:
        """The number by which the search ranks a waiting vertex, or None if there is none."""
        return None

    def _neighbours(self, vertex: int) -> list[int]:
        return [other for other, _ in self._problem.graph.edges_out(vertex)]


class LeastFirst(Choices):
    """The rule that allows any waiting vertex whose score is least."""

    def __init__(self, search: Run) -> None:
        super().__init__(search)
        self._kind = search.algorithm.takes
        start = search.problem.start
        self._costs: dict[int, float] = {start: 0}
        self._heap = [(self._score(start), start)]

    def expand(self, vertex: int) -> None:
        super().expand(vertex)
        for other, cost in self._problem.graph.edges_out(vertex):
            offer = self._costs[vertex] + (1 if self._kind == "steps" else cost)
            if other not in self._costs or offer < self._costs[other]:
                self._costs[other] = offer
                heappush(self._heap, (self._score(other), other))

    def best(self) -> list[int]:
        while self._heap and self._heap[0][1] in self.done:
            heappop(self._heap)
        return [vertex for _, vertex in self._heap[:1]]

    def allows(self, vertex: int) -> bool:
        is_waiting = vertex in self._costs and vertex not in self.done
        return is_waiting and self._score(vertex) <= self._score(self.best()[0]) + _ROUNDING

    def score(self, vertex: int) -> float | None:
        return self._score(vertex) if vertex in self._costs else None

    def _score(self, vertex: int) -> float:
        problem = self._problem
        if self._kind == "h":
            return problem.h(vertex)
        return self._costs[vertex] + (
            problem.weight * problem.h(vertex) if self._kind == "f" else 0
        )


class InBatches(Choices):
    """The rule that allows any unexpanded vertex of the last batch that still has one."""

    def __init__(self, search: Run, batches: list[list[int]]) -> None:
        super().__init__(search)
        self._batches = batches

    def best(self) -> list[int]:
        while self._batches and all(vertex in self.done for vertex in self._batches[-1]):
            self._batches.pop()
        return [v for v in self._batches[-1] if v not in self.done] if self._batches else []


class DeepestFirst(InBatches):
    """The depth-first rule: any new neighbour of the latest vertex that still has one."""

    def expand(self, vertex: int) -> None:
        if vertex not in self.done:
            self._batches.append(self._neighbours(vertex))
        super().expand(vertex)


def choices_of(recording: Recording) -> Choices:
    """The rule for a recorded search. One with no rule here allows only its own order."""
    search = recording.search
    if search.algorithm.takes == "deepest":
        return DeepestFirst(search, [[search.problem.start]])
    if search.algorithm.takes:
        return LeastFirst(search)
    return InBatches(search, [step.expanded for step in reversed(recording.steps)])
