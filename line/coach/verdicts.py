"""Reviews a game: grades each of its moves against the coach's."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Callable

from line.board import Cell
from line.coach.contrast import Fact, Outcome, RealOutcome, contrast, true_contrast
from line.coach.survival import SurvivalJudge
from line.game.events import Cleared
from line.game.history import Game
from line.game.rules import LINE_LENGTH
from line.support.caching import lazy
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    Move = tuple[Cell, Cell]

# The least loss, in balls, that earns each grade.
GRADES = (("best", 0.0), ("good", 0.1), ("loose", 0.6), ("mistake", 1.5), ("blunder", 4.0))
_FAULT = GRADES[2][1]
# From here on the coach expects the board to fill, whatever is played.
LOST = 0.85
# The danger on an open board. Above it, a player's usual loss grows as the cube of the danger.
_CALM = 0.28
# Accuracy is 1/e when the moves lose this much on average. No move counts for more than `_WORST`.
_LOSS_SCALE = 0.5
_WORST = 3.0
# For how many moves a clear may be put off, and how far apart two lessons must be.
_PATIENCE = 8
_LESSONS_APART = 4


class Verdict:
    """A player's move, compared with the coach's.

    `loss` is how many more balls the board will tend to hold after `played` than after `best`.
    `danger` is the share of the board that it will tend to fill, from 0 to 1, even after `best`.
    `why` is a message that tells the two moves apart, or None, and `lit` are the cells that it
    speaks of. `put_off` says that the player passed over a clear, and later made it longer.
    """

    def __init__(self, turn: int, played: Move, best: Move, loss: float, danger: float) -> None:
        self.turn = turn
        self.played = played
        self.best = best
        self.loss = loss
        self.danger = danger
        self.missed_clear = self.put_off = False
        # Finds the reason. That takes a while, so it waits until someone asks for it.
        self.find_fact: Callable[[], Fact | None] = lambda: None

    @property
    def why(self) -> Message | None:
        fact = self.find_fact()
        return fact.message if fact else None

    @property
    def lit(self) -> list[int]:
        fact = self.find_fact()
        return fact.vertices if fact else []

    @property
    def grade(self) -> str:
        return [name for name, least in GRADES if self.loss >= least][-1]

    @property
    def is_best(self) -> bool:
        return self.grade == "best" and not self.missed_clear

    @property
    def was_lost(self) -> bool:
        return self.danger >= LOST

    @property
    def is_fault(self) -> bool:
        """Whether it is an inaccuracy or worse, made while the game could be saved."""
        return (self.missed_clear or self.loss >= _FAULT) and not self.was_lost

    @property
    def is_lesson(self) -> bool:
        """Whether it is a fault that can be explained."""
        return self.is_fault and bool(self.why)

    @property
    def calm_loss(self) -> float:
        """The loss as it would be on an open board. A crowded one magnifies every loss."""
        return self.loss / _magnification(self.danger)

    def __repr__(self) -> str:
        return f"Verdict(played={self.played}, best={self.best}, loss={self.loss})"


def judge_move(game: Game, turn: int, move: Move) -> Work[Verdict]:
    """The verdict on any legal move from the position at `turn`, whether or not it was played."""
    position = yield from game.rebuild(turn)
    board = position.board
    upcoming = position.upcoming(game.rules)
    judge = SurvivalJudge(game.rules, board, upcoming)
    played = (board.vertex(move[0]), board.vertex(move[1]))
    best = (yield from judge.shortlist())[0]
    least = judge.forecast(best)
    loss = max(judge.forecast(played) - least, 0)
    danger = least / len(board.cells)
    yours = Outcome(board, upcoming, *played)
    theirs = Outcome(board, upcoming, *best)
    is_missed = bool(theirs.cleared and not yours.cleared and not yours.fed())
    moves_left = _safe_moves(game, turn)

    def find_fact() -> Fact | None:
        real = RealOutcome(game.rules, position, *played), RealOutcome(game.rules, position, *best)
        return true_contrast((yours, theirs), real, moves_left)

    if moves_left is not None:
        loss = loss / _magnification(danger)
        danger = min(danger, _CALM)
        if not ((is_missed or loss >= GRADES[1][1]) and contrast(yours, theirs, moves_left)):
            loss = 0  # All that is left is crowding, which cannot matter before the end.
    coach_move = board.cell(best[0]), board.cell(best[1])
    verdict = Verdict(turn, move, coach_move, round(loss, 2), round(danger, 3))
    verdict.missed_clear = is_missed
    if is_missed or verdict.loss >= _FAULT:
        verdict.find_fact = lazy(find_fact)
    return verdict


def judge_game(game: Game, turns: int, found: Callable[[Verdict], object]) -> Work[None]:
    for turn in range(turns):
        judging = judge_move(game, turn, game.move_at(turn))
        try:
            while True:
                next(judging)
                yield turn / turns
        except StopIteration as end:
            verdict: Verdict = end.value
        if verdict.missed_clear and _was_made_longer(game, verdict, turns):
            verdict = Verdict(turn, verdict.played, verdict.best, 0, verdict.danger)
            verdict.put_off = True
        found(verdict)


def accuracy(verdicts: list[Verdict]) -> int:
    """A game's accuracy, from 0 to 100. Moves made once it was lost count only if all were."""
    counted = [verdict for verdict in verdicts if not verdict.was_lost] or verdicts
    # Some rules make even the first board dangerous. Only what is worse than that is scaled back.
    usual = _magnification(verdicts[0].danger) if verdicts else 1
    total = sum([min(each.calm_loss * usual, each.loss, _WORST) for each in counted])
    return int(100 * exp(-total / len(counted) / _LOSS_SCALE) + 0.5) if counted else 100


def missed_clears(verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts that missed a clear. A clear missed on consecutive moves counts once."""
    found = []
    waiting = None
    for verdict in verdicts:
        if verdict.missed_clear and verdict.best[1] != waiting:
            found.append(verdict)
        waiting = verdict.best[1] if verdict.missed_clear else None
    return found


def turning_points(verdicts: list[Verdict], count: int = 3) -> list[Verdict]:
    """The lessons that did most to turn the game, in the order played.

    A fault counts double if the board was never again as safe as it had been. Inaccuracies are
    chosen only if there are too few worse faults.
    """
    ranked = []
    safest_later = 1.0
    for verdict in reversed(verdicts):
        if verdict.is_fault:
            weight = 2 if verdict.danger < safest_later else 1
            is_slight = verdict.loss < GRADES[3][1] and not verdict.missed_clear
            turned = weight * verdict.calm_loss * (1 - verdict.danger)
            ranked.append((is_slight, -turned, verdict.turn))
        safest_later = min(safest_later, verdict.danger)
    chosen: list[int] = []
    for _, _, turn in sorted(ranked):
        is_apart = all(abs(turn - other) >= _LESSONS_APART for other in chosen)
        if len(chosen) < count and is_apart and verdicts[turn].is_lesson:
            chosen.append(turn)
    return [verdicts[turn] for turn in sorted(chosen)]


def _magnification(danger: float) -> float:
    return max(danger / _CALM, 1) ** 3


def _safe_moves(game: Game, turn: int) -> int | None:
    """The moves left after this one, if the game is sure to end before its board can fill."""
    rules = game.rules
    if not rules.limit:
        return None
    moves_left = rules.limit - turn - 1
    room = len(game.position_at(turn).board.empty_vertices())
    return moves_left if not moves_left or room > rules.new_balls * moves_left else None


def _was_made_longer(game: Game, missed: Verdict, turns: int) -> bool:
    """Whether the player soon cleared the line that they had passed over, with more balls."""
    board = game.position_at(missed.turn).board
    line = {board.cell(vertex) for vertex in missed.lit}
    for turn in range(missed.turn, min(missed.turn + _PATIENCE + 1, turns)):
        for event in game.replay_turn(turn)[1]:
            if isinstance(event, Cleared) and len(line & set(event.cells)) >= LINE_LENGTH - 1:
                return len(set(event.cells)) > len(line)
    return False
