"""A small neural network that says how dangerous a board is, and the tables that it learned.

Every feature has a vector. A colour's are added up and rectified (ReLU), so that they are judged
together. The colours are then pooled, mixed, added to the board's own vectors, rectified again
and weighed into one number.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Generator

from line.coach.features import FEATURES
from line.coach.vectors import ONES, dot, pack, rectify
from line.support.caching import cache
from line.support.resources import PACKAGE_FOLDER

if TYPE_CHECKING:
    from line.coach.features import Description, Group

FOLDER = PACKAGE_FOLDER + "/coach/tables"
FEATURE_TABLES = ("colour", "board")
# A weight of 1 is stored as UNIT. A vector is stored as a step and a letter for each lane:
# the lane is as many steps as its letter comes after ZERO_LETTER.
UNIT = 512
ZERO_LETTER = ord("?")
_ZEROS = ZERO_LETTER * ONES
_ROWS_AT_A_TIME = 50


class NeuralNetwork:
    def __init__(self, mixer: list[int], output: list[int], ranking: list[int]) -> None:
        self.vectors = [0] * FEATURES
        self.mixer = mixer
        self.output = output
        self.ranking = ranking


class Weigher:
    """The network at work on one position, where many boards share their groups of features."""

    def __init__(self, network: NeuralNetwork) -> None:
        self._network = network
        self._summed = cache(self._sum)
        self._rectified = cache(self._rectified_sum)

    def danger(self, description: Description) -> int:
        """UNIT ** 3 times the network's output: a logit that grows with the expected crowding."""
        groups, colours = description
        on_board = pooled = 0
        for group in groups:
            on_board += self._summed(group)
        for group in colours:
            pooled += self._rectified(group)
        hidden = UNIT * on_board + dot(pooled, self._network.mixer)
        return dot(rectify(hidden), self._network.output)

    def _rectified_sum(self, group: Group) -> int:
        return rectify(self._sum(group))

    def _sum(self, group: Group) -> int:
        total = 0
        vectors = self._network.vectors
        for feature in group:
            total += vectors[feature]
        return total


_loaded: list[NeuralNetwork] = []


def load_network() -> Generator[None, None, NeuralNetwork]:
    """The trained network. The first call reads it, and pauses often."""
    if not _loaded:
        head = _read("head")
        yield None
        mixer = [_vector(step, letters) for step, letters in head["mixer"]]
        network = NeuralNetwork(mixer, head["output"], _read("ranking"))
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
