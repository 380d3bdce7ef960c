"""A replay that plays by itself, and shows each move with its reason before it is made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.hints import Hint, reason_in
from line.game.history import Game
from line.game.links import read_rules
from line.links.address import Fields
from line.web.platform.timing import Timer
from line.web.views.play import replay
from line.web.views.play.coaching import when_ready
from line.web.views.play.hint import point_out
from line.web.views.play.motion import LONGEST_TURN
from line.web.words import html

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView

# For how long a reason is on show before its move is made, in milliseconds.
READING = 1800


class Commentary(replay.Replay):
    def __init__(self, view: PlayView, game: Game, turn: int) -> None:
        super().__init__(view, game, turn)
        self._announcing = Timer()

    def options(self) -> Fields:
        return dict(super().options(), reasons="1")

    def leave(self) -> None:
        self._announcing.cancel()
        super().leave()

    def _checked(self, _: None) -> None:
        super()._checked(None)
        if not self._turn:
            self._player.play_from_here()

    def _pause(self) -> float:
        return self._length_of_turn() + READING

    def _length_of_turn(self) -> float:
        return LONGEST_TURN * self._view.renderer.motion.pace

    def _draw(self, is_next_move: bool) -> None:
        self._announcing.cancel()
        super()._draw(is_next_move)
        if self._turn < self._game.last_turn:
            self._announcing.set(self._length_of_turn() * is_next_move, self._announce)

    def _announce(self) -> None:
        game = self._game
        renderer = self._view.renderer
        move = game.move_at(self._turn)
        hint = Hint(game.board.vertex(move[0]), game.board.vertex(move[1]), reason_in(game, move))
        renderer.draw(game.rules, game.position)
        why = point_out(renderer, hint)
        self._view.status.show(html("review.next_move", turn=self._turn + 1, reason=why))


def open_link(view: PlayView, options: Fields) -> None:
    when_ready(view.page, read_rules(options), lambda: replay.open_link(view, options, Commentary))
