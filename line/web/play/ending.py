"""The card shown over a finished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.saves.homes import names_an_opening
from line.web.words import button, html

if TYPE_CHECKING:
    from line.saves.games import SavedGame


def card(saved: SavedGame, best: int) -> str:
    game = saved.game
    details = html("play.moves", n=game.turn)
    if saved.aided:
        details += " · " + html("play.aided")
    is_record = game.score and game.score == best and not saved.aided
    buttons = [button("play.new_game", "play.again", style="primary")]
    if saved.home.startswith("daily="):
        buttons = [button("play.copy_result", "daily.share", style="primary")]
        buttons.append(button("play.own", "play.own"))
    elif names_an_opening(saved.home):
        buttons.append(button("play.restart", "play.restart"))
    elif game.turn:
        buttons.append(button("play.replay", "replay.current"))
    return (
        f"<div><h2>{html('play.game_over')}</h2><b>{game.score}</b>"
        + (f'<p class="record">{html("play.record")}</p>' if is_record else "")
        + f'<p>{details}</p><div class="row">{"".join(buttons)}</div></div>'
    )
