"""Adjacency matrices and weight matrices, with or without n above them or names around them."""

from __future__ import annotations

from line.graph.text.no_edge import is_entry, is_sign, may_be_no_edge, words_for_no_edge
from line.graph.text.reading import Reading
from line.graph.text.words import (
    TextRow,
    commonest,
    number_in,
    unquoted,
    weight_in,
    whole_number_in,
)
from line.support.messages import InputError, excerpt


class Square:
    """The entries of a table that has a matrix's shape.

    `names` are the words for its vertices, each with its line, and `top` is a line with its size.
    """

    def __init__(self, rows: list[TextRow], names: list[tuple[int, str]]) -> None:
        self.rows = rows
        self.names = names
        self.top: TextRow | None = None

    @property
    def has_clear_diagonal(self) -> bool:
        return all(may_be_no_edge(cells[n]) for n, (_, cells) in enumerate(self.rows))

    @property
    def has_blanks(self) -> bool:
        return any("" in cells for _, cells in self.rows)


def square_of(rows: list[TextRow]) -> Square | None:
    """The rows as a matrix, or None."""
    first = filled(rows[0][1])
    whole = _with_names(rows)
    sizes = [whole_number_in(cell) for cell in first]
    if 0 < len(first) <= 3 and None not in sizes and not (whole and len(first) > 1):
        under = _with_names(rows[1:])
        if under and sizes[0] == len(under.rows):
            under.top = rows[0][0], first
            return under
    return whole


def filled(cells: list[str]) -> list[str]:
    """A row's cells, up to the last that is not blank."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def is_mostly_entries(cells: list[str]) -> bool:
    return 2 * len([cell for cell in cells if is_entry(cell)]) > len(cells)


def fault_in(rows: list[TextRow]) -> InputError:
    """Why these rows are no matrix, naming any row that is too short or too long."""
    first = filled(rows[0][1])
    if len(rows) > 2 and 0 < len(first) <= 3 < len(filled(rows[1][1])):
        is_size_line = (whole_number_in(first[0]) or 0) > 3 and (
            len(first) == 1 or len(rows) != len(rows[1][1])
        )
        rows = rows[1:] if is_size_line else rows
    has_header = len(rows) > 1 and _is_header(rows)
    body = rows[1:] if has_header else rows
    has_labels = not is_mostly_entries([cells[0] for _, cells in body]) or (
        has_header and body[0][1][0] in rows[0][1][:2]
    )
    lengths = [len(cells) - has_labels for _, cells in body]
    usual = len(body) if len(body) in lengths else commonest(lengths)
    for (line, _), length in zip(body, lengths):
        if length != usual:
            return InputError("graph.row_length", line=line, n=length, expected=usual)
    if usual == len(body):
        return InputError("graph.odd_header", line=rows[0][0], n=usual)
    return InputError("graph.not_square", line=body[0][0], n=usual, rows=len(body))


def read(square: Square, reading: Reading) -> None:
    reading.kind = "matrix"
    rows = square.rows
    reading.check_size(len(rows))
    words = square.names or [(line, str(n)) for n, (line, _) in enumerate(rows, 1)]
    names = [reading.vertex(word, line) for line, word in words]
    if len(set(names)) < len(names):
        again = next(place for place, name in enumerate(names) if name in names[:place])
        raise InputError("graph.named_twice", line=words[again][0], name=excerpt(names[again]))
    counts = _counts(rows)
    missing = words_for_no_edge(rows, counts)
    if sum(counts.values()) - sum([counts[word] for word in missing]) > 2 * reading.max_edges:
        raise reading.too_many_edges()
    reading.take_arcs(_arcs(rows, names, missing))
    for word in missing:
        reading.note("graph.no_edge_is" if word else "graph.no_edge_is_blank", text=_shown(word))
    if any(number_in(word) == 0 for word in counts if word not in missing):
        reading.note("graph.zero_is_a_weight")
    if square.top:
        line, cells = square.top
        reading.note("graph.size_line", line=line)
        reading.ends = cells[1:] if len(cells) == 3 else []


def _counts(rows: list[TextRow]) -> dict[str, int]:
    """How often each word stands off the diagonal. A word that is no entry is refused."""
    counts: dict[str, int] = {}
    for place, (line, cells) in enumerate(rows):
        for word in cells:
            if word in counts:
                counts[word] += 1
            elif is_entry(word):
                counts[word] = 1
            else:
                column = cells.index(word) + 1
                raise InputError("graph.bad_entry", line=line, column=column, text=excerpt(word))
        counts[cells[place]] -= 1
    return {word: count for word, count in counts.items() if count}


def _arcs(
    rows: list[TextRow], names: list[str], missing: list[str]
) -> list[tuple[str, str, float]]:
    arcs = []
    diagonal = [cells[place] for place, (_, cells) in enumerate(rows)]
    is_all_alike = len(rows) > 1 and len(set(diagonal)) == 1 and may_be_no_edge(diagonal[0])
    skipped = set(missing)
    for place, (line, cells) in enumerate(rows):
        own = cells[place]
        has_loop = not (is_all_alike or is_sign(own) or number_in(own) == 0)
        for column, word in enumerate(cells):
            if word not in skipped and (has_loop or column != place):
                arcs.append((names[place], names[column], weight_in(word, line)))
    return arcs


def _shown(word: str) -> str:
    return "∞" if word == "\uf0a5" else excerpt(unquoted(word))


def _is_header(rows: list[TextRow]) -> bool:
    first = rows[0][1]
    return not is_mostly_entries(first[1:]) or (len(first) > 2 and _are_in_turn(first[-3:]))


def _are_in_turn(words: list[str]) -> bool:
    """Whether the words count up by ones."""
    first = whole_number_in(words[0])
    return first is not None and words == [str(first + n) for n in range(len(words))]


def _with_names(rows: list[TextRow]) -> Square | None:
    """The rows as a matrix, or None. Vertex names may be above it, to its left, both or neither."""
    if not rows:
        return None
    (top_line, across) = rows[0]
    size = len(rows) - 1
    down = [(line, cells[0]) for line, cells in rows]
    has_room = size and len(across) in (size, size + 1) and len(rows[1][1]) == size + 1
    if has_room and _are_same_names(across, down[1:], top_line):
        return _square([(line, cells[1:]) for line, cells in rows[1:]], down[1:], is_sure=True)
    if size and len(across) == size and _are_names(across):
        return _square(rows[1:], [(top_line, word) for word in across])
    if size > 2 and len(across) == size and across[0] in "01" and _are_in_turn(across):
        square = _square(rows[1:], [(top_line, word) for word in across])
        return square if square and square.has_clear_diagonal else None
    if _are_names([word for _, word in down]):
        return _square([(line, cells[1:]) for line, cells in rows], down)
    return _square(rows, [])


def _are_names(words: list[str]) -> bool:
    """Whether none of the words is an entry. One `X` among them is a name."""
    entries = [word for word in words if is_entry(word)]
    return not entries or (len(words) > 1 and entries in (["x"], ["X"]))


def _are_same_names(across: list[str], down: list[tuple[int, str]], line: int) -> bool:
    """Whether the top row, after any corner cell, has the names that the other rows begin with."""
    above = [unquoted(word).lower() for word in across[-len(down) :]]
    beside = [unquoted(word).lower() for _, word in down]
    if sorted(above) != sorted(beside) or "" in above or len(set(above)) < len(above):
        return False
    if len(across) > len(down) and number_in(across[0]) is not None:
        if len(across) > 3 and across[0] == "0" and _are_in_turn(across) and above == beside:
            raise InputError("graph.names_or_entries", line=line)
        return False
    if len(across) > len(down) and across[0] and is_sign(across[0]):
        return above == beside and (_are_names(beside) or _are_in_turn(beside))
    if above != beside and _are_names(beside):
        raise InputError("graph.names_in_two_orders", line=line)
    return above == beside


def _square(
    rows: list[TextRow], names: list[tuple[int, str]], is_sure: bool = False
) -> Square | None:
    """The rows as a matrix, or None. A bad entry here and there is left for `read` to report."""
    side = len(rows)
    last_line, last = rows[-1]
    if len(last) < side and any("" in cells for _, cells in rows[:-1]):
        # Blanks at the very end of a text are easily lost in copying.
        rows = rows[:-1] + [(last_line, last + [""] * (side - len(last)))]
    if any(len(cells) != side for _, cells in rows):
        return None
    if side == 1 and last[0] in ("x", "X"):  # `Y X` is an edge, and not a row that says "no edge".
        return None
    sample = [cell for _, cells in rows[:3] for cell in cells[:20]]
    bad = len([cell for cell in sample if not is_entry(cell)])
    return Square(rows, names) if is_sure or 5 * bad < len(sample) else None
