"""Iterative deepening: depth-first search to depth 0, 1, 2 and so on. It gives the fewest steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.answers import Path
from line.search.step import Pop

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps
    from line.search.wording import Wording


class LimitedPop(Pop):
    """A step of one round, which knows that round's limit."""

    replaces = False

    def __init__(self, name: str, lost: list[Entry], gained: list[Entry], limit: int) -> None:
        super().__init__(name, lost, gained)
        self.starts_afresh = name == "start"
        self._limit = limit

    def facts(self, wording: Wording) -> dict[str, object]:
        return {"limit": self._limit}


def deepening(problem: Problem) -> Steps:
    limit = 0
    reached_before = 0
    while True:
        stack: list[Entry] = [(problem.start, 0, None)]  # [start]
        path: list[int] = []
        # Each vertex's least depth so far. Unless it is heeded, every path to a vertex is tried.
        depths = {problem.start: 0}
        yield LimitedPop("start", [], list(stack), limit)
        while stack:
            entry = stack.pop()  # [take]
            current, depth, _ = entry
            path[depth:] = [current]
            if current == problem.goal:  # [found]
                yield LimitedPop("found", [entry], [], limit)
                return Path(path)  # [trace]
            if depth == limit:  # [limit]
                yield LimitedPop("limit", [entry], [], limit)
                continue
            pushed: list[Entry] = []
            for neighbour, _ in reversed(problem.graph.edges_out(current)):
                is_nearer = depth + 1 < depths.get(neighbour, limit + 1)
                if is_nearer:
                    depths[neighbour] = depth + 1
                if is_nearer or (problem.revisits and neighbour not in path):
                    pushed.append((neighbour, depth + 1, current))
            stack.extend(pushed)  # [reach]
            yield LimitedPop("expand", [entry], pushed, limit)
        if len(depths) == reached_before:
            yield "none", [], []
            return Path(None)  # [none]
        limit += 1
        reached_before = len(depths)
