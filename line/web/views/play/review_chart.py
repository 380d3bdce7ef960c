"""The chart under a review's scrubber, as the contents of an SVG of 100 by 100."""

from __future__ import annotations

from line.coach.verdicts import PointsVerdict, Verdict
from line.game.history import Game
from line.support.messages import Message

MOST_POINTS = 200
_HEADROOM = 1.15


class Chart:
    """How full the board was at each move, with a dot for each mistake or blunder."""

    caption: Message = "review.crowding", {}
    label = "review.graph"

    def __init__(self, game: Game) -> None:
        self._game = game
        last = game.last_turn
        self._turns = list(range(0, last, last // MOST_POINTS + 1)) + [last]
        self._values: dict[int, float] = {}

    def markup(self, verdicts: list[Verdict]) -> str:
        top = len(self._game.board.cells)
        faults = [(each.turn, self._value(each.turn)) for each in _faults(verdicts)]
        return self._area(top) + self._dots(faults, top)

    def _measure(self, turn: int) -> float:
        cells = self._game.position_at(turn).board.cells
        return len(cells) - list(cells).count(0)

    def _value(self, turn: int) -> float:
        if turn not in self._values:
            self._values[turn] = self._measure(turn)
        return self._values[turn]

    def _area(self, top: float) -> str:
        outline = "L".join([self._place(turn, self._value(turn), top) for turn in self._turns])
        return f'<path class="area" d="M0 101L{outline}V101z"/>'

    def _dots(self, points: list[tuple[int, float]], top: float) -> str:
        places = "".join([f"M{self._place(turn, value, top)}h0" for turn, value in points])
        return f'<path class="faults" d="{places}"/>'

    def _place(self, turn: int, value: float, top: float) -> str:
        return f"{100 * turn / max(self._game.last_turn, 1):.2f} {100 - 100 * value / top:.1f}"


class PointsChart(Chart):
    """The score at each move, under a line for the final score that the coach then expected."""

    caption: Message = "review.points", {}
    label = "review.points_graph"

    def markup(self, verdicts: list[Verdict]) -> str:
        outlooks = {
            each.turn: self._value(each.turn) + each.stake
            for each in verdicts
            if isinstance(each, PointsVerdict) and each.sees_the_end
        }
        if outlooks:
            self.caption = "review.points_from", {"n": round(outlooks[min(outlooks)])}
        top = _HEADROOM * max([self._value(self._game.last_turn), 1] + list(outlooks.values()))
        places = [self._place(turn, outlooks[turn], top) for turn in sorted(outlooks)]
        line = f'<path class="outlook" d="M{"L".join(places)}"/>' if places else ""
        faults = [
            (each.turn, outlooks.get(each.turn, self._value(each.turn)))
            for each in _faults(verdicts)
        ]
        return self._area(top) + line + self._dots(faults, top)

    def _measure(self, turn: int) -> float:
        return self._game.position_at(turn).score


def chart_of(game: Game) -> Chart:
    return PointsChart(game) if game.rules.limit else Chart(game)


def _faults(verdicts: list[Verdict]) -> list[Verdict]:
    return [each for each in verdicts if each.is_fault and each.grade != "loose"]
