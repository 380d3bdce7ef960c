"""Reads a board or a network, whichever an address has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import Fields
from line.links.layout import Layout, read_layout

if TYPE_CHECKING:
    from line.links.network_layout import NetworkLayout

    AnyLayout = Layout | NetworkLayout


def read_any_layout(fields: Fields, max_side: int) -> AnyLayout:
    if "network" not in fields:
        return read_layout(fields, max_side)
    from line.links.network_layout import read_network_layout  # Slow to import, so only now.

    return read_network_layout(fields)
