"""The Hint button."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach import reason, think
from line.web import words
from line.web.views.play.narration import colour_name, place_name, spoken

if TYPE_CHECKING:
    from line.coach import Move
    from line.game.history import Game
    from line.web.views.play.renderer import GameRenderer
    from line.web.views.play.view import PlayView


def show(view: PlayView) -> None:
    """The coach thinks a slice at a time, and any change to the board cancels that."""
    session = view.session

    def found(move: Move) -> None:
        (start, goal), board = move, session.game.board
        session.take_hint(board.vertex(start), board.vertex(goal))
        why = words.html("play.hint_is", reason=point_out(view.renderer, session.game, move))
        places = {"start": place_name(start), "goal": place_name(goal)}
        told = words.text("play.hint_move", colour=colour_name(board[start]), **places)
        view.status.show(why + " " + spoken(told))

    def begin() -> None:
        if not session.saved.finished:
            view.playing.thinking.run(think(session.game), found, delay=0)

    view.playing.in_turn(begin)


def point_out(renderer: GameRenderer, game: Game, move: Move) -> str:
    """Draw the ball and its route, and give the reason in words."""
    renderer.motion.finish()
    renderer.pick(game.board.vertex(move[0]), game.board.vertex(move[1]))
    return words.sentence(reason(game, move))
