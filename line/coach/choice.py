"""Choosing a move: draw up a shortlist, imagine each move on it, and take the safest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import EMPTY
from line.coach.features import Observer
from line.coach.layout import lay_out
from line.coach.network import load_network
from line.coach.shortlist import Ranker
from line.game.lines import runs_through

if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from line.board import Board, Cell
    from line.coach.shortlist import Shift
    from line.game.rules import Rules

    Upcoming = Sequence[tuple[int, Cell | None]]

SHORTLIST = 16


def choose(rules: Rules, board: Board, upcoming: Upcoming) -> Generator[None, None, Shift]:
    """The best move on a board that is not full. Pauses often."""
    network = yield from load_network()
    layout = yield from lay_out(board.width, board.height)
    ranker = Ranker(board, with_previews(board, upcoming), layout, network.ranking)
    shortlist = (yield from ranker.ranked_moves())[:SHORTLIST]
    observer = Observer(rules, layout)
    dangers = []
    for start, goal in shortlist:
        description = observer.describe(*imagine(board, upcoming, start, goal))
        dangers.append((yield from network.danger(description)))
    return shortlist[dangers.index(min(dangers))]


def with_previews(board: Board, upcoming: Upcoming) -> Board:
    for colour, cell in upcoming:
        if cell is not None and not board[cell]:
            board = board.with_content((board.vertex(cell),), colour)
    return board


def imagine(
    board: Board, upcoming: Upcoming, start: int, goal: int
) -> tuple[Board, list[int], bool]:
    """What the player can foresee of a move: the board once it and the previewed balls are
    down, the colours that will land no one knows where, and whether the move clears a line."""
    board, clears = _put_ball(board.with_content((start,), EMPTY), goal, board.cells[start])
    due = []
    for colour, cell in upcoming:
        if cell is None or board[cell]:
            due.append(colour)
        else:
            board = _put_ball(board, board.vertex(cell), colour)[0]
    return board, due, clears


def _put_ball(board: Board, vertex: int, colour: int) -> tuple[Board, bool]:
    board = board.with_content((vertex,), colour)
    cleared = [other for run in runs_through(board, vertex) for other in run]
    return (board.with_content(cleared, EMPTY), True) if cleared else (board, False)
