"""The four stores, by the names that addresses and the command line use."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.graph.bits import Bits
from line.graph.edges import EdgeList
from line.graph.matrix import Matrix
from line.graph.slots import Slots

if TYPE_CHECKING:
    from line.graph.store import Store

STORES: dict[str, type[Store]] = OrderedDict()
STORES["matrix"] = Matrix
STORES["edges"] = EdgeList
STORES["slots"] = Slots
STORES["bits"] = Bits
