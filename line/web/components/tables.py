"""A plain table of texts, whose first row and first column are headings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.platform.dom import Js, window
from line.web.words import html

if TYPE_CHECKING:
    from line.figure.listings import TextTable

_LETTER_WIDTH = 0.5  # As a share of the font's size, with a little for the gaps between columns.


def table_html(title: str, table: TextTable) -> str:
    """A titled table as HTML. `title` is a message key."""
    parts = [f'<div class="plain-table" tabindex="0" role="group" aria-label="{html(title)}">']
    parts += ["<table><thead><tr>"] + [f'<th scope="col">{escape(each)}</th>' for each in table[0]]
    parts.append("</thead>")
    for row in table[1:]:
        parts += [f'<tr><th scope="row">{escape(row[0])}</th>']
        parts += ["<td>" + escape(cell) for cell in row[1:]]
    return f'<b class="caption">{html(title)}</b>' + "".join(parts) + "</table></div>"


def letters_across(box: Js) -> int:
    """About how many letters of a table fit across an element, or 0 if it is not on show."""
    size = float(window.getComputedStyle(box).fontSize[:-2] or 16)
    return int(box.clientWidth / (_LETTER_WIDTH * size))
