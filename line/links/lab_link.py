"""The route by which another view asks the lab to show something."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.links.address import write_cells
from line.links.route import Route

if TYPE_CHECKING:
    from line.links.layout import Layout

LAST_STEP = -1


def lab_link(layout: Layout, step: int = 0, marked: Sequence[int] = (), **options: str) -> Route:
    """The route to the lab, showing a board at one step with the `marked` cells circled."""
    fields = dict(layout.fields(), mark=write_cells(layout.board, marked), **options)
    fields["step"] = "last" if step == LAST_STEP else str(step or "")
    return Route("lab", {name: value for name, value in fields.items() if value})
