"""A game in progress, and how it is written as the fields of an entry."""

from __future__ import annotations

from line.board import Board
from line.game.calendar import checked_date
from line.game.generator import MAX_SEED
from line.game.history import Game
from line.game.links import opening_fields, read_replay
from line.game.position import Position
from line.game.rules import SIDES
from line.game.source import GameSource
from line.links.address import Fields, parse, read_bytes, read_int
from line.storage.best import rule_set_of
from line.storage.entry import MAX_SCORE, new_id
from line.support.messages import InputError

_NO_CELL = 255


class SavedGame:
    """A game with its ID, its source and the date on which it was started.

    `aided` is set by undo and by hints. `last_saved` is its text as last read or written.
    """

    def __init__(self, game: Game, source: GameSource, started: str) -> None:
        self.game = game
        self.source = source
        self.started = started
        self.id = new_id()
        self.rule_set = rule_set_of(game)
        self._opening = opening_fields(game)
        self.aided = False
        self.ended_early = False
        self.last_saved: str | None = None

    @property
    def finished(self) -> bool:
        return self.ended_early or self.game.over

    def fields(self) -> Fields:
        game = self.game
        position = self.game.position
        waiting = [n for c, v in position.waiting for n in (c, _NO_CELL if v is None else v)]
        fields = dict(self._opening, moves=game.moves.hex())
        fields.update(
            home=self.source.key,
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


def read_game(fields: Fields) -> SavedGame:
    game = read_replay(fields)
    turn = read_int(fields, "turn", 0, game.last_turn)
    game.resume(bytes(game.moves), turn, _read_position(fields, game))
    source = GameSource(parse(fields.get("home", "")))
    saved = SavedGame(game, source, checked_date(fields.get("started", "")))
    saved.aided = bool(read_int(fields, "aided", 0, 1))
    saved.ended_early = bool(read_int(fields, "ended", 0, 1))
    return saved


def _read_position(fields: Fields, game: Game) -> Position:
    rules = game.rules
    cells = read_bytes(fields, "cells")
    size = rules.width * rules.height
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
        read_int(fields, "generator", 0, MAX_SEED),
        read_int(fields, "score", 0, MAX_SCORE),
        read_int(fields, "longest", 0, SIDES[1]),
    )
