"""Adding entries from elsewhere to those that are here, without losing any of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.source import GameSource
from line.links.address import parse
from line.storage import results
from line.storage.attempts import read_record
from line.storage.entry import FAMILY_DIGITS, derived_id, deserialise, serialise
from line.storage.games import read_pointer
from line.storage.programs import read_source, version_key
from line.storage.results import Result, load_result
from line.storage.saved_game import read_game

if TYPE_CHECKING:
    from collections.abc import Iterable

    from line.storage.games import GameStore
    from line.support.work import Work

# If not everything fits, this many characters are left free, so that play can still be saved.
ROOM_TO_PLAY = 20_000


class Merge:
    """Give each entry to `expect`, and then all of them again to `run`.

    Nothing is held in memory in place of storage: `left_out` counts the entries that did not fit.
    """

    def __init__(self, games: GameStore) -> None:
        self.total = self.left_out = 0
        self._games = games
        self._store = games.store
        self._bests: dict[str, int] = {}
        self._pointers: dict[str, str] = {}
        self._finished_there: set[str] = set()
        # Keys that were free before, and that nothing else has come to depend on.
        self._added: list[str] = []
        # How the IDs that are here begin. Only a result whose ID begins alike can be related.
        self._families: set[str] = set()

    def expect(self, key: str, text: str, decoded: object) -> None:
        kind, _, name = key.partition(":")
        self.total += 1
        if isinstance(decoded, Result):
            self._finished_there.add(decoded.game_id)
            if not decoded.aided:
                self._note_best(decoded.rule_set, decoded.score)
        elif kind == "best" and isinstance(decoded, int):
            self._note_best(name, decoded)
        elif kind == "home":
            self._pointers[name] = read_pointer(deserialise(text))

    def run(self, entries: Iterable[tuple[str, str]]) -> Work[None]:
        yield from self._prepare()
        # Results come before games, which may be behind them. Small things come before both.
        games, done = [], 0
        for key, text in entries:
            kind, _, name = key.partition(":")
            if kind == "game":
                games.append((name, text))
            elif kind == "result":
                self._add_result(name, text)
            elif kind in ("practice", "exercise"):
                self._add_practice(key, text)
            elif kind == "lab" and self._store.text(key) not in (None, text):
                self._add_if_missing("lab:" + derived_id(name, text), text)
            elif kind == "code" and self._store.text(key) not in (None, text):
                self._add_if_missing(version_key(name, read_source(deserialise(text))), text)
            elif kind not in ("best", "home"):
                self._add_if_missing(key, text)
            done += 1
            yield (done - len(games)) / self.total
        for added, (game_id, text) in enumerate(games):
            self.add_game(game_id, text)
            yield (done - len(games) + added) / self.total
        for name, game_id in self._pointers.items():
            self._point(GameSource(parse(name)), game_id)
            yield 1

    def add_game(self, game_id: str, text: str) -> str:
        """Of two copies of a game keep the further, or both if they have gone different ways.

        Returns the ID that this copy's moves now have.
        """
        key = "game:" + game_id
        if self._store.text(key) == text:
            return game_id
        here = self._games.load(game_id)
        result = None if game_id in self._finished_there else load_result(self._store, game_id)
        if not (here or result):
            self._put(key, text)
            return game_id
        theirs = bytes(read_game(deserialise(text)).game.moves)
        ours = bytes(here.game.moves) if here else b""
        if (here and ours.startswith(theirs)) or (result and result.moves.startswith(theirs)):
            return game_id
        if not theirs.startswith(ours):
            return self.add_game(derived_id(game_id, theirs.hex()), text)
        self._put(key, text, can_take_back=False)
        return game_id

    def _note_best(self, name: str, score: int) -> None:
        self._bests[name] = max(score, self._bests.get(name, 0))

    def _prepare(self) -> Work[None]:
        for prefix in ("game:", "result:"):
            end = len(prefix) + FAMILY_DIGITS
            self._families.update([key[len(prefix) : end] for key in self._store.keys(prefix)])
            yield 0
        for name, score in self._bests.items():
            self._games.best.raise_to(name, score)
            if score and not self._store.is_stored("best:" + name):
                self.left_out += 1
            yield 0
        for name in self._pointers:
            here = self._games.game_at(GameSource(parse(name)))
            if here and not here.game.moves:
                self._games.put_away(here)  # It is about to give way, and its room may be needed.
            yield 0

    def _add_result(self, result_id: str, text: str) -> None:
        key = "result:" + result_id
        if result_id[:FAMILY_DIGITS] not in self._families:
            self._put(key, text)
            return
        if self._store.text(key) == text:
            return
        result = Result(result_id, deserialise(text))
        if results.find(self._store, result):
            return
        key, fields = results.entry_for(self._store, result)
        here = self._games.load(result.game_id)
        overtaken = here and not here.finished and result.moves.startswith(bytes(here.game.moves))
        if self._put(key, serialise(fields), can_take_back=not overtaken) and overtaken:
            self._store.remove("game:" + result.game_id)  # It has been finished elsewhere.

    def _add_if_missing(self, key: str, text: str) -> None:
        if self._store.text(key) is None:
            self._put(key, text)

    def _add_practice(self, key: str, text: str) -> None:
        here = self._store.read(key, read_record)
        if here is None:
            self._put(key, text)
            return
        fields = here.merged(read_record(deserialise(text))).fields()
        if fields != here.fields():
            self._put(key, serialise(fields), can_take_back=False)

    def _point(self, source: GameSource, game_id: str) -> None:
        """A source goes on resuming its own game, if it has one."""
        key, pointer = "home:" + source.key, serialise({"game": game_id})
        is_here = self._store.text("game:" + game_id) is not None
        if is_here and self._store.text(key) != pointer and not self._games.game_at(source):
            self._put(key, pointer)
        elif self.left_out and not is_here:
            self.left_out += 1

    def _put(self, key: str, text: str, can_take_back: bool = True) -> bool:
        if not self.left_out and self._store.put(key, text):
            if can_take_back:
                self._added.append(key)
            return True
        if not self.left_out:
            while self._added and not self._store.storage.has_room(ROOM_TO_PLAY):
                self._store.remove(self._added.pop())
                self.left_out += 1
        self.left_out += 1
        return False
