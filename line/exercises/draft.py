"""An answer while it is being put together from taps and drags on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import ROW_LENGTH, manhattan
from line.graph.slots import slot_of

if TYPE_CHECKING:
    from line.exercises.exercise import Answer, Question
    from line.figure.board_scene import BoardScene


class Draft:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.answer: Answer = [question.scene.start or 0] if question.form == "path" else []
        self._board = question.scene.board
        # The first end of an edge, while the second is being chosen.
        self._anchor: int | None = None
        self._adding = True

    @property
    def is_begun(self) -> bool:
        return len(self.answer) > (1 if self.question.form == "path" else 0)

    def to_bytes(self) -> bytes:
        return bytes(self.answer) if self.is_begun and max(self.answer) < 256 else b""

    def restore(self, saved: bytes) -> None:
        """Take up a saved answer, as far as it could have been drawn on this board."""
        form, size = self.question.form, len(self._board.cells)
        for item in saved:
            if form == "number":
                self.answer = [item]
            elif form == "edges" and item < 2 * size:
                self._set(item, True)
            elif form == "entries":
                self.flip(item)
            elif item < size and form != "edges":
                self.tap(item)

    def scene(self) -> BoardScene:
        scene = self.question.with_answer(self.answer)
        if self._anchor is not None:
            scene.ringed = [self._anchor]
        return scene

    def tap(self, vertex: int) -> None:
        form, anchor = self.question.form, self._anchor
        if form == "path":
            self._extend_path(vertex)
        elif form == "order":
            self._extend_order(vertex)
        elif form != "edges":
            self._set(vertex, vertex not in self.answer)
        elif anchor is not None and manhattan(self._board, anchor, vertex) == 1:
            self.drag(anchor, vertex, True)
        else:
            self._anchor = None if vertex == anchor else vertex

    def flip(self, entry: int) -> None:
        rows, (row, column) = self.question.rows, divmod(entry, ROW_LENGTH)
        if entry in self.answer:
            self.answer.remove(entry)
        elif row < len(rows) and column < len(rows[row][1]):
            self.answer.append(entry)

    def drag(self, left: int, reached: int, first: bool) -> None:
        self._anchor = None
        if self.question.form == "path":
            for vertex in (left, reached) if first else (reached,):
                self._extend_path(vertex)
            return
        slot = slot_of(min(left, reached), max(left, reached), self._board.width)
        items = [slot] if self.question.form == "edges" else [left, reached]
        if first:
            self._adding = items[0] not in self.answer
        for item in items:
            self._set(item, self._adding)

    def _set(self, item: int, chosen: bool) -> None:
        scene, form = self.question.scene, self.question.form
        if item in self.answer:
            self.answer.remove(item)
        if form == "edges":
            allowed = True
        elif form == "walls":
            allowed = not self._board.cells[item] and item not in (scene.start, scene.goal)
        elif self.question.choices:
            allowed = form == "cells" and item in self.question.choices
        else:
            allowed = form == "cells" and not self._board.cells[item] and item not in scene.labels
        if chosen and allowed:
            self.answer.append(item)

    def _extend_order(self, vertex: int) -> None:
        """A cell that has a number gives it up, and so do all after it."""
        if vertex in self.answer:
            self.answer[:] = self.answer[: self.answer.index(vertex)]
        elif not self._board.cells[vertex] and vertex != self.question.scene.start:
            self.answer.append(vertex)

    def _extend_path(self, vertex: int) -> None:
        """Go back to a cell on the path, or on in a straight line as far as the way is open."""
        path, board = self.answer, self._board
        if vertex in path:
            path[:] = path[: path.index(vertex) + 1]
            return
        (x, y), (to_x, to_y) = board.cell(path[-1]), board.cell(vertex)
        if x == to_x or y == to_y:
            step = (vertex - path[-1]) // manhattan(board, vertex, path[-1])
            while (
                path[-1] != vertex
                and not board.cells[path[-1] + step]
                and path[-1] + step not in path
            ):
                path.append(path[-1] + step)
