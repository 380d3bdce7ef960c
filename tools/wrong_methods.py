"""Plausible methods that are wrong, as programs. The samples are chosen to catch them."""

from collections.abc import Iterator
from itertools import product

from tools import find_traps

KEYS_IN_THE_HEAP = """
import heapq, math
class Node:
    def __init__(self, cell, goal):
        dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        self.cell, self.g, self.h, self.parent = cell, math.inf, GUESS, None
    def __lt__(self, other):
        return ORDER
def search(graph, start, goal):
    nodes = {cell: Node(cell, goal) for cell in graph}
    nodes[start].g = 0
    heap, done = [nodes[start]], set()
    while heap:
        node = heapq.heappop(heap)
        if STOPS and node.cell == goal:
            break
        if node.cell in done:
            continue
        done.add(node.cell)
        for cell in graph.neighbours(node.cell):
            other, g = nodes[cell], node.g + graph.cost(node.cell, cell)
            if (REOPENS or cell not in done) and g < other.g:
                other.g, other.parent = g, node
                if PUSHES_AGAIN or other not in heap:
                    heapq.heappush(heap, other)
    path, node = [], nodes[goal]
    while node and node.g < math.inf:
        path, node = [node.cell] + path, node.parent
    return path or None
"""
_HEAP_ORDERS = (
    "self.g + self.h < other.g + other.h",
    "(self.g + self.h, self.h) < (other.g + other.h, other.h)",
)
UNWEIGHTED = """
import heapq
def search(graph, start, goal):
    queue, parent = [(0, 0, start)], {start: None}
    while queue:
        _, steps, cell = heapq.heappop(queue)
        if cell == goal:
            path = []
            while cell:
                path, cell = [cell] + path, parent[cell]
            return path
        for other in graph.neighbours(cell):
            if other not in parent:
                parent[other] = cell
                dx, dy = abs(other[0] - goal[0]), abs(other[1] - goal[1])
                heapq.heappush(queue, (PRIORITY, steps + 1, other))
"""
NEVER_BACKS_UP = """
def search(graph, start, goal):
    path = [start]
    while path[-1] != goal:
        new = [cell for cell in graph.neighbours(path[-1]) if cell not in path]
        if not new:
            return None
        path.append(min(new, key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])))
    return path
"""
TOURS = """
from itertools import permutations
def ways_from(graph, start):
    ways = {start: [start]}
    queue = [start]
    for cell in queue:
        for other in graph.neighbours(cell):
            if other not in ways:
                ways[other] = ways[cell] + [other]
                queue.append(other)
    return ways
def tour(graph, start, stops):
    ways = {cell: ways_from(graph, cell) for cell in [start, *stops]}
    if any(stop not in ways[start] for stop in stops):
        return None
    def far(a, b):
        return len(ways[a][b]) - 1
    def length(order):
        return sum(map(far, order, order[1:]))
    def nearest(order):
        left = [stop for stop in stops if stop not in order]
        return nearest(order + [min(left, key=lambda s: far(order[-1], s))]) if left else order
    def improved(order, changes):
        better = min(changes(order), key=length, default=order)
        return improved(better, changes) if length(better) < length(order) else order
    def reversals(order):
        places = range(1, len(order) + 1)
        return [order[:a] + order[a:b][::-1] + order[b:] for a in places for b in places if a < b]
    def moves(order):
        return [o for s in order[1:] for o in insertions([c for c in order if c != s], s)]
    def insertions(order, stop):
        return [order[:n] + [stop] + order[n:] for n in range(1, len(order) + 1)]
    def inserted(order, left):
        return inserted(min(insertions(order, left[0]), key=length), left[1:]) if left else order
    def by_guess(guess):
        orders = [[start]]
        while True:
            order = min(orders, key=lambda order: length(order) + guess(order))
            if len(order) > len(stops):
                return order
            orders.remove(order)
            orders += [order + [stop] for stop in stops if stop not in order]
    def best_of(orders):
        return min(orders, key=length, default=[start])
    def beginnings(count):
        return [[start, *some] for some in permutations(stops, min(count, len(stops)))]
    order = METHOD
    return [start] + [cell for a, b in zip(order, order[1:]) for cell in ways[a][b][1:]]
"""
TOUR_METHODS = {
    "goes to the nearest stop": "nearest([start])",
    "tries each stop first": "best_of([nearest([start, stop]) for stop in stops])",
    "tries each pair first": "best_of(map(nearest, beginnings(2)))",
    "adds 2-opt": "improved(nearest([start]), reversals)",
    "adds 2-opt and moves": "improved(nearest([start]), lambda o: reversals(o) + moves(o))",
    "adds 2-opt to each": "best_of(improved(nearest(b), reversals) for b in beginnings(1))",
    "cuts the best loop": "min(beginnings(6), key=lambda o: (length(o + [start]), length(o)))",
    "inserts cheaply": "inserted([start], sorted(stops, key=lambda s: -far(start, s)))",
    "guesses greedily": "by_guess(lambda order: length(nearest(order)) - length(order))",
    "guesses the sum": "by_guess(lambda o: sum(far(o[-1], s) for s in stops if s not in o))",
}
EDGES = """
def edges(board):
    cells = [(x, y) for y, row in enumerate(board) for x, cell in enumerate(row) if cell == "."]
    return [(a, b) for a in cells for b in cells if a < b and (TEST)]
"""
LABELS = """
def labels(graph, start):
    found, stack = {start: 1}, [start]
    while stack:
        cell = stack.pop()
        for other in graph.neighbours(cell):
            if other not in found:
                found[other] = LABEL
                stack.append(other)
    return found
"""
GUESS = """
def heuristic(cell, goal):
    low, high = sorted(abs(a - b) for a, b in zip(cell, goal))
    return FORMULA
"""


def wrong_programs(task: str) -> Iterator[tuple[str, str]]:
    """Each wrong method's name, and a program that has it."""
    if task in find_traps.GUESSES:
        yield from find_traps.planted(task)
        yield from _with_keys_in_the_heap(task)
    elif task == "bfs":
        for priority in (
            "steps + dx + dy",
            "steps + 2 * (dx + dy)",
            "dx + dy",
            "steps + max(dx, dy)",
        ):
            yield "orders by " + priority, UNWEIGHTED.replace("PRIORITY", priority)
    elif task == "dfs":
        yield "never backs up", NEVER_BACKS_UP
    elif task == "tour":
        for name, method in TOUR_METHODS.items():
            yield name, TOURS.replace("METHOD", method)
    elif task == "edges":
        yield "joins corners", EDGES.replace("TEST", "max(b[0] - a[0], abs(b[1] - a[1])) == 1")
    elif task == "wave":
        for label in ("found[cell] + 1", "1 + abs(other[0] - start[0]) + abs(other[1] - start[1])"):
            yield "labels with " + label, LABELS.replace("LABEL", label)
    else:
        for formula in ("high + low // 2", "round(high + 0.414 * low)", "high + 0.4143 * low"):
            yield "guesses " + formula, GUESS.replace("FORMULA", formula)


def _with_keys_in_the_heap(task: str) -> Iterator[tuple[str, str]]:
    habits = product(find_traps.GUESSES[task], _HEAP_ORDERS, (True, False), (True, False))
    for guess, order, pushes_again, reopens in habits:
        source = KEYS_IN_THE_HEAP.replace("GUESS", guess).replace("ORDER", order)
        source = source.replace("PUSHES_AGAIN", str(pushes_again)).replace("REOPENS", str(reopens))
        yield "changes a key inside the heap", source.replace("STOPS", "True")
