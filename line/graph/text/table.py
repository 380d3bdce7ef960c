"""Graph files that are tables: tells a matrix from an edge list."""

from __future__ import annotations

from typing import Iterator

from line.graph.text import edge_list, matrix
from line.graph.text.columns import has_headings
from line.graph.text.matrix import Square, filled, is_mostly_entries
from line.graph.text.reading import Reading
from line.graph.text.words import TextRow, commonest
from line.support.messages import InputError

_SAMPLED = 50


def read(rows: Iterator[TextRow], reading: Reading, may_have_counts: bool = True) -> None:
    """Read a table. Only as many rows as a matrix could have are held at once."""
    head = _first(rows, _SAMPLED)
    if not head:
        raise InputError("graph.empty")
    widest = max([len(cells) for _, cells in head])
    if widest > reading.max_vertices + 1 and _is_wide_and_of_entries(head):
        raise InputError("graph.past_vertex_limit", limit=reading.max_vertices)
    head += _first(rows, widest + 3 - len(head))
    margin = _margin(head)
    trimmed = _without_padding(head, margin)
    square = None if reading.kind == "edges" else _square_in(head, trimmed)
    if square and not reading.kind and _could_be_edges(trimmed, square):
        if not square.has_clear_diagonal:
            square = None
        elif square.top and len(square.top[1]) == 2 and _fits_as_edges(trimmed, reading):
            raise InputError("graph.matrix_or_edges", line=square.top[0])
    if square:
        matrix.read(square, reading)
    elif reading.kind == "matrix" or (not reading.kind and _is_wide_and_of_entries(trimmed)):
        raise matrix.fault_in(trimmed + _without_padding(_first(rows, 5000), margin))
    else:
        rest = ((line, cells[margin:] or cells) for line, cells in rows) if margin else rows
        edge_list.read(trimmed, rest, reading, may_have_counts)


def _first(rows: Iterator[TextRow], count: int) -> list[TextRow]:
    return [row for _, row in zip(range(count), rows)]


def _square_in(rows: list[TextRow], trimmed: list[TextRow]) -> Square | None:
    """The matrix in the rows as they are, or else in the rows without their padding."""
    square = matrix.square_of(rows)
    if square or trimmed == rows:
        return square
    square = matrix.square_of(trimmed)
    # With no names to go by, a blank column could as well be part of such a matrix.
    return None if square and square.has_blanks and not square.names else square


def _margin(rows: list[TextRow]) -> int:
    """How many blank columns there are on the left of a sheet."""
    margin = 0
    while all(len(cells) > margin + 1 and not cells[margin] for _, cells in rows):
        margin += 1
    return margin


def _without_padding(rows: list[TextRow], margin: int) -> list[TextRow]:
    end = max([len(filled(cells)) for _, cells in rows], default=0)
    return [(line, cells[margin:end] or [""]) for line, cells in rows]


def _could_be_edges(rows: list[TextRow], square: Square) -> bool:
    """Whether a matrix could be an edge list: it is 2 or 3 wide, and not under a lone number."""
    widths = {len(filled(cells)) for _, cells in rows[1 if square.top else 0 :]}
    has_corner = not rows[0][1][0] and bool(square.names)
    return widths in ({2}, {3}) and not (has_corner or (square.top and len(square.top[1]) == 1))


def _fits_as_edges(rows: list[TextRow], reading: Reading) -> bool:
    try:
        edge_list.read(rows, iter([]), Reading("edges", True, reading.max_vertices), True)
    except InputError:
        return False
    return True


def _is_wide_and_of_entries(rows: list[TextRow]) -> bool:
    """Whether the rows were meant as a matrix: they are too wide for edges, with few words."""
    sample = [cells for _, cells in rows[:_SAMPLED]]
    width = commonest([len(cells) for cells in reversed(sample)])
    wide = [cells for cells in sample if len(cells) > 3]
    is_labelled = len(wide) > 1 and all(cells[0] in sample[0] for cells in sample[1:])
    if (width <= 3 and not is_labelled) or has_headings(sample[0]):
        return False
    return is_mostly_entries([cell for cells in wide[-3:] for cell in cells[1:20]]) and (
        is_mostly_entries([cells[1] for cells in wide])
    )
