"""The table of a question that is answered by filling in a matrix or lists."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import ROW_LENGTH

if TYPE_CHECKING:
    from line.exercises.exercise import Answer, Question


def entries_html(question: Question, answer: Answer) -> str:
    lines, colon = [], "" if question.is_matrix else ":"
    if question.is_matrix:
        headings = [f'<th scope="col">{vertex}</th>' for vertex, _ in question.rows]
        lines.append("<td></td>" + "".join(headings))
    for row, (vertex, others) in enumerate(question.rows):
        cells = [f'<th scope="row">{vertex}{colon}</th>']
        for entry, other in enumerate(others, ROW_LENGTH * row):
            is_set = entry in answer
            cells.append(
                f'<td><button data-action="flip" data-value="{entry}"'
                + f' aria-pressed="{str(is_set).lower()}">'
                + f"{int(is_set) if question.is_matrix else other}</button></td>"
            )
        lines.append("".join(cells))
    return (
        '<table class="entries"><tr>' + "</tr><tr>".join(lines) + "</tr></table>" if lines else ""
    )
