"""The other calls of the Python API, at a usual size and at ten times it."""

from collections.abc import Callable, Iterator
from timeit import repeat

from line import Board, Game
from line.coach import review, suggest
from line.game.generator import Generator
from line.puzzles import puzzle
from tools.bench.boards import SEED, scattered
from tools.long_game import long_game

Call = Callable[[], object]


def _playing(turns: int) -> Call:
    played = long_game(turns, SEED)
    moves = [played.move_at(turn) for turn in range(turns)]

    def play() -> None:
        game = Game(played.rules, played.seed)
        for move in moves:
            game.move(*move)

    return play


def _hinting(count: int) -> Call:
    games = [Game(seed=SEED + n) for n in range(count)]
    return lambda: list(map(suggest, games))


def _reviewing(turns: int) -> Call:
    game = long_game(turns, SEED)
    return lambda: list(review(game))


def _making_puzzles(count: int) -> Call:
    return lambda: [puzzle(3, SEED + n) for n in range(count)]


def _reading(cells: int) -> Call:
    text = scattered(int(cells**0.5), 20, Generator(SEED)).to_text()
    return lambda: Board.from_text(text)


def table() -> Iterator[list[str]]:
    yield ["Call", "Time", "Ten times as many"]
    for title, size, prepare in [
        ("`game.move`, {} moves", 200, _playing),
        ("`suggest`, {} hints", 10, _hinting),
        ("`review`, {} moves", 200, _reviewing),
        ("`puzzle`, {} of three moves", 10, _making_puzzles),
        ("`Board.from_text`, {:,} cells", 6400, _reading),
    ]:
        times = [min(repeat(prepare(n), number=1, repeat=2)) for n in (size, 10 * size)]
        yield [title.format(size), *[f"{seconds * 1000:,.1f} ms" for seconds in times]]
