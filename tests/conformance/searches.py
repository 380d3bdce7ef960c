from line import Board, find_path, shortest_path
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
    ("astar", "octile", 1),
    ("bfs", "zero", 1),
    ("dfs", "zero", 1),
    ("bidirectional", "zero", 1),
    ("dijkstra", "zero", 1),
]


def random_board(width, height, generator):
    return Board(
        width, height, bytes([8 * (generator.below(4) == 0) for _ in range(width * height)])
    )


def run():
    log = []
    generator = Generator(3)
    for width, height in [(1, 9), (9, 1), (10, 10), (10, 10), (17, 6), (12, 14)]:
        board = random_board(width, height, generator)
        start = generator.below(width * height)
        goal = generator.below(width * height)
        log.append(shortest_path(board, board.cell(start), board.cell(goal)))
        for name in sorted(STORES):
            for settings in SETTINGS:
                search = Search(STORES[name](board), start, goal, *settings)
                steps = [(step.taken, step.reached) for step in search.steps()]
                log.append([steps, search.path, search.store.reads, search.store.memory()])
        terrain = board.with_costs(bytes([1 + generator.below(9) for _ in board.cells]))
        ends = board.cell(start), board.cell(goal)
        for on, settings in [(terrain, each) for each in SETTINGS] + [(board, ("jump", None, 1))]:
            search = Search(STORES["lists"](on, True), start, goal, *settings)
            # As whole numbers, since the interpreters print floats differently.
            steps = [
                [(v, p, int(g * 2**33)) for v, p, g in step.reached] for step in search.steps()
            ]
            found = find_path(on, *ends, settings[0], True)
            log.append([steps, found.path, int((found.cost or 0) * 10**9), found.expanded])
    large = random_board(60, 60, generator).with_content([61, 62, 3538, 3537], 0)
    return [log, shortest_path(large, (1, 1), (58, 58))]
