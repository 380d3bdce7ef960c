"""What the coach plays for: points where the moves are limited, and otherwise survival."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.board import Board
from line.coach.choice import Judge
from line.coach.survival import SurvivalJudge
from line.game.rules import LINE_LENGTH

if TYPE_CHECKING:
    from line.coach.foresight import Upcoming
    from line.game.rules import Rules

# A danger is the survival network's log-odds of crowding. Far from the end, a board that is not
# calm is first made safe, since a full one would lose the points of all the moves to come.
LONG_WAY = 60
CALM = -1.5
# Under rules whose empty board is not calm, a risky board is made safe even near the end.
LAST_MOVES = 2
RISKY = -0.5
# Where even the empty board is this dangerous, no plan lasts, so survival also scores the most.
NO_ROOM_FOR_PLANS = -1.0
BALLS_IN_A_CROSS = 2 * LINE_LENGTH - 1

_empty_dangers: dict[tuple[object, ...], float] = {}


def judge_for(
    rules: Rules, board: Board, upcoming: Upcoming, turn: int
) -> Generator[None, None, Judge]:
    """The judge for a position, ready to use."""
    survivor = SurvivalJudge(rules, board, upcoming)
    yield from survivor.prepare()
    if not rules.limit:
        return survivor
    moves_left = rules.limit - turn - 1
    if (yield from _must_make_safe(survivor, moves_left)):
        return survivor
    from line.coach.points.judge import PointsJudge  # The page fetches it only for such games.

    scorer = PointsJudge(rules, board, upcoming, moves_left)
    yield from scorer.prepare()
    if moves_left and not _can_beat_a_five(rules, board, moves_left):
        scorer.adviser = survivor  # It is better at making plain fives.
        scorer.praise = survivor.praise
    return scorer


def _can_beat_a_five(rules: Rules, board: Board, moves_left: int) -> bool:
    """Whether a colour has the balls for a long line, or will likely get those for a cross."""
    cells = list(board.cells)
    most = max([cells.count(colour) for colour in range(1, rules.colours + 1)])
    to_come = moves_left * rules.new_balls / rules.colours
    return most > LINE_LENGTH or most + to_come >= BALLS_IN_A_CROSS


def _must_make_safe(survivor: SurvivalJudge, moves_left: int) -> Generator[None, None, bool]:
    rules = survivor.rules
    if moves_left >= LONG_WAY:
        return survivor.danger() > CALM
    if rules.values() not in _empty_dangers:
        on_empty = SurvivalJudge(rules, Board(rules.width, rules.height), ())
        yield from on_empty.prepare()
        _empty_dangers[rules.values()] = on_empty.danger()
    when_empty = _empty_dangers[rules.values()]
    if when_empty <= CALM or moves_left < LAST_MOVES:
        return False
    return when_empty > NO_ROOM_FOR_PLANS or survivor.danger() > RISKY
