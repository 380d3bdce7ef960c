"""A small neural network that puts a number on a board, and the tables that it learned.

Every feature has a vector. A colour's are added up and rectified (ReLU), so that they are judged
together. The colours are then pooled, mixed, added to the board's own vectors, rectified again
and weighed into one number.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Generator

from line.coach.vectors import ONES, dot, pack, rectify
from line.support.caching import cache

if TYPE_CHECKING:
    from line.coach.features import Description, Group

FEATURE_TABLES = ("colour", "board")
# A weight of 1 is stored as UNIT. A vector is stored as a step and a letter for each lane:
# the lane is as many steps as its letter comes after ZERO_LETTER.
UNIT = 512
ZERO_LETTER = ord("?")
_ZEROS = ZERO_LETTER * ONES
_ROWS_AT_A_TIME = 50


class NeuralNetwork:
    def __init__(
        self, features: int, mixer: list[int], output: list[int], ranking: list[int]
    ) -> None:
        self.vectors = [0] * features
        self.mixer = mixer
        self.output = output
        self.ranking = ranking


class Weigher:
    """The network at work on one position, where many boards share their groups of features."""

    def __init__(self, network: NeuralNetwork) -> None:
        self._network = network
        self._summed = cache(self._sum)
        self._rectified = cache(self._rectified_sum)

    def output(self, description: Description) -> int:
        """UNIT ** 3 times the network's output, whose meaning depends on what it was taught."""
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


_loaded: dict[str, NeuralNetwork] = {}


def load_network(folder: str, features: int) -> Generator[None, None, NeuralNetwork]:
    """The network whose tables are in a folder. The first call reads them, and pauses often."""
    if folder not in _loaded:
        head = _read(folder, "head")
        yield None
        mixer = [_vector(step, letters) for step, letters in head["mixer"]]
        network = NeuralNetwork(features, mixer, head["output"], _read(folder, "ranking"))
        for name in FEATURE_TABLES:
            yield None
            for index, (step, letters, sharers) in enumerate(_read(folder, name)):
                if index % _ROWS_AT_A_TIME == 0:
                    yield None
                vector = _vector(step, letters)
                for feature in sharers:
                    network.vectors[feature] = vector
        _loaded[folder] = network
    return _loaded[folder]


def _read(folder: str, name: str) -> Any:
    with open(f"{folder}/{name}.json", encoding="utf-8") as file:
        return json.loads(file.read())


def _vector(step: int, letters: str) -> int:
    return step * (pack(letters.encode()) - _ZEROS)
