"""The play view: a session, a board to draw on, and the mode that is using them."""

from __future__ import annotations

from typing import Callable

from line.game.rules import PRESETS, Rules
from line.links.address import Fields
from line.links.route import TAB_OPTIONS, Route, tab_of
from line.play.session import Session
from line.support.messages import InputError
from line.web.components.controls import Controls, Handler
from line.web.components.notices import Notice
from line.web.features import play_mode_of
from line.web.page import Page
from line.web.platform.dom import window
from line.web.platform.timing import Timer
from line.web.views.play.game_mode import GameMode
from line.web.views.play.table import GameTable
from line.web.views.view import View


class PlayView(View):
    """The game. `open_mode` shows a replay, a review or a puzzle in it. See `actions.py`."""

    name = "play"

    def __init__(self, page: Page, open_mode: Callable[[PlayView, str, Fields], None]) -> None:
        self.page = page
        self._open_mode = open_mode
        self.element = page.first_painted
        self.session = Session(page.games)
        self.table = GameTable(self.element, page.preferences)
        self.renderer = self.table.renderer
        self.status = self.table.status
        self._has_feel = False
        # Where the bar's tabs lead: the game and the puzzle that were last on show.
        self._last_game: Fields = {}
        self._last_puzzle = TAB_OPTIONS["puzzles"]
        self.playing = GameMode(
            page, self.session, self.table, lambda name: self.controls.perform(name)
        )
        self.controls = Controls(self.element, self._handlers(), page.complain)

    def open(self, options: Fields) -> None:
        self.element.inert = False
        self._note_puzzle()
        page = self.page
        other_mode = play_mode_of(options)
        # The game behind a replay or a puzzle is the one that it goes back to.
        behind = self.back.options if self.back and self.back.view == "play" else {}
        try:
            self.session.open(behind if other_mode else options, page.embedded)
        except InputError as error:
            page.complain(error)
            self.session.open({}, page.embedded)
        if tab_of(Route("play", options, self.back)) == "play":
            self._last_game = self.session.source.address()
        self.table.enter(self.playing)
        self._follow_skin()
        if not self._has_feel:
            Timer().set(60, lambda: page.loader.preload("feel", self._take_feel))
        if other_mode:
            page.use(other_mode, lambda: self._open_mode(self, other_mode, options))
        elif self.session.source.daily:
            page.router.remember(self)  # With its date, since "today" will not stay the same day.

    def options(self) -> Fields:
        return self.table.mode.options() or self.session.source.address()

    def route_for(self, tab: str) -> Route:
        if tab == "daily":
            return Route("play", {"daily": self.page.games.clock.today()})
        if tab == "puzzles":
            self._note_puzzle()
            return Route("play", self._last_puzzle)
        return Route("play", self._last_game)

    def redraw(self) -> None:
        self._follow_skin()
        self.table.mode.redraw()

    def reload(self) -> None:
        self.session.refresh()
        if self.table.mode is self.playing:
            self.playing.leave()

    def leave(self) -> None:
        self._note_puzzle()
        self.table.mode.leave()
        self.table.mode = self.playing

    def _note_puzzle(self) -> None:
        if self.table.mode.name == "puzzle":
            self._last_puzzle = self.options()

    def key(self, key: str) -> bool:
        return self.table.mode.key(key)

    def wanted_height(self) -> int:
        width = int(window.innerWidth)
        return width + 170 if width < 560 else min(width - 200, 640)

    def game_route(self) -> Route:
        return Route("play", self.session.source.address())

    def show_game(self) -> None:
        """Go to the session's game, wherever that now is."""
        self.page.router.go(self.game_route())

    def close_mode(self) -> None:
        """Leave a replay, for the view that opened it."""
        if self.back and self.back.view != "play":
            self.page.router.go(self.back)
        else:
            self.show_game()

    def start(self, rules: Rules) -> None:
        self.session.start(rules)
        self.show_game()

    def restart(self) -> None:
        self.session.restart()
        self.show_game()

    def resume(self, game_id: str) -> None:
        self.session.resume(game_id)
        self.show_game()

    def way_back(self) -> Route | None:
        """What a replay or a puzzle that is opened now should return to."""
        route = self.game_route()
        return route if route.options else None

    def open_puzzles(self) -> None:
        self.page.router.go(Route("play", self._last_puzzle, self.way_back()))

    def open_daily(self) -> None:
        self.page.router.go(self.route_for("daily"))

    def _handlers(self) -> dict[str, Handler]:
        page = self.page
        playing = self.playing

        return {
            "undo": lambda _: playing.undo(),
            "redo": lambda _: playing.redo(),
            "again": lambda _: self.start(self.session.game.rules),
            "restart": lambda _: self.restart(),
            "home": lambda _: page.router.go(Route("play", self.session.home.address())),
            "daily": lambda _: self.open_daily(),
            "day": lambda date: page.router.go(Route("play", {"daily": date})),
            "lines98": lambda _: self._start_lines98(),
            "modern": lambda _: page.set_preference("skin", "modern"),
        }

    def _start_lines98(self) -> None:
        """Switch to Lines 98 as it is remembered: its rules, its plain balls and its look."""
        page = self.page
        left = self.session.saved
        skin = self.page.preferences["skin"]

        def go_back() -> None:
            page.set_preference("skin", skin)
            self.resume(left.id)

        page.preferences.change("skin_marks", "off")
        page.set_preference("skin", "1998")
        if left.game.rules != PRESETS["lines98"] or left.finished:
            self.start(PRESETS["lines98"])
            if left.game.moves and not left.finished:
                page.notices.show("news", Notice(("play.put_aside", {}), ("play.go_back", go_back)))

    def _take_feel(self) -> None:
        from line.web.views.play.feel import Feel

        page = self.page
        if not self._has_feel:
            self._has_feel = True
            self.table.react = Feel(
                self.renderer, page.taps, lambda: page.preferences.is_on(page.sound_setting)
            ).react

    def _follow_skin(self) -> None:
        def use(digits: Callable[[int], str]) -> None:
            if digits is not self.renderer.digits:
                self.renderer.digits = digits
                self.table.mode.redraw()

        def arrived() -> None:
            from line.web.views.play import skin

            if self.page.preferences["skin"] == "1998":
                use(skin.segments)

        if self.page.preferences["skin"] == "1998":
            self.page.use("skin", arrived, patient=True)
        else:
            use(str)
