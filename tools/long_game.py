"""Games of any length, and storage with any number of them, for tests and benchmarks."""

from line import PRESETS, Game
from line.coursework import drafting
from line.coursework.assignment import listed
from line.game.generator import Generator
from line.game.lines import runs_through
from line.game.source import OWN
from line.links.network_layout import read_network_layout
from line.search.bit_wave import out_of_reach
from line.storage.entry import serialise
from line.storage.keys import ASSIGNMENT
from line.storage.memory import MemoryStorage
from line.storage.results import result_of
from line.storage.saved_game import SavedGame
from line.storage.store import SaveStore


def long_game(turns: int, seed: int = 1) -> Game:
    """An `easy` game of greedy moves, taking some back whenever the board gets crowded."""
    game = Game(PRESETS["easy"], seed)
    generator = Generator(seed)
    while game.turn < turns:
        if len(game.board.empty_vertices()) < 25:
            game.go_to(max(game.turn - 30, 0))
        start, goal = _greedy_move(game, generator)
        game.move(game.board.cell(start), game.board.cell(goal))
    return game


def _greedy_move(game: Game, generator: Generator) -> tuple[int, int]:
    board = game.board

    def worth(vertex: int, colour: int, without: int) -> int:
        after = board.with_content([without], 0).with_content([vertex], colour)
        return sum(4 ** len(run) for run in runs_through(after, vertex, 2))

    balls = [vertex for vertex, colour in enumerate(board.cells) if colour]
    balls.sort(key=lambda ball: (worth(ball, board.cells[ball], ball), generator.below(99)))
    moves: list[tuple[int, int, int]] = []
    tried = set()
    for ball in balls:
        colour = board.cells[ball]
        cut_off = out_of_reach(board, ball)
        goals = [vertex for vertex in board.empty_vertices() if vertex not in cut_off]
        if colour not in tried and goals:
            moves += [(worth(goal, colour, ball), ball, goal) for goal in goals]
            if len(goals) > len(cut_off):
                tried.add(colour)
    return max(moves)[1:]


def storage_for(game: Game) -> dict[str, str]:
    """What `localStorage` holds when this is the player's own game."""
    saved = SavedGame(game, OWN, "2027-01-01")
    return {
        "line:game:" + saved.id: serialise(saved.fields()),
        "line:home:": serialise({"game": saved.id}),
    }


def crowded_storage(results: int, unfinished: int, seed: int = 1) -> dict[str, str]:
    """What `localStorage` holds after so many games, each of 100 to 150 moves."""
    generator = Generator(seed)
    games = [long_game(150, seed + n) for n in range(5)]
    stored = {}
    for number in range(results + unfinished):
        saved = SavedGame(games[number % len(games)], OWN, f"2026-{1 + number % 12:02d}-15")
        saved.game.go_to(100 + generator.below(51))
        saved.id = f"{generator.below(1 << 24):06x}{number:06x}"
        saved.aided = number % 3 == 0
        if number < results:
            result = result_of(saved, saved.started, 1_790_000_000_000 + number)
            stored["line:result:" + saved.id] = serialise(result.fields)
        else:
            stored["line:game:" + saved.id] = serialise(saved.fields())
    return stored


def storage_of_assignment(items: int) -> dict[str, str]:
    """What `localStorage` holds for a teacher with one assignment, on graphs of their own."""
    network = "A B 4\nA C 2\nB D 5\nC B 1\nC E 9\nD E 2\nD F 6\nE F {}"
    kinds = ("dijkstra_table", "bfs_order", "prim_table", "degrees", "dfs_order")
    layouts = [read_network_layout({"network": network.format(n + 1)}) for n in range(items)]
    listing = [each.fields() | {"kind": kinds[n % 5]} for n, each in enumerate(layouts)]
    store = SaveStore(MemoryStorage(), print)
    key = ASSIGNMENT + drafting.create(store, listed(listing), 1_790_000_000_000).id
    return {"line:" + key: store.text(key) or ""}
