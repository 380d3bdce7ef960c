"""The wave as the game runs it, for a ball's path and the cells that it can reach.

A front is a bitboard, so four shifts make a whole round. `wave.py` finds the same paths on any
graph, a vertex at a time.
"""

from __future__ import annotations

from typing import Callable, Iterator

from line.board import Board, Cell
from line.board.bits import bit_of, four_shifts, vertices_in
from line.search.paths import trace_back
from line.support.caching import cache_if_native

_GRIDS_KEPT = 16


def fronts_from(
    start: int, goal: int, unlabelled: int, spread: Callable[[int], int]
) -> Iterator[int]:
    """Yield the cells labelled 1, then those labelled 2, and so on.

    It stops once the goal has a label, or when a round labels nothing.
    """
    front = start
    while front:
        yield front
        if front & goal:
            return
        front = unlabelled & spread(front)
        unlabelled -= front


class _Grid:
    """The lookup tables that all boards of one size share."""

    def __init__(self, width: int, height: int) -> None:
        self.spread = four_shifts(width)
        self.bits = {(v % width, v // width): bit_of(v, width) for v in range(width * height)}
        places = {bit: (cell, self.spread(bit)) for cell, bit in self.bits.items()}
        # `n & -n` is the lowest bit of n. Here n is within one cell's neighbours, so few occur.
        self.first_of = cache_if_native(lambda front: places[front & -front])


_grids: dict[tuple[int, int], _Grid] = {}


def _new_grid(board: Board) -> _Grid:
    if len(_grids) == _GRIDS_KEPT:
        _grids.clear()
    grid = _grids[board.shape] = _Grid(board.width, board.height)
    return grid


def shortest_path(board: Board, start: Cell, goal: Cell) -> list[Cell] | None:
    """The cells from `start` to `goal`, both included, or None if there is no way through."""
    try:
        grid = _grids[board.shape]
        empty = board.empty_bits
    except KeyError:
        grid = _new_grid(board)
        empty = board.empty_bits
    try:
        source = grid.bits[start]
        target = grid.bits[goal]
    except (KeyError, TypeError):
        # `board.vertex` raises a clear error for a cell off the board, and accepts [x, y].
        source, target = [grid.bits[board.cell(board.vertex(cell))] for cell in (start, goal)]
    if not target & empty:
        return [grid.first_of(source)[0]] if source == target else None
    fronts = list(fronts_from(source, target, empty & ~source, grid.spread))
    return trace_back(fronts, target, grid.first_of) if fronts[-1] & target else None


def fewest_steps(board: Board, start: int, goal: int) -> int:
    """The length of a shortest path between two vertices, or 0 if there is none."""
    source = bit_of(start, board.width)
    target = bit_of(goal, board.width)
    fronts = list(fronts_from(source, target, board.empty_bits & ~source, four_shifts(board.width)))
    return len(fronts) - 1 if fronts[-1] & target else 0


def out_of_reach(board: Board, start: int) -> list[int]:
    """The empty cells to which the ball on vertex `start` has no path."""
    source = bit_of(start, board.width)
    cut_off = board.empty_bits & ~source
    for front in fronts_from(source, 0, cut_off, four_shifts(board.width)):
        cut_off &= ~front
    return vertices_in(cut_off, board.width, board.height)


def regions_of(board: Board) -> list[int]:
    """The connected components of the empty cells, each as a bitboard."""
    spread = four_shifts(board.width)
    regions = []
    rest = board.empty_bits
    while rest:
        first = rest & -rest
        regions.append(sum(fronts_from(first, 0, rest - first, spread)))
        rest -= regions[-1]
    return regions
