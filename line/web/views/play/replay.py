"""Stepping through a game: the one on the board, a finished one, or one from a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Landed, Moved
from line.game.history import Game
from line.game.links import REPLAY_HEADER, read_replay, replay_fields
from line.links.address import Fields, read_int
from line.links.layout import Layout
from line.links.route import Route
from line.storage.entry import serialise
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.notices import Notice
from line.web.components.player import Player
from line.web.dialogs import dialog_of, share
from line.web.page import Page
from line.web.platform import files
from line.web.platform.dom import Output, element_from, find
from line.web.views.play.narration import narrate
from line.web.views.play.renderer import outline_of
from line.web.views.play.table import PlayMode
from line.web.views.play.ways import mount

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView

LONG_GAME = 500


class Replay(PlayMode):
    """The mode that replays a game. Its controls appear once every move has been checked."""

    name = "replay"
    markup = "web/views/play/replay.html"

    def __init__(self, view: PlayView, game: Game, turn: int) -> None:
        self._view = view
        self._game = game
        self._turn = turn
        self._element = element_from(read_resource(self.markup))
        self._player = Player(
            find(".transport", self._element),
            self._show,
            self._pause,
            is_main=True,
        )
        self._is_checked = False
        self._controls = Controls(self._element, self._handlers(), view.page.complain)

    def check(self) -> None:
        self._view.table.rebuilding.run(self._game.rebuild_all(), self._checked, self._refused)

    def options(self) -> Fields:
        return dict(self._fields(), turn=str(self._turn)) if self._turn else self._fields()

    def redraw(self) -> None:
        if self._is_checked:
            words.fill(self._element)
            self._player.reset(self._game.last_turn, self._turn)
        else:
            self._view.renderer.draw(self._game.rules, self._game.position)
            self._view.status.show(words.html("play.rebuilding"))

    def key(self, key: str) -> bool:
        if key == "escape":
            self._view.close_mode()
            return True
        return self._is_checked and self._player.key(key)

    def leave(self) -> None:
        self._view.table.rebuilding.cancel()
        self._player.close()
        self._controls.close()
        self._element.remove()

    def _handlers(self) -> dict[str, Handler]:
        view = self._view
        return {
            "play_on": lambda _: self._go_on_from_here(),
            "explain": lambda _: explain_move(view, self._game, max(self._turn, 1)),
            "review": lambda _: open_replay(view.page, dict(self._fields(), review="1"), view.back),
            "share": lambda _: self._share(),
            "close": lambda _: view.close_mode(),
        }

    def _pause(self) -> float:
        """The milliseconds between moves, while it plays."""
        return 200 + 450 * self._view.renderer.motion.pace

    def _checked(self, _: None) -> None:
        self._is_checked = True
        mount(self._view.element, self._element)
        self.redraw()

    def _refused(self, error: InputError) -> None:
        self._view.table.enter(self._view.playing)
        self._view.page.complain(error)

    def _fields(self) -> Fields:
        return replay_fields(self._game, self._game.last_turn)

    def _show(self, turn: int) -> None:
        before = self._turn
        self._turn = turn
        self._game.go_to(turn)
        self._draw(turn == before + 1)
        if turn != before:
            # A long game's address is slow to write, so it waits until the scrubbing stops.
            self._view.page.router.remember(
                self._view, 300 if self._game.last_turn > LONG_GAME else 0
            )

    def _draw(self, is_next_move: bool) -> None:
        view = self._view
        game = self._game
        turn = self._turn
        events = game.replay_turn(turn - 1)[1] if turn else []
        view.renderer.draw(game.rules, game.position, events if is_next_move else None)
        marks = {}
        for event in events:
            if isinstance(event, Moved):
                marks[game.board.vertex(event.path[-1])] = "moved"
                view.renderer.arrows.show(f'<path class="trail" d="{outline_of(event.path)}"/>')
            elif isinstance(event, Landed):
                marks[game.board.vertex(event.cell)] = "new"
        view.renderer.grid.paint("data-last", marks)
        final = game.position_at(game.last_turn).score
        where = words.html("dialog.replay_at", turn=turn, n=game.last_turn, score=final)
        view.status.show(where + " " + narrate(events))
        Output(find("[data-action=play_on]", self._element)).allow(not game.over)

    def _go_on_from_here(self) -> None:
        session = self._view.session
        if self._game.over:
            return
        self._player.stop()
        if session.could_help_to_a_medal(self._game) and not session.is_at(self._game, self._turn):
            self._view.playing.with_aid("copy", self._play_on)
        else:
            self._play_on()

    def _play_on(self) -> None:
        view = self._view
        left = view.session.saved
        view.session.play_on(self._game, self._turn)
        view.show_game()
        if view.session.saved is not left and left.game.moves and not left.finished:
            go_back = "play.go_back", lambda: view.resume(left.id)
            view.page.notices.show("news", Notice(("play.in_a_copy", {}), go_back))

    def _share(self) -> None:
        self._player.stop()
        text = f"{REPLAY_HEADER} {serialise(self._fields())}\n"
        share.offer(
            dialog_of(self._view.page),
            "dialog.link",
            share.link_to(Route("play", self._fields())),
            f"<p>{words.html('dialog.link_has_moves', n=self._game.last_turn)}</p>",
            words.button("dialog.save_file", "save"),
            {"save": lambda _: files.save("line-replay.txt", text)},
        )


def open_link(view: PlayView, options: Fields, kind: type[Replay] = Replay) -> None:
    game = read_replay(options)
    if view.session.is_replay_of_game(game):
        game = view.session.game.copy(game.last_turn)  # It may know its positions already.
    replay = kind(view, game, read_int(options, "turn", 0, game.last_turn, 0))
    view.table.enter(replay)
    replay.check()


def review_current(view: PlayView) -> None:
    open_current(view, {"review": "1"})


def open_current(view: PlayView, options: Fields | None = None) -> None:
    """Replay the current game, without any moves that were undone."""

    def go() -> None:
        game = view.session.game
        open_replay(
            view.page, dict(replay_fields(game, game.turn), **(options or {})), view.way_back()
        )

    view.playing.in_turn(go)


def open_replay(page: Page, fields: Fields, back: Route | None) -> None:
    page.router.go(Route("play", fields, back))


def explain_move(view: PlayView, game: Game, turn: int) -> None:
    """Open in the lab the move that led to `turn`."""
    board = game.position_at(turn - 1).board
    layout = Layout(board, game.moves[2 * turn - 2], game.moves[2 * turn - 1])
    view.page.router.go(Route("lab", layout.fields(), view.route()))
