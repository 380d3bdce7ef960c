"""Edge lists as tables: two names and perhaps a weight in each row, under any header or counts."""

from __future__ import annotations

from line.graph.text.reading import Reading, UnknownDirection
from line.graph.text.words import Row, name_in, number_in, unquoted, weight_in, whole_number_in
from line.support.messages import InputError, excerpt

_HEADINGS = (
    "from,source,src,start,origin,tail,node1,vertex1,từ,đỉnh đầu,đầu",
    "to,target,dst,dest,destination,end,head,node2,vertex2,đến,tới,đỉnh cuối,cuối",
    "weight,w,cost,distance,length,trọng số,chi phí",
)


def read(rows: list[Row], reading: Reading) -> None:
    rows = _under_header(rows, reading)
    rows = _under_counts(rows, reading)
    width = _usual_width(rows)
    if width == 2 and all(_is_pair_and_weight(cells) for _, cells in rows) and rows:
        raise InputError("graph.joined_names", line=rows[0][0], text=rows[0][1][0])
    are_numbered = bool(reading.vertices) or all("." in cells[0] for _, cells in rows[:3])
    listed: dict[tuple[str, str], int] = {}
    for line, cells in rows:
        if len(cells) != width or not 2 <= width <= 3:
            key = "graph.wrong_length" if 2 <= width <= 3 else "graph.not_an_edge"
            raise InputError(key, line=line, n=len(cells), expected=width)
        start, end = name_in(cells[0], line), name_in(cells[1], line)
        if are_numbered:
            start, end = _as_number(start), _as_number(end)
        reading.edges.append((start, end, weight_in(cells[2], line) if width == 3 else 1))
        if reading.told is None:
            if (end, start) in listed and start != end:
                ends = {"a": excerpt(end), "b": excerpt(start), "first": listed[end, start]}
                raise UnknownDirection("graph.listed_both_ways", line=line, **ends)
            listed[start, end] = line
    if reading.told is None and rows:
        reading.note("graph.direction_not_said")


def _is_pair_and_weight(cells: list[str]) -> bool:
    """Whether a row looks like two one-letter names run together and a weight, as in `AB 4`."""
    is_pair = len(cells[0]) == 2 and all("A" <= char <= "Z" for char in cells[0])
    return is_pair and number_in(cells[-1]) is not None


def _as_number(name: str) -> str:
    """The name in its plain form if it is a whole number: `3.0` and `03` become `3`."""
    number = whole_number_in(name)
    return name if number is None else str(number)


def _usual_width(rows: list[Row]) -> int:
    widths = [len(cells) for _, cells in rows[:100]]
    return max([(widths.count(n), -widths.index(n), n) for n in set(widths)])[2] if rows else 2


def _under_header(rows: list[Row], reading: Reading) -> list[Row]:
    """The rows below any header. If it names the columns, they become start, end and weight."""
    if len(rows) < 2 or any(number_in(cell) is not None for cell in rows[0][1]):
        return rows
    (line, cells), rest = rows[0], rows[1:]
    titles = [unquoted(cell).replace("Đ", "đ").lower() for cell in cells]
    found = [
        [n for n, title in enumerate(titles) if title in names.split(",")] for names in _HEADINGS
    ]
    columns = [places[0] for places in found if places]
    are_numbers = all(number_in(cell) is not None for _, row in rest[:20] for cell in row)
    # "start end" may be an edge, if those names come again.
    is_edge = len(cells) == 2 and any(cell in row for _, row in rest for cell in cells)
    if found[0] and found[1] and not is_edge:
        if len(columns) == 2 and len(cells) == 3:
            columns += list({0, 1, 2} - set(columns))
        elif len(columns) == 2:
            columns += _unnamed_weights(rows, columns, reading)
        rest = [
            (n, [row[c] for c in columns] if len(row) == len(cells) else row) for n, row in rest
        ]
    elif not (are_numbers or (len(cells) == 3 and number_in(rest[0][1][-1]) is not None)):
        return rows
    elif len(cells) == 3 and any(cell in row[:2] for _, row in rest for cell in cells[:2]):
        return rows  # An edge whose weight is mistyped, which will be refused.
    reading.note("graph.header", line=line)
    return rest


def _unnamed_weights(rows: list[Row], ends: list[int], reading: Reading) -> list[int]:
    """The column of weights under an unknown heading such as "km", as a list of one or none."""
    (line, titles), first = rows[0], rows[1][1]
    others = [n for n in range(min(len(titles), len(first))) if n not in ends]
    found = [n for n in others if number_in(first[n]) is not None]
    if len(found) > 1:
        a, b = [excerpt(titles[n]) for n in found[:2]]
        raise InputError("graph.which_weights", line=line, a=a, b=b)
    if found:
        reading.note("graph.weights_from", name=excerpt(titles[found[0]]))
    return found


def _under_counts(rows: list[Row], reading: Reading) -> list[Row]:
    """The rows of edges, without a line of counts such as `5 7`, or one of a start and a goal."""
    taken = 2 if len(rows) > 1 and len(rows[0][1]) == 1 == len(rows[1][1]) else 1
    top = [whole_number_in(cell) for _, cells in rows[:taken] for cell in cells]
    numbers, edges = [number for number in top if number is not None], rows[taken:]
    if not rows or len(numbers) != len(top) or len(numbers) not in (1, 2, 4):
        return rows
    line, width = rows[0][0], _usual_width(edges)
    vertices, promised = numbers[0], numbers[1] if len(numbers) > 1 else len(edges)
    ends = [str(number) for number in numbers[2:]]
    if len(edges) == promised + 1 and not ends:
        at = 0 if len(edges[0][1]) == 2 < _usual_width(edges[1:]) else len(edges) - 1
        if len(edges[at][1]) == 2:
            ends = [_as_number(unquoted(cell)) for cell in edges[at][1]]
            edges = edges[:at] + edges[at + 1 :]
    names = {_as_number(unquoted(cell)) for _, cells in edges for cell in cells[:2]} | set(ends)
    first = 0 if "0" in names else 1
    strays = [name for name in names if not first <= _number_of(name) < first + vertices]
    are_named = len(strays) == len(names) == vertices and all(
        _number_of(name) < 0 for name in names
    )
    if len(edges) == promised and (are_named or not strays):
        reading.check_size(vertices)
        reading.vertices = [] if are_named else [str(first + n) for n in range(vertices)]
        reading.ends = ends
        reading.note("graph.counts", line=line)
        return edges
    if taken == 1 and len(numbers) == 2 == width:
        return rows  # The first line does not fit as counts, so it is an edge.
    if len(edges) != promised:
        raise InputError("graph.wrong_count", line=line, promised=promised, n=len(edges))
    raise InputError("graph.stray_vertex", line=line, n=vertices, name=excerpt(min(strays)))


def _number_of(name: str) -> int:
    number = whole_number_in(name)
    return -1 if number is None else number
