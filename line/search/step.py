"""A step of a search: what happened, and which entries the frontier lost and gained.

A search yields each step as a plain tuple, which is quick to make: (name, lost, gained), and
perhaps a dict of details. Those who watch the search get the same as a `Step`.

An entry is a tuple that ends with a vertex, its cost or label, and its parent. In a priority
queue the priority stands before those three. A lost entry is the same object that was gained.
"""

from __future__ import annotations

from typing import Any, Generator, TypeAlias

Entry: TypeAlias = "tuple[Any, ...]"
Steps: TypeAlias = "Generator[tuple[Any, ...], None, list[int] | None]"

VERTEX, COST, PARENT = -3, -2, -1
INFINITY = float("inf")
_NO_DETAILS: dict[str, Any] = {}


class Step:
    """A step of a search that takes one vertex at a time. `name` says what happened.

    start    The frontier gets its first entry.
    expand   A vertex is taken, and the edges that leave it are read.
    skip     A stale entry is thrown away. Watchers see it as part of the next step.
    found    The goal is taken.
    none     The frontier has run out.
    enter    Recursive depth-first search calls itself for a vertex, and `leave` returns from it.

    A search may name other steps, and gives each name a sentence in the catalogue. One that
    answers some other question than the way to a goal puts its answer in its last step.

    `details` is anything more that a sentence, a picture or a table needs:

    marked    The entries that give vertices their labels, if they are not those that are gained.
    labels    For some vertices, the numbers to show in place of their labels.
    edges     Edges to mark from now on, each as its two ends and a kind, such as "back".
    flagged   Vertices to circle from now on.
    vertices  What the step speaks of, by name: a vertex, a list of them, or a list of edges.
    amounts   The same for sums of costs.
    expanded  In a last step, how many vertices were expanded, for those who did not watch.
    afresh    The search starts again, and forgets all that it had marked.
    """

    __slots__ = ("details", "gained", "lost", "name")

    def __init__(
        self,
        name: str,
        lost: list[Entry],
        gained: list[Entry],
        details: dict[str, Any] | None = None,
    ) -> None:
        self.name = name
        self.lost = lost
        self.gained = gained
        self.details = details or _NO_DETAILS

    @property
    def marked(self) -> list[Entry]:
        marked: list[Entry] = self.details.get("marked", self.gained)
        return marked

    @property
    def taken(self) -> int | None:
        """The one vertex that the step is about, if there is one."""
        return self.lost[-1][VERTEX] if self.name in ("expand", "found") else self._called()

    @property
    def expanded(self) -> list[int]:
        """The vertices whose edges were read."""
        if self.name == "enter":
            return [self.gained[-1][VERTEX]]
        return [self.lost[-1][VERTEX]] if self.name == "expand" else []

    @property
    def reached(self) -> list[tuple[int, int | None, float]]:
        """A (vertex, parent, cost) for each entry that was gained."""
        return [(entry[VERTEX], entry[PARENT], entry[COST]) for entry in self.gained]

    @property
    def labelled(self) -> list[int]:
        return [entry[VERTEX] for entry in self.gained]

    def _called(self) -> int | None:
        vertex: int | None = self.details.get("vertices", _NO_DETAILS).get("cell")
        return vertex


class Round(Step):
    """A step of a wave, which expands a whole front at once."""

    __slots__ = ()

    @property
    def taken(self) -> None:
        return None

    @property
    def expanded(self) -> list[int]:
        return [entry[VERTEX] for entry in self.lost]
