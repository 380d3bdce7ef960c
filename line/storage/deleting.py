"""Deleting what the player chooses, in a way that can be undone."""

from __future__ import annotations

from line.storage.entry import deserialise, new_id
from line.storage.games import GameStore, read_pointer
from line.storage.keys import GAME, HOME, RESULT, split_key
from line.storage.results import find, result_of
from line.support.work import Work


class Deletion:
    """The removal of some entries. It keeps each one, so even a partial run can be undone."""

    def __init__(self, games: GameStore, keys: list[str]) -> None:
        self.keys = keys
        self._games = games
        self._removed: list[tuple[str, str]] = []

    def run(self) -> Work[None]:
        store = self._games.store
        game_keys = set(store.keys(GAME))
        for done, key in enumerate(self.keys):
            yield done / len(self.keys)
            for each in self._going_with(key, game_keys) + [key]:
                text = store.text(each)
                if text is not None:
                    self._removed.append((each, text))
                    store.remove(each)
        store.retry()

    def undo(self) -> Work[bool]:
        """Put the entries back. If there is no room, say so and keep the rest for another try."""
        total = len(self._removed)
        while self._removed:
            if not self._put_back(*self._removed[-1]):
                return False
            self._removed.pop()
            yield 1 - len(self._removed) / total
        return True

    def _going_with(self, key: str, game_keys: set[str]) -> list[str]:
        """The other keys to delete with this one.

        A game takes the pointer to it. A result takes its finished game, which would recreate it.
        """
        games = self._games
        kind, game_id = split_key(key)
        if kind == RESULT:
            game_id = (games.store.read(key, dict) or {}).get("game", game_id)
        saved = games.load(game_id) if GAME + game_id in game_keys else None
        if not saved:
            return []
        current = games.game_at(saved.source)
        pointer = [HOME + saved.source.key] if current and current.id == game_id else []
        if kind == GAME:
            return pointer
        if saved.finished and find(games.store, result_of(saved, saved.started, 0)) == key:
            return pointer + [GAME + game_id]
        return []

    def _put_back(self, key: str, text: str) -> bool:
        games = self._games
        kind = split_key(key)[0]
        if kind == HOME:
            saved = games.load(read_pointer(deserialise(text)))
            current = games.game_at(saved.source) if saved else None
            if saved and not (current and current.game.moves):
                games.make_current(saved)
            return True
        if games.store.text(key) not in (None, text):
            key = kind + new_id()  # Another tab has saved its own copy there since.
        return games.store.put(key, text)
