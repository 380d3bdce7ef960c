"""What another view asks the lab to show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import write_cell, write_cells
from line.links.route import Route

if TYPE_CHECKING:
    from collections.abc import Sequence

    from line.links.layout import Layout

LAST_STEP = -1


class LabLink:
    """A board at one step of its story. A setting that is left out is the lab's usual one.

    `marked` are cells to circle. On `toggled`, a ball lands or leaves.
    """

    def __init__(
        self,
        layout: Layout,
        step: int = 0,
        *,
        mode: str = "",
        store: str = "",
        algorithm: str = "",
        versus: str = "",
        diagonal: bool = False,
        marked: Sequence[int] = (),
        toggled: int | None = None,
    ) -> None:
        self.layout = layout
        self.step = step
        self.mode = mode
        self.store = store
        self.algorithm = algorithm
        self.versus = versus
        self.diagonal = diagonal
        self.marked = marked
        self.toggled = toggled

    def route(self, back: Route | None = None) -> Route:
        board = self.layout.board
        fields = dict(
            self.layout.fields(),
            step="last" if self.step == LAST_STEP else str(self.step or ""),
            mode=self.mode,
            store=self.store,
            algorithm=self.algorithm,
            versus=self.versus,
            diagonal="1" if self.diagonal else "",
            mark=write_cells(board, self.marked),
            toggle="" if self.toggled is None else write_cell(board, self.toggled),
        )
        return Route("lab", {name: value for name, value in fields.items() if value}, back)
