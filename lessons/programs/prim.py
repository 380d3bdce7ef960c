from heapq import heappop, heappush
from math import inf


def spanning_tree(graph, start):
    frontier = [(0, start)]
    came_from = {start: None}
    cost_so_far = {start: 0}
    done = set()
    while frontier:
        _, current = heappop(frontier)
        if current in done:
            continue
        done.add(current)
        for neighbour in graph.neighbours(current):
            if neighbour in done:
                continue
            offer = graph.cost(current, neighbour)
            if offer < cost_so_far.get(neighbour, inf):
                cost_so_far[neighbour] = offer
                came_from[neighbour] = current
                heappush(frontier, (offer, neighbour))
    return came_from
