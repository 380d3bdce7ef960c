"""The line under the board: which game this is, and the ways to others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.rules import PRESETS
from line.storage.best import read_score
from line.storage.keys import PAR
from line.web.words import button, html

if TYPE_CHECKING:
    from line.play.session import Session


def par_of(session: Session) -> int | None:
    """Par on the daily challenge in play, if that has been worked out."""
    date = session.source.daily
    if not (date and session.game.rules.limit):
        return None
    return session.games.store.read(PAR + date, read_score)


def about_game(session: Session, is_embedded: bool, par: int | None, skin: str) -> str:
    source = session.source
    game = session.game
    facts = []
    ways = [("play.redo", "redo")] if session.can_redo else []
    heading = ""
    if game.moves_left is not None and not session.saved.finished:
        facts.append(f"<b>{html('play.moves_left', n=game.moves_left)}</b>")
    if source.daily:
        if session.saved.aided and not session.saved.finished:
            facts.append(_about_medal(session))
        else:
            heading = f"<small>{html('play.daily', date=source.daily)}</small>"
            facts += [] if par is None else [f"<span>{html('play.par', score=par)}</span>"]
        ways += [] if game.turn else [("play.calendar", "calendar")]
    elif source.is_own:
        if not game.turn and (skin != "1998" or game.rules != PRESETS["lines98"]):
            ways.append(("play.lines98", "lines98"))
        if skin == "1998" and not game.turn:
            ways.append(("play.modern", "modern"))
    elif not is_embedded:
        facts.append(html("play.linked"))
    if not (source.is_own or source.daily or is_embedded):
        ways.append(("play.own", "home"))
    pills = "".join([button(key, action) for key, action in ways])
    pills = f' <span class="pills">{pills}</span>' if pills else ""
    return heading + " · ".join(facts) + pills


def _about_medal(session: Session) -> str:
    """What help has done to the medal. It does nothing to one that the game has already won."""
    from line.storage.results import load_result  # The page can start without it.

    first = load_result(session.games.store, session.saved.id)
    if first and not first.ended_early:
        return html("play.finish_counts", score=first.score)
    return html("play.no_medal")
