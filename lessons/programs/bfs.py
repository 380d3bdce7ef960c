from collections import deque


def search(graph, start, goal):
    frontier = deque([start])
    came_from = {start: None}
    while frontier:
        current = frontier.popleft()
        if current == goal:
            return path_to(goal, came_from)
        for neighbour in graph.neighbours(current):
            if neighbour not in came_from:
                came_from[neighbour] = current
                frontier.append(neighbour)
    return None


def path_to(vertex, came_from):
    path = []
    while vertex is not None:
        path.append(vertex)
        vertex = came_from[vertex]
    path.reverse()
    return path
