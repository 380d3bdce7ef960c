"""Hints and reviews: good moves, found from what the player can see, and true reasons for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator, Iterator

from line.board import Cell
from line.coach.aims import judge_for
from line.coach.hints import reason_in
from line.coach.reviewing import judge_game
from line.coach.verdicts import Verdict
from line.game.history import Game, checked_game
from line.game.turn import IllegalMove
from line.support.messages import Message
from line.support.work import finish

if TYPE_CHECKING:
    Move = tuple[Cell, Cell]

__all__ = ["deliberate", "reason", "review", "suggest", "think"]


def think(game: Game) -> Generator[None, None, Move]:
    """Find a move, pausing every few milliseconds so that a page can stay alive."""
    # Duck-typed: the coach uses only what a player can see, so it needs no real `Game`.
    board = (game if hasattr(game, "upcoming") else checked_game(game)).board
    if game.over:
        raise IllegalMove("error.game_over")
    turn = game.turn if game.rules.limit else 0
    judge = yield from judge_for(game.rules, board, game.upcoming, turn)
    return judge.cells_of((yield from judge.shortlist())[0])


def deliberate(game: Game) -> Iterator[Move | None]:
    """`think` for a plain `for` loop: it yields None at each pause, and the move last."""
    move = yield from think(game)
    yield move


def suggest(game: Game) -> Move:
    """The coach's move: the ball's cell and its goal. Raises `IllegalMove` if the game is over.

    >>> from line import Board, Game
    >>> suggest(Game(board=Board(7, 7).with_content([0, 1, 2, 3, 11, 48], 1), seed=1))[1]
    (4, 0)
    """
    return finish(think(game))


def reason(game: Game, move: Move) -> Message:
    """A catalogue key and its details: the most telling thing that a legal move does."""
    return reason_in(game, move).message


def review(game: Game) -> list[Verdict]:
    """A verdict on each move up to the current turn, in order. The game is not changed.

    >>> from line import Game
    >>> game = Game(seed=1)
    >>> events = game.move(*suggest(game))
    >>> len(review(game))
    1
    """
    verdicts: list[Verdict] = []
    finish(judge_game(checked_game(game), game.turn, verdicts.append))
    return verdicts
