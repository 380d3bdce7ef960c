"""Turns a sample, which is a small board in a few characters, into a request like any other."""

from __future__ import annotations

from typing import Any


def request_for(batch: dict[str, Any], sample: str) -> dict[str, Any]:
    """`line.programs.samples` describes the text of a sample."""
    width_text, cells, costs, *ends = sample.split()
    width = int(width_text)
    height = len(cells) // width
    start, goal = [(int(end) % width, int(end) // width) for end in ends]
    request = dict(batch, width=width, height=height, start=start, goal=goal, cells=[start])
    request["rows"] = [cells[first : first + width] for first in range(0, len(cells), width)]
    request["stops"] = [(v % width, v // width) for v, cell in enumerate(cells) if cell == "o"]
    request["steps"] = _steps(width, cells, costs) if batch["function"] != "heuristic" else []
    return request


def _steps(width: int, cells: str, costs: str) -> list[tuple[int, list[tuple[int, int]]]]:
    """Each vertex with its neighbours and their costs, the lowest neighbour first."""
    edges: dict[int, list[tuple[int, int]]] = {v: [] for v, cell in enumerate(cells) if cell != "#"}
    for vertex, own in edges.items():
        slot = vertex + vertex // width * width
        for other, other_slot in ((vertex + 1, slot), (vertex + width, slot + width)):
            is_beside = other_slot > slot or other % width
            if is_beside and other in edges:
                cost = 1 if costs == "-" else int(costs[other_slot])
                own.append((other, cost))
                edges[other].append((vertex, cost))
    return list(edges.items())
