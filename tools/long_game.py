"""Games of any length, for tests and benchmarks."""

from line import PRESETS, Game
from line.game.generator import Generator
from line.game.lines import runs_through
from line.saves.entry import seal
from line.saves.games import SavedGame
from line.search.route import out_of_reach


def long_game(turns: int, seed: int = 1) -> Game:
    """An `easy` game of greedy moves, taking some back whenever the board gets crowded."""
    game, generator = Game(PRESETS["easy"], seed), Generator(seed)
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
        colour, cut_off = board.cells[ball], out_of_reach(board, ball)
        goals = [vertex for vertex in board.empty_vertices() if vertex not in cut_off]
        if colour not in tried and goals:
            moves += [(worth(goal, colour, ball), ball, goal) for goal in goals]
            if len(goals) > len(cut_off):
                tried.add(colour)
    return max(moves)[1:]


def storage_for(game: Game) -> dict[str, str]:
    """What `localStorage` holds when this is the player's own game."""
    saved = SavedGame(game, "", "2027-01-01")
    return {"line:game:" + saved.id: seal(saved.fields()), "line:home:": seal({"game": saved.id})}
