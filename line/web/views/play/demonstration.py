"""The coach plays a game of its own, which is never saved, until any tap or key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coach.hints import Hint, hint_for
from line.game.history import Game
from line.web import words
from line.web.platform.dom import Js, document, listen
from line.web.platform.timing import Job, Timer
from line.web.views.play.hint import point_out
from line.web.views.play.table import PlayMode

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


class Demonstration(PlayMode):
    name = "demo"

    def __init__(self, view: PlayView) -> None:
        self._view = view
        self._game = Game(view.session.game.rules.limited_to(None))
        self._thinking = Job(slice_milliseconds=10)
        self._wait = Timer()
        self._stop_listening = listen(document, "click keydown", self._any_input, first=True)

    def redraw(self) -> None:
        self._view.renderer.draw(self._game.rules, self._game.position)
        self._view.status.show(words.html("play.watching"))

    def leave(self) -> None:
        self._wait.cancel()
        self._thinking.cancel()
        self._stop_listening()

    def choose(self) -> None:
        if self._game.over:
            self._game = Game(self._game.rules)
            self.redraw()
        self._thinking.run(hint_for(self._game), self._announce, delay=0)

    def _announce(self, hint: Hint) -> None:
        why = words.html("play.coach_move", reason=point_out(self._view.renderer, hint))
        # Hidden from screen readers, which would never finish one before the next.
        self._view.status.show(f'{words.html("play.watching")} <b aria-hidden="true">{why}</b>')
        self._after(500, lambda: self._move(hint))

    def _move(self, hint: Hint) -> None:
        events = self._game.move(self._game.board.cell(hint.ball), self._game.board.cell(hint.goal))
        self._view.renderer.draw(self._game.rules, self._game.position, events)
        self._after(3000 if self._game.over else 400, self.choose)

    def _after(self, milliseconds: int, act: Callable[[], None]) -> None:
        self._wait.set(milliseconds * max(self._view.renderer.motion.pace, 0.5), act)

    def _any_input(self, event: Js) -> None:
        # It was aimed at the coach's game, and must not act on the player's.
        if event.type == "keydown" or self._view.element.contains(event.target):
            event.stopPropagation()
            event.preventDefault()
        self._view.table.enter(self._view.playing)


def begin(view: PlayView) -> None:
    view.page.close_dialog()
    demonstration = Demonstration(view)
    view.table.enter(demonstration)
    demonstration.choose()
