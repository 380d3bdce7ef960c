"""Adjacency matrices and weight matrices, with or without n above them or names around them."""

from __future__ import annotations

from line.graph.text.reading import Reading
from line.graph.text.words import Row, name_in, number_in, unquoted, weight_in, whole_number_in
from line.support.messages import InputError, excerpt

_NO_EDGE = (
    "",
    "0",
    "-",
    "–",
    "—",
    "∞",
    "+∞",
    "inf",
    "+inf",
    "infinity",
    "oo",
    "none",
    "null",
    "nan",
)


class Square:
    """The entries of a table that has a matrix's shape, and whatever stood round them."""

    def __init__(self, rows: list[Row]) -> None:
        self.top: Row | None = None
        self.names: list[str] = []
        self.rows = rows

    @property
    def has_clear_diagonal(self) -> bool:
        return all(
            is_no_edge(cells[n]) or cells[n] == "-1" for n, (_, cells) in enumerate(self.rows)
        )


def is_no_edge(word: str) -> bool:
    return word == "0" or unquoted(word).lower() in _NO_EDGE or number_in(word) == 0


def is_entry(word: str) -> bool:
    return number_in(word) is not None or is_no_edge(word)


def square_of(rows: list[Row], width: int) -> Square | None:
    """The rows as a matrix, or None. Short rows may be padded with blanks to `width` cells."""
    if not rows or max([width] + [len(cells) for _, cells in rows[-3:]]) < len(rows) - 2:
        return None
    first, whole, under = rows[0][1], _with_names(rows, width), _with_names(rows[1:], width)
    sizes = [whole_number_in(cell) for cell in first]
    is_size_line = len(first) <= 3 and None not in sizes and not (whole and len(first) > 1)
    if under and is_size_line and sizes[0] == len(under.rows):
        under.top = rows[0]
        return under
    return whole


def _with_names(rows: list[Row], width: int) -> Square | None:
    """The rows as a matrix, or None. Vertex names may be above it, to its left, both or neither."""
    if not rows:
        return None
    across, size = [unquoted(cell) for cell in rows[0][1]], len(rows) - 1
    down = [unquoted(cells[0]) for _, cells in rows]
    has_corner = len(across) == size + 1 and not (across[0] and is_entry(across[0]))
    above, beside = [[name.lower() for name in names] for names in (across[-size:], down[1:])]
    if size and (has_corner or len(across) == size) and sorted(above) == sorted(beside):
        if above != beside and not any(map(is_entry, beside)):
            raise InputError("graph.names_in_two_orders", line=rows[0][0])
        if above == beside:
            entries = [(line, cells[1:]) for line, cells in rows[1:]]
            return _square(entries, down[1:], width - 1, is_sure=has_corner and not across[0])
    if size and len(across) == size and not any(map(is_entry, across)):
        return _square(rows[1:], across, width)
    if not any(map(is_entry, down)):
        return _square([(line, cells[1:]) for line, cells in rows], down, width - 1)
    return _square(rows, [], width)


def _square(rows: list[Row], names: list[str], width: int, is_sure: bool = False) -> Square | None:
    """The rows as a matrix, or None. With `is_sure`, a bad entry is left for `read` to report."""
    side = len(rows)
    if any(len(cells) > side or max(len(cells), width) < side for _, cells in rows):
        return None
    square = Square([(line, cells + [""] * (side - len(cells))) for line, cells in rows])
    square.names = names
    return square if is_sure or all(map(is_entry, square.rows[0][1])) else None


def read(square: Square, reading: Reading) -> None:
    rows = square.rows
    reading.check_size(len(rows))
    names = [name_in(name, rows[0][0]) for name in square.names]
    if len(set(names)) < len(names):
        twice = next(name for n, name in enumerate(names) if name in names[:n])
        raise InputError("graph.named_twice", name=excerpt(twice))
    names = reading.vertices = names or [str(n + 1) for n in range(len(rows))]
    entries = [
        (row, column, weight_in(word, line))
        for row, (line, cells) in enumerate(rows)
        for column, word in enumerate(cells)
        if not is_no_edge(word)
    ]
    off_diagonal = [weight for row, column, weight in entries if row != column]
    if len(off_diagonal) == len(rows) * (len(rows) - 1) and -1 in off_diagonal:
        entries = [entry for entry in entries if entry[2] != -1]
        reading.note("graph.minus_one")
    reading.take_arcs([(names[row], names[column], weight) for row, column, weight in entries])
    if square.top:
        line, cells = square.top
        reading.note("graph.size_line", line=line)
        reading.ends = cells[1:] if len(cells) == 3 else []
