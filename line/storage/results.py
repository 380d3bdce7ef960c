"""Finished games. A result is written once and never changed, so nothing can erase one.

A game's first result has the game's ID. If it is finished again in another way, after undo or on
another device, that result has an ID derived from how it went.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.calendar import checked_date
from line.game.generator import MAX_SEED
from line.game.links import read_moves, read_rules, replay_fields
from line.game.rules import SIDES
from line.links.address import Fields, read_int
from line.storage.best import rule_set
from line.storage.entry import MAX_SCORE, checked_id, derived_id, new_id
from line.storage.keys import RESULT
from line.storage.store import SaveStore

if TYPE_CHECKING:
    from line.storage.saved_game import SavedGame


class Result:
    def __init__(self, result_id: str, fields: Fields) -> None:
        self.id = result_id
        self.fields = fields
        self.game_id = checked_id(fields.get("game", result_id))
        self.rules = read_rules(fields)
        self.board_given = "board" in fields
        self.seed = read_int(fields, "seed", 0, MAX_SEED)
        self.moves = read_moves(fields)
        self.turns = len(self.moves) // 2
        self.score = read_int(fields, "score", 0, MAX_SCORE)
        self.longest_line = read_int(fields, "longest", 0, SIDES[1])
        self.aided = bool(read_int(fields, "aided", 0, 1))
        self.started = checked_date(fields.get("started", ""))
        self.date = checked_date(fields.get("date", ""))
        self.time = read_int(fields, "time", 0, 10**15)
        self.daily = checked_date(fields["daily"]) if "daily" in fields else None
        # Older results lack this field, and count as played out.
        self.ended_early = bool(read_int(fields, "early", 0, 1, 0))

    @property
    def rule_set(self) -> str:
        return rule_set(self.rules, self.board_given)

    def fingerprint(self) -> str:
        """How the game went, as text: its seed, whether it was aided, and its moves."""
        return f"{self.seed} {int(self.aided)} {self.moves.hex()}"

    def possible_ids(self) -> list[str]:
        return [self.id, self.game_id, derived_id(self.game_id, self.fingerprint())]


def result_of(saved: SavedGame, today: str, time: int) -> Result:
    game = saved.game
    fields = replay_fields(game, game.turn)
    fields.update(
        score=str(game.score),
        longest=str(game.position.longest_line),
        aided=str(int(saved.aided)),
        started=saved.started,
        date=today,
        time=str(time),
    )
    if saved.source.daily:
        fields["daily"] = saved.source.daily
        if saved.ended_early and game.rules.limit:
            fields["early"] = "1"
    return Result(saved.id, fields)


def load_result(store: SaveStore, result_id: str) -> Result | None:
    return store.read(RESULT + result_id, lambda fields: Result(result_id, fields))


def find(store: SaveStore, result: Result) -> str | None:
    """The key at which this result is already kept, if it is.

    Undoing a finished game and playing the same moves again is no second result.
    """
    for result_id in result.possible_ids():
        kept = load_result(store, result_id)
        if (
            kept
            and (kept.seed, kept.moves) == (result.seed, result.moves)
            and kept.aided <= result.aided
        ):
            return RESULT + result_id
    return None


def entry_for(store: SaveStore, result: Result) -> tuple[str, Fields]:
    """A free key for a new result, and the fields to write there."""
    free = [each for each in result.possible_ids() if store.text(RESULT + each) is None]
    chosen = free[0] if free else new_id()
    fields = result.fields if chosen == result.id else dict(result.fields, game=result.game_id)
    return RESULT + chosen, fields
