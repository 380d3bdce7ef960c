def labels(graph, start):
    found = {start: 1}
    front = [start]
    while front:
        next_front = []
        for current in front:
            for neighbour in graph.neighbours(current):
                if neighbour not in found:
                    found[neighbour] = found[current] + 1
                    next_front.append(neighbour)
        front = next_front
    return found
