"""The highest score reached unaided under each rule set, whether or not its game was finished."""

from __future__ import annotations

from line.game.history import Game
from line.game.links import rule_fields
from line.game.rules import Rules
from line.links.address import Fields, encode, read_int
from line.storage.entry import MAX_SCORE
from line.storage.keys import BEST
from line.storage.store import SaveStore


def rule_set(rules: Rules, board_given: bool) -> str:
    """The name under which scores are compared. A given board may be rigged, so it counts apart."""
    return encode(rule_fields(rules)) + ("&given=1" if board_given else "")


def rule_set_of(game: Game) -> str:
    return rule_set(game.rules, game.given_board is not None)


def read_score(fields: Fields) -> int:
    return read_int(fields, "score", 0, MAX_SCORE)


class BestScores:
    """The stored best score of each rule set. A best score never falls."""

    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._known: dict[str, int] = {}

    def last_seen(self, name: str) -> int:
        """The best score as this tab last saw it. Another tab may have raised it since."""
        return self._known[name] if name in self._known else self.raise_to(name, 0)

    def raise_to(self, name: str, score: int) -> int:
        """Raise the best score to at least `score`, and return it."""
        stored = self._store.read(BEST + name, read_score) or 0
        best = self._known[name] = max(stored, score, self._known.get(name, 0))
        if best > stored:
            self._store.write(BEST + name, {"score": str(best)})
        return best
