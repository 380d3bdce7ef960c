"""Finding runs of one colour."""

from __future__ import annotations

from line.board import Board
from line.game.rules import LINE_LENGTH
from line.support.caching import cache

AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


def runs_through(board: Board, vertex: int, shortest: int = LINE_LENGTH) -> list[list[int]]:
    """The runs of one colour through `vertex` that have at least `shortest` balls.

    There is at most one run on each axis, and each begins with `vertex`.
    """
    cells = board.cells
    runs = []
    colour = cells[vertex]
    for rays in _rays_from((vertex, board.width, board.height)):
        run = [vertex]
        for ray in rays:
            for other in ray:
                if cells[other] != colour:
                    break
                run.append(other)
        if len(run) >= shortest:
            runs.append(run)
    return runs


@cache
def _rays_from(place: tuple[int, int, int]) -> list[list[range]]:
    """For each axis, the vertices from this one to the board's edge, one way and then the other."""
    vertex, width, height = place
    x = vertex % width
    y = vertex // width
    # The steps to the edge, for a direction of 0 (no limit), 1 or -1, which is used as an index.
    across = (width * height, width - 1 - x, x)
    down = (width * height, height - 1 - y, y)

    def ray(dx: int, dy: int) -> range:
        step = dx + dy * width
        length = min(across[dx], down[dy])
        return range(vertex + step, vertex + step * (length + 1), step) if length else range(0)

    return [[ray(dx, dy), ray(-dx, -dy)] for dx, dy in AXES]
