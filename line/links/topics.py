"""Where the lessons explain each thing that the lab, an exercise or a task is about."""

TOPICS = {
    "graph": ("1", "scan"),
    "matrix": ("2", "matrix"),
    "edges": ("2", "edge-list"),
    "lists": ("2", "lists"),
    "slots": ("2", "slots"),
    "updating": ("2", "updating"),
    "stores": ("2", "choosing"),
    "wave": ("3", "labels"),
    "bfs": ("4", "queue"),
    "dfs": ("4", "recursion"),
    "directed": ("5", "eighths"),
    "trap": ("5", "fooled"),
    "dijkstra": ("6", "relaxing"),
    "greedy": ("7", "greedy"),
    "astar": ("7", "astar"),
    "admissible": ("7", "admissible"),
    "octile": ("7", "diagonals"),
    "bits": ("8", "bits"),
    "bidirectional": ("8", "two-waves"),
    "jump": ("8", "jumps"),
    "searches": ("8", "choosing"),
    "game": ("8", "the-game"),
    "degrees": ("9", "degree"),
    "listings": ("9", "storing"),
    "depth_first": ("10", "times"),
    "topological": ("10", "order"),
    "cuts": ("10", "cuts"),
    "strong": ("10", "strong"),
    "prim": ("11", "prim"),
    "prim_heaviest": ("11", "prim"),
    "bellman_ford": ("11", "bellman-ford"),
    "bellman_ford_in_place": ("11", "in-place"),
    "deepening": ("12", "deepening"),
    "tour": ("12", "tour"),
}


def lesson_on(topic: str) -> dict[str, str]:
    """The chapter and section that teach a topic, or else the summary of all the searches."""
    chapter, section = TOPICS.get(topic, TOPICS["searches"])
    return {"chapter": chapter, "section": section}
