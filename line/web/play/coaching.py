"""The Hint button, and the game that the coach plays by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.coach import deliberate, reason
from line.game.history import Game
from line.search.route import shortest_path
from line.web import actions, kept, words
from line.web.dom import document, find
from line.web.play.guest import Guest
from line.web.play.motion import PACES
from line.web.play.narration import colour_name, place_name, spoken
from line.web.play.view import view
from line.web.timing import Timer

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from line.board import Cell
    from line.web.dom import Js


def _think(game: Game, then: Callable[[Cell, Cell], None]) -> None:
    """Find a move a slice at a time. Any change to the table cancels it."""
    found: list[tuple[Cell, Cell]] = []

    def work() -> Iterator[None]:
        for move in deliberate(game):
            if move:
                found.append(move)
            yield None

    view.thinking.set(0, lambda: view.thinking.run(work(), lambda: then(*found[-1])))


def _point_out(game: Game, start: Cell, goal: Cell) -> str:
    """Draw the ball and its route, and give the reason in words."""
    board = game.board
    view.table.motion.finish()
    view.pick(board.vertex(start), board.vertex(goal))
    view.table.trace(shortest_path(board, start, goal))
    key, details = reason(game, (start, goal))
    return words.text(key, **details)


def _hint() -> None:
    saved = view.saved
    game = saved.game

    def show(start: Cell, goal: Cell) -> None:
        if not saved.aided:
            saved.aided = True
            saved.save(kept.shelf)
        why = words.html("play.hint_is", reason=_point_out(game, start, goal))
        colour, ends = colour_name(game.board[start]), (place_name(start), place_name(goal))
        move = words.text("play.hint_move", colour=colour, start=ends[0], goal=ends[1])
        view.status.show(why + " " + spoken(move))

    if not saved.finished:
        _think(game, show)


class Demonstration(Guest):
    """A game of its own, which is never saved."""

    def __init__(self) -> None:
        self.game = Game(view.saved.game.rules)
        self._wait = Timer()
        view.host(self, "demo")
        self.redraw()
        self._choose()

    def redraw(self) -> None:
        view.table.draw(self.game.rules, self.game.position)
        view.status.show(words.html("play.watching"))

    def key(self, key: str) -> bool:
        return False

    def leave(self) -> None:
        self._wait.cancel()

    def _choose(self) -> None:
        if self.game.over:
            self.game = Game(self.game.rules)
            self.redraw()
        _think(self.game, self._announce)

    def _announce(self, start: Cell, goal: Cell) -> None:
        why = words.html("play.coach_move", reason=_point_out(self.game, start, goal))
        # Hidden from screen readers, which would never finish one before the next.
        view.status.show(f'{words.html("play.watching")} <b aria-hidden="true">{why}</b>')
        self._after(500, lambda: self._move(start, goal))

    def _move(self, start: Cell, goal: Cell) -> None:
        events = self.game.move(start, goal)
        view.table.draw(self.game.rules, self.game.position, events)
        self._after(3000 if self.game.over else 400, self._choose)

    def _after(self, milliseconds: int, act: Callable[[], None]) -> None:
        self._wait.set(milliseconds * max(PACES[kept.settings["speed"]], 0.5), act)


def _watch(_: str) -> None:
    find("#dialog").close()
    view.leave()
    Demonstration()


def _any_input(event: Js) -> None:
    if isinstance(view.guest, Demonstration):
        view.take_table_back()
        # It was aimed at the coach's game, and must not act on the player's.
        if event.type == "keydown" or event.target.closest("#play"):
            event.stopPropagation()
            event.preventDefault()


for _kind in ("click", "keydown"):
    document.addEventListener(_kind, create_proxy(_any_input), True)
actions.register("coaching", hint=lambda _: view.in_turn(_hint), watch=_watch)
