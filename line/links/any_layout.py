"""Reads a board or a network, whichever an address has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import Fields
from line.links.layout import Layout, read_layout

if TYPE_CHECKING:
    from line.links.network_layout import NetworkLayout

    AnyLayout = Layout | NetworkLayout


# The stored fields for a user's own texts. Brackets keep the spaces at their ends.
TYPED = "text"
UNREAD = "unread"


def read_any_layout(fields: Fields, max_side: int) -> AnyLayout:
    if "network" not in fields:
        return read_layout(fields, max_side)
    from line.links.network_layout import read_network_layout  # Slow to import, so only now.

    return read_network_layout(fields)


def text_fields(layout: AnyLayout) -> Fields:
    """The fields that are stored beside a layout's own, and that no link has."""
    if isinstance(layout, Layout):
        return {}
    fields = {TYPED: f"[{layout.typed}]"} if layout.typed else {}
    if layout.unread is not None:
        fields[UNREAD] = f"[{layout.unread}]"
    return fields


def with_texts_from(fields: Fields, layout: AnyLayout) -> AnyLayout:
    if isinstance(layout, Layout) or not has_texts(fields):
        return layout
    return layout.with_texts(fields.get(TYPED, "")[1:-1], unread_in(fields))


def has_texts(fields: Fields) -> bool:
    return TYPED in fields or UNREAD in fields


def unread_in(fields: Fields) -> str | None:
    return fields[UNREAD][1:-1] if UNREAD in fields else None
