"""A search's step table, which grows as the search is stepped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.tables import STEP_TABLES, StepTable, TableCell
from line.support.caching import cache
from line.support.markup import escape
from line.web import words
from line.web.components.last_drawn import LastDrawn
from line.web.platform.dom import Js, Output, find, flag
from line.web.platform.timing import Timer

if TYPE_CHECKING:
    from line.lab.search_story import SearchStory

# With more columns than this, fitting them to their contents is too slow for each step.
_MOST_FITTED_COLUMNS = 16


class GrowingTable:
    """A step table whose rows are worked out, and shown, only as far as the current step."""

    def __init__(self, element: Js) -> None:
        self._box = element
        self._headings = Output(find("thead", element))
        self._body = find("tbody", element)
        self._drawn = LastDrawn()
        self._table: StepTable | None = None
        self._count = 0
        self._scrolling = Timer()

    def show(self, story: SearchStory, step: int) -> None:
        if self._drawn.differs_from(story) or not self._table:
            self._count = 0
            self._table = STEP_TABLES[story.kind.table](story.search, words.language)
            headings = [f'<th scope="col">{escape(each)}</th>' for each in self._table.headings]
            self._headings.show("<tr>" + "".join(headings) + "</tr>")
            self._body.innerHTML = ""
            self._cell_html = cache(_cell_html)  # Most cells are as they were in the row above.
            self._box.setAttribute("data-form", story.kind.table)
            self._box.toggleAttribute("data-wide", len(headings) > _MOST_FITTED_COLUMNS)
            self._box.style.setProperty("--column", str(_widest_cell(story)))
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
        self._scrolling.after_frame(self._follow_across)

    def _follow_across(self) -> None:
        """Keep in sight the column of the vertex that is next, if the table is too wide."""
        box = self._box
        cell = find("tr:last-child :is(.least, .changed)", self._body)
        if cell and box.scrollWidth > box.clientWidth:
            left = cell.cellIndex * box.scrollWidth // cell.parentElement.children.length
            width = cell.offsetWidth
            if not box.scrollLeft + width <= left <= box.scrollLeft + box.clientWidth - width:
                box.scrollLeft = left + width - box.clientWidth * 3 // 4

    def _row_html(self, row: list[TableCell]) -> str:
        cells = "".join(map(self._cell_html, row[1:]))
        return f'<tr><th scope="row">{escape(row[0][0])}</th>{cells}</tr>'

    def texts(self) -> list[list[str]]:
        """The headings, and then the rows on show."""
        table = self._table
        rows = table.rows[: self._count] if table else []
        return [table.headings if table else []] + [[text for text, _ in row] for row in rows]


def _widest_cell(story: SearchStory) -> int:
    """The width in characters of the widest cell, in a table with a column for each vertex."""
    search = story.search
    names = [len(search.store.name(vertex)) for vertex in search.store.vertices()]
    return max(names + [2]) + len(str(search.amount(story.recording.highest_label))) + 5


def _cell_html(cell: TableCell) -> str:
    """A table cell as HTML. A line may break between two sums, but not inside one."""
    text, kind = cell
    sums = "</span> <span>".join([escape(each) + ";" for each in text.split("; ")])[:-1]
    content = f"<span>{sums}</span>" if " = " in text else escape(text)
    return "<td" + flag(f'class="{kind}"', kind) + ">" + content
