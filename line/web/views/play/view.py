"""The play view: a session, a board to draw on, and the mode that is using them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import InputError
from line.play.session import Session
from line.route import Route
from line.web.components.controls import Controls
from line.web.platform.dom import Output, find, window
from line.web.platform.timing import Job
from line.web.views.play.game_mode import GameMode
from line.web.views.play.renderer import GameRenderer
from line.web.views.view import View

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.rules import Rules
    from line.web.components.controls import Handler
    from line.web.page import Page
    from line.web.views.play.mode import PlayMode


class PlayView(View):
    name = "play"

    def __init__(self, page: Page) -> None:
        self.page = page
        self.element = page.first_painted
        self.session = Session(page.games)
        self.renderer = GameRenderer(
            self.element,
            page.preferences,
            lambda vertex: self.mode.tap(vertex),
            lambda vertex: self.mode.point(vertex),
        )
        self.status = Output(find("#status", self.element))
        # Works out a loaded game's earlier positions.
        self.rebuilding = Job(self._show_rebuilding)
        self.playing = GameMode(self)
        self.mode: PlayMode = self.playing
        self.controls = Controls(self.element, self._handlers(), page.complain)

    def open(self, options: Fields) -> None:
        self.element.inert = False
        page, is_replay = self.page, "moves" in options
        # The game behind a replay is the one that the replay goes back to.
        behind = self.back.options if self.back else {}
        try:
            self.session.open(behind if is_replay else options, page.embedded)
        except InputError as error:
            page.complain(error)
            self.session.open({}, page.embedded)
        self.enter(self.playing)
        if is_replay:
            page.use("replay", lambda replay: replay.open_link(self, options))
        elif self.session.source.daily:
            page.router.remember(self)  # With its date, since "today" will not stay the same day.

    def options(self) -> Fields:
        return self.mode.options() or self.session.source.address()

    def redraw(self) -> None:
        self.mode.redraw()

    def reload(self) -> None:
        self.session.refresh()
        if self.mode is self.playing:
            self.playing.leave()

    def leave(self) -> None:
        self.mode.leave()
        self.mode = self.playing

    def key(self, key: str) -> bool:
        return self.mode.key(key)

    def wanted_height(self) -> int:
        width = int(window.innerWidth)
        return width + 170 if width < 560 else min(width - 200, 640)

    def enter(self, mode: PlayMode) -> None:
        self.mode.leave()
        self.mode = mode
        self.element.setAttribute("data-mode", mode.name)
        mode.redraw()

    def game_route(self) -> Route:
        return Route("play", self.session.source.address())

    def show_game(self) -> None:
        """Go to the session's game, wherever that now is."""
        self.page.router.go(self.game_route())

    def start(self, rules: Rules) -> None:
        self.session.start(rules)
        self.show_game()

    def restart(self) -> None:
        self.session.restart()
        self.show_game()

    def resume(self, game_id: str) -> None:
        self.session.resume(game_id)
        self.show_game()

    def open_daily(self) -> None:
        self.page.router.go(Route("play", {"daily": self.page.games.clock.today()}))

    def _handlers(self) -> dict[str, Handler]:
        page, playing = self.page, self.playing

        def feature(name: str, function: str) -> Handler:
            return lambda _: page.use(name, lambda module: getattr(module, function)(self))

        return {
            "undo": lambda _: playing.undo(),
            "redo": lambda _: playing.redo(),
            "again": lambda _: self.start(self.session.game.rules),
            "restart": lambda _: self.restart(),
            "home": lambda _: page.router.go(Route("play", self.session.home.address())),
            "daily": lambda _: self.open_daily(),
            "hint": feature("hint", "show"),
            "new": feature("new_game", "show"),
            "more": feature("menu", "show"),
            "help": feature("menu", "show_help"),
            "mute": feature("menu", "toggle_sound"),
            "explain": feature("menu", "explain"),
            "replay": feature("replay", "open_current"),
            "copy_daily": feature("daily", "copy_result"),
        }

    def _show_rebuilding(self, share: float | None) -> None:
        bar = find("#progress", self.element)
        bar.hidden, bar.value = share is None, share or 0
        self.renderer.motion.finish()
        self.renderer.motion.set_busy(share is not None)


def make_view(page: Page) -> View:
    return PlayView(page)
