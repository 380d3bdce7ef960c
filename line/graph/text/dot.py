"""Graphviz's DOT: a `graph` or a `digraph`, with `weight` or a numeric `label`, `pos` and `h`."""

from __future__ import annotations

from line.graph.text.reading import Reading
from line.graph.text.tokens import Tokens
from line.graph.text.words import name_in, number_in, split_words, unquoted, weight_in
from line.support.messages import InputError, excerpt

# What DOT has and Line cannot read, by the token that begins it.
_REFUSED = {"subgraph": "subgraph", "{": "subgraph", ":": "port", "<": "html"}


def is_dot(beginning: str) -> bool:
    before, brace, _ = beginning.partition("{")
    words = split_words(before.lower().replace("\n", " "), " \t")
    words = words[1:] if words[:1] == ["strict"] else words
    return (
        bool(brace and words)
        and words[0] in ("graph", "digraph")
        and "=" not in before
        and len(words) <= 2
    )


def read(text: str, reading: Reading) -> None:
    tokens, usual = Tokens(text), {}
    is_strict = tokens.peek().lower() == "strict" and bool(tokens.take())
    kind = tokens.take()
    if kind.lower() not in ("graph", "digraph"):
        raise tokens.unexpected(kind)
    reading.state_direction(kind.lower() == "digraph", tokens.line)
    if tokens.peek() != "{":
        tokens.word()
    tokens.expect("{")
    while not tokens.skip("}"):
        first = _name(tokens)
        if tokens.skip("="):
            _name(tokens)
        elif first.lower() in ("graph", "node", "edge"):
            attributes = _attributes(tokens)
            usual.update(attributes if first.lower() == "edge" else {})
        else:
            _statement(tokens, name_in(first, tokens.line), usual, reading)
        tokens.skip(";", ",")
    tokens.expect("")
    if is_strict:  # A strict graph has no repeated edges: a later one replaces an earlier.
        ends = [
            edge[:2] if reading.directed else (min(edge[:2]), max(edge[:2]))
            for edge in reading.edges
        ]
        last = {pair: index for index, pair in enumerate(ends)}
        reading.edges = [reading.edges[index] for index in sorted(last.values())]


def _statement(tokens: Tokens, first: str, usual: dict[str, str], reading: Reading) -> None:
    """Read a statement that declares a vertex, or a chain of edges such as `A -> B -> C`."""
    names = [first]
    while tokens.skip("->" if reading.directed else "--"):
        names.append(name_in(_name(tokens), tokens.line))
    attributes, line = _attributes(tokens), tokens.line
    if len(names) > 1:
        weight = _weight(dict(usual, **attributes), reading.directed, line)
        reading.edges += [(start, end, weight) for start, end in zip(names, names[1:])]
        return
    reading.vertices.append(first)
    if "h" in attributes:
        reading.h[first] = weight_in(attributes["h"], line)
    if "pos" in attributes:
        place = attributes["pos"].rstrip("!").split(",") + [""]
        reading.positions[first] = (
            weight_in(place[0].strip(" "), line),
            weight_in(place[1].strip(" "), line),
        )


def _weight(attributes: dict[str, str], is_directed: bool, line: int) -> float:
    if attributes.get("dir", "") not in ("", "forward" if is_directed else "none"):
        raise InputError("graph.dot_dir", line=line, text=excerpt(attributes["dir"]))
    label = attributes.get("label", "")
    labelled = None if number_in(label) is None else weight_in(label, line)
    if "weight" not in attributes:
        return 1 if labelled is None else labelled
    weight = weight_in(attributes["weight"], line)
    if labelled not in (None, weight):
        raise InputError("graph.dot_two_weights", line=line, weight=weight, label=labelled)
    return weight


def _attributes(tokens: Tokens) -> dict[str, str]:
    found = {}
    while tokens.skip("["):
        while not tokens.skip("]"):
            name = unquoted(_name(tokens)).lower()
            tokens.expect("=")
            found[name] = unquoted(_name(tokens))
            tokens.skip(",", ";")
    return found


def _name(tokens: Tokens) -> str:
    if tokens.peek().lower() in _REFUSED:
        key = "graph.dot_" + _REFUSED[tokens.take().lower()]
        raise InputError(key, line=tokens.line)
    return tokens.word()
