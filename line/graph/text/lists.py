"""Adjacency lists: lines such as `A: B C` or `A: B(2), C(9)`, or a Python or JSON dict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.text.literal import Value
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, name_in, number_in, split_words, unquoted, weight_in
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.graph.network import NamedEdge


def is_list(text: str) -> bool:
    return len(split_words(text, ":", keeps_blanks=True)) > 1


def read(lines: list[Line], reading: Reading) -> None:
    parted = [(line, split_words(text, ":", keeps_blanks=True)) for line, text in lines]
    for line, parts in parted:
        if len(parts) < 2:
            raise InputError("graph.no_colon", line=line)
        reading.vertices.append(name_in(parts[0].strip(",;"), line))
    heads = _distinct(reading.vertices)
    reading.check_size(len(heads))
    # Among names that are not numbers, a number can only be a weight.
    numbers_are_weights = not any(number_in(head) is not None for head in heads)
    arcs: list[NamedEdge] = []
    for head, (line, parts) in zip(reading.vertices, parted):
        for words in _items(
            ":".join(parts[1:]).strip(SPACE + "[]{},;"), heads, numbers_are_weights
        ):
            weight = weight_in(words.pop(), line) if len(words) > 1 else 1
            arcs.append((head, name_in(" ".join(words), line), weight))
    reading.take_arcs(arcs)


def _items(text: str, heads: set[str], numbers_are_weights: bool) -> list[list[str]]:
    """For each neighbour: its name alone, or its name's words and then its weight."""
    if text in ("", "-", "∅"):
        return []
    if unquoted(text) in heads:
        return [[text]]
    if len(split_words(text, ")", keeps_blanks=True)) > 1:  # As in `B(2)` or `(B, 2)`.
        pieces = [piece.strip(SPACE + ",;") for piece in split_words(text, ")")]
        cut = [split_words(piece, "(") for piece in pieces if piece]
        return [
            words if len(words) > 1 else split_words(words[0], ",;" if "," in words[0] else "; ")
            for words in cut
            if words
        ]
    items: list[list[str]] = []
    has_commas = len(split_words(text, ",;\t")) > 1
    for item in split_words(text, ",;\t" if has_commas else SPACE):
        words = split_words(item, ":=")
        if len(words) == 1 and has_commas and unquoted(item) not in heads:
            spaced = split_words(item, SPACE)
            words = spaced if number_in(spaced[-1]) is not None else words
        if (
            numbers_are_weights
            and items
            and len(items[-1]) == 1 == len(words)
            and number_in(item) is not None
        ):
            items[-1].append(item)
        elif words:
            items.append(words)
    return items


def read_dict(table: Value, reading: Reading) -> None:
    """Read a dict whose values are lists of names, lists of (name, weight), or dicts of weights."""
    arcs: list[NamedEdge] = []
    for key, neighbours in table.pairs:
        head = _name(key)
        reading.vertices.append(head)
        if neighbours.word is not None:
            raise InputError("graph.not_a_list", line=neighbours.line, name=excerpt(head))
        arcs += [(head, _name(name), _weight(weight)) for name, weight in neighbours.pairs]
        for item in neighbours.items:
            if len(item.items) == 2:
                arcs.append((head, _name(item.items[0]), _weight(item.items[1])))
            else:
                arcs.append((head, _name(item), 1))
    _distinct(reading.vertices)
    reading.take_arcs(arcs)


def _name(value: Value) -> str:
    return name_in(value.word or "", value.line)


def _weight(value: Value) -> float:
    """An edge's weight, from a number or from a dict of attributes as networkx writes one."""
    if value.word is not None or value.items:
        return weight_in(value.word or "", value.line)
    weights = [weight for key, weight in value.pairs if unquoted(key.word or "") == "weight"]
    return _weight(weights[0]) if weights else 1


def _distinct(names: list[str]) -> set[str]:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            raise InputError("graph.named_twice", name=excerpt(name))
        seen.add(name)
    return seen
