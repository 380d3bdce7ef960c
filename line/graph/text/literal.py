"""A graph as a program writes it: a dict of neighbours, or the rows of a matrix or an edge list."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.graph.text import lists, matrix, table
from line.graph.text.reading import Reading
from line.graph.text.tokens import Tokens
from line.graph.text.values import (
    CALLS,
    CLOSERS,
    Element,
    Group,
    items_in,
    tokens_of,
    value_in,
    weight_of,
    word_of,
)
from line.graph.text.words import SPACE, TextRow, number_in, unquoted, whole_number_in
from line.support.decimals import exact_text
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.graph.graph import NamedEdge

_BEGINNINGS = ("[", "{", "new ") + tuple([call + "(" for call in CALLS])
# The keys of formats that list the vertices and the edges apart.
_OTHER_FORMATS = ("nodes", "vertices", "edges", "links", "matrix", "graph", "directed")
_SAMPLED = 50


def is_literal(text: str) -> bool:
    """Whether a line begins a list or a dict, perhaps after a declaration like `int g[] =`."""
    if text.startswith("("):
        return "," in text.partition(")")[0] and not ("->" in text or "--" in text or ":" in text)
    name, equals, rest = text.partition("=")
    is_declared = equals and not any(sign in name for sign in "{(\"'-") and name[:1] != "["
    return (rest if is_declared else text).lstrip(SPACE).startswith(_BEGINNINGS)


def read(text: str, line: int, reading: Reading) -> int:
    """Read the literal that a text begins with, and return its last line."""
    tokens = tokens_of(text, line)
    _skip_declaration(tokens)
    is_called = tokens.skip(*CALLS) and tokens.skip("(")
    if tokens.peek() not in CLOSERS:
        raise tokens.unexpected(tokens.take())
    most = 2 * reading.max_edges
    items = items_in(tokens, most)
    first = next(items, None)
    if first is None:
        raise InputError("graph.empty")
    if first[1] is not None:
        _read_dict(_joined(first, items), reading)
    elif isinstance(first[2], Group):
        _read_rows(_joined(first, items), reading)
    else:
        row = Group([item for _, item in zip(range(most), _joined(first, items))])
        _read_rows(_joined((tokens.line, None, row), _loose_rows(tokens, most)), reading)
    while is_called and not tokens.skip(")"):
        tokens.take()  # Such as NumPy's `dtype=int`.
    tokens.expect_end_of_line()
    return tokens.line


def _skip_declaration(tokens: Tokens) -> None:
    if tokens.peek() not in CLOSERS and tokens.peek() not in CALLS + ("new",):
        while tokens.take() != "=":
            pass
    if tokens.skip("new"):
        while tokens.peek() != "{":
            tokens.take()


def _joined(first: Element, rest: Iterator[Element]) -> Iterator[Element]:
    yield first
    yield from rest


def _loose_rows(tokens: Tokens, most: int) -> Iterator[Element]:
    """Rows that follow one another with no brackets round them all."""
    while tokens.skip(",", ";") or tokens.peek() in CLOSERS:
        if tokens.peek() in CLOSERS:
            row = value_in(tokens, most)
            yield tokens.line, None, row


def _read_rows(items: Iterator[Element], reading: Reading) -> None:
    rows = map(_row_of, items)
    head = [row for _, row in zip(range(_SAMPLED), rows)]
    if _could_be_lists(head):
        raise InputError("graph.edges_or_lists", line=head[0][0])

    def every_row() -> Iterator[TextRow]:
        yield from head
        yield from rows

    table.read(every_row(), reading, may_have_counts=False)


def _row_of(item: Element) -> TextRow:
    line, _, row = item
    if isinstance(row, str) or row.is_dict or not row.items:
        raise InputError("graph.not_a_row", line=line)
    cells = []
    for place, (_, _, cell) in enumerate(row.items):
        is_attributes = place == 2 == len(row.items) - 1 and isinstance(cell, Group)
        cells.append(exact_text(weight_of(cell, line)) if is_attributes else word_of(cell, line))
    return line, cells


def _could_be_lists(rows: list[TextRow]) -> bool:
    """Whether row n could list the neighbours of vertex n, with every edge given both ways."""
    pairs = [(n, whole_number_in(cell)) for n, (_, cells) in enumerate(rows) for cell in cells]
    arcs = set(pairs)
    return len(arcs) == len(pairs) > 4 and all(a != b and (b, a) in arcs for a, b in pairs)


def _read_dict(items: Iterator[Element], reading: Reading) -> None:
    """Read a dict whose values are lists of names, lists of (name, weight), or dicts of weights."""
    reading.kind = "lists"
    found: list[tuple[int, str, Group]] = []
    total = 0
    for line, key, neighbours in items:
        head = word_of(key, line)
        if unquoted(head) in _OTHER_FORMATS:
            raise InputError("graph.other_format", line=line, name=excerpt(unquoted(head)))
        if isinstance(neighbours, str):
            raise InputError("graph.not_a_list", line=line, name=excerpt(unquoted(head)))
        reading.vertex(head, line)
        found.append((line, head, neighbours))
        total += len(neighbours.items)
        if total > 2 * reading.max_edges:
            raise reading.too_many_edges()
    heads = lists.add_heads([(line, head) for line, head, _ in found], reading)
    if total == len(found) ** 2 and _read_as_matrix(found, reading):
        return
    are_numbered = any(number_in(head) is not None for head in heads)
    arcs: list[NamedEdge] = []
    for _, head, group in found:
        for item in group.items:
            line = item[0]
            word, weight = _word_and_weight(item)
            name = lists.neighbour(word, line, reading, are_numbered or word[0] == '"')
            arcs.append((reading.names[head], name, weight))
    reading.take_arcs(arcs)
    reading.keep_order_of(arcs)


def _word_and_weight(item: Element) -> tuple[str, float]:
    """The neighbour and the weight in an item such as `"B"`, `"B": 4` or `("B", 4)`."""
    line, key, value = item
    if key is not None:
        return word_of(key, line), weight_of(value, line)
    if isinstance(value, Group) and len(value.items) == 2 and not value.is_dict:
        neighbour, weight = [each for _, _, each in value.items]
        return word_of(neighbour, line), weight_of(weight, line)
    return word_of(value, line), 1


def _read_as_matrix(found: list[tuple[int, str, Group]], reading: Reading) -> bool:
    """Read a dict that has an entry for every pair as a matrix, and say whether it was one."""
    heads = [head for _, head, _ in found]
    rows = []
    for line, head, row in found:
        cells = [value for _, _, value in row.items if isinstance(value, str)]
        keys = [key for _, key, _ in row.items]
        if len(cells) != len(heads) or (row.is_dict and keys != heads):
            return False
        rows.append((line, [head] + cells))
    if not found[0][2].is_dict:
        return lists.read_as_matrix(rows, reading)
    names = [(line, head) for line, head, _ in found]
    matrix.read(matrix.Square([(line, cells[1:]) for line, cells in rows], names), reading)
    return True
