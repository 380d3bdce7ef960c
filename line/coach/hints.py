"""A hint: the coach's move, with a reason for it."""

from __future__ import annotations

from line.board import Cell
from line.coach.aims import judge_for
from line.coach.reasons import Reason
from line.game.history import Game
from line.support.work import Work, finish


class Hint:
    def __init__(self, ball: int, goal: int, reason: Reason) -> None:
        self.ball = ball
        self.goal = goal
        self.reason = reason


def hint_for(game: Game) -> Work[Hint]:
    """The hint for a game. If the board shows no reason, it says if other moves are as good."""
    judge = yield from judge_for(game.rules, game.board, game.upcoming, game.turn)
    moves = yield from judge.shortlist()
    reason = judge.reason(moves[0])
    if not reason.vertices:
        is_even = len(moves) > 2 and judge.verdict(game.turn, moves[2], moves[0]).grade == "best"
        reason = Reason("even" if is_even else judge.praise, [])
    return Hint(moves[0][0], moves[0][1], reason)


def reason_in(game: Game, move: tuple[Cell, Cell]) -> Reason:
    """The most telling thing that a legal move does, toward the coach's aim in this game."""
    board = game.board
    judge = finish(judge_for(game.rules, board, game.upcoming, game.turn))
    return judge.reason((board.vertex(move[0]), board.vertex(move[1])))
