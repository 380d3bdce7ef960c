from heapq import heappop, heappush
from math import inf


def h(cell, goal):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def search(graph, start, goal):
    frontier = [(0, start)]
    came_from = {start: None}
    cost_so_far = {start: 0}
    done = set()
    while frontier:
        _, current = heappop(frontier)
        if current in done:
            continue
        done.add(current)
        if current == goal:
            return path_to(goal, came_from)
        for neighbour in graph.neighbours(current):
            if neighbour in done:
                continue
            step = graph.cost(current, neighbour)
            offer = cost_so_far[current] + step
            if offer < cost_so_far.get(neighbour, inf):
                cost_so_far[neighbour] = offer
                came_from[neighbour] = current
                f = offer + h(neighbour, goal)
                heappush(frontier, (f, neighbour))
    return None


def path_to(vertex, came_from):
    path = []
    while vertex is not None:
        path.append(vertex)
        vertex = came_from[vertex]
    path.reverse()
    return path
