"""The card shown over a finished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.words import button, html

if TYPE_CHECKING:
    from line.play.session import Session


def card(session: Session) -> str:
    game, aided = session.game, session.saved.aided
    details = html("play.moves", n=game.turn)
    if aided:
        details += " · " + html("play.aided")
    is_record = game.score and game.score == session.best and not aided
    buttons = [button("play.new_game", "again", style="primary")]
    if session.source.daily:
        buttons = [button("play.copy_result", "copy_daily", style="primary")]
        buttons.append(button("play.own", "home"))
    elif session.source.can_restart:
        buttons.append(button("play.restart", "restart"))
    elif game.turn:
        buttons.append(button("play.replay", "replay"))
    return (
        f"<div><h2>{html('play.game_over')}</h2><b>{game.score}</b>"
        + (f'<p class="record">{html("play.record")}</p>' if is_record else "")
        + f'<p>{details}</p><div class="row">{"".join(buttons)}</div></div>'
    )
