"""Every search on one graph, and one search on every store."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from line.graph.network_stores import NetworkStore, network_store
from line.graph.stores import STORES
from line.search.catalogue import path_finders
from line.search.recording import Recording
from line.search.run import Search
from line.support.decimals import number_text, rounded
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.store import Store
    from line.lab.setup import Setup


# Each name's figures: [] if it takes too many steps, and None if it cannot take the graph.
Comparison: TypeAlias = "dict[str, list[str] | None]"


def of_searches(setup: Setup) -> Work[Comparison]:
    """For each search: its path's cost and steps, vertices expanded, and largest frontier."""
    layout = setup.layout
    method = setup.methods[0]
    graph = setup.graph()
    table = dict.fromkeys(path_finders())
    for done, name in enumerate(path_finders()):
        try:
            settings = name, method.heuristic, method.weight, method.reopens
            search = Search(graph, layout.start, layout.goal, *settings)
        except InputError:
            continue
        recording = Recording(search)
        for _ in recording.record():
            yield done / len(table)
        if not recording.is_whole:
            table[name] = []
            continue
        path = search.path
        cost = search.cost or 0
        found = (
            [number_text(cost if setup.network else rounded(cost)), str(len(path) - 1)]
            if path
            else ["–", "–"]
        )
        table[name] = found + [str(search.expanded), str(search.largest_frontier)]
    return table


def _stored(setup: Setup, name: str) -> Store | NetworkStore:
    if setup.network:
        return network_store(name)(setup.network)
    return STORES[name](setup.board_layout.board, setup.diagonal)


def of_stores(setup: Setup) -> Work[Comparison]:
    """For each store: how many entries it holds, and how many the chosen search reads."""
    table = dict.fromkeys(STORES)
    for done, name in enumerate(STORES):
        yield done / len(STORES)
        try:
            store = _stored(setup, name)
        except InputError:
            continue
        recording = Recording(setup.methods[0].search(store, setup.layout))
        for _ in recording.record():
            yield done / len(STORES)
        table[name] = [str(store.memory()), str(store.reads)] if recording.is_whole else []
    return table
