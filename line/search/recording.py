"""A search's steps, kept so that its state after any of them can be looked at."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.search.step import COST, VERTEX, Entry, Step

if TYPE_CHECKING:
    from line.search.run import Run


class State:
    """What a search knows after some steps, found by adding up their gains and losses.

    `marks` has the entry that gave each visited vertex its label. `frontier` has every entry
    that the code holds, beginning with the next to be taken.
    """

    def __init__(self, steps: list[Step], kind_of_frontier: str) -> None:
        self.marks = {entry[VERTEX]: entry for step in steps for entry in step.marked}
        self.labels: dict[int, float] = {v: entry[COST] for v, entry in self.marks.items()}
        gained = [entry for step in steps for entry in step.gained]
        lost = {id(entry) for step in steps for entry in step.lost}
        self._latest = {entry[VERTEX]: entry for entry in gained}
        self.frontier = [entry for entry in gained if id(entry) not in lost]
        if kind_of_frontier == "heap":
            self.frontier.sort()
        elif kind_of_frontier == "stack":
            self.frontier.reverse()
        self.waiting: list[int] = [e[VERTEX] for e in self.frontier if not self.is_stale(e)]

    def is_stale(self, entry: Entry) -> bool:
        """Whether a later entry for the same vertex has replaced it, so that it will be skipped."""
        return self._latest[entry[VERTEX]] is not entry


class Recording:
    """A run with its steps. Each holds only what it changed, so long runs take little memory."""

    def __init__(self, search: Run) -> None:
        self.search = search
        self.steps: list[Step] = []
        self.highest_label: float = 0

    def record(self) -> Iterator[None]:
        for step in self.search.steps():
            self.steps.append(step)
            for entry in step.gained:
                if entry[COST] > self.highest_label:
                    self.highest_label = entry[COST]
            yield None

    def state_after(self, index: int) -> State:
        return State(self.steps[: index + 1], self.search.algorithm.frontier)
