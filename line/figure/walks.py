"""A walk on a board, drawn so that its direction and its doubling back can be seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.shapes import centre, stroke

if TYPE_CHECKING:
    from line.board import Board

_FIRST_LANE = 5
_LANE = 5
_MOST_LANES = 3


def walk_svg(board: Board, walk: list[int], colour: str) -> str:
    """Each step is an arrow that keeps to the right, further out each time that it is taken."""
    times: dict[tuple[int, int], int] = {}
    arrows = []
    for step in zip(walk, walk[1:]):
        lane = _FIRST_LANE + _LANE * (times.get(step, 0) % _MOST_LANES)
        times[step] = times.get(step, 0) + 1
        x, y = centre(board, step[0])
        to_x, to_y = centre(board, step[1])
        dx = (to_x > x) - (to_x < x)
        dy = (to_y > y) - (to_y < y)
        tail = f"M{x + 8 * dx - lane * dy} {y + 8 * dy + lane * dx}"
        tip = f"{to_x - 8 * dx - lane * dy} {to_y - 8 * dy + lane * dx}"
        barbs = [f"M{tip}l{-6 * dx + side * dy} {-6 * dy + side * dx}" for side in (4, -4)]
        arrows.append(f"{tail}L{tip}{''.join(barbs)}")
    return f'<path class="walk" {stroke(colour, 2.5)} d="{"".join(arrows)}"/>' if arrows else ""
