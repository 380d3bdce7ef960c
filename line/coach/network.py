"""A small neural network that says how dangerous a board is, and the tables that it learned.

Every feature has a vector. A colour's are added up and rectified, so that its chances are judged
together. The colours are then pooled, mixed, added to the board's own vectors, rectified again
and weighed into one number.
"""

from __future__ import annotations

import json
from typing import Any, Generator, Iterator

from line.coach.features import FEATURES
from line.coach.vectors import ONES, pack, rectify, unpack
from line.support.resources import PACKAGE_FOLDER

FOLDER = PACKAGE_FOLDER + "/coach/tables"
FEATURE_TABLES = ("colour", "board")
# A weight of 1 is stored as UNIT. A vector is stored as a step and a letter for each lane:
# the lane is as many steps as its letter comes after ZERO_LETTER.
UNIT = 512
ZERO_LETTER = ord("?")
_ZEROS = ZERO_LETTER * ONES
_ROWS_AT_A_TIME = 50


class Network:
    def __init__(self, mixer: list[int], output: list[int], ranking: list[int]) -> None:
        self.vectors = [0] * FEATURES
        self.mixer = mixer
        self.output = output
        self.ranking = ranking

    def danger(self, description: Iterator[list[int]]) -> Generator[None, None, int]:
        """UNIT ** 3 times the log-odds of the crowding to come. Pauses after each colour."""
        vectors = self.vectors
        hidden = UNIT * sum([vectors[feature] for feature in next(description)])
        pooled = 0
        for features in description:
            pooled += rectify(sum([vectors[feature] for feature in features]))
            yield None
        hidden += sum([lane * row for lane, row in zip(unpack(pooled), self.mixer) if lane])
        return sum([lane * weight for lane, weight in zip(unpack(rectify(hidden)), self.output)])


_loaded: list[Network] = []


def load_network() -> Generator[None, None, Network]:
    """The trained network. The first call reads it, and pauses often."""
    if not _loaded:
        head = _read("head")
        yield None
        mixer = [_vector(step, letters) for step, letters in head["mixer"]]
        network = Network(mixer, head["output"], _read("ranking"))
        for name in FEATURE_TABLES:
            yield None
            for index, (step, letters, features) in enumerate(_read(name)):
                if index % _ROWS_AT_A_TIME == 0:
                    yield None
                vector = _vector(step, letters)
                for feature in features:
                    network.vectors[feature] = vector
        _loaded.append(network)
    return _loaded[0]


def _read(name: str) -> Any:
    with open(f"{FOLDER}/{name}.json", encoding="utf-8") as file:
        return json.loads(file.read())


def _vector(step: int, letters: str) -> int:
    return step * (pack(letters.encode()) - _ZEROS)
