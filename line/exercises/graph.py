"""Exercises on a board's edges, and on where the `slots` store keeps them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.neighbours import slot_of
from line.exercises import parts
from line.exercises.boards import (
    board_with_edges,
    random_board,
    with_balls,
)
from line.exercises.exercise import BoardExercise, BoardQuestion, Fault
from line.exercises.forms import (
    Answer,
    EdgesForm,
    NumberForm,
)
from line.figure.board_scene import BoardScene
from line.game.generator import Generator
from line.graph.scan import edges_at, scan
from line.graph.slots import edge_in
from line.links.address import write_cell
from line.links.lab_link import LAST_STEP, lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import Message

if TYPE_CHECKING:
    from line.graph.graph import Edge

GRAPH_RULES = ("practice.rule_graph",)


def _ends(board: Board, slot: int) -> dict[str, object]:
    low, high = edge_in(slot, board.width)
    return {"a": board.name(low), "b": board.name(high)}


def with_vertices(board: Board) -> BoardScene:
    scene = BoardScene(board)
    scene.dots = board.empty_vertices()
    return scene


class _EdgeSet(BoardExercise):
    """An exercise whose answer is exactly the edges in `wanted`."""

    wanted: list[Edge]
    missing_key: str

    def fits(self, answer: Answer) -> bool:
        return all(slot < 2 * len(self.board.cells) for slot in answer)

    def solution(self) -> Answer:
        return [slot_of(low, high, self.board.width) for low, high in self.wanted]

    def fault(self, answer: Answer) -> Fault | None:
        right = self.solution()
        for slot in sorted(answer):
            if slot not in right:
                edge = edge_in(slot, self.board.width)
                return Fault(self.extra_key(edge), edge, **_ends(self.board, slot))
        for slot in right:
            if slot not in answer:
                edge = edge_in(slot, self.board.width)
                return Fault(self.missing_key, edge, **_ends(self.board, slot))
        return None

    def share(self, answer: Answer) -> int:
        options = [slot_of(low, high, self.board.width) for low, high in self.possible()]
        return parts.for_choosing(answer, self.solution(), options)

    def possible(self) -> list[Edge]:
        """The edges that someone who only guessed would choose among."""
        return list(scan(Board(*self.board.shape)))

    def extra_key(self, edge: Edge) -> str:
        return "practice.edge_blocked"

    def other_answers(self) -> Message | None:
        edges = [self.board.name(a) + "–" + self.board.name(b) for a, b in self.wanted]
        return "practice.only_edges", {"edges": ", ".join(edges)}


class MarkEdges(_EdgeSet):
    topic = "graph"
    missing_key = "practice.edge_missing"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        width, height, balls = ((3, 3, 2), (4, 3, 3), (5, 4, 6))[level]
        self.board, self.wanted = board_with_edges(generator, given, (width, height), balls, 5)

    def question(self) -> BoardQuestion:
        return BoardQuestion(
            ("practice.ask_edges", {}), EdgesForm(with_vertices(self.board)), GRAPH_RULES
        )

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        counts: dict[str, object] = {"v": len(self.board.empty_vertices()), "e": len(self.wanted)}
        return self.picture_of(answer), ("practice.right_edges", counts)

    def in_lab(self, fault: Fault | None = None) -> Route:
        return lab_link(Layout(self.board), LAST_STEP, mode="graph")


class ChangedEdges(_EdgeSet):
    """Mark the edges that change when a ball lands on a cell or leaves it.

    On a random board the cell always has a ball beside it, so not all four sides are edges.
    """

    topic = "updating"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        side = 4 + level
        self.change = ("lands", "leaves")[generator.below(2)]
        self.missing_key = "practice.missing_" + self.change
        self.wanted = []
        if given:
            board = with_balls(given)
            self.vertex = generator.pick([low for low, _ in scan(board)])
            self.wanted = edges_at(board, self.vertex)
        while not given and len(self.wanted) not in (2, 3):
            board, _ = random_board(generator, (side, side), side * side // 3, True)
            self.vertex = board.vertex(
                (1 + generator.below(side - 2), 1 + generator.below(side - 2))
            )
            self.wanted = edges_at(board, self.vertex)
        self.board = board.with_content([self.vertex], int(self.change == "leaves"))

    def question(self) -> BoardQuestion:
        scene = with_vertices(self.board)
        scene.edges = list(scan(self.board))
        scene.current = [self.vertex]
        prompt = "practice.ask_" + self.change
        return BoardQuestion(
            (prompt, {"cell": self.board.name(self.vertex)}), EdgesForm(scene), GRAPH_RULES
        )

    def possible(self) -> list[Edge]:
        return [edge for edge in super().possible() if self.vertex in edge]

    def extra_key(self, edge: Edge) -> str:
        return "practice.edge_blocked" if self.vertex in edge else "practice.edge_elsewhere"

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        key = "practice.right_" + self.change
        return self.picture_of(answer), (key, {"n": len(self.wanted)})

    def in_lab(self, fault: Fault | None = None) -> Route:
        return lab_link(
            Layout(self.board), mode="graph", toggle=write_cell(self.board, self.vertex)
        )


class SlotNumber(BoardExercise):
    topic = "slots"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        width = 4 + level + generator.below(2)
        height = 4 + level
        edges: list[Edge] = []
        if given:
            self.board = with_balls(given)
            width = self.board.width
            edges = list(scan(self.board))
        while not edges:
            self.board, _ = random_board(generator, (width, height), width, True)
            # Off the first row and column, every term of the formula counts.
            edges = [edge for edge in scan(self.board) if edge[0] > width and edge[0] % width]
        self.edge = edges[generator.below(len(edges))]
        self.slot = slot_of(self.edge[0], self.edge[1], width)
        self.side = "below" if self.edge[1] - self.edge[0] == width else "right"

    def question(self) -> BoardQuestion:
        scene = with_vertices(self.board)
        scene.edges = list(scan(self.board))
        scene.added_edges = [self.edge]
        scene.ringed = list(self.edge)
        details = dict(_ends(self.board, self.slot), width=self.board.width)
        return BoardQuestion(
            ("practice.ask_slot", details), NumberForm(scene), ("practice.rule_slots",)
        )

    def fits(self, answer: Answer) -> bool:
        return True

    def solution(self) -> Answer:
        return [self.slot]

    def fault(self, answer: Answer) -> Fault | None:
        return (
            None
            if answer == [self.slot]
            else Fault("practice.slot_" + self.side, (), **self._terms())
        )

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        details = dict(self._terms(), slot=self.slot)
        return self.question().scene, ("practice.right_slot_" + self.side, details)

    def in_lab(self, fault: Fault | None = None) -> Route:
        step = self.board.empty_vertices().index(self.edge[0]) + 1
        return lab_link(Layout(self.board), step, mode="graph", store="slots")

    def _terms(self) -> dict[str, object]:
        x, y = self.board.cell(self.edge[0])
        return {"x": x, "y": y, "width": self.board.width}
