"""Students' programs: many right ones, put together from parts, and the slips that they make."""

from itertools import product
from random import Random

# A comment that is too long for a course, however it is compressed.
NOISE = "# " + Random(0).randbytes(4000).hex() + "\n"
TRACE = """
def trace(came_from, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
"""
ORDERS = {
    "as given": "graph.neighbours(current)",
    "reversed": "reversed(graph.neighbours(current))",
    "shuffled": "sorted(graph.neighbours(current), key=lambda _: random.random())",
    "toward the goal": "sorted(graph.neighbours(current), key=lambda c: math.dist(c, goal))",
}
# How to make each, add to it, take from it, and ask whether anything is left.
QUEUES = {
    "deque": ("collections.deque()", "append", "popleft()", "frontier"),
    "list": ("[]", "append", "pop(0)", "frontier"),
    "Queue": ("queue.Queue()", "put", "get()", "not frontier.empty()"),
}
STACKS = {
    "list": ("[]", "append", "pop()", "frontier"),
    "LifoQueue": ("queue.LifoQueue()", "put", "get()", "frontier.qsize()"),
}
HEAD = "import collections, heapq, itertools, math, queue, random\n" + TRACE


def on_push(container, order=ORDERS["as given"], stops_early=False):
    make, add, take, has_more = container
    return f"""{HEAD}
def search(graph, start, goal):
    frontier, came_from = {make}, {{start: None}}
    frontier.{add}(start)
    while {has_more}:
        current = frontier.{take}
        if current == goal:
            return trace(came_from, goal)
        for other in {order}:
            if other not in came_from:
                came_from[other] = current
                frontier.{add}(other)
                if {stops_early} and other == goal:
                    return trace(came_from, goal)
    return None
"""


def on_pop(container, order):
    make, add, take, has_more = container
    return f"""{HEAD}
def search(graph, start, goal):
    frontier, seen = {make}, set()
    frontier.{add}((start,))
    while {has_more}:
        path = frontier.{take}
        current = path[-1]
        if current in seen:
            continue
        seen.add(current)
        if current == goal:
            return path
        for other in {order}:
            frontier.{add}(path + (other,))
"""


def best_first(priority="g", tie="other", skips_old=True, order=ORDERS["as given"]):
    return f"""{HEAD}
def search(graph, start, goal):
    frontier, came_from, best = [(0, 0, 0, start)], {{start: None}}, {{start: 0}}
    count = itertools.count()
    while frontier:
        _, _, cost, current = heapq.heappop(frontier)
        if current == goal:
            return trace(came_from, goal)
        if {skips_old} and cost > best[current]:
            continue
        for other in {order}:
            g = best[current] + graph.cost(current, other)
            dx, dy = abs(other[0] - goal[0]), abs(other[1] - goal[1])
            if g < best.get(other, math.inf):
                best[other], came_from[other] = g, current
                heapq.heappush(frontier, ({priority}, {tie}, g, other))
"""


BFS = on_push(QUEUES["deque"])
DFS = on_push(STACKS["list"])
DIJKSTRA = best_first()
ASTAR = best_first("g + dx + dy")
RECURSIVE = """
def search(graph, start, goal, seen=None):
    seen = seen or set()
    seen.add(start)
    if start == goal:
        return [start]
    for other in graph.neighbours(start):
        if other not in seen and (rest := search(graph, other, goal, seen)):
            return [start] + rest
"""
PEEKING = """
seen = set()
def search(graph, start, goal):
    path = [start]
    while path and path[-1] != goal:
        seen.add(path[-1])
        fresh = [cell for cell in graph.neighbours(path[-1]) if cell not in seen]
        path.append(fresh[0]) if fresh else path.pop()
    return path or None
"""
LABELS = """
def labels(graph, start):
    found, front = {start: 1}, {start}
    while front:
        label = found[next(iter(front))] + 1
        front = {other for cell in front for other in graph.neighbours(cell)} - found.keys()
        found.update(dict.fromkeys(front, label))
    return found
"""
BY_LABELS = f"""{LABELS}
def search(graph, start, goal):
    found, path = labels(graph, start), [goal]
    while goal in found and path[-1] != start:
        path.append(min(graph.neighbours(path[-1]), key=found.get))
    return reversed(path) if goal in found else None
"""
FROM_THE_GOAL = (
    BFS.replace("def search(", "def forward(")
    + "def search(graph, start, goal):\n    path = forward(graph, goal, start)\n"
    + "    return path and [list(cell) for cell in path[::-1]]\n"
)
WITH_CLASSES = """
from dataclasses import dataclass, field
from queue import PriorityQueue

@dataclass(order=True)
class Node:
    f: float
    path: list = field(compare=False)
    g: float = field(compare=False, default=0)

def search(graph, start, goal):
    frontier, done = PriorityQueue(), set()
    frontier.put(Node(0, [start]))
    while not frontier.empty():
        node = frontier.get()
        cell = node.path[-1]
        if cell == goal:
            return node.path
        if cell not in done:
            done.add(cell)
            print(node)
            for other in graph.neighbours(cell):
                g = node.g + graph.cost(cell, other)
                frontier.put(Node(g + GUESS, node.path + [other], g))

if __name__ == "__main__":
    print(input())
"""
WITH_NO_HEAP = f"""{HEAD}
def search(graph, start, goal):
    best, came_from, waiting = {{start: 0}}, {{start: None}}, {{start}}
    while waiting:
        waiting.remove(current := min(waiting, key=best.get))
        for other in graph.neighbours(current):
            if best[current] + graph.cost(current, other) < best.get(other, math.inf):
                best[other], came_from[other] = best[current] + graph.cost(current, other), current
                waiting.add(other)
    return trace(came_from, goal) if goal in best else None
"""
EDGES = """
def edges(board):
    empty = {(x, y) for y, row in enumerate(board) for x, cell in enumerate(row) if cell == "."}
    return [((x, y), b) for x, y in empty for b in ((x + 1, y), (x, y + 1)) if b in empty]
"""
GUESS = """
import math
def heuristic(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return {}
"""
BOT = """
def worth(game, ball, goal):
    colour, total = game.board[ball[1]][ball[0]], 0
    for cell, sign in ((goal, 1), (ball, -1)):
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            run = 0
            for way in (1, -1):
                x, y = cell[0] + way * dx, cell[1] + way * dy
                while 0 <= x < 9 and 0 <= y < 9 and game.board[y][x] == colour and (x, y) != ball:
                    run, x, y = run + 1, x + way * dx, y + way * dy
            total += sign * 4**run
    return total

def choose(game):
    return max(game.moves(), key=lambda move: worth(game, *move))
"""


def right_programs():
    for task, containers in (("bfs", QUEUES), ("dfs", STACKS)):
        for container, order in product(containers.values(), ORDERS.values()):
            yield task, on_push(container, order)
            yield task, on_push(container, order, stops_early=True)
            yield task, on_pop(container, order)
    ties = ("other", "next(count)", "-next(count)", "random.random()", "-g")
    for tie, skips_old in product(ties, (True, False)):
        yield "dijkstra", best_first("g", tie, skips_old, ORDERS["shuffled"])
        for guess in ("dx + dy", "math.hypot(dx, dy)", "max(dx, dy)"):
            yield "astar", best_first("g + " + guess, tie, skips_old)
    yield from [("dfs", RECURSIVE), ("dfs", PEEKING), ("bfs", BY_LABELS), ("bfs", FROM_THE_GOAL)]
    yield "dijkstra", WITH_NO_HEAP
    yield "dijkstra", WITH_CLASSES.replace("GUESS", "0")
    yield (
        "astar",
        WITH_CLASSES.replace("GUESS", "abs(other[0] - goal[0]) + abs(other[1] - goal[1])"),
    )
    yield from [("edges", EDGES), ("wave", LABELS), ("bot", BOT)]
    yield "heuristic", GUESS.format("max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)")


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


NEVER_IMPROVES = ("g < best.get(other, math.inf)", "other not in best")
STOPS_ON_PUSH = (
    "g, other))\n",
    "g, other))\n" + " " * 16 + "if other == goal: return trace(came_from, goal)",
)
# Each has its task, and the slip that it must be told of.
SLIPS = [
    ("dfs", BFS, "not_dfs"),
    ("dfs", best_first("dx + dy"), "not_dfs"),
    ("bfs", DFS, "not_bfs"),
    ("bfs", RECURSIVE, "longer"),
    ("bfs", ASTAR, "not_bfs"),
    ("bfs", changed(BFS, "path[::-1]", "path"), "backwards"),
    ("bfs", changed(BFS, "path[::-1]", "path[-2::-1]"), "wrong_start"),
    ("bfs", changed(BFS, "path[::-1]", "path[:0:-1]"), "wrong_goal"),
    (
        "bfs",
        changed(BFS, "return trace(came_from, goal)", "return [*came_from][:-1] + [goal]"),
        "no_edge",
    ),
    ("bfs", changed(BFS, "return None", "return []"), "empty"),
    ("bfs", changed(BFS, "path[::-1]", "len(path)"), "shape_search"),
    ("bfs", changed(BFS, "path[::-1]", "[(y, x) for x, y in path[::-1]]"), "off_board"),
    (
        "bfs",
        changed(on_push(QUEUES["list"], stops_early=True), "current == goal", "False"),
        "same_cell",
    ),
    (
        "bfs",
        changed(on_pop(QUEUES["list"], ORDERS["as given"]), "current in seen", "False"),
        "again",
    ),
    ("bfs", "def search(graph, start, goal): return None", "gave_up"),
    ("bfs", "def search(graph, start, goal): return None", "gave_up_early"),
    ("bfs", "def search(graph, start, goal): return [start, goal]", "never_asked"),
    ("bfs", "def bfs(graph, start, goal): pass", "missing"),
    ("dfs", changed(RECURSIVE, "seen.add(start)", "pass"), "again"),
    ("dfs", "def search(*given): return search(*given)", "recursion"),
    ("dijkstra", BFS, "dearer"),
    ("dijkstra", best_first("g + max(dx, dy)"), "not_dijkstra"),
    ("dijkstra", changed(DIJKSTRA, *NEVER_IMPROVES), "dearer"),
    ("dijkstra", changed(DIJKSTRA, *STOPS_ON_PUSH), "dearer"),
    ("dijkstra", changed(DIJKSTRA, "cost(current, other)", "cost(other, current)"), "dearer"),
    ("dijkstra", best_first("graph.cost(current, other)"), "not_dijkstra"),
    ("astar", DIJKSTRA, "not_astar"),
    ("astar", BFS, "dearer"),
    ("astar", best_first("dx + dy"), "dearer"),
    ("astar", best_first("g + 1.5 * (dx + dy)"), "dearer"),
    ("astar", best_first("g + 2 * (dx + dy)"), "dearer"),
    ("astar", best_first("g + dx * dx + dy * dy"), "dearer"),
    ("astar", changed(ASTAR, *NEVER_IMPROVES), "dearer"),
    (
        "astar",
        changed(changed(ASTAR, "best[current] +", "_ +"), "_, _, cost", "_, __, cost"),
        "not_astar",
    ),
    ("edges", changed(EDGES, "(x, y + 1))", "(x, y + 1), (x - 1, y))"), "edge_twice"),
    ("edges", changed(EDGES, "(x, y + 1))", "(x, y + 1), (0, y + 1))"), "edge_apart"),
    ("edges", changed(EDGES, ' if cell == "."', ""), "edge_blocked"),
    ("edges", changed(EDGES, ", (x, y + 1))", ",)"), "edge_missing"),
    ("wave", changed(LABELS, "start: 1", "start: 0"), "label_wrong"),
    ("wave", changed(LABELS, "while front", "if front"), "label_missing"),
    ("heuristic", GUESS.format("dx + dy"), "too_high"),
    ("heuristic", GUESS.format("max(dx, dy) + 0.42 * min(dx, dy)"), "too_high"),
    ("heuristic", GUESS.format("math.nan"), "shape_heuristic"),
    ("heuristic", GUESS.format("math.hypot(dx, dy)"), "weak"),
    ("bot", "def choose(game): return (0, 0), (0, 0)", "illegal"),
    ("bot", "def choose(game): return game.moves()[0]", "outplayed"),
]
