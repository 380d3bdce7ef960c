"""Each rule set's best unaided score, kept ready so that start-up reads no results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode, whole
from line.saves.links import rule_fields

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.history import Game
    from line.game.rules import Rules
    from line.saves.shelf import Shelf

MAX_SCORE = 10**9


def rule_set(rules: Rules, board_given: bool) -> str:
    """The name under which scores are compared. A board may be rigged, so it counts apart."""
    return encode(rule_fields(rules)) + ("&given=1" if board_given else "")


def rule_set_of(game: Game) -> str:
    return rule_set(game.rules, game.given_board is not None)


def read_best(fields: Fields) -> int:
    return whole(fields, "score", 0, MAX_SCORE)


def best_score(shelf: Shelf, name: str) -> int:
    return shelf.read("best:" + name, read_best) or 0
