"""Exercises on filling in an adjacency matrix, and adjacency lists."""

from __future__ import annotations

from line.board.neighbours import cells_around, manhattan, neighbours
from line.exercises import parts
from line.exercises.boards import (
    board_with_edges,
)
from line.exercises.exercise import BoardExercise, BoardQuestion, Fault
from line.exercises.forms import (
    Answer,
    Entries,
    numbered,
)
from line.exercises.graph import with_vertices
from line.figure.board_scene import BoardScene
from line.game.generator import Generator
from line.links.lab_link import LAST_STEP, lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import Message


class _Table(BoardExercise):
    rows: list[tuple[int, list[int]]]

    def __init__(self, generator: Generator, given: Layout | None, *size: int) -> None:
        super().__init__()
        width, height, balls = size
        self.board, self.edges = board_with_edges(generator, given, (width, height), balls, 3)

    def fits(self, answer: Answer) -> bool:
        return set(answer) <= {entry for entry, _, _ in self._entries()}

    def question(self) -> BoardQuestion:
        rules = "practice.rule_vertices", "practice.rule_" + self.topic
        prompt: Message = "practice.ask_" + self.topic, {}
        form = Entries(with_vertices(self.board), self.rows, self.topic == "matrix")
        return BoardQuestion(prompt, form, rules)

    def solution(self) -> Answer:
        return [entry for entry, a, b in self._entries() if b in neighbours(self.board, a)]

    def fault(self, answer: Answer) -> Fault | None:
        right = self.solution()
        for entry, a, b in self._entries():
            if entry in right and entry not in answer:
                return Fault("practice.entry_missing", [a, b], a=a, b=b)
            if entry in answer and entry not in right:
                key = "practice.entry_ball" if self.board.cells[b] else "practice.entry_apart"
                return Fault("practice.entry_self" if a == b else key, [a, b], a=a, b=b)
        return None

    def share(self, answer: Answer) -> int:
        options = [entry for entry, _, _ in self._entries()]
        return parts.for_choosing(answer, self.solution(), options)

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = with_vertices(self.board)
        lists = []
        scene.edges = self.edges
        for vertex, others in self.rows:
            joined = [str(other) for other in others if other in neighbours(self.board, vertex)]
            lists.append(f"{vertex}: " + (", ".join(joined) or "–"))
        return scene, ("practice.right_" + self.topic, {"lists": "; ".join(lists)})

    def in_lab(self, fault: Fault | None = None) -> Route:
        return lab_link(Layout(self.board), LAST_STEP, mode="graph", store=self.topic)

    def _entries(self) -> list[tuple[int, int, int]]:
        return [entry for row in numbered(self.rows) for entry in row]


class FillMatrix(_Table):
    """Fill in the adjacency matrix of a few vertices that lie close together on a board."""

    topic = "matrix"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__(generator, given, *((3, 2, 2), (3, 2, 1), (3, 3, 3))[level])
        middle = generator.pick([low for low, _ in self.edges])
        nearest = sorted(
            [(manhattan(self.board, middle, v), v) for v in self.board.empty_vertices()]
        )
        vertices = sorted([vertex for _, vertex in nearest[: 4 + level]])
        self.rows = [(vertex, vertices) for vertex in vertices]


class FillLists(_Table):
    """Fill in the adjacency lists of up to three vertices.

    A vertex's choices are the cells round it, diagonals included, and the cells numbered one less
    and one more, which may be at the far end of another row.
    """

    topic = "lists"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__(generator, given, *((3, 3, 2), (4, 3, 3), (5, 4, 5))[level])
        free = self.board.empty_vertices()
        size = len(self.board.cells)
        self.rows = []
        for _ in range(min(3, len(free))):
            vertex = free.pop(generator.below(len(free)))
            near = set(cells_around(self.board, vertex, True) + [vertex - 1, vertex + 1])
            self.rows.append((vertex, sorted([other for other in near if 0 <= other < size])))
        self.rows.sort()
