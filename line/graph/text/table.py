"""Graph files that are tables: finds their cells, and tells a matrix from an edge list."""

from __future__ import annotations

from line.graph.text import edge_list, matrix
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, Row, number_in, split_words
from line.support.messages import InputError

_SAMPLED = 50


def rows_of(lines: list[Line]) -> tuple[list[Row], int]:
    """The rows, less any blank cells at their ends, and how wide they were with those."""
    separator = _separator([text for _, text in lines[-_SAMPLED:]])
    rows = [(line, _cells(text, separator)) for line, text in lines]
    width = 0 if separator == " " else len(rows[-1][1])
    for _, cells in rows:
        while cells and cells[-1] in ("", '""'):
            cells.pop()
    rows = [row for row in rows if row[1]]
    # A sheet may have empty columns on its left. So may a matrix, but then it is square.
    while len(rows) > 1 and width != len(rows) and not any(cells[0] for _, cells in rows[1:]):
        title = rows[:1] if rows[0][1][0] else []
        rows, width = title + [(line, cells[1:]) for line, cells in rows[len(title) :]], width - 1
    return rows, width


def read(rows: list[Row], width: int, reading: Reading) -> None:
    while len(rows) > 1 and _is_title(rows, width):
        reading.note("graph.title", line=rows[0][0])
        rows = rows[1:]
    square = None if reading.kind == "edges" else matrix.square_of(rows, width)
    if square and not reading.kind and _could_be_edges(rows, square):
        if not square.has_clear_diagonal:
            square = None
        elif square.top and len(square.top[1]) == 2 and _fits_as_edges(rows, reading):
            raise InputError("graph.matrix_or_edges", line=square.top[0])
    if square:
        reading.kind = "matrix"
        matrix.read(square, reading)
    elif reading.kind == "matrix" or (not reading.kind and _is_wide_and_of_entries(rows)):
        odd = [row for row in rows if len(row[1]) != len(rows[-1][1])] or rows or [(1, [""])]
        raise InputError("graph.not_square", line=odd[-1][0], n=len(odd[-1][1]), rows=len(rows))
    else:
        reading.kind = "edges"
        edge_list.read(rows, reading)


def _separator(sample: list[str]) -> str:
    """The character between cells. A decimal comma, as in `A B 1,5`, does not count."""
    for separator in "\t;,":
        parted = [
            each for each in sample if len(split_words(each.rstrip(";"), separator, True)) > 1
        ]
        are_decimal = separator == "," and all(map(_has_decimal_commas, parted))
        if len(parted) * 2 >= len(sample) and not are_decimal:
            return separator
    return " "


def _has_decimal_commas(text: str) -> bool:
    words = split_words(text, SPACE)
    return len(words) > 2 and all(number_in(word) is not None for word in words if "," in word)


def _cells(text: str, separator: str) -> list[str]:
    if " #" in text and '"' not in text:
        text = text.partition(" #")[0]
    if separator == " ":
        return split_words(text.rstrip(";"), " \t|")
    cells = split_words(text if separator == ";" else text.rstrip(";"), separator, True)
    is_counts = not any(cells[1:]) and number_in(cells[0][:1]) is not None
    return split_words(cells[0], SPACE) if is_counts else cells  # Counts typed in one cell.


def _is_title(rows: list[Row], width: int) -> bool:
    """Whether the first row is a title: its length is wrong, and it names no vertex."""
    words, below = rows[0][1], rows[1:_SAMPLED]
    if any(len(words) == len(cells) for _, cells in below) or all(map(matrix.is_entry, words)):
        return False
    names = [word for word in words if number_in(word) is None]
    is_named_again = any(name in cells for _, cells in rows[1:] for name in names)
    return not (is_named_again or matrix.square_of(rows, width))


def _could_be_edges(rows: list[Row], square: matrix.Square) -> bool:
    """Whether a matrix could be an edge list: it is 2 or 3 wide, and not under a lone number."""
    widths = {len(cells) for _, cells in rows[1 if square.top else 0 :]}
    return widths in ({2}, {3}) and not (square.top and len(square.top[1]) == 1)


def _fits_as_edges(rows: list[Row], reading: Reading) -> bool:
    try:
        edge_list.read(rows, Reading("edges", True, reading.max_vertices))
    except InputError:
        return False
    return True


def _is_wide_and_of_entries(rows: list[Row]) -> bool:
    has_titles = bool(rows) and not any(map(matrix.is_entry, rows[0][1][1:]))
    last = rows[-1][1] if rows else []
    return (
        len(last) > 3
        and all(map(matrix.is_entry, last[1:]))
        and not (has_titles and len(rows[0][1]) > 3)
    )
