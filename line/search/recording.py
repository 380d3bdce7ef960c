"""A search's steps, kept so that its state after any of them can be worked out."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.search.paths import Parents
    from line.search.run import Search
    from line.search.step import Step


class Recording:
    """Each step holds only what it changed, so memory grows with the steps, not the board."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.steps: list[Step] = []
        self.highest_label: float = 0

    def record(self) -> Iterator[None]:
        for step in self.search.steps():
            self.steps.append(step)
            for _, _, label in step.reached:
                if label > self.highest_label:
                    self.highest_label = label
            yield None

    def labels_after(self, index: int) -> dict[int, float]:
        if index >= len(self.steps) - 1:
            return self.search.labels
        steps = self.steps[: index + 1]
        labels = {vertex: label for step in steps for vertex, _, label in step.reached}
        if self.search.algorithm.marks_when_taken:
            return {step.taken: labels[step.taken] for step in steps if step.taken is not None}
        return labels

    def parents_after(self, index: int, labels: dict[int, float]) -> Parents:
        steps = self.steps[: index + 1]
        return {v: parent for step in steps for v, parent, _ in step.reached if v in labels}

    def waiting_after(self, index: int, labels: dict[int, float]) -> list[int]:
        """The frontier, beginning with what would be used next."""
        steps, search = self.steps[: index + 1], self.search
        if search.algorithm.frontier == "front":
            return self._fronts_after(steps)
        gone = {step.taken for step in steps}
        waiting = [v for step in steps for v, _, _ in step.reached if v not in gone]
        if search.priority:
            return [
                rank[-1] for rank in sorted([search.priority(v, labels[v]) for v in set(waiting)])
            ]
        if search.algorithm.frontier == "queue":
            return waiting
        from_the_top = []
        for vertex in reversed(waiting):
            if vertex not in gone:
                gone.add(vertex)  # One that was pushed twice is taken from its higher place.
                from_the_top.append(vertex)
        return from_the_top

    def _fronts_after(self, steps: list[Step]) -> list[int]:
        """A round expands a whole front, so its first vertex says which that was."""
        if self.search.algorithm.trace != "both_ends":
            return steps[-1].labelled
        gone = {step.expanded[0] for step in steps[1:]}
        fronts = [[end] for end in steps[0].labelled] + [step.labelled for step in steps[1:]]
        return [vertex for front in fronts if front and front[0] not in gone for vertex in front]
