"""Puts a turn into words: a few to be seen, and all of it for a screen reader."""

from __future__ import annotations

from typing import Callable

from line.board import Board, Cell
from line.game.events import Cleared, Event, GameOver, Landed, Moved
from line.support.markup import escape
from line.web.platform.dom import Js, Output
from line.web.platform.timing import Timer
from line.web.words import text

_FOCUS_MILLISECONDS = 100


class Status(Output):
    """The line that says what has just happened."""

    def __init__(self, element: Js) -> None:
        super().__init__(element)
        self._later = Timer()

    def show(self, html: str, refocus: str = "") -> bool:
        self._later.cancel()
        return super().show(html)

    def show_soon(self, words: Callable[[], str]) -> None:
        """After the next frame, so that the board does not wait for words to be set."""
        self._later.after_frame(lambda: self.show(words()))

    def say_after_focus(self, words: Callable[[], str]) -> None:
        """Say something to a screen reader, after a pause in which it names the focused cell."""
        self._later.set(_FOCUS_MILLISECONDS, lambda: self.show(words()))


def colour_name(colour: int) -> str:
    return text("play.colour_" + str(colour))


def place_name(cell: Cell) -> str:
    return text("play.place", row=cell[1] + 1, column=cell[0] + 1)


def spoken(words: str) -> str:
    return f'<span class="spoken">{escape(words)} </span>'


def narrate_pick(board: Board, vertex: int) -> str:
    colour = colour_name(board.cells[vertex])
    place = place_name(board.cell(vertex))
    return spoken(text("play.picked", colour=colour, place=place))


def narrate_hint(board: Board, ball: int, goal: int) -> str:
    places = {"start": place_name(board.cell(ball)), "goal": place_name(board.cell(goal))}
    return spoken(text("play.hint_move", colour=colour_name(board.cells[ball]), **places))


def narrate(events: list[Event]) -> str:
    """The turn as HTML for the live region."""
    sentences = []
    for event in events:
        if isinstance(event, (Moved, Landed)):
            key, cell = (
                ("play.moved", event.path[-1])
                if isinstance(event, Moved)
                else ("play.landed", event.cell)
            )
            sentences.append(
                spoken(text(key, colour=colour_name(event.colour), place=place_name(cell)))
            )
        elif isinstance(event, Cleared):
            sentences.append(
                escape(text("play.cleared", balls=len(event.cells), points=event.points))
            )
            sentences.append(" ")
        elif isinstance(event, GameOver):
            sentences.append(spoken(text("play.final_score", score=event.score)))
    return "".join(sentences)
