"""Choosing a move: draw up a shortlist, imagine each move on it, and take the safest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.features import Observer
from line.coach.foresight import imagine, with_previews
from line.coach.layout import lay_out
from line.coach.network import load_network
from line.coach.shortlist import Ranker

if TYPE_CHECKING:
    from collections.abc import Generator

    from line.board import Board
    from line.coach.foresight import Upcoming
    from line.coach.shortlist import Shift
    from line.game.rules import Rules

SHORTLIST = 24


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
