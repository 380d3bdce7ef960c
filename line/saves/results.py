"""Finished games. Each has an entry of its own, so that two tabs never lose each other's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import parse, whole
from line.game.generator import MAX_SEED
from line.game.rules import SIDES
from line.saves.best import MAX_SCORE, best_score, rule_set
from line.saves.calendar import checked_date
from line.saves.links import read_moves, read_rules, replay_fields

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.address import Fields
    from line.saves.games import SavedGame
    from line.saves.shelf import Shelf


class Result:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.rules = read_rules(fields)
        self.board_given = "board" in fields
        self.rule_set = rule_set(self.rules, self.board_given)
        self.seed = whole(fields, "seed", 0, MAX_SEED)
        self.turns = len(read_moves(fields)) // 2
        self.score = whole(fields, "score", 0, MAX_SCORE)
        self.longest_line = whole(fields, "longest", 0, SIDES[1])
        self.aided = bool(whole(fields, "aided", 0, 1))
        self.started = checked_date(fields.get("started", ""))
        self.date = checked_date(fields.get("date", ""))
        self.time = whole(fields, "time", 0, 10**15)
        self.daily = checked_date(fields["daily"]) if "daily" in fields else None

    def merit(self) -> tuple[bool, int]:
        """Any unaided game ranks above any aided one."""
        return not self.aided, self.score


def record(shelf: Shelf, saved: SavedGame, today: str, time: int) -> bool:
    """Keep a finished game's result, and say whether it is a new best."""
    game = saved.game
    if not game.turn:
        return False
    fields = replay_fields(game, game.turn)
    fields.update(
        score=str(game.score),
        longest=str(game.position.longest_line),
        aided=str(int(saved.aided)),
        started=saved.started,
        date=today,
        time=str(time),
    )
    home = parse(saved.home)
    if "daily" in home:
        fields["daily"] = home["daily"]
    return keep_result(shelf, "result:" + saved.id, Result(fields))


def keep_result(shelf: Shelf, key: str, result: Result) -> bool:
    """One game has one result: its best, if it was finished more than once."""
    earlier = shelf.read(key, Result)
    if earlier is None or result.merit() > earlier.merit():
        shelf.write(key, result.fields)
    return raise_best(shelf, result)


def raise_best(shelf: Shelf, result: Result) -> bool:
    if result.aided or result.score <= best_score(shelf, result.rule_set):
        return False
    shelf.write("best:" + result.rule_set, {"score": str(result.score)})
    return True


def load_results(shelf: Shelf, into: list[Result]) -> Iterator[None]:
    """Fill `into` with every result, oldest first, pausing after each."""
    found = []
    for key in shelf.keys_of("result:"):
        result = shelf.read(key, Result)
        if result:
            found.append((result.time, key, result))
        yield None
    into.extend([result for _, _, result in sorted(found)])
