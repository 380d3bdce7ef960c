"""The card with the step table. It is on show wherever the table fits, unless it is put away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.search_story import SearchStory
from line.web.platform.dom import Js, Output, find

if TYPE_CHECKING:
    from line.web.components.stage import Stage
    from line.web.components.step_table import GrowingTable

# How many vertices a board may have for its table to be shown unasked, and to be offered at all.
_SMALL_BOARD = 40
_LARGE_BOARD = 150
_MOST_COLUMNS = 60


class TableCard:
    def __init__(self, element: Js) -> None:
        self.table: GrowingTable | None = None
        self.is_shown = False
        self._lab = Output(element)
        self._box = find(".step-table", element)
        self._card = Output(find(".working", element))
        self._switch = Output(find('[data-action="table"]', element))

    def follow(self, stage: Stage) -> None:
        setup = stage.setup
        story = stage.stories[0]
        fits = self.is_shown = False
        if setup.mode == "search" and isinstance(story, SearchStory) and story.kind.table:
            size = story.vertex_count
            fits = size <= (
                _MOST_COLUMNS if story.kind.table in ("labels", "rounds") else _LARGE_BOARD
            )
            is_usual = bool(setup.network) or size <= _SMALL_BOARD
            self.is_shown = fits and (setup.table == "1" if setup.table else is_usual)
            if self.is_shown:
                self._table().show(story, stage.step)
        self._card.reveal(self.is_shown)
        self._lab.mark("data-table", "" if self.is_shown else None)
        self._switch.reveal(fits)
        self._switch.mark("aria-pressed", "true" if self.is_shown else "false")

    def _table(self) -> GrowingTable:
        if not self.table:
            from line.web.components.step_table import GrowingTable  # Only if one is shown.

            self.table = GrowingTable(self._box)
        return self.table
