"""Mermaid flowcharts, with weights as the labels of links: `A -->|6| B`."""

from __future__ import annotations

from typing import Iterable

from line.graph.text.prose import is_sentence
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, split_words, unquoted, weight_in_label
from line.support.messages import InputError, excerpt

_LAYOUTS = ("TD", "TB", "LR", "RL", "BT")
_ONLY_LOOKS = ("style", "classDef", "class", "linkStyle", "click", "direction", "end")
_SHAPES = {"[": "]", "(": ")", "{": "}", ">": "]"}
_LINK_STARTS = ("--", "==", "-.", "~~", "->", "<-", "<=")
# A label may stand inside a link, as in `A -- 6 --> B`. These are how such a link begins and ends.
_AROUND_A_LABEL = {"--": "--", "==": "==", "-.": ".-"}


def is_mermaid(text: str) -> bool:
    words = split_words(text.partition(";")[0], SPACE)
    if not words or words[0] not in ("graph", "flowchart"):
        return bool(words) and "Diagram" in words[0] and len(words) == 1
    return words[1] in _LAYOUTS if len(words) > 1 else words[0] == "flowchart"


def read(lines: Iterable[Line], reading: Reading) -> None:
    """Read the flowchart whose heading is the first line."""
    reading.kind = "mermaid"
    chart = _Chart(reading)
    first_line = 0
    for line, text in lines:
        statements = split_words(text, ";")
        if not first_line:
            first_line = line
            heading = split_words(statements[0], SPACE)
            if heading[0] not in ("graph", "flowchart"):
                raise InputError("graph.mermaid_feature", line=line, text=excerpt(heading[0]))
            statements[0] = " ".join(heading[2:])
        for statement in statements:
            if statement:
                chart.read_statement(statement, line)
    for name in sorted(chart.groups & reading.vertices):
        line = reading.first_lines[name]
        raise InputError("graph.mermaid_feature", line=line, text="subgraph " + excerpt(name))
    if chart.has_texts:
        reading.note("graph.mermaid_texts")
    reading.take_mixed(chart.two_way, chart.arrow_line, first_line)


def is_statement(text: str) -> bool:
    return not is_sentence(text) or any(start in text for start in _LINK_STARTS)


class _Chart:
    """A flowchart that is being read. `groups` are the names of its subgraphs."""

    def __init__(self, reading: Reading) -> None:
        self.groups: set[str] = set()
        self.two_way: list[int] = []
        self.arrow_line = 0
        self.has_texts = False
        self._reading = reading
        self._chars: list[str] = []
        self._at = self._line = 0

    def read_statement(self, text: str, line: int) -> None:
        words = split_words(text, SPACE + "[")
        if words[:1] == ["subgraph"]:
            self.groups.update(words[1:2])
            return
        if words and words[0] in _ONLY_LOOKS and not any(s in text for s in ("-->", "---")):
            return
        self._chars = list(text)
        self._at = 0
        self._line = line
        starts = self._vertices()
        while self._ahead():
            is_arrow, weight = self._link()
            ends = self._vertices()
            for start in starts:
                for end in ends:
                    if not is_arrow:
                        self.two_way.append(len(self._reading.edges))
                    self._reading.add_edge(start, end, weight)
            if is_arrow:
                self.arrow_line = self.arrow_line or line
            starts = ends

    def _ahead(self, count: int = 1) -> str:
        return "".join(self._chars[self._at : self._at + count])

    def _run_of(self, chars: str) -> str:
        start = self._at
        while self._ahead() and self._ahead() in chars:
            self._at += 1
        return "".join(self._chars[start : self._at])

    def _up_to(self, endings: tuple[str, ...], stops: str = "") -> str:
        """The text before one of the two-character `endings`, one of the `stops`, or the end."""
        start = self._at
        while self._ahead() and self._ahead() not in stops and self._ahead(2) not in endings:
            self._at += 1
        return "".join(self._chars[start : self._at])

    def _unexpected(self) -> InputError:
        text = self._ahead(30) or "".join(self._chars)
        return InputError("graph.unexpected", line=self._line, text=excerpt(text))

    def _vertices(self) -> list[str]:
        names = [self._vertex()]
        while self._run_of("&"):
            names.append(self._vertex())
        return names

    def _vertex(self) -> str:
        self._run_of(SPACE)
        word = self._up_to(_LINK_STARTS + ("::",), SPACE + "&[({>@")
        if not word or self._ahead() == "@":
            raise self._unexpected()
        if self._ahead() in _SHAPES:
            self._skip_shape()
        if self._run_of(":"):
            self._up_to(_LINK_STARTS, SPACE + "&")  # The name of a style.
        self._run_of(SPACE)
        return self._reading.vertex(word, self._line)

    def _skip_shape(self) -> None:
        opener = self._ahead()
        self._at += 1
        self.has_texts = True
        depth = 1
        is_quoted = False
        while depth:
            char = self._ahead()
            if not char:
                raise InputError("graph.ends_early", line=self._line)
            is_quoted ^= char == '"'
            if not is_quoted:
                depth += (char == opener != ">") - (char == _SHAPES[opener])
            self._at += 1

    def _link(self) -> tuple[bool, float]:
        """Read a link. Returns whether it is an arrow, and its weight."""
        if self._ahead(2) not in _LINK_STARTS:
            raise self._unexpected()
        sign = self._run_of("<-=.~>")
        label = ""
        closing = _AROUND_A_LABEL.get(sign.lstrip("<"))
        if closing and self._ahead() not in "ox":
            label = self._up_to((closing,))
            sign += self._run_of("-=.>")
        is_marked = sign[-1] != ">" and self._ahead() in ("o", "x")
        is_half = sign[0] == "<" and sign[-1] != ">"
        if is_marked or is_half or "~" in sign or len(sign) < 3:
            shown = sign + (self._ahead() if is_marked else "")
            raise InputError("graph.mermaid_feature", line=self._line, text=excerpt(shown))
        self._run_of(SPACE)
        if self._run_of("|"):
            label = self._up_to((), "|")
            self._run_of("|")
        weight = weight_in_label(unquoted(label.strip(SPACE)), self._line)
        return sign[-1] == ">" and sign[0] != "<", 1 if weight is None else weight
