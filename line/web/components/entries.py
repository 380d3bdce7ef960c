"""The table of a question that is answered by filling in a matrix or lists."""

from __future__ import annotations

from line.exercises.forms import Answer, Entries, Form, numbered


def entries_html(form: Form, answer: Answer | None) -> str:
    """The table with an answer in it, or blank if that is None. A form with no table gives ""."""
    if not isinstance(form, Entries):
        return ""
    lines = []
    colon = "" if form.is_matrix else ":"
    if form.is_matrix:
        headings = [f'<th scope="col">{vertex}</th>' for vertex, _ in form.rows]
        lines.append("<td></td>" + "".join(headings))
    for (vertex, _), entries in zip(form.rows, numbered(form.rows)):
        cells = [f'<th scope="row">{vertex}{colon}</th>']
        for entry, _, other in entries:
            is_set = entry in (answer or ())
            flag = "&nbsp;" if answer is None else int(is_set)
            cells.append(
                f'<td><button data-action="flip" data-value="{entry}"'
                + f' aria-pressed="{str(is_set).lower()}">'
                + f"{flag if form.is_matrix else other}</button></td>"
            )
        lines.append("".join(cells))
    return '<table class="entries"><tr>' + "</tr><tr>".join(lines) + "</tr></table>"
