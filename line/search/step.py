"""What a search reports as it runs."""

from __future__ import annotations


class Step:
    """One round of the wave, or one vertex taken from a stack or queue.

    `labelled` are the vertices that got `label` in this step, in the order that they got it.
    `taken` is None for the wave, and for the first step, which only labels the start.
    """

    __slots__ = ("label", "labelled", "taken")

    def __init__(self, taken: int | None, labelled: list[int], label: int) -> None:
        self.taken = taken
        self.labelled = labelled
        self.label = label
