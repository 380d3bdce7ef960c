"""The degrees and the components of a network."""

from __future__ import annotations

from line.graph.network import Network


def degrees_and_components(network: Network) -> tuple[list[int], list[list[int]]]:
    """Each vertex's degree, and the connected components. Edges' directions are ignored."""
    degrees = [network.degree(vertex) for vertex in network.vertices()]  # [start, vertex]
    components: list[list[int]] = []
    seen: set[int] = set()
    for first in network.vertices():
        if first not in seen:
            components.append([first])  # [done]
            seen.add(first)
            for vertex in components[-1]:
                for other in network.beside(vertex):
                    if other not in seen:
                        seen.add(other)
                        components[-1].append(other)  # [done]
    return degrees, components
