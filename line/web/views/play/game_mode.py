"""The player's own game: each input goes to the session, and what it changed is drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Cleared
from line.game.turn import IllegalMove
from line.play.selection import Selection
from line.web import words
from line.web.platform.browser import tell_host
from line.web.platform.dom import Output, find
from line.web.platform.timing import Job, Timer
from line.web.views.play.mode import PlayMode
from line.web.views.play.narration import colour_name, narrate, place_name, spoken

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.game.events import Event
    from line.game.history import Game
    from line.web.views.play.sound import Speaker
    from line.web.views.play.view import PlayView
    from line.work import Outcome, Work

SHORTCUTS = {
    "u": "undo",
    "ctrl+z": "undo",
    "r": "redo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "h": "hint",
    "n": "new",
    "e": "explain",
    "m": "mute",
    "?": "help",
}


class GameMode(PlayMode):
    name = "game"

    def __init__(self, view: PlayView) -> None:
        self.thinking = Job(slice_milliseconds=10)
        self._view = view
        self._page = view.page
        self._session = view.session
        self._renderer = view.renderer
        self._undo, self._redo, self._hint, self._best, self._ending, self._context = [
            Output(find("#" + name, view.element))
            for name in ("undo", "redo", "hint", "best", "game-over", "context")
        ]
        self._waiting: list[Callable[[], object]] = []
        self._speaker: Speaker | None = None
        self._before_sound = Timer()

    @property
    def game(self) -> Game:
        return self._session.game

    def redraw(self) -> None:
        is_first_sight = not self.game.turn and not self._session.source.daily
        self._draw(words.html("play.welcome") if is_first_sight else "")
        context = self._about_source()
        self._context.reveal(context)
        self._context.show(context)

    def leave(self) -> None:
        self._waiting = []
        self._view.rebuilding.cancel()
        self.thinking.cancel()
        self._ending.reveal(False)

    def key(self, key: str) -> bool:
        if key.startswith("arrow"):
            self._renderer.grid.focus(self._renderer.grid.cursor)
        elif key == "escape":
            self.in_turn(lambda: self._select(Selection()))
        elif key in SHORTCUTS:
            self._view.controls.perform(SHORTCUTS[key])
        else:
            return False
        return True

    def tap(self, vertex: int) -> None:
        self.in_turn(lambda: self._tap(vertex))

    def point(self, vertex: int | None) -> None:
        selection = self._session.selection
        if selection.ball is not None:
            is_empty = vertex is not None and not self.game.board.cells[vertex]
            is_traced = is_empty and self._page.preferences.is_on("route")
            self._renderer.trace(selection.ball, vertex if is_traced else selection.goal)

    def undo(self) -> None:
        self.in_turn(lambda: self._travel(self._session.undo(), "play.undone"))

    def redo(self) -> None:
        self.in_turn(lambda: self._travel(self._session.redo(), "play.redone"))

    def end(self) -> None:
        def end() -> None:
            if self._session.can_end:
                self._session.end()
                self._changed(words.html("play.final_score", score=self.game.score))

        self.in_turn(end)

    def in_turn(self, act: Callable[[], object]) -> None:
        """Input that comes while earlier positions are being worked out waits, in order."""
        if self._view.mode is not self:
            return
        if self._view.rebuilding.running:
            self._waiting.append(act)
        else:
            act()

    def rebuild(self, work: Work[Outcome], then: Callable[[Outcome], object]) -> None:
        def go_on(first: Callable[[], object]) -> None:
            waiting, self._waiting = self._waiting, []
            for act in [first] + waiting:
                self.in_turn(act)

        self._view.rebuilding.run(
            work,
            lambda outcome: go_on(lambda: then(outcome)),
            lambda error: go_on(lambda: self._page.complain(error)),
        )

    def _travel(self, work: Work[bool], message: str) -> None:
        def arrived(has_moved: bool) -> None:
            if has_moved:
                self._changed(words.html(message, n=self.game.turn))

        self.thinking.cancel()
        self.rebuild(work, arrived)

    def _tap(self, vertex: int) -> None:
        session, board, status = self._session, self.game.board, self._view.status
        if session.saved.finished:
            return
        self._renderer.motion.finish()
        if board.cells[vertex]:
            self._select(session.selection.after_tap_on(vertex))
            if session.selection.ball is None:
                status.show(spoken(words.text("play.put_down")))
            elif session.selection.goal is None:
                colour, place = colour_name(board.cells[vertex]), place_name(board.cell(vertex))
                status.show(spoken(words.text("play.picked", colour=colour, place=place)))
                self._sound("pick")
        elif session.selection.ball is None:
            self.thinking.cancel()
            status.show(words.html("play.pick_first"))
        else:
            self._move(session.selection.ball, vertex)

    def _select(self, selection: Selection) -> None:
        if self._session.selection.goal is not None and selection.goal is None:
            self._view.status.show("")  # It spoke of the hint.
        self.thinking.cancel()
        self._session.selection = selection
        self._renderer.pick(selection.ball, selection.goal)

    def _move(self, ball: int, goal: int) -> None:
        self._page.drop_old_news()
        try:
            events = self._session.move(ball, goal)
        except IllegalMove:
            cell = self.game.board.cell(goal)
            self._renderer.motion.refuse(ball, cell)
            refusal = words.html("play.no_path", place=place_name(cell))
            self._view.status.show(f'<span class="bad">{refusal}</span>')
            self._sound("blocked")
            return
        self._changed(narrate(events), events)
        self._sound("clear" if any(isinstance(event, Cleared) for event in events) else "move")

    def _changed(self, status: str, events: list[Event] | None = None) -> None:
        saved, game = self._session.saved, self.game
        if saved.finished:
            tell_host("line.gameOver", score=game.score, moves=game.turn, aided=saved.aided)
            self._page.storage_watch.check_room()
        self._draw(status, events)

    def _draw(self, status: str, events: list[Event] | None = None) -> None:
        session, game, finished = self._session, self.game, self._session.saved.finished
        self.thinking.cancel()
        session.selection = Selection()
        self._renderer.draw(game.rules, game.position, events)
        self._view.status.show(status)
        self._best.show(str(session.best))
        self._undo.allow(session.can_undo)
        self._redo.allow(session.can_redo)
        self._hint.allow(not finished)
        self._ending.reveal(finished)
        if finished:
            from line.web.views.play.ending import card  # The page can start without it.

            self._ending.show(card(session))
        if game.moves:
            self._page.storage_watch.note_work()

    def _about_source(self) -> str:
        source, page = self._session.source, self._page
        way_home = "" if page.embedded else " " + words.button("play.own", "home", style="link")
        if not source.daily:
            return "" if source.is_own or page.embedded else words.html("play.linked") + way_home
        if source.daily < page.games.clock.today():
            way_home = " " + words.button("play.todays", "daily", style="link") + way_home
        return words.html("play.daily", date=source.daily) + way_home

    def _sound(self, name: str) -> None:
        def play() -> None:
            from line.web.views.play.sound import Speaker  # The page can start without it.

            self._speaker = self._speaker or Speaker()
            self._speaker.play(name)

        # After the next frame, so that the board never waits for the audio device.
        if self._page.preferences.is_on(self._page.sound_setting):
            self._before_sound.set(20, play)
