"""One graph that a program is run on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from line.board.contents import EMPTY, WALL
from line.graph.grid import grid_of
from line.links.address import Fields
from line.programs.tasks import TASKS

if TYPE_CHECKING:
    from line.board import Board
    from line.links.layout import Layout


MAX_STOPS = 6


def balls_on(board: Board) -> list[int]:
    return [vertex for vertex, content in enumerate(board.cells) if EMPTY < content < WALL]


class Case:
    """A test case on a board. For a tour, the first few balls become `stops` and none blocks."""

    def __init__(self, layout: Layout, diagonal: bool = False, is_tour: bool = False) -> None:
        self.layout = layout
        self.board = layout.board
        self.start = layout.start
        self.goal = layout.goal
        self.diagonal = diagonal
        balls = balls_on(self.board) if is_tour else []
        self.stops = balls[:MAX_STOPS]
        if is_tour:
            self.board = self.board.with_content(balls + [self.start], EMPTY)
        self.graph = grid_of(self.board, diagonal)
        # A search may start on a ball.
        self.vertices = [
            v for v, ball in enumerate(self.board.cells) if v == self.start or not ball
        ]

    def fields(self) -> Fields:
        fields = self.layout.fields()
        return dict(fields, diagonal="1") if self.diagonal else fields

    def request(self, task: str, source: str) -> dict[str, Any]:
        board = self.board
        graph = self.graph
        signature = TASKS[task].signature
        request: dict[str, Any] = {"source": source, "function": signature.function}
        request.update(
            start=board.cell(self.start), goal=board.cell(self.goal), diagonal=self.diagonal
        )
        if signature.given == "rows":
            request["rows"] = ["".join(["#" if c else "." for c in row]) for row in board.rows()]
        elif signature.given == "cells":
            request["cells"] = [board.cell(vertex) for vertex in self.vertices]
        else:
            steps = [(vertex, graph.edges_out(vertex)) for vertex in self.vertices]
            request.update(width=board.width, height=board.height, steps=steps)
            request["expands"] = signature.expands
            request["stops"] = [board.cell(vertex) for vertex in self.stops]
        return request
