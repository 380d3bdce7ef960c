"""A search's step table, which grows as the search is stepped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.search.tables import ANY_WIDTH, STEP_TABLES, StepTable, TableCell
from line.support.caching import cache
from line.support.markup import escape
from line.web import words
from line.web.components.last_drawn import LastDrawn
from line.web.components.tables import letters_across
from line.web.platform.dom import Js, Output, find, flag, window

if TYPE_CHECKING:
    from line.lab.search_story import SearchStory


class GrowingTable:
    """A step table whose rows are worked out, and shown, only as far as the current step."""

    def __init__(self, element: Js) -> None:
        self._box = element
        self._headings = Output(find("thead", element))
        self._body = find("tbody", element)
        self._drawn = LastDrawn()
        self._table: StepTable | None = None
        self._story: SearchStory | None = None
        self._step = 0
        self._count = 0
        self._letters = 0  # How many fit across its box, once that has been laid out.
        window.ResizeObserver.new(create_proxy(lambda *_: self._resized())).observe(element)

    def show(self, story: SearchStory, step: int) -> None:
        self._story = story
        self._step = step
        if self._drawn.differs_from(story) or not self._table:
            self._count = 0
            self._table = _table_of(story, self._letters)
            headings = [f'<th scope="col">{escape(each)}</th>' for each in self._table.headings]
            self._headings.show("<tr>" + "".join(headings) + "</tr>")
            self._body.innerHTML = ""
            self._cell_html = cache(_cell_html)  # Most cells are as they were in the row above.
            self._box.setAttribute(
                "data-form", "brief" if self._table.is_brief else story.kind.table
            )
        table = self._table
        steps = story.recording.steps[: step + 1]
        for each in steps[len(table.rows_after) :]:
            table.add(each)
        count = table.rows_after[len(steps) - 1]
        for _ in range(self._count - count):
            self._body.lastElementChild.remove()
        if count > self._count:
            rows = "".join(map(self._row_html, table.rows[self._count : count]))
            self._body.insertAdjacentHTML("beforeend", rows)
        self._count = count

    def texts(self) -> list[list[str]]:
        """The headings, and then the rows on show, always in the table's full form."""
        if not self._story:
            return [[]]
        table = _table_of(self._story, ANY_WIDTH)
        for step in self._story.recording.steps[: self._step + 1]:
            table.add(step)
        return table.texts()

    def _resized(self) -> None:
        story = self._story
        self._letters = letters_across(self._box) or self._letters
        if (
            story
            and self._table
            and _table_of(story, self._letters).is_brief != self._table.is_brief
        ):
            self._table = None
            self.show(story, self._step)

    def _row_html(self, row: list[TableCell]) -> str:
        cells = "".join(map(self._cell_html, row[1:]))
        return f'<tr><th scope="row">{escape(row[0][0])}</th>{cells}</tr>'


def _table_of(story: SearchStory, letters: int) -> StepTable:
    return STEP_TABLES[story.kind.table](story.search, words.language, letters)


def _cell_html(cell: TableCell) -> str:
    """A table cell as HTML. A line may break between two entries of a list, but not inside one."""
    text, kind = cell
    if kind != "list":
        return "<td" + flag(f'class="{kind}"', kind) + ">" + escape(text)
    entries = "</span> <span>".join([escape(each) + ";" for each in text.split("; ")])[:-1]
    return f"<td><span>{entries}</span>"
