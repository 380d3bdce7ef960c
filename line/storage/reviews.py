"""Which games have been reviewed, and their accuracy. Both are keyed by replay, not by game ID."""

from __future__ import annotations

from line.game.history import Game
from line.game.links import replay_fields, replay_in
from line.links.address import Fields, encode, read_int
from line.storage.entry import checksum
from line.storage.keys import ACCURACY, GAME, RESULT, REVIEWED
from line.storage.store import SaveStore

# How an accuracy's name begins on each scale, the earliest first. The last scale is in points, and
# is only for games with a move limit.
_SCALES = ["", "2-", "3-"]


def note_reviewed(store: SaveStore, game: Game, turns: int) -> None:
    store.write(_reviewed_key(game, turns), {"turns": str(turns)})


def is_reviewed(store: SaveStore, game: Game) -> bool:
    """Whether the game has been reviewed, up to its current move or to an earlier one."""
    for key in store.keys(f"{REVIEWED}{game.seed}-"):
        turns = store.read(key, read_turns)
        if turns and turns <= game.turn and key == _reviewed_key(game, turns):
            return True
    return False


def was_played_here(store: SaveStore, game: Game) -> bool:
    """Whether one of the player's own games, finished or not, began with this game's moves."""
    replay = replay_fields(game, game.last_turn)
    moves = replay["moves"]
    for key in store.keys(GAME) + store.keys(RESULT):
        if moves in (store.text(key) or ""):  # Far quicker than reading every entry.
            own = store.read(key, replay_in)
            if own and own.get("moves", "").startswith(moves) and dict(own, moves=moves) == replay:
                return True
    return False


def read_turns(fields: Fields) -> int:
    return read_int(fields, "turns", 0, 10**9)


def note_accuracy(store: SaveStore, replay: Fields, accuracy: int) -> None:
    store.write(_accuracy_keys(replay)[-1], {"accuracy": str(accuracy)})


def accuracy_of(store: SaveStore, replay: Fields, on_old_scale: bool = False) -> int | None:
    keys = _accuracy_keys(replay)
    for key in reversed(keys[:-1] if on_old_scale else keys[-1:]):
        accuracy = store.read(key, read_accuracy)
        if accuracy is not None:
            return accuracy
    return None


def read_accuracy(fields: Fields) -> int:
    return read_int(fields, "accuracy", 0, 100)


def _accuracy_keys(replay: Fields) -> list[str]:
    name = _name(replay)
    return [ACCURACY + scale + name for scale in (_SCALES if "limit" in replay else _SCALES[:-1])]


def _reviewed_key(game: Game, turns: int) -> str:
    return REVIEWED + _name(replay_fields(game, turns))


def _name(replay: Fields) -> str:
    return f"{replay['seed']}-{checksum(encode(replay_in(replay)))}"
