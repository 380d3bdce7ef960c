"""A search's own source, cut down to its functions and coloured."""

from __future__ import annotations

import re

from line.support.markup import escape
from line.support.resources import read_resource

_KEYWORDS = "and as continue def elif else except False for if in is lambda None not or return"
_IS_KEYWORD = set((_KEYWORDS + " True try while yield").split(" "))
_TOKEN = re.compile('#.*|"""[^"]*"""|[A-Za-z_][A-Za-z_0-9]*|[0-9]+|[^#"A-Za-z_0-9]+|"')


class Listing:
    """`marks` has, for each named line of pseudocode, text that is in the lines that do it."""

    def __init__(self, file: str, functions: tuple[str, ...], marks: dict[str, str]) -> None:
        self.file = file
        source = read_resource(file).split("\n")
        self.lines = [line for name in functions for line in _function(source, name) + [""]][:-1]
        self._marks = marks

    def lit_by(self, names: tuple[str, ...]) -> list[int]:
        """The numbers of those lines, from 0."""
        marks = [self._marks[name] for name in names if name in self._marks]
        return [n for n, line in enumerate(self.lines) if any(mark in line for mark in marks)]


def coloured(line: str) -> str:
    """As HTML."""
    parts = []
    while line:
        match = _TOKEN.match(line)
        token = match.group(0) if match else line
        kind = "number" if token.isdigit() else "comment" if token[0] in '#"' else ""
        kind = "keyword" if token in _IS_KEYWORD else kind
        parts.append(f'<span class="{kind}">{escape(token)}</span>' if kind else escape(token))
        line = line[len(token) :]
    return "".join(parts)


def _function(source: list[str], name: str) -> list[str]:
    first = next(n for n, line in enumerate(source) if line.lstrip().startswith(f"def {name}("))
    indent = source[first].index("def")
    last = first + 1
    while source[last].startswith(" " * (indent + 1)):
        last += 1
    return [line[indent:] for line in source[first:last]]
