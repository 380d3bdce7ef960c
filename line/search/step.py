"""One step of a search, for those who watch it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.search.paths import Reached


class Step:
    """One round of a wave, or one vertex taken from a stack or a queue.

    `reached` has a (vertex, parent, cost) for each vertex that got a label or a lower cost.
    `taken` is None for a round, and for the first step, which only labels the start.
    """

    __slots__ = ("expanded", "reached", "taken")

    def __init__(self, taken: int | None, expanded: list[int], reached: list[Reached]) -> None:
        self.taken = taken
        self.expanded = expanded
        self.reached = reached

    @property
    def labelled(self) -> list[int]:
        return [vertex for vertex, _, _ in self.reached]
