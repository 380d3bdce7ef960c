"""Adjacency lists: lines such as `A: B C`, `Ke(1) = {2, 3}` or `A -> B(6), C(3)`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterable

from line.graph.names import folded
from line.graph.text import arrows, matrix
from line.graph.text.lines import without_comment
from line.graph.text.no_edge import is_entry
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, TextRow, name_and_weight, number_in, split_words
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.graph.graph import NamedEdge

_FUNCTIONS = ("ke", "dske", "adj", "adjacent", "list", "n", "neighbours", "neighbors", "γ", "Γ")
_NOBODY = ("", "-", "–", "—", "∅", "Ø", "ø", "none", "null", "nil", "empty", "rong", "(none)")
_COMMAS = ",;\t"
_ENDS = ("start", "source", "goal", "target", "end", "destination")


def is_list(text: str) -> bool:
    return _cut(text) is not None


def has_several(text: str) -> bool:
    """Whether a line's arrow points at a list, and not at one vertex and its weight."""
    parts = arrows.cut(without_comment(text))
    if not (parts and parts[1]) or arrows.cut(parts[2]):
        return False
    right = parts[2]
    if not right or right[0] in "[{" or right.count("(") > 1:
        return True
    items = split_words(right, ",")
    named = [item for item in items if number_in(split_words(item + " .", " (")[0]) is None]
    numbers = split_words(right, SPACE + ",")
    are_numbers = len(numbers) > 2 and all(word.isdigit() for word in numbers)
    return len(named) > 1 or are_numbers or (len(items) > 1 and "(" in right and not named)


def read(lines: Iterable[Line], reading: Reading) -> None:
    reading.kind = "lists"
    found = _lists_in(lines, reading)
    is_square = bool(found) and len(_cells(found[0][2])) == len(found) <= 1000
    if is_square and read_as_matrix([(n, [v] + _cells(rest)) for n, v, rest in found], reading):
        return
    heads = add_heads([(line, head) for line, head, _ in found], reading)
    has_long_names = any(" " in head and head[0] not in "\"'" for _, head, _ in found)
    # Spaces part no names where the vertices' own names have them, and some list has commas.
    is_parted_by_commas = has_long_names and any(len(_split(e[2], _COMMAS)) > 1 for e in found)
    are_numbered = any(number_in(head) is not None for head in heads)
    arcs: list[NamedEdge] = []
    for line, head, rest in found:
        items = _split(rest, _COMMAS)
        if rest in reading.names:
            items = [rest]
        elif len(rest) < 8 and folded(rest) in _NOBODY:
            items = []
        elif len(items) == 1 and not is_parted_by_commas:
            items = _spaced_items(rest, are_numbered)
            if has_long_names and len(items) > 1 and not all(item in heads for item in items):
                raise InputError("graph.one_or_several", line=line, text=excerpt(rest))
        if len(arcs) + len(items) > 2 * reading.max_edges:
            raise reading.too_many_edges()
        arcs += _arcs(reading.names[head], items, line, reading, are_numbered)
    reading.edges = arcs
    reading.refuse_compounds(" -/.")
    reading.refuse_near_twins()
    _check_for_ends(found, arcs)
    reading.take_arcs(arcs)
    reading.keep_order_of(arcs)


def add_heads(heads: list[Line], reading: Reading) -> set[str]:
    """Add the vertices that the lists belong to, and return their names."""
    names: set[str] = set()
    for line, word in heads:
        name = reading.vertex(word, line)
        if name in names:
            raise InputError("graph.named_twice", line=line, name=excerpt(name))
        names.add(name)
    return names


def read_as_matrix(rows: list[TextRow], reading: Reading) -> bool:
    """Read rows such as `A: 0 4 2` as a matrix, if they cannot be lists. Say whether they were."""
    if len(rows) < 2 or any(len(cells) != len(rows) + 1 for _, cells in rows):
        return False
    if not all(is_entry(cell) for _, cells in rows for cell in cells[1:]):
        return False
    entries = [(line, cells[1:]) for line, cells in rows]
    square = matrix.Square(entries, [(line, cells[0]) for line, cells in rows])
    heads = {cells[0] for _, cells in rows}
    if all(set(cells) == heads for _, cells in entries) or not square.has_clear_diagonal:
        return False
    matrix.read(square, reading)
    return True


def neighbour(word: str, line: int, reading: Reading, are_numbered: bool) -> str:
    """A neighbour's name. Unless some vertex is a number, a number is a weight out of place."""
    if not are_numbered and word not in reading.names and number_in(word) is not None:
        raise InputError("graph.weight_or_neighbour", line=line, text=excerpt(word))
    return reading.vertex(word, line)


def _cut(text: str) -> tuple[str, str] | None:
    """The word for the vertex that a line is about, and what follows it."""
    for opener, closer in ("()", "[]"):
        function, _, rest = text.partition(opener)
        head, _, rest = rest.partition(closer)
        rest = rest.lstrip(SPACE)
        if rest[:1] in ("=", ":") and folded(function.strip(SPACE)) in _FUNCTIONS:
            return head.strip(SPACE), rest[1:]
    parts = split_words(text, ":", keeps_blanks=True)
    is_in_a_dict = len(split_words(parts[0], "{", keeps_blanks=True)) > 1
    if len(parts) == 1 or is_in_a_dict:
        return None
    return parts[0].strip(",;"), ":".join(parts[1:])


def _lists_in(lines: Iterable[Line], reading: Reading) -> list[tuple[int, str, str]]:
    """Each list's line, the word for its vertex, and its neighbours as they are written."""
    found = []
    for line, whole in lines:
        for text in _lists_on(without_comment(whole)):
            pointed = arrows.cut(text)
            is_pointed = pointed and pointed[1] and ":" not in pointed[0]
            parts = (pointed[0], pointed[2]) if pointed and is_pointed else _cut(text)
            if not parts:
                raise InputError("graph.no_colon", line=line)
            if "," in parts[0] and parts[0][0] not in "\"'":
                raise InputError("graph.one_or_several", line=line, text=excerpt(parts[0]))
            found.append((line, parts[0], _unwrapped(parts[1].strip(SPACE + ",;"))))
        if len(found) > reading.max_vertices:
            raise InputError("graph.past_vertex_limit", limit=reading.max_vertices)
    return found


def _lists_on(text: str) -> list[str]:
    """Exam papers may put several lists on one line, as in `Ke(1) = {2}; Ke(2) = {1}`."""
    pieces = [piece.strip(SPACE + ",;.") for piece in text.split("}")]
    if len(pieces) > 2 and not pieces[-1] and all("= {" in p or "={" in p for p in pieces[:-1]):
        return [piece + "}" for piece in pieces[:-1]]
    return [text]


def _cells(text: str) -> list[str]:
    return split_words(text, SPACE + ",;")


def _unwrapped(text: str) -> str:
    bare = text.rstrip(".")
    return bare[1:-1].strip(SPACE) if bare[:1] + bare[-1:] in ("[]", "{}") else text


def _split(text: str, separators: str) -> list[str]:
    """Cut a text at the separators that are outside quotes and round brackets."""
    if "(" not in text:
        return split_words(text, separators)
    items: list[list[str]] = []
    is_bracketed = False
    for piece in split_words(text, separators):
        if is_bracketed:
            items[-1].append(piece)
        else:
            items.append([piece])
        outside = "".join(piece.split('"')[::2]) if '"' in piece else piece
        if "(" in outside or ")" in outside:
            is_bracketed = outside.rfind("(") > outside.rfind(")")
    return [separators[0].join(pieces) for pieces in items]


def _spaced_items(text: str, are_numbered: bool) -> list[str]:
    """The neighbours in a list that has only spaces between them, each with any weight."""
    items: list[str] = []
    for word in _split(text, SPACE):
        is_weight = word[0] == "(" and number_in(word.strip("()")) is not None and ", " not in word
        is_weight = is_weight and not (items and items[-1][0] == "(")
        if items and (is_weight or word[0] in ":=" or items[-1][-1] in ":="):
            items[-1] += word
        elif items and not are_numbered and number_in(word) is not None:
            items[-1] += " " + word
        else:
            items.append(word)
    return items


def _arcs(
    head: str, items: list[str], line: int, reading: Reading, are_numbered: bool
) -> list[NamedEdge]:
    arcs = []
    are_weighted = set()
    for item in items:
        word = item
        weight = None
        if item not in reading.names:
            is_pair = item[0] == "(" and item[-1] == ")"
            word, weight = name_and_weight(item[1:-1].strip(SPACE) if is_pair else item, line)
        are_weighted.add(weight is not None)
        if len(are_weighted) > 1 and are_numbered and "(" not in item + items[0]:
            raise InputError("graph.weight_or_neighbour", line=line, text=excerpt(item))
        name = neighbour(word, line, reading, are_numbered)
        arcs.append((head, name, 1 if weight is None else weight))
    return arcs


def _check_for_ends(found: list[tuple[int, str, str]], arcs: list[NamedEdge]) -> None:
    """Refuse a line such as `Start: A` if it could well name the start, and not be a vertex."""
    marked = [
        each for each in found if each[1].lower() in _ENDS and len(_split(each[2], " ,")) == 1
    ]
    if marked and (len(marked) > 1 or marked[0] is found[-1] or marked[0][1][0].isupper()):
        reached = {end for _, end, _ in arcs}
        if not any(head in reached for _, head, _ in marked):
            raise InputError("graph.part_or_prose", line=marked[0][0])
