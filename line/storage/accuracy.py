"""The accuracy of each game that has been reviewed. It belongs to the moves, whoever kept them."""

from __future__ import annotations

from line.game.links import replay_in
from line.links.address import Fields, encode, read_int
from line.storage.entry import checksum
from line.storage.keys import ACCURACY
from line.storage.store import SaveStore


def note_accuracy(store: SaveStore, replay: Fields, accuracy: int) -> None:
    store.write(_key(replay), {"accuracy": str(accuracy)})


def accuracy_of(store: SaveStore, replay: Fields) -> int | None:
    return store.read(_key(replay), lambda fields: read_int(fields, "accuracy", 0, 100))


def _key(replay: Fields) -> str:
    return f"{ACCURACY}{replay['seed']}-{checksum(encode(replay_in(replay)))}"
