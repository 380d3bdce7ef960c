"""A game's moves, each beside the coach's."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Callable

from line.board import Cell
from line.coach.choice import Judge
from line.coach.foresight import imagine
from line.game.history import Game
from line.support.work import Work

if TYPE_CHECKING:
    Move = tuple[Cell, Cell]

# The least loss, in balls, that earns each grade.
GRADES = (("best", 0.0), ("good", 0.1), ("loose", 0.6), ("mistake", 1.5), ("blunder", 4.0))
# From here on the coach expects the board to fill, whatever is played.
LOST = 0.85
# A move that loses this many balls scores 1/e of a perfect one.
_LOSS_SCALE = 2.0


class Verdict:
    """`loss` is how many more balls the board will tend to hold after `played` than after `best`.

    `danger` is the share of the board that it will tend to fill, from 0 to 1, even after `best`.
    """

    def __init__(self, turn: int, played: Move, best: Move, loss: float, danger: float) -> None:
        self.turn = turn
        self.played = played
        self.best = best
        self.loss = loss
        self.danger = danger
        self.missed_clear = False

    @property
    def grade(self) -> str:
        return [name for name, least in GRADES if self.loss >= least][-1]

    @property
    def is_best(self) -> bool:
        return self.grade == "best" and not self.missed_clear

    @property
    def was_lost(self) -> bool:
        return self.danger >= LOST

    def __repr__(self) -> str:
        return f"Verdict(played={self.played}, best={self.best}, loss={self.loss})"


def judge_move(game: Game, turn: int, move: Move) -> Work[Verdict]:
    """Any legal move from the position at `turn`, whether or not it was played."""
    position = yield from game.rebuild(turn)
    board, upcoming = position.board, position.upcoming(game.rules)
    judge, played = (
        Judge(game.rules, board, upcoming),
        (board.vertex(move[0]), board.vertex(move[1])),
    )
    best = (yield from judge.shortlist())[0]
    least = yield from judge.forecast(best)
    loss = max((yield from judge.forecast(played)) - least, 0)
    is_missed = imagine(board, (), *best)[2] and not imagine(board, (), *played)[2]
    if turn + 1 == game.rules.limit and not is_missed:
        loss = 0  # No board is left to care about.
    coach_move = board.cell(best[0]), board.cell(best[1])
    verdict = Verdict(turn, move, coach_move, round(loss, 2), round(least / len(board.cells), 3))
    verdict.missed_clear = is_missed
    return verdict


def judge_game(game: Game, turns: int, found: Callable[[Verdict], object]) -> Work[None]:
    for turn in range(turns):
        judging = judge_move(game, turn, game.move_at(turn))
        try:
            while True:
                next(judging)
                yield turn / turns
        except StopIteration as end:
            found(end.value)


def accuracy(verdicts: list[Verdict]) -> int:
    """From 0 to 100. Moves in a game that was already lost count only if there are no others."""
    counted = [verdict for verdict in verdicts if not verdict.was_lost] or verdicts
    total = sum([exp(-verdict.loss / _LOSS_SCALE) for verdict in counted])
    return int(100 * total / len(counted) + 0.5) if counted else 100


def missed_clears(verdicts: list[Verdict]) -> list[Verdict]:
    """A line that is passed over for several moves running is one miss."""
    found, waiting = [], None
    for verdict in verdicts:
        if verdict.missed_clear and verdict.best[1] != waiting:
            found.append(verdict)
        waiting = verdict.best[1] if verdict.missed_clear else None
    return found


def costliest(verdicts: list[Verdict], count: int = 3) -> list[Verdict]:
    """The worst moves, in the order played. One chance that was missed twice is listed once."""
    serious = [
        (-v.loss, v.turn)
        for v in verdicts
        if (v.missed_clear or v.loss >= GRADES[2][1]) and not v.was_lost
    ]
    chosen: list[int] = []
    for _, turn in sorted(serious):
        goal = verdicts[turn].best[1]
        if len(chosen) < count and not any(
            abs(turn - other) <= 5 and verdicts[other].best[1] == goal for other in chosen
        ):
            chosen.append(turn)
    return [verdicts[turn] for turn in sorted(chosen)]
