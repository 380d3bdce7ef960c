"""Reviews a game: sets each of its moves beside the coach's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coach.aims import judge_for
from line.coach.contrast import Fact, Outcome, RealOutcome
from line.coach.verdicts import Verdict
from line.game.events import Cleared
from line.game.history import Game
from line.game.rules import LINE_LENGTH
from line.support.caching import lazy
from line.support.work import Work

if TYPE_CHECKING:
    from line.coach.verdicts import Move

# For how many moves a clear may be put off.
_PATIENCE = 8


def judge_move(game: Game, turn: int, move: Move) -> Work[Verdict]:
    """The verdict on any legal move from the position at `turn`, whether or not it was played."""
    rules = game.rules
    position = yield from game.rebuild(turn)
    board = position.board
    upcoming = position.upcoming(rules)
    judge = yield from judge_for(rules, board, upcoming, turn)
    played = (board.vertex(move[0]), board.vertex(move[1]))
    best = (yield from judge.shortlist())[0]
    verdict = judge.verdict(turn, played, best)
    yield from judge.confirm(verdict, played, best)
    yours = Outcome(board, upcoming, *played)
    theirs = Outcome(board, upcoming, *best)
    if theirs.cleared and not yours.cleared and not yours.fed():
        verdict.missed_clear = verdict.minds_a_missed_clear
    explain = judge.explainer()

    def find_fact() -> Fact | None:
        real = RealOutcome(rules, position, *played), RealOutcome(rules, position, *best)
        return explain((yours, theirs), real)

    if not verdict.is_sound:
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
            verdict.excuse_as_put_off()
        found(verdict)


def _was_made_longer(game: Game, missed: Verdict, turns: int) -> bool:
    """Whether the player soon cleared the line that they had passed over, with more balls."""
    board = game.position_at(missed.turn).board
    line = {board.cell(vertex) for vertex in missed.lit}
    for turn in range(missed.turn, min(missed.turn + _PATIENCE + 1, turns)):
        for event in game.replay_turn(turn)[1]:
            if isinstance(event, Cleared) and len(line & set(event.cells)) >= LINE_LENGTH - 1:
                return len(set(event.cells)) > len(line)
    return False
