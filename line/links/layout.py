"""A board with its start and goal, and how they are written in an address."""

from __future__ import annotations

from line.board import Board
from line.links.address import Fields, pair, read_board, write_board, write_cell
from line.support.messages import InputError


class Layout:
    """A board with a start and a goal, as vertex numbers. Editing makes a new one."""

    def __init__(self, board: Board, start: int | None = None, goal: int | None = None) -> None:
        self.board = board
        self.start = _first_ball(board) if start is None else start
        self.goal = ([0] + board.empty_vertices())[-1] if goal is None else goal

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self.__dict__ == other.__dict__

    def with_board(self, board: Board) -> Layout:
        return Layout(board, self.start, self.goal)

    def fields(self) -> Fields:
        fields = {
            "board": write_board(self.board),
            "from": write_cell(self.board, self.start),
            "to": write_cell(self.board, self.goal),
        }
        if self.board.costs:
            fields["costs"] = self.board.to_text("costs").replace("#", "1").replace("\n", "-")
        if self.board.edge_costs:
            slots = Board(self.board.width, 2 * self.board.height - 1).with_costs(
                self.board.edge_costs
            )
            fields["edge_costs"] = slots.to_text("costs").replace("\n", "-")
        return fields


def read_layout(fields: Fields, max_side: int) -> Layout:
    terrain = None
    if "costs" in fields:
        terrain = read_board(fields["costs"], max_side, "costs")
    board = (
        terrain
        if terrain and "board" not in fields
        else read_board(fields.get("board", ""), max_side)
    )
    if terrain:
        if terrain.shape != board.shape:
            raise InputError("board.costs_size", width=board.width, height=board.height)
        board = board.with_costs(terrain.costs)
    if "edge_costs" in fields:
        slots = read_board(fields["edge_costs"], 2 * max_side, "costs")
        rows = 2 * board.height - 1
        if slots.shape != (board.width, rows):
            raise InputError("board.edge_costs_size", rows=rows, width=board.width)
        board = board.with_edge_costs(slots.costs)
    start, goal = [
        board.vertex(pair(name, fields[name], ",")) if name in fields else None
        for name in ("from", "to")
    ]
    return Layout(board, start, goal)


def _first_ball(board: Board) -> int:
    """The default start: the first ball, or else the first empty cell, or else the first cell."""
    for wanted in (range(1, 8), (0,)):
        for vertex, content in enumerate(board.cells):
            if content in wanted:
                return vertex
    return 0
