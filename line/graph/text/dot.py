"""Graphviz's DOT: a `graph` or a `digraph`, with `weight` or a numeric `label`, `pos` and `h`."""

from __future__ import annotations

from typing import TypeAlias

from line.graph.text.reading import Reading
from line.graph.text.tokens import Tokens
from line.graph.text.words import (
    IN_A_WORD,
    SPACE,
    WEIGHT_WORDS,
    number_in,
    split_words,
    weight_in,
    weight_in_label,
)
from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

Attributes: TypeAlias = "dict[str, str]"

_KEYWORDS = ("strict", "graph", "digraph", "subgraph", "node", "edge")
# A number under one of these names may be meant as the weight, so it is not passed over.
_LIKE_WEIGHTS = WEIGHT_WORDS[1:] + ("xlabel", "headlabel", "taillabel", "capacity")
_OF_EDGES = ("weight", "label", "dir", "key") + _LIKE_WEIGHTS
_DEEPEST = 20


def is_dot(beginning: str) -> bool:
    if beginning.startswith("/*"):
        beginning = beginning.partition("*/")[2]
    before, brace, _ = beginning.partition("{")
    words = split_words(before.lower().replace("\n", " "), SPACE)
    words = words[1:] if words[:1] == ["strict"] else words
    has_heading = 0 < len(words) <= 2 and words[0] in ("graph", "digraph")
    return bool(brace) and has_heading and not before.rstrip(SPACE + "\n").endswith("=")


def read(text: str, line: int, reading: Reading) -> int:
    """Read the graph that a text begins with, and return its last line."""
    reading.kind = "dot"
    tokens = Tokens(text, line, '"', _unescaped)
    _Parser(tokens, reading).read_graph()
    tokens.expect_end_of_line()
    return tokens.line


class _Scope:
    """A graph or a subgraph: its vertices, and the defaults that it sets for nodes and edges."""

    def __init__(self, outer: _Scope | None) -> None:
        self.outer = outer
        self.depth: int = outer.depth + 1 if outer else 0
        self.vertices: set[str] = set()
        self.subgraphs: dict[str, _Scope] = {}
        self.own: dict[str, Attributes] = {"graph": {}, "node": {}, "edge": {}}

    def defaults(self, kind: str) -> Attributes:
        return dict(self.outer.defaults(kind), **self.own[kind]) if self.outer else self.own[kind]


class _Parser:
    def __init__(self, tokens: Tokens, reading: Reading) -> None:
        self._tokens = tokens
        self._reading = reading
        self._is_strict = False
        self._spellings: dict[str, str] = {}
        self._names: dict[str, str] = {}
        # The edges that a later statement can name again: each one's index and its attributes.
        self._named_edges: dict[tuple[str, str, str], tuple[int, Attributes]] = {}

    def read_graph(self) -> None:
        tokens = self._tokens
        self._is_strict = tokens.peek().lower() == "strict" and bool(tokens.take())
        kind = tokens.take()
        if kind.lower() not in ("graph", "digraph"):
            raise tokens.unexpected(kind)
        self._reading.state_direction(kind.lower() == "digraph", tokens.line)
        if tokens.peek() != "{":
            self._identifier()
        self._read_block(_Scope(None))

    def _read_block(self, scope: _Scope) -> None:
        tokens = self._tokens
        tokens.expect("{")
        while not tokens.skip("}"):
            if tokens.peek().lower() in scope.own:
                kind = tokens.take().lower()
                scope.own[kind].update(self._attributes())
            else:
                self._read_statement(scope)
            tokens.skip(";")

    def _read_statement(self, scope: _Scope) -> None:
        """Read vertices, a subgraph, a setting, or a chain of edges such as `a -> b, c -> d`."""
        tokens = self._tokens
        is_subgraph = self._is_at_subgraph()
        first = "" if is_subgraph else self._identifier()
        if not is_subgraph and tokens.skip("="):
            self._identifier()
            return
        groups = [self._subgraph(scope) if is_subgraph else self._vertices(first, scope)]
        while tokens.skip("->" if self._reading.directed else "--"):
            if self._is_at_subgraph():
                groups.append(self._subgraph(scope))
            else:
                groups.append(self._vertices(self._identifier(), scope))
        attributes = self._attributes()
        if len(groups) == 1 and not is_subgraph:
            for name in groups[0]:
                self._describe(name, attributes)
        for starts, ends in zip(groups, groups[1:]):
            for start in _in_order(starts):
                for end in _in_order(ends):
                    self._add_edge(start, end, attributes, scope)

    def _is_at_subgraph(self) -> bool:
        return self._tokens.peek().lower() in ("subgraph", "{")

    def _subgraph(self, outer: _Scope) -> set[str]:
        tokens = self._tokens
        scope = _Scope(outer)
        if scope.depth > _DEEPEST:
            raise tokens.unexpected(tokens.take())
        if tokens.peek() != "{":
            tokens.take()
        if tokens.peek() != "{":
            scope = outer.subgraphs.setdefault(self._identifier(), scope)
        self._read_block(scope)
        outer.vertices.update(scope.vertices)
        return scope.vertices

    def _vertices(self, first: str, scope: _Scope) -> list[str]:
        names = [self._vertex(first, scope)]
        while self._tokens.skip(","):
            names.append(self._vertex(self._identifier(), scope))
        return names

    def _vertex(self, identifier: str, scope: _Scope) -> str:
        name = self._names.get(identifier)
        if name is None:
            line = self._tokens.line
            name = self._reading.vertex('"' + identifier.replace('"', '""') + '"', line)
            if self._spellings.setdefault(name, identifier) != identifier:
                raise InputError("graph.dot_spaces", line=line, name=excerpt(name))
            self._names[identifier] = name
            self._describe(name, scope.defaults("node"))
        scope.vertices.add(name)
        while self._tokens.skip(":"):
            self._identifier()  # A port only says where an edge is drawn to.
        return name

    def _describe(self, name: str, attributes: Attributes) -> None:
        line = self._tokens.line
        if attributes.get("h"):
            self._reading.h[name] = weight_in(attributes["h"].strip(SPACE), line)
        if attributes.get("pos"):
            place = split_words(attributes["pos"].rstrip("!"), ",") + ["", ""]
            self._reading.positions[name] = weight_in(place[0], line), weight_in(place[1], line)

    def _add_edge(self, start: str, end: str, given: Attributes, scope: _Scope) -> None:
        """Add an edge. In a strict graph, or under the same `key`, it changes an earlier one."""
        reading = self._reading
        attributes = dict(scope.defaults("edge"), **given)
        if self._is_strict or "key" in given:
            ends = (start, end) if reading.directed or start < end else (end, start)
            identity = ends[0], ends[1], "" if self._is_strict else given["key"]
            if identity in self._named_edges:
                index, attributes = self._named_edges[identity]
                attributes.update(given)
                reading.edges[index] = reading.edges[index][:2] + (self._weight(attributes),)
                return
            kept = {name: attributes[name] for name in _OF_EDGES if name in attributes}
            self._named_edges[identity] = len(reading.edges), kept
        reading.add_edge(start, end, self._weight(attributes) if attributes else 1)

    def _weight(self, attributes: Attributes) -> float:
        line = self._tokens.line
        label = attributes.get("label", "")
        way = attributes.get("dir", "")
        if way not in ("", "forward" if self._reading.directed else "none"):
            raise InputError("graph.dot_dir", line=line, text=excerpt(way))
        if attributes.get("weight"):
            weight = weight_in(attributes["weight"].strip(SPACE), line)
            if label and number_in(label.strip(SPACE)) not in (None, weight):
                shown = excerpt(label)
                raise InputError("graph.dot_two_weights", line=line, weight=weight, label=shown)
            return weight
        labelled = weight_in_label(label, line)
        if labelled is not None:
            return labelled
        for name in _LIKE_WEIGHTS:
            if number_in(attributes.get(name, "")) is not None:
                raise InputError("graph.odd_attribute", line=line, name=name)
        return 1

    def _attributes(self) -> Attributes:
        tokens = self._tokens
        found = {}
        while tokens.skip("["):
            while not tokens.skip("]"):
                name = self._identifier().lower()
                tokens.expect("=")
                found[name] = self._identifier()
                tokens.skip(",", ";")
        return found

    def _identifier(self) -> str:
        """The text of the word, the number or the string that comes next."""
        tokens = self._tokens
        if tokens.skip("<"):
            raise InputError("graph.dot_html", line=tokens.line)
        word = tokens.word()
        if word[0] != '"':
            if word not in self._names and not _is_plain(word):
                raise InputError("graph.dot_word", line=tokens.line, text=excerpt(word))
            return word
        text = word[1:-1].replace('""', '"')
        while tokens.skip("+"):
            word = tokens.take()
            if word[0] != '"':
                raise tokens.unexpected(word)
            text += word[1:-1].replace('""', '"')
        return text


def _in_order(names: list[str] | set[str]) -> list[str]:
    return names if isinstance(names, list) else sorted(names)


def _is_plain(word: str) -> bool:
    """Whether DOT takes this as one word or number, without quotes."""
    if word[0] in "-.0123456789":
        return is_digits((word[1:] if word[0] == "-" else word).replace(".", "", 1), 60)
    others = word.strip(IN_A_WORD)
    return word.lower() not in _KEYWORDS and all(c in IN_A_WORD or c > "\x7f" for c in others)


def _unescaped(text: str) -> str:
    """A string's text. A backslash only hides a quote or a line break."""
    parts = text.split("\\\\")
    return "\\\\".join([part.replace('\\"', '"').replace("\\\n", "") for part in parts])
