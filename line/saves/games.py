"""Games in progress.

Every game has an entry of its own, so starting one never overwrites another. Each home has an
entry that names the game to resume there.
"""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.address import parse, whole
from line.board import Board
from line.game.generator import MAX_SEED
from line.game.position import Position
from line.game.rules import SIDES
from line.messages import InputError
from line.saves.best import MAX_SCORE
from line.saves.calendar import checked_date, day_number
from line.saves.entry import seal
from line.saves.homes import home_of
from line.saves.links import (
    new_game,
    read_bytes,
    read_replay,
    replay_fields,
)

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.history import Game
    from line.saves.shelf import Shelf

_NO_CELL = 255


class SavedGame:
    def __init__(self, game: Game, home: str, started: str) -> None:
        self.game = game
        self.home = home
        self.started = started
        self.id = new_id()
        self.aided = False
        self.ended_early = False
        self.last_stored: str | None = None

    @property
    def finished(self) -> bool:
        return self.ended_early or self.game.over

    def fields(self) -> Fields:
        game, position = self.game, self.game.position
        waiting = [n for c, v in position.waiting for n in (c, _NO_CELL if v is None else v)]
        fields = replay_fields(game, game.last_turn)
        fields.update(
            home=self.home,
            started=self.started,
            aided=str(int(self.aided)),
            ended=str(int(self.ended_early)),
            turn=str(game.turn),
            cells=position.board.cells.hex(),
            waiting=bytes(waiting).hex(),
            generator=str(position.generator_state),
            score=str(position.score),
            longest=str(position.longest_line),
        )
        return fields

    def save(self, shelf: Shelf) -> None:
        """Store the whole game in one write, so that two tabs can never splice theirs."""
        stored = shelf.text("game:" + self.id)
        # Another tab has played on in this game, or has finished it and put it away.
        if stored != self.last_stored and (stored or shelf.text("result:" + self.id)):
            self.id = new_id()
            shelf.report("page.forked")
        self.last_stored = shelf.write("game:" + self.id, self.fields())
        self.settle(shelf)

    def settle(self, shelf: Shelf) -> None:
        """Make this the game that its home resumes."""
        if self.last_stored is None:
            self.last_stored = shelf.write("game:" + self.id, self.fields())
        key = "home:" + self.home
        if shelf.text(key) != seal({"game": self.id}):
            left = game_at(shelf, self.home)
            shelf.write(key, {"game": self.id})
            # A finished game lives on as its result, and one with no moves is no loss.
            if left and not shelf.unsaved and (left.finished or not left.game.moves):
                shelf.remove("game:" + left.id)


def new_id() -> str:
    return f"{getrandbits(24):06x}{getrandbits(24):06x}"


def game_at(shelf: Shelf, home: str) -> SavedGame | None:
    game_id = shelf.read("home:" + home, read_home)
    return load_game(shelf, game_id) if game_id else None


def resume_or_start(shelf: Shelf, home: str, today: str) -> SavedGame:
    saved = game_at(shelf, home)
    # Somewhere in the world it is already tomorrow, so a friend's link may be a day ahead.
    if not saved and day_number(parse(home).get("daily", today)) > day_number(today) + 1:
        raise InputError("error.future")
    return saved or SavedGame(new_game(parse(home)), home, today)


def load_game(shelf: Shelf, game_id: str) -> SavedGame | None:
    saved = shelf.read("game:" + game_id, read_game)
    if saved:
        saved.id = game_id
        saved.last_stored = shelf.text("game:" + game_id)
    return saved


def read_home(fields: Fields) -> str:
    if len(read_bytes(fields, "game")) != 6:
        raise InputError("error.field", name="game")
    return fields["game"]


def read_game(fields: Fields) -> SavedGame:
    game = read_replay(fields)
    turn = whole(fields, "turn", 0, game.last_turn)
    game.resume(bytes(game.moves), turn, _read_position(fields, game))
    home = home_of(parse(fields.get("home", "")))
    saved = SavedGame(game, home, checked_date(fields.get("started", "")))
    saved.aided = bool(whole(fields, "aided", 0, 1))
    saved.ended_early = bool(whole(fields, "ended", 0, 1))
    return saved


def _read_position(fields: Fields, game: Game) -> Position:
    rules = game.rules
    cells, size = read_bytes(fields, "cells"), rules.width * rules.height
    if len(cells) != size or not 1 <= max(cells) <= rules.colours:
        raise InputError("error.field", name="cells")
    numbers = read_bytes(fields, "waiting")
    balls = [(numbers[i], numbers[i + 1]) for i in range(0, len(numbers) - 1, 2)]
    if len(numbers) != 2 * rules.new_balls or not all(
        1 <= colour <= rules.colours and (vertex < size or vertex == _NO_CELL)
        for colour, vertex in balls
    ):
        raise InputError("error.field", name="waiting")
    return Position(
        Board(rules.width, rules.height, cells),
        tuple((colour, None if vertex == _NO_CELL else vertex) for colour, vertex in balls),
        whole(fields, "generator", 0, MAX_SEED),
        whole(fields, "score", 0, MAX_SCORE),
        whole(fields, "longest", 0, SIDES[1]),
    )
