"""Boards to measure on. LINE_BENCH_SEED gives others, to check that none has been tuned to."""

import os

from line import Board
from line.game.generator import Generator
from line.lab import editing
from line.links.layout import Layout

SEED = int(os.environ.get("LINE_BENCH_SEED", "2027"))


def scattered(side: int, percent: int, generator: Generator) -> Board:
    return editing.scattered(Layout(Board(side, side)), percent, generator).board


def maze(side: int, generator: Generator) -> Board:
    return editing.maze(Layout(Board(side, side)), generator).board
