"""Stepping through a game: the one on the table, a finished one, or one from a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import parse, search_fields, whole, write_board
from line.saves.entry import seal
from line.saves.homes import home_of
from line.saves.links import opening_fields, read_replay, replay_fields
from line.web import actions, kept, shell, words
from line.web.dialogs import dialog, files, share
from line.web.dom import find, from_template
from line.web.play.guest import Guest
from line.web.play.motion import PACES
from line.web.play.narration import narrate
from line.web.play.view import view
from line.web.transport import Transport

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.history import Game

FILE_HEADER = "line-replay"


def lab_address(game: Game, turn: int) -> Fields:
    """The lab's address for the move that led to `turn`, or for the opening position."""
    board = game.position_at(max(turn - 1, 0)).board
    if not turn:
        return {"board": write_board(board)}
    return search_fields(board, game.moves[2 * turn - 2], game.moves[2 * turn - 1])


class Replay(Guest):
    game: Game

    def __init__(self) -> None:
        self.element = from_template(__file__)
        find("#replay", view.element).append(self.element)
        self.transport = Transport(find(".transport", self.element), "replay", self._show, _pause)
        self._shown = 0

    def begin(self, game: Game, turn: int) -> None:
        """Check the game by playing it through, then show it at `turn`."""

        def checked() -> None:
            self.game, self._shown = game, turn
            view.host(self, "replay")
            words.fill(self.element)
            self.transport.reset(game.last_turn, turn)

        dialog.close()
        view.rebuilder.run(game.rebuild_all(), checked)

    def address(self) -> Fields:
        address = self.fields()
        if self._shown:
            address["turn"] = str(self._shown)
        return address

    def redraw(self) -> None:
        self.transport.reset(self.game.last_turn, self._shown)

    def key(self, key: str) -> bool:
        if key == "escape":
            view.take_table_back()
        return key == "escape" or self.transport.key(key)

    def leave(self) -> None:
        self.transport.stop()

    def play_on(self) -> None:
        """Go on in a copy, which is marked as aided. The game that it came from is kept."""
        turn, own = self._shown, self.game is view.saved.game
        if own and turn == self.game.turn:
            view.take_table_back()
            return
        copy = read_replay(self.fields())
        copy.resume(bytes(copy.moves), turn, self.game.position_at(turn))
        home = view.saved.home if own else home_of(shell.with_page_options(opening_fields(copy)))
        view.begin(copy, home, aided=True)

    def explain(self) -> None:
        shell.explain_in_lab(lab_address(self.game, max(self._shown, 1)))

    def fields(self) -> Fields:
        return replay_fields(self.game, self.game.last_turn)

    def _show(self, turn: int) -> None:
        game = self.game
        events = game.replay_turn(turn - 1)[1] if turn == self._shown + 1 else []
        self._shown = turn
        view.table.draw(game.rules, game.position_at(turn), events)
        final = game.position_at(game.last_turn).score
        where = words.html("dialog.replay_at", turn=turn, n=game.last_turn, score=final)
        view.status.show(where + " " + narrate(events))


def _pause() -> float:
    return 200 + 450 * PACES[kept.settings["speed"]]


def _open_link(address: str) -> None:
    fields = parse(address)
    game = read_replay(fields)
    _replay.begin(game, whole(fields, "turn", 0, game.last_turn, 0))


def _share(_: str) -> None:
    _replay.transport.stop()
    share.offer_link("play", _replay.fields(), words.button("dialog.save_file", "replay.save"))


_replay = Replay()
actions.register(
    "replay",
    current=lambda _: view.in_turn(lambda: _replay.begin(view.saved.game, 0)),
    link=_open_link,
    play_on=lambda _: _replay.play_on(),
    explain=lambda _: _replay.explain(),
    share=_share,
    save=lambda _: files.save("line-replay.txt", f"{FILE_HEADER} {seal(_replay.fields())}\n"),
    close=lambda _: view.take_table_back(),
)
