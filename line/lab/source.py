"""A search's own source, cut down to its functions and coloured."""

from __future__ import annotations

import re
from typing import Callable

from line.support.markup import escape
from line.support.resources import read_resource

_TAG = "  # ["
_KEYWORDS = "and as continue def elif else except False for from if import in is lambda None not or"
_IS_KEYWORD = set((_KEYWORDS + " return True try while yield").split(" "))
_TOKEN = re.compile('#.*|"""[^"]*"""|[A-Za-z_][A-Za-z_0-9]*|[0-9]+|[^#"A-Za-z_0-9]+|"')


class Listing:
    """The source of a function, with that of any other in its file that has a tagged line.

    A tag, such as `# [take]`, names the lines of pseudocode that its line carries out.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self.file = function.__globals__["__name__"][len("line.") :].replace(".", "/") + ".py"
        tagged: list[str] = []
        for lines in _functions(read_resource(self.file).split("\n")):
            if lines[0].startswith(f"def {function.__name__}(") or _TAG in "".join(lines):
                tagged += lines + [""]
        parts = [line.partition(_TAG) for line in tagged[:-1]]
        self.lines = [code for code, _, _ in parts]
        self._tags = [tags[:-1].split(", ") for _, _, tags in parts]

    def lit_by(self, names: tuple[str, ...]) -> list[int]:
        """The numbers of the lines with any of these tags, from 0."""
        return [n for n, tags in enumerate(self._tags) if any(name in tags for name in names)]


def coloured(line: str) -> str:
    """A line of Python as HTML, with its keywords, numbers and comments marked for colouring."""
    parts = []
    while line:
        match = _TOKEN.match(line)
        token = match.group(0) if match else line
        kind = "number" if token.isdigit() else "comment" if token[0] in '#"' else ""
        kind = "keyword" if token in _IS_KEYWORD else kind
        parts.append(f'<span class="{kind}">{escape(token)}</span>' if kind else escape(token))
        line = line[len(token) :]
    return "".join(parts)


def _functions(source: list[str]) -> list[list[str]]:
    found = []
    for first, line in enumerate(source):
        if line.lstrip().startswith("def "):
            indent = line.index("def")
            last = first + 1
            while source[last].startswith(" " * (indent + 1)):
                last += 1
            found.append([each[indent:] for each in source[first:last]])
    return found
