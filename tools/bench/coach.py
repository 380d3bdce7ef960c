"""A short run of the coach's strength. `tools.coach_strength` makes the long ones."""

from collections.abc import Iterator
from statistics import mean, stdev

from line import PRESETS
from tools.bench.boards import SEED
from tools.coach_strength import PLAYERS, play

GAMES = 12
CAP = 1000


def table() -> Iterator[list[str]]:
    yield [f"{GAMES} `classic` games of up to {CAP:,} turns", "Lost", "Mean turns"]
    for name, player in PLAYERS.items():
        games = [play(player, PRESETS["classic"], SEED + n, CAP) for n in range(GAMES)]
        turns = [game.turn for game in games]
        lost = sum(game.over for game in games)
        yield [name, str(lost), f"{mean(turns):.0f} ± {stdev(turns) / GAMES**0.5:.0f}"]
