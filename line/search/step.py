"""A step of a search: what happened, and which entries the frontier lost and gained.

Most steps are yielded as a plain tuple, which is quick to make: (name, lost, gained). Those who
watch the search get the same as a `Step`. A step that has more to say is a `Step` from the first.

An entry is a tuple that ends with a vertex, its cost or label, and its parent. In a priority
queue the priority stands before those three. A lost entry is the same object that was gained.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generator, Mapping, Sequence, TypeAlias

if TYPE_CHECKING:
    from line.search.answers import MarkedEdge, Path, SearchAnswer
    from line.search.wording import Wording

Entry: TypeAlias = "tuple[Any, ...]"
PlainStep: TypeAlias = "tuple[str, list[Entry], list[Entry]]"
Steps: TypeAlias = "Generator[PlainStep | Step, None, SearchAnswer]"
PlainSteps: TypeAlias = "Generator[PlainStep, None, Path]"

VERTEX = -3
COST = -2
PARENT = -1
INFINITY = float("inf")
_NO_NUMBERS: dict[int, tuple[int, ...]] = {}
_NO_COSTS: dict[int, float] = {}


class Step:
    """A step of a search that takes one vertex at a time. `name` says what happened.

    start    The frontier gets its first entry.
    expand   A vertex is taken, and the edges that leave it are read.
    skip     A stale entry is thrown away. Watchers see it as part of the next step.
    found    The goal is taken.
    none     The frontier has run out.

    A search may name other steps, and gives each name a sentence in the catalogue. A subclass may
    add to the picture, from this step on:

    numbers        For some vertices, the numbers to show in place of their labels.
    edges          Edges to mark.
    flagged        Vertices to circle.
    group          The number of the group, from 0, whose colour the vertices that it marks get.
    compass        The directions on a board, best first. It is shown for this step only.
    starts_afresh  Whether all earlier marks are forgotten.
    replaces       Whether an entry that it gains makes any earlier one for that vertex stale.
    so_far         For each vertex that it reaches, the cost that the parent had then, if that may
                   have changed within the step.
    """

    numbers: Mapping[int, tuple[int, ...]] = _NO_NUMBERS
    edges: Sequence[MarkedEdge] = ()
    flagged: Sequence[int] = ()
    group: int | None = None
    compass: list[tuple[int, int]] | None = None
    starts_afresh = False
    replaces = True
    so_far: Mapping[int, float] = _NO_COSTS

    def __init__(self, name: str, lost: list[Entry], gained: list[Entry]) -> None:
        self.name = name
        self.lost = lost
        self.gained = gained

    @property
    def is_final(self) -> bool:
        """Whether the search is over, so that nothing in its frontier will be taken."""
        return self.name in ("found", "none")

    @property
    def has_row(self) -> bool:
        """Whether a step table has a row for it."""
        return self.name != "none"

    @property
    def marked(self) -> list[Entry]:
        """The entries that give vertices their labels."""
        return self.gained

    @property
    def taken(self) -> int | None:
        """The one vertex that the step is about, if there is one."""
        return self.lost[-1][VERTEX] if self.name in ("expand", "found") else None

    @property
    def expanded(self) -> list[int]:
        """The vertices whose edges were read."""
        return [self.lost[-1][VERTEX]] if self.name == "expand" else []

    @property
    def reached(self) -> list[tuple[int, int | None, float]]:
        """A (vertex, parent, cost) for each entry that was gained."""
        return [(entry[VERTEX], entry[PARENT], entry[COST]) for entry in self.gained]

    @property
    def labelled(self) -> list[int]:
        """The vertices of the entries that were gained."""
        return [entry[VERTEX] for entry in self.gained]

    @property
    def lines(self) -> list[str]:
        """The tags of the lines of pseudocode that the step carries out."""
        lines = [self.name] + [kind for _, _, kind in self.edges]
        if self.flagged:
            lines.append("flagged")
        if self.lost:
            lines += ["take", "reach"] if self.gained else ["take"]
        return lines

    def facts(self, wording: Wording) -> dict[str, object]:
        """The values that are the step's own, for its sentence and for the columns of its row."""
        return {}


class Round(Step):
    """A step of a wave, which expands a whole front at once."""

    @property
    def taken(self) -> None:
        return None

    @property
    def expanded(self) -> list[int]:
        return [entry[VERTEX] for entry in self.lost]


class Pop(Step):
    """A step of a search that marks a vertex when it is taken, and not when it is pushed."""

    @property
    def taken(self) -> int | None:
        return self.lost[-1][VERTEX] if self.lost and self.has_row else None

    @property
    def marked(self) -> list[Entry]:
        return self.lost[-1:] if self.has_row else []


class Conclusion(Step):
    """The last step of a search that answers another question than the way to a goal."""

    def __init__(self, answer: SearchAnswer) -> None:
        super().__init__(answer.ending, [], [])
        self.edges = answer.edges
        self._answer = answer

    @property
    def is_final(self) -> bool:
        return True

    @property
    def has_row(self) -> bool:
        return False

    @property
    def lines(self) -> list[str]:
        return ["cycle" if self.edges else "done"]

    def facts(self, wording: Wording) -> dict[str, object]:
        return self._answer.facts(wording)
