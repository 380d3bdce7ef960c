"""Why a move is good, in a few words. Each reason is checked on the board, so it is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board, Cell
from line.board.bits import vertices_in
from line.board.contents import EMPTY
from line.coach.features import count_bits
from line.coach.foresight import land_previews, with_previews
from line.coach.open_lines import best_line
from line.game.lines import runs_through
from line.search.bit_wave import regions_of
from line.support.messages import Message

if TYPE_CHECKING:
    from line.coach.foresight import Upcoming

# The fewest balls that make a line worth a mention.
_WORTH_TELLING = 3


class Reason:
    """A message about a move, with the `vertices` of the line or the region that it speaks of."""

    def __init__(self, key: str, vertices: list[int], **details: object) -> None:
        self.message: Message = "coach." + key, details
        self.vertices = vertices


def reason_for(before: Board, upcoming: Upcoming, move: tuple[Cell, Cell]) -> Reason:
    start = before.vertex(move[0])
    goal = before.vertex(move[1])
    colour = before.cells[start]
    after = before.with_move(start, goal)
    cleared = sorted({vertex for run in runs_through(after, goal) for vertex in run})
    if cleared:
        return Reason("clears", cleared, n=len(cleared))
    fed = cleared_by_previews(after, upcoming)
    if fed and not cleared_by_previews(before, upcoming):
        return Reason("feeds", fed)

    # A line counts as gathered only if it is better than any that the ball leaves.
    line, window = best_line(after, goal, colour)
    gathered = line if line > best_line(before, start, colour)[0] else 0
    others = set(after.cells) - {EMPTY, colour}
    unblocked, freed = max([(0, [start])] + [best_line(after, start, other) for other in others])
    if gathered >= max(_WORTH_TELLING, unblocked):
        return Reason("row" if _longest_row(after, goal) == line else "line", window, n=line)
    if unblocked >= _WORTH_TELLING:
        return Reason("unblocks", freed, n=unblocked)

    was_open = largest_region(before)
    is_open = largest_region(after)
    opened = vertices_in(is_open & before.empty_bits & ~was_open, *before.shape)
    if len(opened) > 1 and is_open & was_open and count_bits(is_open) > count_bits(was_open):
        return Reason("opens", opened, n=len(opened))
    if move[1] in [cell for _, cell in upcoming]:
        return Reason("displaces", [goal])
    if line > 1:
        return Reason("joins", window, n=line - 1)
    coming, ahead = best_line(with_previews(after, upcoming), goal, colour)
    if coming > 1:
        return Reason("awaits", ahead)
    return Reason("unblocks", freed, n=unblocked) if unblocked > 1 else Reason("quiet", [])


def cleared_by_previews(board: Board, upcoming: Upcoming) -> list[int]:
    """The line that the new balls are sure to complete."""
    landed, due, _ = land_previews(board, upcoming)
    pairs = zip(with_previews(board, upcoming).cells, landed.cells)
    return [] if due else [vertex for vertex, (was, now) in enumerate(pairs) if was != now]


def _longest_row(board: Board, vertex: int) -> int:
    return max([len(run) for run in runs_through(board, vertex, 1)])


def largest_region(board: Board) -> int:
    return max([(count_bits(region), region) for region in regions_of(board)])[1]
