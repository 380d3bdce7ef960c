"""Games in progress.

Every game has an entry of its own, so starting one never overwrites another. Its `home` is
the address at which it is played, empty for the player's own game, and each home has an
entry that names the game to resume there.
"""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.address import encode, parse, whole
from line.board import Board
from line.game.generator import MAX_SEED
from line.game.position import Position
from line.game.rules import SIDES
from line.messages import InputError
from line.saves.calendar import checked_date
from line.saves.entry import seal
from line.saves.links import (
    OPENING_FIELDS,
    RULE_FIELDS,
    new_game,
    read_bytes,
    read_replay,
    replay_fields,
    rule_fields,
)

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.history import Game
    from line.saves.shelf import Shelf

MAX_SCORE = 10**9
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
        if shelf.text("game:" + self.id) not in (self.last_stored, None):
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
            previous = shelf.read(key, read_home)
            shelf.write(key, {"game": self.id})
            left = previous and load_game(shelf, previous)
            # A finished game lives on as its result, and one with no moves is no loss.
            if left and (left.finished or not left.game.moves):
                shelf.remove("game:" + left.id)


def new_id() -> str:
    return f"{getrandbits(24):06x}{getrandbits(24):06x}"


def home_of(address: Fields) -> str:
    """The part of an address that says which game is meant. Embeds have games of their own."""
    names = ("daily",) if "daily" in address else RULE_FIELDS + OPENING_FIELDS
    home = {name: address[name].lower() for name in names if name in address}
    if not home and address.get("embed") == "1":
        return "embed=1"
    return encode(home)


def resume_or_start(shelf: Shelf, home: str, today: str) -> SavedGame:
    current = shelf.read("home:" + home, read_home)
    saved = load_game(shelf, current) if current else None
    return saved or SavedGame(new_game(parse(home)), home, today)


def home_for_new_game(home: str, game: Game) -> str:
    """Where a new game goes: a link to one game or one rule set must keep its meaning."""
    fields, rules = parse(home), rule_fields(game.rules)
    if home in ("", "embed=1", encode(rules)):
        return home
    if any(name in fields for name in OPENING_FIELDS) or new_game(fields).rules != game.rules:
        rules["seed"] = str(game.seed)
        return encode(rules)
    return home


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


def read_best(fields: Fields) -> int:
    return whole(fields, "score", 0, MAX_SCORE)


def best_score(shelf: Shelf, rule_set: str) -> int:
    """The best unaided score, which is kept ready so that start-up reads no results."""
    return shelf.read("best:" + rule_set, read_best) or 0
