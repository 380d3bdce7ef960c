"""Refuses tables that have the shape of an edge list, but are probably something else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.text.reading import Reading
from line.graph.text.words import number_in, split_words
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.graph.graph import NamedEdge

_SAMPLED = 1000


def check(reading: Reading, lines: list[int], has_header: bool) -> None:
    """Raise `InputError` if the edges that were read are in doubt. `lines` has each one's line."""
    edges = reading.edges[:_SAMPLED]
    if not edges:
        return
    start, end, _ = edges[0]
    if all(_is_pair_and_number(edge) for edge in edges):
        raise InputError("graph.joined_names", line=lines[0], text=start)
    if _are_dashed_pairs(edges):
        raise InputError("graph.one_or_several", line=lines[0], text=excerpt(start))
    if _lists_vertices_first(edges):
        raise InputError("graph.vertex_or_edge", line=lines[0], text=excerpt(end))
    if len(edges) > 3 and reading.vertices == {"0", "1"} and not reading.knows_direction:
        raise InputError("graph.only_bits", line=lines[0])
    if not has_header and _may_be_heading(reading.edges):
        raise InputError("graph.part_or_prose", line=lines[0])


def _is_pair_and_number(edge: NamedEdge) -> bool:
    """Whether a row looks like two one-letter names run together and a weight, as in `AB 4`."""
    is_pair = len(edge[0]) == 2 and all("A" <= char <= "Z" for char in edge[0])
    return is_pair and number_in(edge[1]) is not None and edge[2] == 1


def _are_dashed_pairs(edges: list[NamedEdge]) -> bool:
    """Whether every name looks like an edge of its own, as in `A-B, B-C`."""
    halves = [split_words(name, "-–") for edge in edges for name in edge[:2]]
    if not all(len(pair) == 2 for pair in halves):
        return False
    return bool({pair[0] for pair in halves} & {pair[1] for pair in halves})


def _lists_vertices_first(edges: list[NamedEdge]) -> bool:
    """Whether the first rows describe vertices, with a place or a label, and the rest join them."""
    described: set[str] = set()
    for count, (start, end, _) in enumerate(edges):
        if (number_in(start) is None) == (number_in(end) is None):
            later = {name for edge in edges[count:] for name in edge[:2]}
            return count > 1 and len(described) == count and later <= described
        described.add(start)
    return any("." in end and number_in(end) is not None for _, end, _ in edges)


def _may_be_heading(edges: list[NamedEdge]) -> bool:
    """Whether the first row is words that never come again, though every other row's names do."""
    start, end, _ = edges[0]
    if len(edges) < 3 or not any(_is_word(name) for name in (start, end)):
        return False
    if any(start in edge or end in edge for edge in edges[1:]):
        return False
    times: dict[str, int] = {}
    for edge in edges[1:]:
        for name in edge[:2]:
            times[name] = times.get(name, 0) + 1
    return all(times[a] + times[b] > 2 for a, b, _ in edges[1:])


def _is_word(name: str) -> bool:
    return len(name.rstrip("0123456789")) > 2
