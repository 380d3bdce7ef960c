"""A search's steps, kept so that its state after any of them can be worked out."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.search.run import Search
    from line.search.step import Step


class Recording:
    """Each step holds only what it changed, so memory grows with the steps, not the board."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.steps: list[Step] = []
        self.highest_label = 0

    def record(self) -> Iterator[None]:
        for step in self.search.steps():
            self.steps.append(step)
            if step.labelled and step.label > self.highest_label:
                self.highest_label = step.label
            yield None

    def labels_after(self, index: int) -> dict[int, int]:
        if index >= len(self.steps) - 1:
            return self.search.labels
        return {v: step.label for step in self.steps[: index + 1] for v in step.labelled}

    def waiting_after(self, index: int, labels: dict[int, int]) -> list[int]:
        """The front, the stack or the queue, beginning with what would be used next."""
        steps, search = self.steps[: index + 1], self.search
        if search.algorithm.waiting == "front":
            return steps[-1].labelled
        taken = {step.taken for step in steps}
        waiting = [v for step in steps for v in step.labelled if v not in taken]
        if search.algorithm.ranked:
            return [rank[2] for rank in sorted([search.rank(v, labels[v]) for v in set(waiting)])]
        return list(reversed(waiting)) if search.algorithm.waiting == "stack" else waiting
