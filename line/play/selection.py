"""Which ball is picked, and what a tap does to that."""

from __future__ import annotations

from typing import Sequence


class Selection:
    """The ball that is picked, if any. A selection is immutable.

    After a hint, `goal` is where the ball should go, and `lit` holds the cells that show why.
    """

    def __init__(
        self, ball: int | None = None, goal: int | None = None, lit: Sequence[int] = ()
    ) -> None:
        self.lit = lit
        self.ball = ball
        self.goal = goal
        self.picked_by_player = goal is None

    def after_tap_on(self, ball: int) -> Selection:
        """The selection after a tap on `ball`.

        A second tap on a ball puts it down. The first tap on a hinted ball keeps it picked, with
        its hint.
        """
        if ball != self.ball:
            return Selection(ball)
        if self.picked_by_player:
            return Selection()
        confirmed = Selection(ball, self.goal, self.lit)
        confirmed.picked_by_player = True
        return confirmed
