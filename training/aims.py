"""What differs between teaching the coach to survive and teaching it to score."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from line import PRESETS, Board, Game, Rules
from line.coach import features, shortlist, survival
from line.coach.points import features as point_features
from line.coach.points import judge, roles
from line.game.generator import MAX_SEED
from line.game.lines import AXES
from line.game.rules import COLOURS, LIMITS, LINE_LENGTH, NEW_BALLS, PREVIEWS, SCORINGS, SIDES
from training.arena import Arena, Array
from training.self_play import look_back_on_crowding, look_back_on_points

Random = np.random.Generator

# Lower seeds are kept for the benchmark and the tests.
FIRST_SEED = 1_000_000
# Each preset's share of the games. The rest have custom rules, drawn at random.
SURVIVAL_SHARES = {"classic": 0.78, "lines98": 0.08, "standard": 0.03, "easy": 0.01}
POINTS_SHARES = {"standard": 0.50, "lines98": 0.17, "classic": 0.10, "easy": 0.03}
# The shares of the games for points that have no end in sight, that start with half a cross, and
# that have only a few moves from an empty board.
ENDLESS_SHARE = 0.05
PLANTED_SHARE = 0.52
SHORT_SHARE = 0.28
ENDLESS_DISCOUNT = 1 - 1 / point_features.FAR
# The coach first learns to look 10 turns ahead for crowding, and then further each round.
FIRST_HORIZON = 10
LAST_HORIZON = 100


@dataclass(frozen=True)
class Aim:
    """`look_back` takes a game's arena and notes, the round's number, and where the targets go."""

    folder: str
    features: int
    traits: int
    for_points: bool
    draw_game: Callable[[Random], Game]
    look_back: Callable[[Arena, Array, int, Array], None]
    longest_game: int
    breadth: int
    wild_cards: int
    replays: int  # How often the network studies each turn, on average.
    rounds: int
    rates: Callable[[int], Array]
    ranker_haste: float  # The ranker's rate of learning, against the network's.


def _draw_rules(random: Random, shares: dict[str, float]) -> Rules:
    luck = random.random()
    for name, share in shares.items():
        luck -= share
        if luck < 0:
            return PRESETS[name]
    width, height, colours, new_balls = [
        int(random.integers(low, high + 1)) for low, high in (SIDES, SIDES, COLOURS, NEW_BALLS)
    ]
    preview = PREVIEWS[random.integers(len(PREVIEWS))]
    scoring = SCORINGS[random.integers(len(SCORINGS))]
    return Rules(width, height, colours, new_balls, preview, scoring)


def _scattered(random: Random, rules: Rules, fullest: float) -> Array:
    area = rules.width * rules.height
    filled = random.permutation(area) < random.uniform(0, fullest) * area
    return filled * random.integers(1, rules.colours + 1, area)


def _plant_cross(random: Random, rules: Rules, cells: Array) -> None:
    """Put in some of the balls of two, three or four lines that share an empty centre."""
    centre = np.array([random.integers(rules.width), random.integers(rules.height)])
    colour = random.integers(1, rules.colours + 1)
    built = random.uniform(0.3, 1)
    for axis in random.permutation(AXES)[: random.integers(2, len(AXES) + 1)]:
        steps = np.arange(LINE_LENGTH) - random.integers(LINE_LENGTH)
        x, y = (centre + np.outer(steps, axis)).T
        if min(*x, *y) >= 0 and max(x) < rules.width and max(y) < rules.height:
            cells[y * rules.width + x] = colour * (random.random(LINE_LENGTH) < built)
    cells[centre[1] * rules.width + centre[0]] = 0


def _game_on(random: Random, rules: Rules, cells: Array) -> Game:
    seed = int(random.integers(FIRST_SEED, MAX_SEED))
    return Game(rules, seed, Board(rules.width, rules.height, bytes(cells.tolist())))


def _game_to_survive(random: Random) -> Game:
    """It starts part full, since a good player seldom meets trouble by itself."""
    rules = _draw_rules(random, SURVIVAL_SHARES)
    return _game_on(random, rules, _scattered(random, rules, 0.6))


def _game_for_points(random: Random) -> Game:
    """Most start with half a cross, since a coach that has never seen one does not build one."""
    rules = _draw_rules(random, POINTS_SHARES)
    limit = point_features.FAR
    cells = _scattered(random, rules, 0)
    luck = random.random()
    if luck < SHORT_SHARE:
        limit = int(random.triangular(5, 8, 40))
    elif luck < SHORT_SHARE + PLANTED_SHARE:
        limit = int(random.integers(5, 55))
        cells = _scattered(random, rules, 0.45)
        _plant_cross(random, rules, cells)
    if random.random() < ENDLESS_SHARE:
        limit = LIMITS[1]
    return _game_on(random, rules.limited_to(limit), cells)


def _crowding_targets(_: Arena, notes: Array, done: int, targets: Array) -> None:
    horizon = min(FIRST_HORIZON + done // 2, LAST_HORIZON)
    look_back_on_crowding(notes, 1 - 1 / horizon, 0.3, targets)


def _points_targets(arena: Arena, notes: Array, _: int, targets: Array) -> None:
    discount = ENDLESS_DISCOUNT if arena["limit"] > point_features.FAR else 1.0
    look_back_on_points(notes, discount, 0.5, targets)


AIMS = {
    "survival": Aim(
        folder=survival.FOLDER,
        features=features.FEATURES,
        traits=shortlist.TRAITS,
        for_points=False,
        draw_game=_game_to_survive,
        look_back=_crowding_targets,
        longest_game=300,
        breadth=14,
        wild_cards=2,
        replays=3,
        rounds=1200,
        rates=lambda rounds: np.geomspace(1e-3, 2e-5, rounds),
        ranker_haste=5,
    ),
    "points": Aim(
        folder=judge.FOLDER,
        features=point_features.FEATURES,
        traits=roles.TRAITS,
        for_points=True,
        draw_game=_game_for_points,
        look_back=_points_targets,
        longest_game=120,
        breadth=10,
        wild_cards=1,
        replays=16,
        rounds=700,
        rates=lambda rounds: 3e-3 * (2e-5 / 3e-3) ** (np.linspace(0, 1, rounds) ** 2),
        ranker_haste=2,
    ),
}
