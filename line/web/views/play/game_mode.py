"""The player's own game: each input goes to the session, and what it changed is drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.game.events import Cleared, Event
from line.game.history import Game
from line.game.turn import IllegalMove
from line.play.selection import Selection
from line.web import words
from line.web.platform.browser import tell_host
from line.web.platform.dom import Output, find
from line.web.platform.timing import Job
from line.web.views.play.context import about_game, par_of
from line.web.views.play.narration import narrate, narrate_pick, spoken
from line.web.views.play.table import GameTable, PlayMode

if TYPE_CHECKING:
    from line.game.source import GameSource
    from line.play.session import Session
    from line.support.work import Outcome, Work
    from line.web.page import Page
    from line.web.views.play.daily_card import DailyCard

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
    """The mode for the player's own game. `perform` presses a button by name, for shortcuts."""

    name = "game"

    def __init__(
        self, page: Page, session: Session, table: GameTable, perform: Callable[[str], None]
    ) -> None:
        self.thinking = Job(slice_milliseconds=10)
        self._page = page
        self._session = session
        self._table = table
        self._perform = perform
        self._renderer = table.renderer
        self._undo, self._hint, self._best, self._to_go, self._ending, self._context = [
            Output(find("#" + name, table.element))
            for name in ("undo", "hint", "best", "to-go", "game-over", "context")
        ]
        self._waiting: list[Callable[[], object]] = []
        self._standing: object = None
        self._daily_card: DailyCard | None = None
        self._meter = Output(find("#meter", table.element))

    @property
    def game(self) -> Game:
        return self._session.game

    def redraw(self) -> None:
        source = self._session.source
        is_first_sight = not self.game.turn and not source.daily
        has_small_balls = self.game.rules.preview == "cells"
        welcome = "play.welcome_small" if has_small_balls else "play.welcome"
        self._draw(words.html(welcome) if is_first_sight else "")
        if source.daily and self.game.rules.limit and par_of(self._session) is None:
            self._page.loader.preload("par", lambda: self._work_out_par(source))
        if source.daily and not self._daily_card:
            self._page.loader.preload("daily_card", self._take_daily_card)

    def leave(self) -> None:
        self._waiting = []
        self._renderer.motion.finish()
        self._table.rebuilding.cancel()
        self.thinking.cancel()
        self._ending.reveal(False)
        if self._daily_card:
            self._daily_card.forget()

    def key(self, key: str) -> bool:
        if key.startswith("arrow"):
            self._renderer.grid.focus(self._renderer.grid.cursor)
        elif key == "escape":
            self.in_turn(lambda: self._select(Selection()))
        elif key in SHORTCUTS:
            self._perform(SHORTCUTS[key])
        else:
            return False
        return True

    def tap(self, vertex: int) -> None:
        self.in_turn(lambda: self._tap(vertex))

    def point(self, vertex: int | None) -> None:
        self._renderer.point(self._session.selection, vertex)

    def undo(self) -> None:
        def undo() -> None:
            self.in_turn(lambda: self._travel(self._session.undo(), "play.undone"))

        if self._session.can_undo:
            self.with_aid("undo", undo)

    def with_aid(self, aid: str, act: Callable[[], object]) -> None:
        """Do something that marks the game as aided. If that would cost a medal, ask first."""

        def ask() -> None:
            from line.web.views.play import medal_warning

            medal_warning.ask(self._page, aid, act)

        if self._session.can_win_medal:
            self._page.use("medal_warning", ask)
        else:
            act()

    def redo(self) -> None:
        self.in_turn(lambda: self._travel(self._session.redo(), "play.redone"))

    def end(self) -> None:
        def end() -> None:
            if self._session.can_end:
                self._session.end()
                self._changed(words.html("play.final_score", score=self.game.score))

        self.in_turn(end)

    def _draw_record(self) -> None:
        session = self._session
        score = self.game.score
        record = self._session.record_to_beat
        par = par_of(session)
        key = "play.to_go"
        is_in_the_running = not (session.saved.aided or session.saved.finished)
        if par:  # In the daily challenge, par is the score to chase, and then the coach's best.
            record = par
            key = "play.to_par"
            if score >= par and self._daily_card and is_in_the_running:
                record = self._daily_card.coach_score() or par
                key = "play.to_coach"
        self._best.show(self._renderer.digits(session.best))
        self._meter.mark("style", f"--share:{min(score / (record or 1), 1):.3f}")
        self._meter.mark("class", "full" if (score >= par if par else session.holds_record) else "")
        is_chasing = score < record and is_in_the_running
        self._to_go.show(words.html(key, n=record - score) if is_chasing else "")

    def _draw_context(self) -> None:
        """The words under the board, and the card over a finished game."""
        session = self._session
        par = par_of(self._session)
        context = about_game(session, self._page.embedded, par, self._page.preferences["skin"])
        self._context.reveal(context)
        self._context.show(context)
        self._ending.reveal(session.saved.finished)
        if session.saved.finished and session.source.daily and self._daily_card:
            self._ending.show(self._daily_card.html(par))
        elif session.saved.finished:
            from line.web.views.play.ending import card  # The page can start without it.

            self._ending.show(card(session))

    def in_turn(self, act: Callable[[], object]) -> None:
        """Run `act` now, or queue it while earlier positions are being rebuilt."""
        if self._table.mode is not self:
            return
        if self._table.rebuilding.running:
            self._waiting.append(act)
        else:
            act()

    def rebuild(self, work: Work[Outcome], then: Callable[[Outcome], object]) -> None:
        def go_on(first: Callable[[], object]) -> None:
            waiting = self._waiting
            self._waiting = []
            for act in [first] + waiting:
                self.in_turn(act)

        self._table.rebuilding.run(
            work,
            lambda outcome: go_on(lambda: then(outcome)),
            lambda error: go_on(lambda: self._page.complain(error)),
        )

    def _work_out_par(self, source: GameSource) -> None:
        from line.web.views.play import par

        par.work_out(self._page, source, self.redraw_context)

    def _take_daily_card(self) -> None:
        from line.web.views.play import daily_card

        self._daily_card = self._daily_card or daily_card.DailyCard(
            self._page, self._session, self.redraw_context
        )
        self.redraw_context()

    def redraw_context(self) -> None:
        if self._table.mode is self:
            self._draw_record()
            self._draw_context()

    def _travel(self, work: Work[bool], message: str) -> None:
        def arrived(has_moved: bool) -> None:
            if has_moved:
                self._changed(words.html(message, n=self.game.turn))

        self.thinking.cancel()
        self.rebuild(work, arrived)

    def _tap(self, vertex: int) -> None:
        session = self._session
        board = self.game.board
        status = self._table.status
        if session.saved.finished:
            return
        if board.cells[vertex]:
            self._select(session.selection.after_tap_on(vertex))
            if session.selection.ball is None:
                status.show(spoken(words.text("play.put_down")))
            elif session.selection.goal is None:
                status.say_after_focus(lambda: narrate_pick(board, vertex))
                self._table.react("pick")
        elif session.selection.ball is None:
            self.thinking.cancel()
            status.show(words.html("play.pick_first"))
        else:
            self._move(session.selection.ball, vertex)

    def _select(self, selection: Selection) -> None:
        if self._session.selection.goal is not None and selection.goal is None:
            self._table.status.show("")  # It described the hint, which is now gone.
        self.thinking.cancel()
        self._session.selection = selection
        self._renderer.pick(selection.ball, selection.goal, selection.lit)

    def _move(self, ball: int, goal: int) -> None:
        self._page.clear_notices()
        held_record = self._session.holds_record
        try:
            events = self._session.move(ball, goal)
        except IllegalMove:
            self._table.refuse(ball, goal)
            return
        session = self._session
        breaks_record = session.holds_record and not held_record and session.record_to_beat
        cheer = f"<b>{words.html('play.new_record')}</b>" if breaks_record else ""
        self._changed(None, events)
        balls = max([0] + [len(each.cells) for each in events if isinstance(each, Cleared)])

        def tell() -> None:
            self._table.status.show_soon(lambda: narrate(events) + cheer)
            if not session.saved.finished:
                happening = "record" if breaks_record else "clear" if balls else "move"
                self._table.react(happening, balls)

        self._renderer.motion.when_popped(tell)

    def _changed(self, status: str | None, events: list[Event] | None = None) -> None:
        saved = self._session.saved
        game = self.game
        if saved.finished:
            tell_host("line.gameOver", score=game.score, moves=game.turn, aided=saved.aided)
            self._page.storage_watch.check_room()
            self._table.react("record" if self._session.holds_record else "over")
        self._draw(status, events)

    def _draw(self, status: str | None, events: list[Event] | None = None) -> None:
        session = self._session
        game = self.game
        finished = self._session.saved.finished
        self.thinking.cancel()
        session.selection = Selection()
        if self._daily_card:
            self._daily_card.forget()
        self._renderer.draw(game.rules, game.position, events)
        if status is not None:
            self._table.status.show(status)
        # Most moves change none of this, and so need none of the words to be made again.
        standing = game.score, game.moves_left, finished, session.can_redo, not game.turn
        if events is None or standing != self._standing:
            self._standing = standing
            self._renderer.motion.when_popped(self.redraw_context)
        self._undo.allow(session.can_undo)
        self._hint.allow(not finished)
        if game.moves:
            self._page.storage_watch.note_work()
