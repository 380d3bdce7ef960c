"""Measure how long the coach survives, how much it scores, and how long it thinks.

    python -m tools.coach_strength games [PRESET ...] [--games N] [--cap N] [--players NAME ...]
    python -m tools.coach_strength points [--games N] [--first SEED]
    python -m tools.coach_strength time
    python -m tools.coach_strength grades [--games N]
    python -m tools.coach_strength reviews [--games N] [--first SEED]

Each prints a Markdown table. Games use seeds 0, 1, 2 and so on, which training never does.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from line import PRESETS, Board, Game, Rules
from line.coach import review, suggest
from line.coach.verdicts import GRADES, accuracy, turning_points
from line.game.lines import runs_through
from line.programs import bots
from line.search.bit_wave import out_of_reach

Move = tuple[tuple[int, int], tuple[int, int]]
Player = Callable[[Game, Random], Move]

CUSTOM_RULES = {
    "7×7, 5 colours, no preview": Rules(7, 7, 5, 3, "none"),
    "15×15, 7 new balls": Rules(15, 15, new_balls=7),
    "15×15, 7 new balls, 3 colours": Rules(15, 15, 3, 7),
}
TIMED_RULES = PRESETS | CUSTOM_RULES
TIMED_RULES |= {f"{name}, 60 moves": rules.limited_to(60) for name, rules in TIMED_RULES.items()}
LIMITED_GAMES = [(name, 60) for name in PRESETS | CUSTOM_RULES]
LIMITED_GAMES += [(name, limit) for name in ("standard", "classic") for limit in (10, 200, 1000)]
# Runs on MicroPython. It collects garbage only while it sleeps, as it does in the page.
STOPWATCH = """
import asyncio, json, time
from line import Game, Rules
began = time.ticks_ms()
from line.coach import deliberate
importing = time.ticks_ms() - began
hints, longest_slice, seed = [], 0, 0
game = Game(Rules{rules}.limited_to({limit}), seed)
while len(hints) < {hints}:
    began = paused = time.ticks_ms()
    for move in deliberate(game):
        longest_slice = max(longest_slice, time.ticks_ms() - paused)
        paused = time.ticks_ms()
    hints.append(paused - began)
    game.move(*move)
    if game.over:
        seed += 1
        game = Game(game.rules, seed)
    await asyncio.sleep(0)
print(json.dumps([importing, hints, longest_slice]))
"""


def legal_moves(board: Board) -> list[tuple[int, int]]:
    empty = set(board.empty_vertices())
    balls = [vertex for vertex, content in enumerate(board.cells) if content]
    return [(ball, goal) for ball in balls for goal in sorted(empty - {*out_of_reach(board, ball)})]


def random_player(game: Game, random: Random) -> Move:
    start, goal = random.choice(legal_moves(game.board))
    return game.board.cell(start), game.board.cell(goal)


def greedy_player(game: Game, random: Random) -> Move:
    """Extends the longest row that it can, with any ball from outside that row."""
    board = game.board
    moves = legal_moves(board)
    rows = {
        (colour, goal): max(runs_through(board.with_content((goal,), colour), goal, 1), key=len)
        for colour, goal in {(board.cells[start], goal) for start, goal in moves}
    }

    def length(move: tuple[int, int]) -> int:
        row = rows[board.cells[move[0]], move[1]]
        return 0 if move[0] in row else len(row)

    random.shuffle(moves)
    start, goal = max(moves, key=length)
    return board.cell(start), board.cell(goal)


PLAYERS: dict[str, Player] = {
    "coach": lambda game, _: suggest(game),
    "greedy": greedy_player,
    "random": random_player,
}


def play(player: Player, rules: Rules, seed: int, cap: int) -> Game:
    game = Game(rules, seed)
    random = Random(seed)
    while not game.over and game.turn < cap:
        game.move(*player(game, random))
    return game


def replayed(rules: Rules, seed: int, moves: list[Move]) -> Game:
    game = Game(rules, seed)
    for move in moves:
        game.move(*move)
    return game


def play_to_survive(rules: Rules, seed: int) -> Game:
    """A game with a move limit, played by the coach as if it had none."""
    game = play(PLAYERS["coach"], rules.limited_to(None), seed, rules.limit or 0)
    return replayed(rules, seed, [game.move_at(turn) for turn in range(game.turn)])


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*names: str) -> None:
    print_row(*names)
    print_row(*["---"] * len(names))


def measure_games(presets: list[str], players: list[str], games: int, cap: int) -> None:
    print_heading("Preset", "Player", "Games", "Cap", "Lost", "Mean turns", "Median")
    for preset in presets:
        for name in players:
            turns = []
            lost = 0
            for seed in range(games):
                game = play(PLAYERS[name], PRESETS[preset], seed, cap)
                turns.append(game.turn)
                lost += game.over
            error = statistics.stdev(turns) / games**0.5
            mean = f"{statistics.mean(turns):,.1f} ± {error:.1f}"
            median = statistics.median(turns)
            print_row(f"`{preset}`", name, games, f"{cap:,}", lost, mean, f"{median:,g}")


def _scores(trial: tuple[Rules, int]) -> tuple[int, int]:
    rules, seed = trial
    for_points = play(PLAYERS["coach"], rules, seed, rules.limit or 0)
    return for_points.score, play_to_survive(rules, seed).score


def measure_points(games: int, first_seed: int) -> None:
    """A longer game is played less often, so that each row has about as many moves."""
    print_heading("Rules", "Moves", "Games", "Playing for points", "Playing to survive", "Ratio")
    with ProcessPoolExecutor() as pool:
        for name, limit in LIMITED_GAMES:
            rules = (PRESETS | CUSTOM_RULES)[name].limited_to(limit)
            count = max(games * 60 // max(limit, 60), 2)
            trials = [(rules, first_seed + number) for number in range(count)]
            scores, plain = zip(*pool.map(_scores, trials))
            error = statistics.stdev(scores) / count**0.5
            mean = f"{statistics.mean(scores):,.0f} ± {error:.0f}"
            ratio = f"{sum(scores) / max(sum(plain), 1):.1f}"
            label = f"`{name}`" if name in PRESETS else name
            print_row(label, f"{limit:,}", count, mean, f"{statistics.mean(plain):,.0f}", ratio)


def measure_time(hints: int) -> None:
    print_heading("Rules", "Import", "First hint", "Median hint", "Slowest hint", "Longest slice")
    runner = Path(__file__).with_name("run_python.mjs")
    for name, rules in TIMED_RULES.items():
        code = STOPWATCH.format(rules=rules.values(), limit=rules.limit, hints=hints)
        output = subprocess.check_output(["node", str(runner), "micropython", code])
        importing, times, longest_slice = json.loads(output)
        figures = importing, times[0], statistics.median(times), max(times), longest_slice
        print_row(name, *[f"{figure:.0f} ms" for figure in figures])


def balls_after(game: Game, turn: int, move: Move, seed: int) -> float:
    """The mean number on the board over 20 turns, as the coach plays on with other new balls."""
    position = game.position_at(turn)
    trial = Game(game.rules, seed, position.board, position.upcoming(game.rules))
    trial.move(*move)
    counts = []
    for _ in range(20):
        counts.append(len(trial.board.cells) - trial.board.cells.count(0))
        if not trial.over:
            trial.move(*suggest(trial))
    return statistics.mean(counts)


def measure_grades(games: int) -> None:
    """Up to three moves of each grade from each of the greedy player's games, played out."""
    extra: dict[str, list[tuple[float, float]]] = {grade: [] for grade, _ in GRADES}
    for seed in range(games):
        game = play(greedy_player, PRESETS["standard"], seed, 200)
        verdicts = [each for each in review(game) if not each.was_lost]
        Random(seed).shuffle(verdicts)
        for grade, found in extra.items():
            for each in [verdict for verdict in verdicts if verdict.grade == grade][:3]:
                played, best = [
                    balls_after(game, each.turn, move, each.turn)
                    for move in (each.played, each.best)
                ]
                found.append((each.loss, played - best))
    print_heading("Grade", "Moves", "Mean loss", "More balls over the next 20 turns")
    for grade, found in extra.items():
        losses, balls = zip(*found)
        error = statistics.stdev(balls) / len(balls) ** 0.5
        mean = f"{statistics.mean(balls):.1f} ± {error:.1f}"
        print_row(grade, len(found), f"{statistics.mean(losses):.1f}", mean)


def careless_player(game: Game, random: Random) -> Move:
    """Plays the coach's move, but one time in five any move at all."""
    return random_player(game, random) if game.turn % 5 == 4 else suggest(game)


def measure_reviews(games: int, first_seed: int) -> None:
    """Each player's games go through the presets in turn. The careless player stops at 60 moves."""
    print_heading(
        "Player", "Accuracy", "Mistakes and blunders", "With a reason", "Lessons in the last fifth"
    )
    players = {"careless": (careless_player, 60), "greedy": (greedy_player, 200)}
    for name, (player, cap) in (players | {"random": (random_player, 200)}).items():
        presets = list(PRESETS.values())
        reviews = [
            review(play(player, presets[seed % len(presets)], seed, cap))
            for seed in range(first_seed, first_seed + games)
        ]
        faults = [v for each in reviews for v in each if v.grade in ("mistake", "blunder")]
        late = [v.turn >= 0.8 * len(each) for each in reviews for v in turning_points(each)]
        print_row(
            name,
            f"{statistics.mean(map(accuracy, reviews)):.0f}%",
            len(faults),
            f"{statistics.mean(bool(v.why) for v in faults):.1%}",
            f"{statistics.mean(late):.0%}",
        )


def rival_points() -> dict[str, list[int]]:
    """What `line/programs/tables/rivals.json` holds."""
    return {
        name: [play(player, bots.RULES, seed, 1000).score for seed in bots.SEEDS]
        for name, player in PLAYERS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach's strength and speed.")
    commands = parser.add_subparsers(dest="command", required=True)
    games = commands.add_parser("games", help="turns survived")
    games.add_argument("presets", nargs="*", default=list(PRESETS), metavar="PRESET")
    games.add_argument("--games", type=int, default=100)
    games.add_argument("--cap", type=int, default=1000, help="stop a game after this many turns")
    games.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    points = commands.add_parser("points", help="points within a move limit")
    points.add_argument("--games", type=int, default=200)
    points.add_argument("--first", type=int, default=9000, help="the first seed")
    timing = commands.add_parser("time", help="time per hint on MicroPython")
    timing.add_argument("--hints", type=int, default=200)
    grades = commands.add_parser("grades", help="a review's grades against play-outs")
    grades.add_argument("--games", type=int, default=20)
    reviews = commands.add_parser("reviews", help="accuracy, and how many faults have a reason")
    reviews.add_argument("--games", type=int, default=40)
    reviews.add_argument("--first", type=int, default=5000, help="the first seed")
    options = parser.parse_args()
    if options.command == "time":
        measure_time(max(options.hints, 1))
    elif options.command == "points":
        measure_points(options.games, options.first)
    elif options.command == "grades":
        measure_grades(max(options.games, 5))
    elif options.command == "reviews":
        measure_reviews(max(options.games, 4), options.first)
    elif options.games < 2 or not set(options.presets) <= set(PRESETS):
        parser.error(f"it takes at least 2 games, under presets among {', '.join(PRESETS)}")
    else:
        measure_games(options.presets, options.players, options.games, options.cap)


if __name__ == "__main__":
    main()
