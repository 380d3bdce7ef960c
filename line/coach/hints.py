"""A hint: the coach's move, with a reason for it."""

from __future__ import annotations

from line.coach.reasons import Reason, reason_for
from line.coach.survival import SurvivalJudge
from line.coach.verdicts import GRADES
from line.game.history import Game
from line.support.work import Work


class Hint:
    def __init__(self, ball: int, goal: int, reason: Reason) -> None:
        self.ball = ball
        self.goal = goal
        self.reason = reason


def hint_for(game: Game) -> Work[Hint]:
    """The hint for a game. If the board shows no reason, it says if other moves are as good."""
    board = game.board
    judge = SurvivalJudge(game.rules, board, game.upcoming)
    moves = yield from judge.shortlist()
    ball, goal = moves[0]
    reason = reason_for(board, judge.upcoming, (board.cell(ball), board.cell(goal)))
    if not reason.vertices:
        third = moves[:3][-1]
        gap = judge.forecast(third) - judge.forecast(moves[0])
        reason = Reason("even" if len(moves) > 2 and gap < GRADES[1][1] else "safest", [])
    return Hint(ball, goal, reason)
