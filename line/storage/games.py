"""The games that are kept.

Every game has an entry of its own, so starting one never overwrites another. Each source has
an entry that names the game to resume there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from line.game.source import GameSource
from line.links.address import Fields
from line.storage.best import BestScores
from line.storage.entry import checked_id, new_id, serialise
from line.storage.keys import GAME, HOME, split_key
from line.storage.saved_game import SavedGame, read_game
from line.storage.store import FORKED, SaveStore
from line.support.caching import cache

if TYPE_CHECKING:
    from typing import Protocol

    class Clock(Protocol):
        def today(self) -> str:
            """The player's local date, as YYYY-MM-DD."""

        def now(self) -> int:
            """The time in milliseconds since 1970."""


class GameStore:
    def __init__(self, store: SaveStore, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.best = BestScores(store)
        # What Records has made of each game and result, by its stamp.
        self.summaries: dict[bytes, Any] = {}
        # The game last played, which knows its earlier positions and need not be read again.
        self._latest: SavedGame | None = None

    def load(self, game_id: str) -> SavedGame | None:
        key = GAME + game_id
        latest = self._latest
        text = self.store.text(key)
        if latest and (latest.id, latest.last_saved) == (game_id, text):
            return latest
        saved = self.store.read(key, read_game)
        if saved:
            saved.id = game_id
            saved.last_saved = text
        return saved

    def game_at(self, source: GameSource) -> SavedGame | None:
        game_id = self.store.read(HOME + source.key, read_pointer)
        saved = self.load(game_id) if game_id else None
        return saved if saved and saved.source.key == source.key else None

    def take_up(self, saved: SavedGame) -> None:
        """Note that `saved` is in play, and make up for any write of its score that was lost."""
        self._latest = saved
        name = saved.rule_set
        if not saved.aided and saved.game.score > self.best.last_seen(name):
            self.best.raise_to(name, saved.game.score)
        if saved.finished:
            self.record(saved)

    def save(self, saved: SavedGame) -> None:
        """Store the whole game in one write, so that two tabs can never splice theirs."""
        key = GAME + saved.id
        if not self.store.has(key, saved.last_saved or "") and self.store.text(key) is not None:
            saved.id = new_id()
            self.store.report(FORKED)
        saved.last_saved = self.store.write(GAME + saved.id, saved.fields())
        self.take_up(saved)
        self.make_current(saved)

    def make_current(self, saved: SavedGame) -> None:
        """Make this the game that its source resumes."""
        key = HOME + saved.source.key
        if not self.store.has(key, _pointer_to(saved.id)):
            left = self.game_at(saved.source)
            self.store.write(key, {"game": saved.id})
            if left and left.id != saved.id:
                self.put_away(left)

    def put_away(self, saved: SavedGame) -> None:
        """Delete the game if it is not needed: it has no moves, or its result is stored."""
        if not saved.game.moves or (saved.finished and self.record(saved)):
            self.store.remove(GAME + saved.id)

    def record(self, saved: SavedGame) -> bool:
        """Keep a finished game's result, and say whether it has reached storage."""
        from line.storage import results  # The page can start without it.

        if not saved.game.turn:
            return False
        result = results.result_of(saved, self.clock.today(), self.clock.now())
        key = results.find(self.store, result)
        if key is None:
            key, fields = results.entry_for(self.store, result)
            self.store.write(key, fields)
        elif saved.game.over:
            # To undo a whole game and play the same moves again gains nothing, and costs nothing.
            kept = results.load_result(self.store, split_key(key)[1])
            saved.aided = kept.aided if kept else saved.aided
        return self.store.is_stored(key)


@cache
def _pointer_to(game_id: str) -> str:
    """The text of an entry that names a game. Every save compares it with what is stored."""
    return serialise({"game": game_id})


def read_pointer(fields: Fields) -> str:
    return checked_id(fields.get("game", ""))
