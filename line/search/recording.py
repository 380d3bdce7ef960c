"""A search's steps, kept so that its state after any of them can be looked at."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.search.step import COST, VERTEX, Entry, Step

if TYPE_CHECKING:
    from line.search.run import Run

MAX_STEPS = 20_000


class State:
    """What a search knows after some steps, found by adding up their gains and losses.

    `marks` has the entry that gave each visited vertex its label, and `numbers` what some show in
    place of it. `edges` and `flagged` are the edges and the vertices that its steps have marked.
    `groups` has the number of each coloured vertex's group.
    """

    def __init__(self, kind_of_frontier: str) -> None:
        self._kind = kind_of_frontier
        self._order: list[Entry] | None = None
        self._has_stale = False
        self._forget()

    def add(self, step: Step) -> None:
        if step.starts_afresh:
            self._forget()
        self._order = None
        self._has_stale = step.replaces
        for entry in step.lost:
            del self._held[id(entry)]
        for entry in step.gained:
            self._gains += 1
            self._held[id(entry)] = self._gains, entry
            self._latest[entry[VERTEX]] = entry
        for entry in step.marked:
            self.marks[entry[VERTEX]] = entry
            if step.group is not None:
                self.groups[entry[VERTEX]] = step.group
        if step.numbers:
            self.numbers.update(step.numbers)
        self.edges += step.edges
        self.flagged += step.flagged

    def copy(self) -> State:
        twin = State(self._kind)
        for name, value in self.__dict__.items():
            setattr(twin, name, value.copy() if isinstance(value, (dict, list)) else value)
        return twin

    @property
    def labels(self) -> dict[int, float]:
        return {vertex: entry[COST] for vertex, entry in self.marks.items()}

    @property
    def frontier(self) -> list[Entry]:
        """Every entry that the code holds, beginning with the next to be taken."""
        if self._order is None:
            if self._kind == "heap":
                self._order = sorted([entry for _, entry in self._held.values()])
            else:
                last_first = self._kind in ("stack", "calls")
                self._order = [
                    entry for _, entry in sorted(self._held.values(), reverse=last_first)
                ]
        return self._order

    @property
    def waiting(self) -> list[int]:
        return [entry[VERTEX] for entry in self.frontier if not self.is_stale(entry)]

    def grouped(self) -> list[list[int]]:
        """The coloured vertices, with a list for each group."""
        groups: list[list[int]] = [[] for _ in range(max(self.groups.values(), default=-1) + 1)]
        for vertex in sorted(self.groups):
            groups[self.groups[vertex]].append(vertex)
        return groups

    def is_stale(self, entry: Entry) -> bool:
        """Whether a later entry for the same vertex has replaced it, so that it will be skipped."""
        return self._has_stale and self._latest[entry[VERTEX]] is not entry

    def _forget(self) -> None:
        self.marks: dict[int, Entry] = {}
        self.numbers: dict[int, tuple[int, ...]] = {}
        self.groups: dict[int, int] = {}
        self.edges: list[tuple[int, int, str]] = []
        self.flagged: list[int] = []
        # The frontier's entries by their identities, each with its place in the order of arrival.
        self._held: dict[int, tuple[int, Entry]] = {}
        self._latest: dict[int, Entry] = {}
        self._gains = 0


class Recording:
    """A run with its steps. Each holds only what it changed, so long runs take little memory.

    It stops after `MAX_STEPS`, and is then not `is_whole`.
    """

    def __init__(self, search: Run) -> None:
        self.search = search
        self.steps: list[Step] = []
        self.highest_label: float = 0
        self.is_whole = False
        self._latest = -1, State(search.algorithm.frontier)

    def record(self) -> Iterator[None]:
        for step in self.search.steps():
            if len(self.steps) == MAX_STEPS:
                return
            self.steps.append(step)
            for entry in step.gained:
                if entry[COST] > self.highest_label:
                    self.highest_label = entry[COST]
            yield None
        self.is_whole = True

    def state_after(self, index: int) -> State:
        """The state after a step. Going forward is quick, as it resumes from the last call."""
        if self._latest[0] == index:
            return self._latest[1]
        first = index
        while first > 0 and first - 1 != self._latest[0] and not self.steps[first].starts_afresh:
            first -= 1
        goes_on = first - 1 == self._latest[0]
        state = self._latest[1].copy() if goes_on else State(self.search.algorithm.frontier)
        for step in self.steps[first : index + 1]:
            state.add(step)
        self._latest = index, state
        return state
