from line import Board, shortest_path
from line.game.generator import Generator
from line.graph.stores import STORES
from line.search.run import Search

SETTINGS = [
    ("wave", "zero", 1),
    ("directed", "zero", 1),
    ("greedy", "euclidean", 1),
    ("astar", "manhattan", 1),
    ("astar", "euclidean", 1.7),
    ("astar", "chebyshev", 0.3),
]


def random_board(width, height, generator):
    return Board(
        width, height, bytes([8 * (generator.below(4) == 0) for _ in range(width * height)])
    )


def run():
    log, generator = [], Generator(3)
    for width, height in [(1, 9), (9, 1), (10, 10), (10, 10), (17, 6), (12, 14)]:
        board = random_board(width, height, generator)
        start, goal = generator.below(width * height), generator.below(width * height)
        log.append(shortest_path(board, board.cell(start), board.cell(goal)))
        for name in sorted(STORES):
            for settings in SETTINGS:
                search = Search(STORES[name](board), start, goal, *settings)
                steps = [(step.taken, step.labelled, step.label) for step in search.steps()]
                log.append([steps, search.path, search.store.reads, search.store.edges()])
    large = random_board(60, 60, generator).with_content([61, 62, 3538, 3537], 0)
    return [log, shortest_path(large, (1, 1), (58, 58))]
