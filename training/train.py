"""Train the coach from nothing by self-play, and write the tables that it reads.

    python -m training.train [--aim survival|points] [--rounds N] [--seed N] [--out DIR]

In each round the coach plays about 20,000 turns. The network then studies recent turns, and
learns by TD(λ) to foretell what follows a move: how crowded the board will be, or how many points
will come. While it plays, the ranker learns to put the network's choice first. Needs numpy and
numba, and uses one core.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np

from training.aims import AIMS, Aim
from training.arena import Arena, arena_of
from training.export import write_tables
from training.learner import Learner, add_gradient
from training.observer import DESCRIPTION_LENGTH
from training.ranker import new_ranker
from training.self_play import NOTES, play_game
from training.sketch import SKETCH

TURNS_PER_ROUND = 20_000
MEMORY = 10 * TURNS_PER_ROUND
BATCH = 256
ROUNDS_PER_REPORT = 50


class Trainer:
    """The two learners, and a memory of recent turns in which the newest replace the oldest."""

    def __init__(self, aim: Aim, seed: int) -> None:
        self.aim = aim
        self.random = np.random.default_rng(seed)
        self.learner = Learner(self.random)
        self.ranker = new_ranker()
        self.sketch = np.zeros(1, SKETCH)[0]
        self.descriptions = np.zeros((MEMORY + aim.longest_game, DESCRIPTION_LENGTH), np.uint16)
        self.targets = np.zeros(MEMORY + aim.longest_game, np.float32)
        self.next_slot = self.remembered = 0

    def play(self, rate: float, done: int) -> list[Arena]:
        """Play the games of the round that is number `done`, and return them as they ended."""
        aim = self.aim
        notes = np.zeros((aim.longest_game, NOTES))
        games = []
        played = 0
        while played < TURNS_PER_ROUND:
            arena = arena_of(aim.draw_game(self.random))
            turns = play_game(
                arena,
                self.sketch,
                self.ranker,
                self.learner.network,
                aim.breadth,
                aim.wild_cards,
                aim.ranker_haste * rate,
                self.descriptions[self.next_slot :],
                notes,
            )
            aim.look_back(arena, notes[:turns], done, self.targets[self.next_slot :])
            games.append(arena)
            played += turns
            self.next_slot += turns
            self.remembered = max(self.remembered, self.next_slot)
            if self.next_slot >= MEMORY:
                self.next_slot = 0
        return games

    def study(self, rate: float) -> None:
        network = self.learner.network
        batches = self.aim.replays * TURNS_PER_ROUND // BATCH
        for batch in self.random.integers(self.remembered, size=(batches, BATCH)):
            add_gradient(network, self.descriptions, self.targets, batch, self.aim.for_points)
            self.learner.step(rate)


def train(aim: Aim, rounds: int, seed: int) -> Trainer:
    trainer = Trainer(aim, seed)
    for done, rate in enumerate(aim.rates(rounds), 1):
        games = trainer.play(rate, done)
        trainer.study(rate)
        if done % ROUNDS_PER_REPORT == 0:
            turns = np.mean([arena["turn"] for arena in games])
            score = np.mean([arena["score"] for arena in games])
            print(f"round {done}: {turns:.0f} turns and {score:.0f} points a game", flush=True)
    return trainer


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach by self-play.")
    parser.add_argument("--aim", choices=AIMS, default="survival")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="where the tables go")
    options = parser.parse_args()
    aim = AIMS[options.aim]
    trainer = train(aim, options.rounds or aim.rounds, options.seed)
    write_tables(aim, trainer.learner.network, trainer.ranker, options.out or Path(aim.folder))


if __name__ == "__main__":
    main()
