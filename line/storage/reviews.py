"""Which games have been reviewed, and their accuracy. Both belong to the moves alone."""

from __future__ import annotations

from line.game.links import replay_in
from line.links.address import Fields, encode, read_int
from line.storage.entry import checksum
from line.storage.keys import ACCURACY, REVIEWED
from line.storage.store import SaveStore

# An accuracy whose name lacks this is on an earlier, more lenient scale.
_SCALE = "2-"


def note_reviewed(store: SaveStore, replay: Fields) -> None:
    store.write(REVIEWED + _name(replay), {"reviewed": "1"})


def is_reviewed(store: SaveStore, replay: Fields) -> bool:
    names = REVIEWED + _name(replay), ACCURACY + _name(replay)
    return any(store.text(name) is not None for name in names)


def note_accuracy(store: SaveStore, replay: Fields, accuracy: int) -> None:
    store.write(ACCURACY + _SCALE + _name(replay), {"accuracy": str(accuracy)})


def accuracy_of(store: SaveStore, replay: Fields, on_old_scale: bool = False) -> int | None:
    return store.read(ACCURACY + ("" if on_old_scale else _SCALE) + _name(replay), read_accuracy)


def read_accuracy(fields: Fields) -> int:
    return read_int(fields, "accuracy", 0, 100)


def _name(replay: Fields) -> str:
    return f"{replay['seed']}-{checksum(encode(replay_in(replay)))}"
