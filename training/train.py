"""Train the coach from nothing by self-play, and write the tables that it reads.

    python -m training.train [--rounds N] [--seed N] [--out DIR]

In each round the coach plays about 20,000 turns. The network then studies recent turns, and
learns by TD(λ) to foretell how crowded the board will be after a move. While it plays, the ranker
learns to put the network's choice first. Needs numpy and numba, and uses one core.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np

from line import PRESETS, Board, Game, Rules
from line.coach.survival import FOLDER
from line.game.generator import MAX_SEED
from line.game.rules import COLOURS, NEW_BALLS, PREVIEWS, SIDES
from training.arena import arena_of
from training.export import write_tables
from training.learner import Learner, add_gradient
from training.observer import DESCRIPTION_LENGTH, SKETCH
from training.ranker import new_ranker
from training.self_play import look_back, play_game

ROUNDS = 1200
TURNS_PER_ROUND = 20_000
# Lower seeds are kept for the benchmark and the tests.
FIRST_SEED = 1_000_000
# Each preset's share of the games. The rest have custom rules, drawn at random.
SHARES = {"classic": 0.78, "lines98": 0.08, "standard": 0.03, "easy": 0.01}
# Games are short and start part full, since a good player seldom meets trouble by itself.
LONGEST_GAME = 300
FULLEST_START = 0.6
SHORTLIST = 14

MEMORY = 10 * TURNS_PER_ROUND
BATCH = 256
BATCHES_PER_ROUND = 3 * TURNS_PER_ROUND // BATCH
FIRST_RATE = 1e-3
LAST_RATE = 2e-5
RANKER_HASTE = 5
# The coach first learns to look 10 turns ahead, and then further each round.
FIRST_HORIZON = 10
LAST_HORIZON = 100
TRACE = 0.3


def draw_rules(random: np.random.Generator) -> Rules:
    luck = random.random()
    for name, share in SHARES.items():
        luck -= share
        if luck < 0:
            return PRESETS[name]
    width, height, colours, new_balls = [
        int(random.integers(low, high + 1)) for low, high in (SIDES, SIDES, COLOURS, NEW_BALLS)
    ]
    return Rules(width, height, colours, new_balls, PREVIEWS[random.integers(len(PREVIEWS))])


def draw_game(random: np.random.Generator) -> Game:
    rules = draw_rules(random)
    area = rules.width * rules.height
    filled = random.permutation(area) < random.uniform(0, FULLEST_START) * area
    cells = bytes((filled * random.integers(1, rules.colours + 1, area)).tolist())
    seed = int(random.integers(FIRST_SEED, MAX_SEED))
    return Game(rules, seed, Board(rules.width, rules.height, cells))


class Trainer:
    """The two learners, and a memory of recent turns in which the newest replace the oldest."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.learner = Learner(self.random)
        self.ranker = new_ranker()
        self.sketch = np.zeros(1, SKETCH)[0]
        self.descriptions = np.zeros((MEMORY + LONGEST_GAME, DESCRIPTION_LENGTH), np.uint16)
        self.targets = np.zeros(MEMORY + LONGEST_GAME, np.float32)
        self.next_slot = self.remembered = 0

    def play(self, rate: float, horizon: int) -> list[int]:
        """Play a round's games, and return how long each lasted."""
        notes = np.zeros((LONGEST_GAME, 2))
        lengths: list[int] = []
        while sum(lengths) < TURNS_PER_ROUND:
            turns = play_game(
                arena_of(draw_game(self.random)),
                self.sketch,
                self.ranker,
                self.learner.network,
                SHORTLIST,
                RANKER_HASTE * rate,
                self.descriptions[self.next_slot :],
                notes,
            )
            look_back(notes[:turns], 1 - 1 / horizon, TRACE, self.targets[self.next_slot :])
            lengths.append(turns)
            self.next_slot += turns
            self.remembered = max(self.remembered, self.next_slot)
            if self.next_slot >= MEMORY:
                self.next_slot = 0
        return lengths

    def study(self, rate: float) -> None:
        for batch in self.random.integers(self.remembered, size=(BATCHES_PER_ROUND, BATCH)):
            add_gradient(self.learner.network, self.descriptions, self.targets, batch)
            self.learner.step(rate)


def train(rounds: int, seed: int) -> Trainer:
    trainer = Trainer(seed)
    lengths = []
    for done, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, rounds), 1):
        lengths += trainer.play(rate, min(FIRST_HORIZON + done // 2, LAST_HORIZON))
        trainer.study(rate)
        if done % 50 == 0:
            survived = lengths.count(LONGEST_GAME) / len(lengths)
            print(f"round {done}: {survived:.1%} of games lasted {LONGEST_GAME} turns", flush=True)
            lengths = []
    return trainer


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach by self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(FOLDER), help="where the tables go")
    options = parser.parse_args()
    trainer = train(options.rounds, options.seed)
    write_tables(trainer.learner.network, trainer.ranker, options.out)


if __name__ == "__main__":
    main()
