"""The card shown over a finished game. The daily challenge has one of its own."""

from __future__ import annotations

from line.play.session import Session
from line.web.words import button, html


def card(session: Session) -> str:
    game = session.game
    details = [html("play.moves", n=game.turn)]
    if session.saved.aided:
        details.append(html("play.aided"))
    cheer = html("play.record") if session.holds_record else ""
    buttons = [button("play.new_game", "again", style="primary")]
    if game.turn:
        buttons.append(button("play.review", "review"))
    if session.source.can_restart:
        buttons.append(button("play.restart", "restart"))
    elif game.turn:
        buttons.append(button("play.replay", "replay"))
    links = button("play.share", "share_game", style="link")
    links += button("play.records", "records", style="link")
    facts = " · ".join([f"<span>{each}</span>" for each in details])
    title = html("play.out_of_moves" if game.moves_left == 0 else "play.game_over")
    return (
        f"<div><h2>{title}</h2><b>{game.score}</b>"
        + (f'<p class="record">{cheer}</p>' if cheer else "")
        + f'<p>{facts}</p><div class="row">{"".join(buttons)}</div>'
        + f'<div class="row">{links}</div></div>'
    )
