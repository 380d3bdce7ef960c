"""The counts above an edge list, such as `5 7`, and the start and goal that may come with them."""

from __future__ import annotations

from line.graph.text.reading import Reading
from line.graph.text.words import TextRow, whole_number_in
from line.support.messages import InputError, excerpt


class Counts:
    """Whole numbers on the first line or two, which are the counts only if they fit the rest.

    `rows` are the rows that they stand on. `ends` are the words for any start and goal.
    """

    def __init__(self, rows: list[TextRow], numbers: list[int]) -> None:
        self.rows = rows
        self.line = rows[0][0]
        self.vertices = numbers[0]
        self.edges = numbers[1] if len(numbers) > 1 else None
        self.ends = [str(number) for number in numbers[2:]]

    def check_limits(self, reading: Reading) -> None:
        reading.check_size(self.vertices)
        if (self.edges or 0) > reading.max_edges:
            raise InputError("graph.too_many_edges", n=self.edges, limit=reading.max_edges)

    def fault(self, names: set[str], edges: int) -> InputError | None:
        """Why these are not the counts of a graph with such names and so many edges, or None."""
        if self.edges not in (None, edges):
            return InputError("graph.wrong_count", line=self.line, promised=self.edges, n=edges)
        if are_all_words(names):
            if len(names) == self.vertices:
                return None
            details = {"line": self.line, "promised": self.vertices, "n": len(names)}
            return InputError("graph.fewer_vertices", **details)
        numbers = self.numbers(names)
        for name in sorted(names) + self.ends:
            number = whole_number_in(name)
            if number is None or number not in numbers:
                details = {"line": self.line, "n": self.vertices}
                return InputError("graph.stray_vertex", name=excerpt(name), **details)
        return None

    def numbers(self, names: set[str]) -> range:
        """The vertices' numbers, which begin at 1 unless a 0 appears."""
        first = 0 if "0" in names or "0" in self.ends else 1
        return range(first, first + self.vertices)


def counts_above(rows: list[TextRow]) -> Counts | None:
    """What could be counts at the top of these rows: n, and perhaps m, a start and a goal."""
    top = rows[:2] if len(rows) > 1 and len(rows[0][1]) == 1 == len(rows[1][1]) else rows[:1]
    found = [whole_number_in(cell) for _, cells in top for cell in cells]
    numbers = [number for number in found if number is not None]
    return Counts(top, numbers) if 0 < len(numbers) == len(found) <= 4 else None


def are_all_words(names: set[str]) -> bool:
    return bool(names) and all(whole_number_in(name) is None for name in names)
