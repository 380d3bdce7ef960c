"""Reads Python, JSON, C and Java literals as nested values. It runs nothing."""

from __future__ import annotations

from typing import Iterator, TypeAlias

from line.graph.text.tokens import Tokens
from line.graph.text.words import WEIGHT_WORDS, number_in, unquoted, weight_in
from line.support.messages import InputError, excerpt

# A word, or else a list or a dict.
Value: TypeAlias = "str | Group"
# An item's line, its key if it is in a dict, and its value.
Element: TypeAlias = "tuple[int, Value | None, Value]"

CLOSERS = {"[": "]", "(": ")", "{": "}"}
CALLS = ("set", "list", "dict", "float", "array", "np.array", "numpy.array", "np.matrix")
_DEEPEST = 6
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "/": "/", "'": "'", '"': '"'}
_DIGITS_AFTER = {"x": 2, "u": 4, "U": 8}


class Group:
    """The items of a list or of a dict."""

    def __init__(self, items: list[Element]) -> None:
        self.items = items

    @property
    def is_dict(self) -> bool:
        return bool(self.items) and self.items[0][1] is not None


def tokens_of(text: str, line: int) -> Tokens:
    return Tokens(text, line, "\"'", _unescaped)


def items_in(tokens: Tokens, most: int, room: int = _DEEPEST) -> Iterator[Element]:
    """The items of the list or dict that comes next. A list inside it may have `most` items."""
    closer = CLOSERS[tokens.take()]
    has_keys = None
    while not tokens.skip(closer):
        key = None
        value = value_in(tokens, most, room - 1)
        line = tokens.line
        if closer == "}" and tokens.skip(":"):
            key = value
            value = value_in(tokens, most, room - 1)
        if has_keys not in (None, key is not None):
            raise InputError("graph.list_or_dict", line=line)
        has_keys = key is not None
        yield line, key, value
        tokens.skip(",")


def value_in(tokens: Tokens, most: int, room: int = _DEEPEST) -> Value:
    if tokens.peek() in CLOSERS and room:
        items = []
        for item in items_in(tokens, most, room):
            items.append(item)
            if len(items) > most:
                raise InputError("graph.long_list", line=tokens.line, limit=most)
        return Group(items)
    word = tokens.word()
    if word in CALLS and room and tokens.skip("("):
        argument = Group([]) if tokens.peek() == ")" else value_in(tokens, most, room - 1)
        tokens.expect(")")
        return argument
    return word


def word_of(value: Value | None, line: int) -> str:
    if not isinstance(value, str):
        raise InputError("graph.not_a_word", line=line)
    return value


def weight_of(value: Value, line: int) -> float:
    """An edge's weight, from a number or from a dict of attributes as networkx writes one."""
    if isinstance(value, str) or (value.items and not value.is_dict):
        return weight_in(word_of(value, line), line)
    attributes = {unquoted(word_of(key, line)).lower(): each for _, key, each in value.items}
    for name in WEIGHT_WORDS:
        if name in attributes:
            return weight_in(word_of(attributes[name], line), line)
    for name in sorted(attributes):
        each = attributes[name]
        if not isinstance(each, str) or number_in(each) is not None:
            raise InputError("graph.odd_attribute", line=line, name=excerpt(name))
    return 1


def weight_in_dict(text: str, line: int) -> float:
    """The weight in a text such as `{'weight': 6}`."""
    tokens = tokens_of(text, line)
    weight = weight_of(value_in(tokens, len(text)), line)
    tokens.expect_end_of_line()
    return weight


def _unescaped(text: str) -> str:
    """A string's text, with its escapes decoded as JSON and Python decode them."""
    return "\\".join(map(_without_escapes, text.split("\\\\")))


def _without_escapes(text: str) -> str:
    first, *parts = text.split("\\")
    decoded = [first]
    high = 0  # The first half of a character that JSON writes in two.
    for part in parts:
        end = 1 + _DIGITS_AFTER.get(part[:1], 0)
        if end == 1 or len(part) < end or part[1:end].strip("0123456789abcdefABCDEF"):
            decoded.append(_ESCAPED.get(part[:1], "\\" + part[:1]) + part[1:])
            continue
        code = int(part[1:end], 16)
        if high and 0xDC00 <= code < 0xE000:
            code = 0x10000 + (high - 0xD800 << 10) + code - 0xDC00
            decoded.pop()
        high = code if 0xD800 <= code < 0xDC00 and len(part) == end else 0
        is_character = code < 0xD800 or 0xE000 <= code <= 0x10FFFF
        decoded.append((chr(code) if is_character else "\0") + part[end:])  # No name can have NUL.
    return "".join(decoded)
