"""The game's controls: each input goes to the engine, is saved, and is drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode, parse
from line.game.events import Cleared
from line.game.history import Game
from line.game.turn import IllegalMove
from line.messages import InputError
from line.saves.best import best_score, rule_set_of
from line.saves.games import SavedGame, resume_or_start
from line.saves.homes import home_for_new_game, home_of
from line.saves.links import new_game, opening_fields
from line.search.route import shortest_path
from line.web import actions, browser, kept, notice, parts, shell, words
from line.web.board_view import ARROWS
from line.web.dom import Slot, find, window
from line.web.play.narration import colour_name, narrate, place_name, spoken
from line.web.play.rebuilder import Rebuilder
from line.web.play.table import Table
from line.web.timing import Job, Timer
from line.web.view import View

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.address import Fields
    from line.game.events import Event
    from line.game.rules import Rules
    from line.web.dom import Js
    from line.web.play.guest import Guest

SHORTCUTS = {
    "u": "play.undo",
    "ctrl+z": "play.undo",
    "r": "play.redo",
    "ctrl+y": "play.redo",
    "ctrl+shift+z": "play.redo",
    "h": "coaching.hint",
    "n": "new_game.show",
    "e": "menu.explain",
    "m": "menu.mute",
    "?": "menu.help",
}


class PlayView(View):
    name = "play"
    saved: SavedGame

    def __init__(self) -> None:
        element = self.element = shell.first_painted
        self.table = Table(self.element, lambda v: self.in_turn(lambda: self._tap(v)), self._point)
        self.status = Slot(find("#status", element))
        self.picked: int | None = None
        self.guest: Guest | None = None
        self.thinking = Job(10)
        self._before_sound = Timer()
        self.rebuilder = Rebuilder(find("#progress", element), self.table.motion)
        self._buttons = [Slot(find(name, element)) for name in ("#undo", "#redo", "#hint")]
        self._best_shown = Slot(find("#best", element))
        self._best = 0
        self._ending = Slot(find("#game-over", element))
        self._context = find("#context", element)

    def open(self, address: Fields) -> None:
        self.element.inert = False
        today = browser.today()
        if address.get("daily", "").lower() in ("today", "1"):
            address["daily"] = today
        home = home_of(shell.with_page_options({}) if "moves" in address else address)
        try:
            saved = resume_or_start(kept.shelf, home, today)
        except InputError as error:
            notice.complain(error)
            saved = resume_or_start(kept.shelf, home_of(shell.with_page_options({})), today)
        if hasattr(self, "saved") and self.saved.last_stored == saved.last_stored is not None:
            saved = self.saved  # The same game, and this copy has its history.
        self.take_up(saved)
        if "moves" in address:
            actions.perform("replay.link", encode(address))

    def take_up(self, saved: SavedGame) -> None:
        """Make `saved` the game on the table."""
        self.leave()
        self.saved = saved
        saved.settle(kept.shelf)
        self._best = best_score(kept.shelf, rule_set_of(saved.game))
        self.redraw()

    def start_game(self, rules: Rules) -> None:
        game = Game(rules)
        self.begin(game, home_for_new_game(self.saved.home, game, shell.embedded()))

    def begin(self, game: Game, home: str, aided: bool = False) -> None:
        parts.forget_waiting()
        saved = SavedGame(game, home, browser.today())
        saved.aided = aided
        self.take_up(saved)
        shell.remember(self)

    def address(self) -> Fields:
        return (self.guest and self.guest.address()) or parse(self.saved.home)

    def shared_address(self) -> Fields:
        if self.guest or "daily" in self.saved.home:
            return self.address()
        return opening_fields(self.saved.game)

    def leave(self) -> None:
        self.rebuilder.stop()
        self.thinking.cancel()
        self.host(None, "game")

    def host(self, guest: Guest | None, mode: str) -> None:
        """Lend the table to a guest, or take it back."""
        previous, self.guest = self.guest, guest
        if previous:
            previous.leave()
        self.picked = None
        self.element.setAttribute("data-mode", mode)
        self._ending.reveal(False)

    def take_table_back(self) -> None:
        self.leave()
        self.redraw()
        shell.remember(self)

    def redraw(self) -> None:
        if self.guest:
            self.guest.redraw()
        else:
            self._draw(words.html("play.welcome") if not self.saved.game.turn else "")
        home = parse(self.saved.home)
        self._context.hidden = not home or (shell.embedded() and "daily" not in home)
        key = "play.daily" if "daily" in home else "play.linked"
        find("span", self._context).textContent = words.text(key, date=home.get("daily"))

    def key(self, key: str, event: Js) -> bool:
        if self.guest:
            return self.guest.key(key)
        if event.key in ARROWS:
            self.table.grid.focus(self.table.grid.cursor)
        elif key == "escape":
            self.in_turn(lambda: self.pick(None))
        elif key in SHORTCUTS:
            actions.perform(SHORTCUTS[key])
        else:
            return False
        return True

    def wanted_height(self) -> int:
        width = int(window.innerWidth)
        return width + 170 if width < 560 else min(width - 200, 640)

    def in_turn(self, act: Callable[[], object]) -> None:
        """Act on the player's own game, after any earlier input, unless a guest has the table."""
        self.rebuilder.when_free(lambda: self.guest or act())

    def travel(self, turn: int, message: str) -> None:
        """Undo or redo to `turn`."""
        saved = self.saved

        def arrive() -> None:
            saved.aided = saved.aided or turn < saved.game.turn
            saved.ended_early = False
            saved.game.go_to(turn)
            self.changed(words.html(message, n=turn))

        if 0 <= turn <= saved.game.last_turn:
            self.rebuilder.run(saved.game.rebuild(turn), arrive)

    def changed(self, status: str, events: list[Event] | None = None) -> None:
        """Save the game as it now stands, and draw it."""
        saved = self.saved
        saved.save(kept.shelf)
        if saved.finished:
            from line.saves.results import record

            if record(kept.shelf, saved, browser.today(), browser.now()):
                self._best = saved.game.score
            game = saved.game
            browser.tell_host("line.gameOver", score=game.score, moves=game.turn, aided=saved.aided)
        self._draw(status, events)

    def pick(self, vertex: int | None, goal: int | None = None) -> None:
        self.picked = vertex
        self.table.pick(vertex, goal)

    def _draw(self, status: str, events: list[Event] | None = None) -> None:
        saved, game = self.saved, self.saved.game
        self.thinking.cancel()
        self.picked = None
        self.table.draw(game.rules, game.position, events)
        self.status.show(status)
        self._best_shown.show(str(self._best if saved.aided else max(self._best, game.score)))
        usable = game.turn or saved.ended_early, game.turn < game.last_turn, not saved.finished
        for control, can in zip(self._buttons, usable):
            control.allow(can)
        self._ending.reveal(saved.finished)
        if saved.finished:
            from line.web.play.ending import card

            self._ending.show(card(saved, self._best))

    def _tap(self, vertex: int) -> None:
        if self.saved.finished:
            return
        board = self.saved.game.board
        self.thinking.cancel()
        self.table.motion.finish()
        if vertex == self.picked:
            self.pick(None)
            self.status.show(spoken(words.text("play.put_down")))
        elif board.cells[vertex]:
            self.pick(vertex)
            colour, place = colour_name(board.cells[vertex]), place_name(board.cell(vertex))
            self.status.show(spoken(words.text("play.picked", colour=colour, place=place)))
            self._sound("pick")
        elif self.picked is None:
            self.status.show(words.html("play.pick_first"))
        else:
            self._move(self.picked, vertex)

    def _move(self, ball: int, target: int) -> None:
        game = self.saved.game
        goal = game.board.cell(target)
        try:
            events = game.move(game.board.cell(ball), goal)
        except IllegalMove:
            self.table.motion.refuse(ball, goal)
            refusal = words.html("play.no_path", place=place_name(goal))
            self.status.show(f'<span class="bad">{refusal}</span>')
            self._sound("blocked")
            return
        self.changed(narrate(events), events)
        self._sound("clear" if any(isinstance(event, Cleared) for event in events) else "move")

    def _sound(self, name: str) -> None:
        # After the next frame, so that the board never waits for the audio device.
        if kept.settings[kept.sound_setting()] == "on":
            self._before_sound.set(20, lambda: actions.perform("sound.play", name))

    def _point(self, vertex: int | None) -> None:
        if self.picked is not None and not self.guest:
            board = self.saved.game.board
            target = self.table.goal
            if vertex is not None and kept.settings["route"] == "on" and not board.cells[vertex]:
                target = vertex
            ends = board.cell(self.picked), board.cell(self.picked if target is None else target)
            self.table.trace(shortest_path(board, *ends))


def _undo() -> None:
    # Ending a game early is the first thing that undo takes back.
    view.travel(view.saved.game.turn - (not view.saved.ended_early), "play.undone")


view = PlayView()
actions.register(
    "play",
    undo=lambda _: view.in_turn(_undo),
    redo=lambda _: view.in_turn(lambda: view.travel(view.saved.game.turn + 1, "play.redone")),
    again=lambda _: view.start_game(view.saved.game.rules),
    restart=lambda _: view.begin(new_game(parse(view.saved.home)), view.saved.home),
    own=lambda _: shell.go("play", {}),
)
