"""The coach as a rival: its own play of a game with a move limit, such as the daily challenge."""

from __future__ import annotations

from line.coach import think
from line.game.history import Game
from line.support.work import Work


def played_out(game: Game, last_turn: int) -> Work[Game]:
    """The same game, after the coach has played it on to a turn or to its end."""
    while not game.over and game.turn < last_turn:
        game.move(*(yield from think(game)))
    return game


def par_for(game: Game) -> Work[int]:
    """Par: the coach's score within the limit when it plays only to keep the board clear."""
    endless = Game(game.rules.limited_to(None), game.seed, game.given_board)
    return (yield from played_out(endless, game.rules.limit or 0)).score
