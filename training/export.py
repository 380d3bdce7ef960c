"""Rounding what was learned to whole numbers, and writing the tables that the coach reads."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from line.coach.features import PATCH
from line.coach.network import UNIT, ZERO_LETTER
from training.aims import Aim
from training.arena import Array
from training.learner import MIXER, OUTPUT, ROW_OF, ROWS, Network
from training.ranker import Ranker

# The letters this far either side of ZERO_LETTER need no escapes in JSON.
MOST_STEPS = 28
RANKING_UNIT = 32


def _encode(row: Array) -> list[object]:
    step = max(1, int(np.ceil(np.abs(row).max() * UNIT / MOST_STEPS)))
    return [step, "".join(chr(ZERO_LETTER + round(float(lane) * UNIT / step)) for lane in row)]


def _whole(weights: Array, unit: int) -> list[int]:
    return [round(float(weight) * unit) for weight in weights]


def write_tables(aim: Aim, network: Network, ranker: Ranker, folder: Path) -> None:
    weights = network["weights"]
    colour: list[object] = []
    board: list[object] = []
    for row in range(ROWS):
        features = np.flatnonzero(row == ROW_OF).tolist()
        if features[0] < aim.features:
            (colour if features[0] < PATCH else board).append([*_encode(weights[row]), features])
    mixer = [_encode(row) for row in weights[MIXER:OUTPUT]]
    tables = {
        "colour": colour,
        "board": board,
        "head": {"mixer": mixer, "output": _whole(weights[OUTPUT], UNIT)},
        "ranking": _whole(ranker["weights"][ranker["trait_of"][: aim.traits]], RANKING_UNIT),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        text = json.dumps(table, separators=(",", ":")) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")
