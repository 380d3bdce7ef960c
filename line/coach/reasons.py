"""Why a move is good, in a few words. Each reason is checked on the board, so it is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.features import count_bits, regions_of
from line.coach.foresight import land_previews, with_previews
from line.contents import EMPTY
from line.game.lines import AXES, runs_through
from line.game.rules import LINE_LENGTH

if TYPE_CHECKING:
    from line.board import Board, Cell
    from line.coach.foresight import Upcoming
    from line.game.history import Game

    Reason = tuple[str, dict[str, object]]

# The fewest balls that make a line worth a mention.
_WORTH_TELLING = 3


def reason(game: Game, move: tuple[Cell, Cell]) -> Reason:
    """A catalogue key and its details: the most telling thing that a legal move does."""
    before, upcoming = game.board, game.upcoming
    start, goal = before.vertex(move[0]), before.vertex(move[1])
    colour = before.cells[start]
    after = before.with_content((start,), EMPTY).with_content((goal,), colour)
    cleared = {vertex for run in runs_through(after, goal) for vertex in run}
    if cleared:
        return "coach.clears", {"n": len(cleared)}
    if _previews_clear(after, upcoming) and not _previews_clear(before, upcoming):
        return "coach.feeds", {}

    # A line counts as gathered only if it is better than any that the ball leaves.
    line = _best_line(after, goal, colour)
    gathered = line if line > _best_line(before, start, colour) else 0
    others = set(after.cells) - {EMPTY, colour}
    unblocked = max([0] + [_best_line(after, start, other) for other in others])
    if gathered >= max(_WORTH_TELLING, unblocked):
        return "coach.row" if _longest_row(after, goal) == line else "coach.line", {"n": line}
    if unblocked >= _WORTH_TELLING:
        return "coach.unblocks", {"n": unblocked}

    was_open, is_open = _largest_region(before), _largest_region(after)
    opened = count_bits(is_open & before.empty_bits & ~was_open)
    if opened > 1 and is_open & was_open and count_bits(is_open) > count_bits(was_open):
        return "coach.opens", {"n": opened}
    if move[1] in [cell for _, cell in upcoming]:
        return "coach.displaces", {}
    if line > 1:
        return "coach.joins", {"n": line - 1}
    return "coach.room", {"n": count_bits(is_open)}


def _previews_clear(board: Board, upcoming: Upcoming) -> bool:
    """Whether the new balls are sure to complete a line."""
    landed, due = land_previews(board, upcoming)
    return not due and landed != with_previews(board, upcoming)


def _longest_row(board: Board, vertex: int) -> int:
    return max([len(run) for run in runs_through(board, vertex, 1)])


def _best_line(board: Board, vertex: int, colour: int) -> int:
    """The most balls of a colour in a window through the vertex that holds no other colour."""
    x, y = board.cell(vertex)
    best = 0
    for dx, dy in AXES:
        steps = [(x + i * dx, y + i * dy) for i in range(1 - LINE_LENGTH, LINE_LENGTH)]
        contents = [board[a, b] for a, b in steps if 0 <= a < board.width and 0 <= b < board.height]
        for first in range(len(contents) - LINE_LENGTH + 1):
            window = contents[first : first + LINE_LENGTH]
            if window.count(colour) + window.count(EMPTY) == LINE_LENGTH:
                best = max(best, window.count(colour))
    return best


def _largest_region(board: Board) -> int:
    return max([(count_bits(region), region) for region in regions_of(board)])[1]
