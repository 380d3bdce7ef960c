"""One round of the wave on a bitboard, as frames: four shifts, their union, and the mask."""

from __future__ import annotations

from line.board import Board
from line.board.bits import bit_of, stride_of
from line.board.contents import WALL
from line.figure.board_scene import BoardScene
from line.figure.palette import CHOSEN
from line.lab.story import Frame, Story
from line.links.layout import Layout
from line.support.messages import Message
from line.support.work import Work


class ShiftStory(Story):
    """One round of shifts. The spare column is drawn too, so cell number n is bit number n."""

    last = 6

    def __init__(self, layout: Layout, round_number: int) -> None:
        board = layout.board
        row = stride_of(board.width)
        cells = b"".join([bytes(each) + bytes([WALL]) for each in board.rows()])
        self._board = Board(row, board.height, cells)
        self._shifts = [1, -1, row, -row]
        self._front = bit_of(layout.start, board.width)
        self._unlabelled = board.empty_bits & ~self._front
        for _ in range(round_number - 1):
            self._front = self._spread() & self._unlabelled
            self._unlabelled -= self._front

    def prepare(self) -> Work[None]:
        yield None

    def heading(self) -> list[Message]:
        return [("lab.bits", {})]

    def outcome(self) -> Message:
        return "learn.shift_6", {}

    def key(self) -> list[tuple[str, str]]:
        return [
            ("ring", "learn.key_front"),
            ("chosen", "learn.key_ones"),
            ("wall", "learn.key_spare"),
        ]

    def frame(self, number: int) -> Frame:
        spread = self._spread()
        scene = BoardScene(self._board)
        stages = [self._front] + [self._shifted(by) for by in self._shifts]
        ones = self._cells_in(
            (stages + [spread, spread & self._unlabelled])[min(number, self.last)]
        )
        scene.ringed = self._cells_in(self._front)
        scene.fills = {CHOSEN: ones}
        scene.labels = dict.fromkeys(ones, "1")
        # A wall would hide the colour, so a bit that has landed on one is drawn as a circle.
        scene.marked = [cell for cell in ones if self._board.cells[cell]]
        return Frame(scene, (f"learn.shift_{min(number, self.last)}", {}), ())

    def _shifted(self, by: int) -> int:
        return self._front << by if by > 0 else self._front >> -by

    def _spread(self) -> int:
        right, left, down, up = [self._shifted(by) for by in self._shifts]
        return right | left | down | up

    def _cells_in(self, bits: int) -> list[int]:
        return [cell for cell in range(len(self._board.cells)) if bits >> cell & 1]
