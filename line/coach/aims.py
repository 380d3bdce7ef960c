"""What the coach plays for: points where the moves are limited, and otherwise survival."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.coach.choice import Judge
from line.coach.survival import SurvivalJudge

if TYPE_CHECKING:
    from line.board import Board
    from line.coach.foresight import Upcoming
    from line.game.rules import Rules

# With at least this many moves to go, a board whose danger is above this is first made safe.
LONG_WAY = 60
MOST_DANGER = -1.0


def judge_for(
    rules: Rules, board: Board, upcoming: Upcoming, turn: int
) -> Generator[None, None, Judge]:
    """The judge for a position, ready to use."""
    moves_left = rules.limit - turn - 1 if rules.limit else None
    if moves_left is None or moves_left >= LONG_WAY:
        survivor = SurvivalJudge(rules, board, upcoming)
        yield from survivor.prepare()
        # A full board would lose the points of all the moves to come.
        if moves_left is None or survivor.danger() > MOST_DANGER:
            return survivor
    from line.coach.points.judge import PointsJudge  # The page fetches it only for such games.

    scorer = PointsJudge(rules, board, upcoming, moves_left)
    yield from scorer.prepare()
    return scorer
