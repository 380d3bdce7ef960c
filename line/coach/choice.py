"""Choosing a move: draw up a shortlist, imagine each move on it, and take the best."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Generator

from line.board import Board, Cell
from line.coach.foresight import Imagined
from line.game.rules import Rules

if TYPE_CHECKING:
    from line.coach.contrast import Fact, Pair
    from line.coach.foresight import Upcoming
    from line.coach.reasons import Reason
    from line.coach.shortlist import Shift
    from line.coach.verdicts import Verdict

    # Finds the fact that tells two moves apart: from both as foreseen, and both as they turned out.
    Explainer = Callable[[Pair, Pair], "Fact | None"]

_MOVES_BETWEEN_PAUSES = 4


class Judge:
    """Weighs moves in one position that is not over, by what its player can see. Pauses often.

    Each aim, to survive or to score, has a kind of judge with tables of its own.
    """

    # What a hint says of a move that stands out, when the board shows no reason for it.
    praise = ""

    def __init__(self, rules: Rules, board: Board, upcoming: Upcoming) -> None:
        self.rules = rules
        self.board = board
        self.upcoming = upcoming
        self._costs: dict[Shift, int] = {}

    def prepare(self) -> Generator[None, None, None]:
        """Read the tables, if this is their first use. Call this before anything else."""
        raise NotImplementedError

    def shortlist(self) -> Generator[None, None, list[Shift]]:
        """The most promising moves, the best first."""
        weighed = []
        for place, move in enumerate((yield from self._candidates())):
            weighed.append((self.cost(move), place, move))
            if place % _MOVES_BETWEEN_PAUSES == 0:
                yield None
        return [move for _, _, move in sorted(weighed)]

    def cost(self, move: Shift) -> int:
        """A whole number that is lower for a better move."""
        if move not in self._costs:
            self._costs[move] = self._cost_of(Imagined(self.board, self.upcoming, *move))
        return self._costs[move]

    def reason(self, move: Shift) -> Reason:
        """The most telling thing that a legal move does."""
        raise NotImplementedError

    def verdict(self, turn: int, played: Shift, best: Shift) -> Verdict:
        """How much worse one move is than another, with no reason yet."""
        raise NotImplementedError

    def confirm(self, verdict: Verdict, played: Shift, best: Shift) -> Generator[None, None, None]:
        """Take a second look at a loss, and lower it if that does not bear it out."""
        yield from ()

    def explainer(self) -> Explainer:
        """A review keeps this for each fault, so it holds nothing of the judge's own caches."""
        raise NotImplementedError

    def cells_of(self, move: Shift) -> tuple[Cell, Cell]:
        return self.board.cell(move[0]), self.board.cell(move[1])

    def _candidates(self) -> Generator[None, None, list[Shift]]:
        """The moves that deserve the network's time."""
        raise NotImplementedError

    def _cost_of(self, after: Imagined) -> int:
        raise NotImplementedError
