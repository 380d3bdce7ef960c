def search(graph, start, goal):
    came_from = {start: None}

    def visit(current):
        for neighbour in graph.neighbours(current):
            if neighbour not in came_from:
                came_from[neighbour] = current
                visit(neighbour)

    visit(start)
    if goal in came_from:
        return path_to(goal, came_from)
    return None


def path_to(vertex, came_from):
    path = []
    while vertex is not None:
        path.append(vertex)
        vertex = came_from[vertex]
    path.reverse()
    return path
