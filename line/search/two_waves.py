"""Shortest paths on large boards: one wave from each end, until they meet.

A front here is the set of bit numbers that it would have in the `bits` store. The spare column
means that a step needs no test for the board's edge.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.wave import trace_back, wave

if TYPE_CHECKING:
    from line.board import Board, Cell

ROUNDS_A_TURN = 16

# Callers tend to ask about one board many times, and boards never change.
_last: tuple[Board | None, set[int]] = None, set()


def meeting_path(board: Board, start: Cell, goal: Cell) -> list[Cell] | None:
    stride = board.width + 1

    def spread(front: set[int]) -> set[int]:
        reached: set[int] = set()
        for bit in front:
            reached.update((bit - 1, bit + 1, bit - stride, bit + stride))
        return reached

    def first_of(bits: set[int]) -> tuple[Cell, set[int]]:
        bit = bits.pop() if len(bits) == 1 else min(bits)
        return (bit % stride, bit // stride), {bit - 1, bit + 1, bit - stride, bit + stride}

    ends = [board.vertex(cell) + cell[1] for cell in (start, goal)]
    if board[goal] and ends[0] != ends[1]:
        return None
    # Each wave's goal is the other's latest front, so it stops as soon as they touch.
    latest = [{end} for end in ends]
    waves = [
        wave({end}, other, _empty_but(board, end), spread)
        for end, other in zip(ends, reversed(latest))
    ]
    sides = [[next(each)] for each in waves]
    while latest[0].isdisjoint(latest[1]):
        # Growing the smaller front labels fewer vertices, and finds a closed room at once.
        side = len(latest[1]) < len(latest[0])
        grown = [front for _, front in zip(range(ROUNDS_A_TURN), waves[side])]
        if not grown:
            return None
        sides[side].extend(grown)
        latest[side].clear()
        latest[side].update(grown[-1])
    middle = min(latest[0] & latest[1])
    path, rest = [trace_back(fronts, {middle}, first_of) for fronts in sides]
    path.extend(reversed(rest[:-1]))
    return path


def _empty_but(board: Board, bit: int) -> set[int]:
    global _last
    if _last[0] is not board:
        padded = b"\1".join(board.rows())
        _last = board, {number for number, content in enumerate(padded) if not content}
    others = _last[1].copy()
    others.discard(bit)
    return others
