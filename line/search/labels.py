"""Tracing a path back through labels, whichever search gave them."""

from __future__ import annotations

from line.board import adjacent
from line.search.wave import trace_back


def trace_labels(labels: dict[int, int], goal: int, width: int, height: int) -> list[int]:
    def first_of(vertices: set[int]) -> tuple[int, set[int]]:
        vertex = min(vertices)
        return vertex, adjacent(vertex, width, height)

    lowest = min(labels.values())
    fronts: list[set[int]] = [set() for _ in range(lowest, labels[goal] + 1)]
    for vertex, label in labels.items():
        if label <= labels[goal]:
            fronts[label - lowest].add(vertex)
    return trace_back(fronts, {goal}, first_of)
