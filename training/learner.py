"""The network of `line.coach.network` in floating point, with its gradient and its optimiser."""

from __future__ import annotations

from typing import Any

import numpy as np

from line.coach.points.features import FEATURES
from training.arena import Array, compiled
from training.observer import PARTS
from training.sharing import shared_rows

WIDTH = 32
ROW_OF, FAMILIES_OF = shared_rows()
ROWS = len(FAMILIES_OF)
# After the features' rows come the matrix that mixes the colours, and the output's weights.
MIXER = ROWS
OUTPUT = MIXER + WIDTH
ALL_ROWS = OUTPUT + 1

Network = Any  # A record of type NETWORK.
NETWORK = np.dtype(
    [
        ("weights", "f4", (ALL_ROWS, WIDTH)),
        ("gradient", "f4", (ALL_ROWS, WIDTH)),
        ("sums", "f4", (PARTS, WIDTH)),
        ("pooled", "f4", WIDTH),
        ("blame", "f4", (2, WIDTH)),
        ("row_of", "u2", FEATURES),
    ],
    align=True,
)
ZERO = np.float32(0)
# One huge cross must not throw the network about, so no error in points counts for more than this.
WORST_ERROR = 1.0


@compiled
def output_of(network: Network, description: Array) -> float:
    """The log-odds of the crowding still to come, or the points to come in units of SCALE."""
    sums = network.sums
    first = PARTS
    for part in range(PARTS):
        for lane in range(WIDTH):
            sums[part, lane] = 0
        for index in range(first, description[part]):
            row = network.row_of[description[index]]
            for lane in range(WIDTH):
                sums[part, lane] += network.weights[row, lane]
        first = description[part]
    for lane in range(WIDTH):
        network.pooled[lane] = 0
    for colour in range(1, PARTS):
        for lane in range(WIDTH):
            network.pooled[lane] += max(sums[colour, lane], ZERO)
    for source in range(WIDTH):
        pooled = network.pooled[source]
        for lane in range(WIDTH):
            sums[0, lane] += pooled * network.weights[MIXER + source, lane]
    output = ZERO
    for lane in range(WIDTH):
        output += max(sums[0, lane], ZERO) * network.weights[OUTPUT, lane]
    return float(output)


@compiled
def add_gradient(
    network: Network, descriptions: Array, targets: Array, batch: Array, for_points: bool
) -> None:
    """Back-propagate the loss of the examples whose numbers are in `batch`.

    That is the cross-entropy for crowding, and Huber's loss for points.
    """
    sums = network.sums
    blame = network.blame
    for example in batch:
        description = descriptions[example]
        output = output_of(network, description)
        if for_points:
            error = np.float32(max(-WORST_ERROR, min(output - targets[example], WORST_ERROR)))
        else:
            error = np.float32(1 / (1 + np.exp(-output)) - targets[example])
        for lane in range(WIDTH):
            network.gradient[OUTPUT, lane] += error * max(sums[0, lane], ZERO)
            blame[0, lane] = error * network.weights[OUTPUT, lane] if sums[0, lane] > 0 else ZERO
        for source in range(WIDTH):
            total = ZERO
            pooled = network.pooled[source]
            for lane in range(WIDTH):
                total += blame[0, lane] * network.weights[MIXER + source, lane]
            for lane in range(WIDTH):
                network.gradient[MIXER + source, lane] += blame[0, lane] * pooled
            blame[1, source] = total
        first = PARTS
        for part in range(PARTS):
            for lane in range(WIDTH):
                sums[part, lane] = blame[min(part, 1), lane] if sums[part, lane] > 0 else ZERO
            for index in range(first, description[part]):
                row = network.row_of[description[index]]
                for lane in range(WIDTH):
                    network.gradient[row, lane] += sums[part, lane]
            first = description[part]


@compiled
def _adam_step(network: Network, state: Array, families_of: Array, rate: float) -> None:
    """`state` holds the free numbers, their gradient, and its running mean and mean square."""
    free = state[0]
    gradient = state[1]
    mean = state[2]
    square = state[3]
    for row in range(len(gradient)):
        for lane in range(WIDTH):
            gradient[row, lane] = network.gradient[row, lane] if row < ALL_ROWS else ZERO
    for row in range(ROWS):
        for kin in range(2):
            family = ALL_ROWS + families_of[row, kin]
            for lane in range(WIDTH):
                gradient[family, lane] += network.gradient[row, lane]
    # The small constants keep the running means of unused rows from decaying into denormals.
    step = np.float32(rate)
    tiny = np.float32(1e-12)
    for row in range(len(free)):
        for lane in range(WIDTH):
            slope = gradient[row, lane] + tiny
            mean[row, lane] += np.float32(0.1) * (slope - mean[row, lane])
            square[row, lane] += np.float32(0.002) * (slope * slope - square[row, lane])
            free[row, lane] -= (
                step * mean[row, lane] / (np.sqrt(square[row, lane]) + np.float32(2e-3))
            )
    for row in range(ALL_ROWS):
        for lane in range(WIDTH):
            network.weights[row, lane] = free[row, lane]
            network.gradient[row, lane] = 0
    for row in range(ROWS):
        for kin in range(2):
            family = ALL_ROWS + families_of[row, kin]
            for lane in range(WIDTH):
                network.weights[row, lane] += free[family, lane]


class Learner:
    """A network that starts from random weights, and the Adam optimiser that improves it."""

    def __init__(self, random: np.random.Generator) -> None:
        self.network = np.zeros(1, NETWORK)[0]
        self.network["row_of"] = np.maximum(ROW_OF, 0)
        self.state = np.zeros((4, ALL_ROWS + FAMILIES_OF.max() + 1, WIDTH), np.float32)
        free = self.state[0]
        free[MIXER:] = random.normal(0, 0.03, free[MIXER:].shape)
        free[MIXER:ALL_ROWS] *= 4
        self.state[3] = 1
        self.step(0)

    def step(self, rate: float) -> None:
        _adam_step(self.network, self.state, FAMILIES_OF, rate)
