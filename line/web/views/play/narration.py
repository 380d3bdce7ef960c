"""Puts a turn into words: a few to be seen, and all of it for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Cleared, GameOver, Landed, Moved
from line.markup import escape
from line.web.words import text

if TYPE_CHECKING:
    from line.board import Cell
    from line.game.events import Event


def colour_name(colour: int) -> str:
    return text("play.colour_" + str(colour))


def place_name(cell: Cell) -> str:
    return text("play.place", row=cell[1] + 1, column=cell[0] + 1)


def spoken(words: str) -> str:
    return f'<span class="spoken">{escape(words)} </span>'


def narrate(events: list[Event]) -> str:
    """The turn as HTML for the live region."""
    told = []
    for event in events:
        if isinstance(event, (Moved, Landed)):
            key, cell = (
                ("play.moved", event.path[-1])
                if isinstance(event, Moved)
                else ("play.landed", event.cell)
            )
            told.append(spoken(text(key, colour=colour_name(event.colour), place=place_name(cell))))
        elif isinstance(event, Cleared):
            told.append(escape(text("play.cleared", balls=len(event.cells), points=event.points)))
            told.append(" ")
        elif isinstance(event, GameOver):
            told.append(spoken(text("play.final_score", score=event.score)))
    return "".join(told)
