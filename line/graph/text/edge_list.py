"""Edge lists as tables: two names and perhaps a weight in each row, under any header or counts."""

from __future__ import annotations

from typing import Iterator

from line.graph.text import lookalike_tables, values
from line.graph.text.columns import Columns, has_headings
from line.graph.text.counts import Counts, are_all_words, counts_above
from line.graph.text.matrix import filled
from line.graph.text.reading import Reading, UnknownDirection
from line.graph.text.words import TextRow, commonest, number_in, weight_in, whole_number_in
from line.support.messages import InputError, excerpt


def read(
    head: list[TextRow], rest: Iterator[TextRow], reading: Reading, may_have_counts: bool
) -> None:
    """Read the first rows, which are enough to tell the table's layout, and then the rest."""
    reading.kind = "edges"
    first = filled(head[0][1])
    if len(head) > 1 and has_headings(first) and not _names_come_again(first, head[1:]):
        reading.note("graph.header", line=head[0][0])
        lines = _read_columns(Columns(head[0], head[1:], reading), _joined(head[1:], rest), reading)
    else:
        head = [(line, filled(cells)) for line, cells in head]
        if len(head) > 1 and _is_unknown_header(first, head[1:]):
            reading.note("graph.header", line=head.pop(0)[0])
        lines = _read_plain(head, rest, reading, counts_above(head) if may_have_counts else None)
        lookalike_tables.check(reading, lines, has_header=first != head[0][1])
    reading.refuse_compounds(",")
    reading.refuse_near_twins()
    if not reading.knows_direction and reading.edges:
        _check_none_goes_both_ways(reading, lines)
        reading.note("graph.direction_not_said")


def _joined(head: list[TextRow], rest: Iterator[TextRow]) -> Iterator[TextRow]:
    yield from head
    yield from rest


def _names_come_again(first: list[str], below: list[TextRow]) -> bool:
    """Whether words such as "start end" are an edge and not a header, since they come again."""
    return len(first) <= 3 and any(cell in cells[:2] for _, cells in below for cell in first[:2])


def _is_unknown_header(first: list[str], below: list[TextRow]) -> bool:
    """Whether a row has words where the rows below have numbers, and is no mistyped edge."""
    if any(number_in(cell) is not None or cell[:1] in "{" for cell in first[1:]):
        return False
    if all(number_in(cell) is not None for _, cells in below for cell in cells):
        return number_in(first[0]) is None
    is_over_weights = len(first) == 3 == len(below[0][1]) and number_in(below[0][1][2]) is not None
    is_like_names = max(len(first[0]), len(first[-1])) == 1 and first[0].isupper()
    return is_over_weights and not (_names_come_again(first, below) or is_like_names)


def _read_columns(columns: Columns, rows: Iterator[TextRow], reading: Reading) -> list[int]:
    """Read the rows under a header. Returns each edge's line."""
    lines: list[int] = []
    two_way = []
    arrow_line = 0
    for row in rows:
        line, cells = columns.edge_in(row)
        if columns.direction is not None:
            if columns.is_directed(row):
                arrow_line = arrow_line or line
            else:
                two_way.append(len(lines))
        weight = weight_in(cells[2], line) if len(cells) == 3 else 1
        reading.add_edge(reading.vertex(cells[0], line), reading.vertex(cells[1], line), weight)
        lines.append(line)
    if columns.direction is not None:
        reading.take_mixed(two_way, arrow_line, lines[0])
    _plain_numbers(reading, is_wanted=False)
    return lines


def _read_plain(
    head: list[TextRow], rest: Iterator[TextRow], reading: Reading, counts: Counts | None
) -> list[int]:
    """Read rows that have no known header, perhaps under counts. Returns each edge's line."""
    body = head[len(counts.rows) :] if counts else head
    widths = [len(cells) for _, cells in body or head]
    width = 3 if counts and sorted(widths) == [2, 3] else commonest(widths)
    could_be_edge = counts is not None and len(head[0][1]) == width > 1
    if counts and not could_be_edge:
        counts.check_limits(reading)
        if len(body) > 1 and len(body[0][1]) == 2 < width and not counts.ends:
            counts.ends = body.pop(0)[1]
    lines, last = _read_rows(_joined(body, rest), width, reading)
    if counts:
        _apply(counts, could_be_edge, last, reading, lines)
    elif last:
        raise _wrong_length(last, width)
    else:
        _plain_numbers(reading, is_wanted=False)
    return lines


def _read_rows(
    rows: Iterator[TextRow], width: int, reading: Reading
) -> tuple[list[int], TextRow | None]:
    """Add an edge for each row. Returns their lines, and the last row if that is a short one."""
    names = reading.names
    edges = reading.edges
    lines: list[int] = []
    for line, cells in rows:
        if len(cells) != width or not 2 <= width <= 3:
            cells = filled(cells)
            if len(cells) != width or not 2 <= width <= 3:
                if len(cells) < width <= 3 and next(rows, None) is None:
                    return lines, (line, cells)
                raise _wrong_length((line, cells), width)
        weight: float = 1
        if width == 3:
            is_dict = cells[2][:1] == "{"
            weight = values.weight_in_dict(cells[2], line) if is_dict else weight_in(cells[2], line)
        start = names.get(cells[0]) or reading.vertex(cells[0], line)
        end = names.get(cells[1]) or reading.vertex(cells[1], line)
        edges.append((start, end, weight))
        lines.append(line)
        if len(lines) > reading.max_edges + 1:  # The last may yet be the start and the goal.
            raise reading.too_many_edges()
    return lines, None


def _wrong_length(row: TextRow, width: int) -> InputError:
    key = "graph.wrong_length" if 2 <= width <= 3 else "graph.not_an_edge"
    return InputError(key, line=row[0], n=len(row[1]), expected=width)


def _apply(
    counts: Counts, could_be_edge: bool, last: TextRow | None, reading: Reading, lines: list[int]
) -> None:
    """Take the first line as the counts if they fit, or else as an edge if it could be one."""
    line, cells = counts.rows[0]
    edges = len(reading.edges)
    if last and (counts.ends or counts.edges != edges):
        raise _wrong_length(last, 3 if len(last[1]) == 2 else 2)
    ends = last[1] if last else counts.ends
    is_last_edge_ends = could_be_edge and len(cells) == 2 and counts.edges == edges - 1
    names = {_as_number(name) for name in reading.vertices}
    fault = counts.fault(names, edges - is_last_edge_ends)
    if len(cells) == 3 == len(counts.ends) + 2 and could_be_edge:
        is_square_size = cells[0] == cells[1] and cells[2] == str(edges) and edges > 1
        if not fault or is_square_size:
            raise InputError("graph.counts_or_edge", line=line)
    if fault and could_be_edge and not last and (len(cells) == 3 or not are_all_words(names)):
        start, end = [reading.vertex(cell, line) for cell in cells[:2]]
        reading.edges.insert(0, (start, end, weight_in(cells[2], line) if cells[2:] else 1))
        lines.insert(0, line)
        _plain_numbers(reading, is_wanted=False)
        return
    if fault:
        raise fault
    counts.check_limits(reading)
    _plain_numbers(reading, is_wanted=True)
    if is_last_edge_ends:
        ends = list(reading.edges.pop()[:2])
    counts.ends = reading.ends = [_as_number(end) for end in ends]
    if not are_all_words(names):
        reading.vertices = set(map(str, counts.numbers(names)))
    reading.note("graph.counts", line=line)


def _as_number(name: str) -> str:
    """The name in its plain form if it is a whole number: `3.0` and `03` become `3`."""
    number = whole_number_in(name)
    return name if number is None else str(number)


def _plain_numbers(reading: Reading, is_wanted: bool) -> None:
    """Write numbered vertices plainly: if that is wanted, or if they were all written as `3.0`."""
    if not (is_wanted or all(name.endswith(".0") or "e+" in name for name in reading.vertices)):
        return
    plain = {name: _as_number(name) for name in reading.vertices}
    if any(name != number for name, number in plain.items()):
        reading.vertices = set(plain.values())
        reading.edges = [(plain[a], plain[b], weight) for a, b, weight in reading.edges]


def _check_none_goes_both_ways(reading: Reading, lines: list[int]) -> None:
    first_lines: dict[tuple[str, str], int] = {}
    for (start, end, _), line in zip(reading.edges, lines):
        if (end, start) in first_lines and start != end:
            ends = {"a": excerpt(end), "b": excerpt(start), "first": first_lines[end, start]}
            raise UnknownDirection("graph.listed_both_ways", line=line, **ends)
        first_lines[start, end] = line
