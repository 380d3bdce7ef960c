"""Merges imported entries into the local ones, without losing any of either."""

from __future__ import annotations

from line.game.source import GameSource
from line.links.address import parse
from line.storage import results
from line.storage.boards import own_boards
from line.storage.entry import FAMILY_DIGITS, derived_id, deserialise, serialise
from line.storage.games import GameStore, read_pointer
from line.storage.keys import GAME, RESULT, split_key
from line.storage.results import Result, load_result
from line.storage.saved_game import read_game
from line.support.messages import Message
from line.support.work import Work

# If not everything fits, this many characters are left free, so that play can still be saved.
ROOM_TO_PLAY = 20_000


class Merge:
    """One import: what it has added, what did not fit, and the rules for games and their results.

    Give each entry to `expect`, call `prepare`, merge each by its kind's rule, and call `finish`.
    Nothing is held in memory in place of storage: `left_out` counts the entries that did not fit.
    """

    def __init__(self, games: GameStore) -> None:
        self.total = self.left_out = 0
        self.store = games.store
        self.board_numbers = [number for number, _ in own_boards(games.store)]
        self._games = games
        self._news: dict[str, list[str]] = {}
        self._bests: dict[str, int] = {}
        self._homes: list[GameSource] = []
        self._finished_there: set[str] = set()
        # New keys that nothing depends on, which can be removed again if room runs out.
        self._added: list[str] = []
        # The prefixes of the local IDs. An imported result with another prefix cannot be a copy.
        self._families: set[str] = set()

    def expect(self, decoded: object) -> None:
        self.total += 1
        if isinstance(decoded, GameSource):
            self._homes.append(decoded)
        elif isinstance(decoded, Result):
            self._finished_there.add(decoded.game_id)
            if not decoded.aided:
                name = decoded.rule_set
                self._bests[name] = max(decoded.score, self._bests.get(name, 0))

    def prepare(self) -> Work[None]:
        for prefix in (GAME, RESULT):
            end = len(prefix) + FAMILY_DIGITS
            self._families.update([key[len(prefix) : end] for key in self.store.keys(prefix)])
            yield 0
        for source in self._homes:
            here = self._games.game_at(source)
            if here and not here.game.moves:
                self._games.put_away(here)  # It is about to be replaced, so free its room.
            yield 0

    def finish(self) -> None:
        """Raise the best scores to match the imported results, in case a score's write was lost."""
        if not self.left_out:
            for name, score in self._bests.items():
                self._games.best.raise_to(name, score)

    def tell(self, news: str, key: str = "") -> None:
        """Add to the report. `news` is a message key, and `key` is the entry that it is about."""
        self._news.setdefault(news, []).append(split_key(key)[1])

    def report(self) -> list[Message]:
        messages: list[Message] = [("file.imported", {})]
        if self.left_out:
            messages = [("file.no_room", {"n": self.left_out, "total": self.total})]
        for news, names in sorted(self._news.items()):
            messages.append((news, {"n": len(names), "names": ", ".join(names)}))
        return messages

    def add_game(self, key: str, text: str) -> str:
        """Of two copies of a game keep the further, or both if they have gone different ways.

        Returns the ID that this copy's moves now have.
        """
        game_id = split_key(key)[1]
        if self.store.text(key) == text:
            return game_id
        here = self._games.load(game_id)
        result = None if game_id in self._finished_there else load_result(self.store, game_id)
        if not (here or result):
            self.put(key, text)
            return game_id
        theirs = bytes(read_game(deserialise(text)).game.moves)
        ours = bytes(here.game.moves) if here else b""
        if (here and ours.startswith(theirs)) or (result and result.moves.startswith(theirs)):
            return game_id
        if not theirs.startswith(ours):
            self.tell("file.both_games")
            return self.add_game(GAME + derived_id(game_id, theirs.hex()), text)
        self.put(key, text, can_take_back=False)
        return game_id

    def add_result(self, key: str, text: str) -> None:
        result_id = split_key(key)[1]
        if result_id[:FAMILY_DIGITS] not in self._families:
            self.put(key, text)
            return
        if self.store.text(key) == text:
            return
        result = Result(result_id, deserialise(text))
        if results.find(self.store, result):
            return
        key, fields = results.entry_for(self.store, result)
        here = self._games.load(result.game_id)
        overtaken = here and not here.finished and result.moves.startswith(bytes(here.game.moves))
        if self.put(key, serialise(fields), can_take_back=not overtaken) and overtaken:
            self.store.remove(GAME + result.game_id)  # It has been finished elsewhere.

    def add_if_missing(self, key: str, text: str) -> None:
        if self.store.text(key) is None:
            self.put(key, text)

    def add_home(self, key: str, text: str) -> None:
        """Import a source's pointer to its current game, unless it already has a game here."""
        source = GameSource(parse(split_key(key)[1]))
        game_id = read_pointer(deserialise(text))
        is_here = self.store.text(GAME + game_id) is not None
        if is_here and self.store.text(key) != text and not self._games.game_at(source):
            self.put(key, text)
        elif self.left_out and not is_here:
            self.left_out += 1

    def put(self, key: str, text: str, can_take_back: bool = True, news: str = "") -> bool:
        """Store an entry if there is room, and then tell the `news`."""
        if not self.left_out and self.store.put(key, text):
            if can_take_back:
                self._added.append(key)
            if news:
                self.tell(news, key)
            return True
        if not self.left_out:
            while self._added and not self.store.storage.has_room(ROOM_TO_PLAY):
                self.store.remove(self._added.pop())
                self.left_out += 1
        self.left_out += 1
        return False
