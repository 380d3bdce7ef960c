"""The Hint button."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.hints import Hint, hint_for
from line.game.history import Game
from line.game.rules import PRESETS
from line.support.work import Work
from line.web import words
from line.web.views.play.coaching import when_ready
from line.web.views.play.narration import narrate_hint
from line.web.views.play.renderer import GameRenderer

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


def show(view: PlayView) -> None:
    """Ask the coach for a hint. It thinks in slices, and any change to the board cancels it."""
    session = view.session

    def found(hint: Hint) -> None:
        session.take_hint(hint.ball, hint.goal, hint.reason.vertices)
        view.playing.redraw_context()
        why = words.html("play.hint_is", reason=point_out(view.renderer, hint))
        view.status.show(why + " " + narrate_hint(session.game.board, hint.ball, hint.goal))

    def begin() -> None:
        if not session.saved.finished:
            view.playing.thinking.run(hint_for(session.game), found)

    def ask() -> None:
        view.playing.with_aid("hint", lambda: view.playing.in_turn(begin))

    when_ready(view.page, session.game.rules, ask)


def rehearse() -> Work[None]:
    """Work out a hint that nobody sees, so that the first real one finds the tables ready."""
    yield from hint_for(Game(PRESETS["standard"], 0))


def point_out(renderer: GameRenderer, hint: Hint) -> str:
    """Draw the ball, its route and the cells that matter, and give the reason in words."""
    renderer.motion.finish()
    renderer.pick(hint.ball, hint.goal, hint.reason.vertices)
    return words.sentence(hint.reason.message)
