"""Which ball is picked, and what a tap does to that."""

from __future__ import annotations

from typing import Sequence


class Selection:
    """Never changed once made. `goal` is where a hint would send the ball, and `lit` its reason."""

    def __init__(
        self, ball: int | None = None, goal: int | None = None, lit: Sequence[int] = ()
    ) -> None:
        self.lit = lit
        self.ball = ball
        self.goal = goal
        self.picked_by_player = goal is None

    def after_tap_on(self, ball: int) -> Selection:
        """A second tap puts a ball down. The first tap on a hinted ball keeps it, with its hint."""
        if ball != self.ball:
            return Selection(ball)
        if self.picked_by_player:
            return Selection()
        confirmed = Selection(ball, self.goal, self.lit)
        confirmed.picked_by_player = True
        return confirmed
