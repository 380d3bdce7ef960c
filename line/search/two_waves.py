"""Shortest paths on large boards: one wave from each end, until they meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.slots import Slots
from line.search.labels import trace_sets
from line.search.wave import wave

if TYPE_CHECKING:
    from line.board import Board, Cell

_latest: tuple[Board, Slots] | None = None


def meeting_path(board: Board, start: Cell, goal: Cell) -> list[Cell] | None:
    source, target = board.vertex(start), board.vertex(goal)
    if board.cells[target] and source != target:
        return None
    store = _store_for(board)
    waves = [wave({end}, set(), store.all_but(end), store.spread) for end in (source, target)]
    outward, inward = [[next(each)] for each in waves]
    while outward[-1].isdisjoint(inward[-1]):
        # Growing the smaller front labels fewer vertices, and finds a closed room at once.
        inward_turn = len(inward[-1]) < len(outward[-1])
        front = next(waves[inward_turn], None)
        if front is None:
            return None
        (inward if inward_turn else outward).append(front)
    middle = min(outward[-1] & inward[-1])
    path, rest = [trace_sets(side, middle, board.width, board.height) for side in (outward, inward)]
    path.extend(reversed(rest[:-1]))
    return [board.cell(vertex) for vertex in path]


def _store_for(board: Board) -> Slots:
    """Callers tend to ask about one board many times, and boards never change."""
    global _latest
    if _latest is None or _latest[0] is not board:
        _latest = board, Slots(board)
    return _latest[1]
