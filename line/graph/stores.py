"""The stores, by the names that addresses and the command line use."""

from __future__ import annotations

from collections import OrderedDict

from line.graph.bits import Bits
from line.graph.edges import EdgeList
from line.graph.lists import AdjacencyList
from line.graph.matrix import Matrix
from line.graph.slots import Slots
from line.graph.store import Store

STORES: dict[str, type[Store]] = OrderedDict()
STORES["matrix"] = Matrix
STORES["edges"] = EdgeList
STORES["lists"] = AdjacencyList
STORES["slots"] = Slots
STORES["bits"] = Bits


def usual_store(diagonal: bool) -> str:
    return "lists" if diagonal else "slots"
