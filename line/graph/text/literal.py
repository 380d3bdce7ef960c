"""Reads a Python or JSON literal as nested values. It runs nothing."""

from __future__ import annotations

from line.graph.text.tokens import Tokens
from line.graph.text.words import SPACE

_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_CALLS = ("set", "list", "float", "np.array")
_DEEPEST = 6


class Value:
    """A word, or else a list of `items`, or else a dict of `pairs`."""

    def __init__(self, line: int, word: str | None = None) -> None:
        self.line = line
        self.word = word
        self.items: list[Value] = []
        self.pairs: list[tuple[Value, Value]] = []


def is_literal(first_line: str) -> bool:
    """Whether a text begins with a list or a dict, perhaps after `name =`."""
    name, equals, rest = first_line.partition("=")
    is_assigned = equals and not any(sign in name for sign in "[{(:-")
    return (rest if is_assigned else first_line).lstrip(SPACE).startswith(("[", "{", "np.array"))


def read(text: str) -> Value:
    tokens = Tokens(text)
    if tokens.peek() not in _CLOSERS and tokens.peek() not in _CALLS:
        tokens.word()
        tokens.expect("=")
    value = _value(tokens, _DEEPEST)
    tokens.skip(";")
    if tokens.peek() == "[":  # Each row is a list on a line of its own.
        value, first = Value(value.line), value
        value.items.append(first)
        while tokens.peek():
            value.items.append(_value(tokens, _DEEPEST))
    tokens.expect("")
    return value


def _value(tokens: Tokens, room: int) -> Value:
    if tokens.peek() not in _CLOSERS or not room:
        word = tokens.word()
        if word in _CALLS and tokens.peek() == "(":
            arguments = _value(tokens, room - 1 if room else 0)
            return arguments.items[0] if arguments.items else arguments
        return Value(tokens.line, "inf" if word in ("math.inf", "np.inf") else word)
    closer = _CLOSERS[tokens.take()]
    found = Value(tokens.line)
    while not tokens.skip(closer):
        item = _value(tokens, room - 1)
        if closer == "}" and tokens.skip(":"):
            found.pairs.append((item, _value(tokens, room - 1)))
        else:
            found.items.append(item)
        tokens.skip(",")
    return found
