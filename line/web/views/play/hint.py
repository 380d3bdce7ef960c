"""The Hint button."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.hints import Hint, hint_for
from line.web import words
from line.web.views.play.narration import colour_name, place_name, spoken
from line.web.views.play.renderer import GameRenderer

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


def show(view: PlayView) -> None:
    """Ask the coach for a hint. It thinks in slices, and any change to the board cancels it."""
    session = view.session

    def found(hint: Hint) -> None:
        board = session.game.board
        session.take_hint(hint.ball, hint.goal, hint.reason.vertices)
        why = words.html("play.hint_is", reason=point_out(view.renderer, hint))
        places = {
            "start": place_name(board.cell(hint.ball)),
            "goal": place_name(board.cell(hint.goal)),
        }
        told = words.text("play.hint_move", colour=colour_name(board.cells[hint.ball]), **places)
        view.status.show(why + " " + spoken(told))

    def begin() -> None:
        if not session.saved.finished:
            view.playing.thinking.run(hint_for(session.game), found)

    view.playing.in_turn(begin)


def point_out(renderer: GameRenderer, hint: Hint) -> str:
    """Draw the ball, its route and the cells that matter, and give the reason in words."""
    renderer.motion.finish()
    renderer.pick(hint.ball, hint.goal, hint.reason.vertices)
    return words.sentence(hint.reason.message)
