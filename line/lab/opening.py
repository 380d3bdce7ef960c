"""Tells whether a text is a board or a graph. If it could be either, the user must be asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.text import files as board_files
from line.graph.text.files import longest_text, looks_like_graph, read
from line.graph.text.reading import Reading, UnknownDirection
from line.lab.setup import MAX_SIDE
from line.links.layout import Layout
from line.links.network_layout import MAX_VERTICES, layout_of
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.links.any_layout import AnyLayout

LONGEST_TEXT = max(board_files.longest_text(MAX_SIDE), longest_text(MAX_VERTICES))


class Meaning:
    """One way to read a text. `title` is a message's key, and `statement` says how it was read."""

    def __init__(self, title: str, layout: AnyLayout, statement: list[Message]) -> None:
        self.title = title
        self.layout = layout
        self.statement = statement


def meanings_of(text: str, digits: str = "balls") -> list[Meaning]:
    """Each way to read a text: at least one. If `digits` is "costs", a board is preferred."""
    could_be_graph = looks_like_graph(text)
    try:
        board = Meaning(
            "network.as_board", Layout(*Board.with_ends_from_text(text, MAX_SIDE, digits)), []
        )
    except InputError:
        if not could_be_graph:
            raise
        return [_meaning(title, reading, text) for title, reading in _readings(text)]
    try:
        readings = _readings(text) if could_be_graph and digits == "balls" else []
        graphs = [_meaning(title, reading, text) for title, reading in readings]
    except InputError:
        return [board]
    return graphs if readings and _is_plainly_edges(readings[0][1]) else [board] + graphs


def _readings(text: str) -> list[tuple[str, Reading]]:
    try:
        reading = read(text, None, None, MAX_VERTICES)
    except UnknownDirection:
        ways = ("network.as_directed", True), ("network.as_undirected", False)
        return [(title, read(text, None, directed, MAX_VERTICES)) for title, directed in ways]
    return [("network.as_matrix" if reading.kind == "matrix" else "network.as_graph", reading)]


def _meaning(title: str, reading: Reading, text: str) -> Meaning:
    # As a text box will give it back.
    typed = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return Meaning(title, layout_of(reading).with_texts(typed), reading.statement())


def _is_plainly_edges(reading: Reading) -> bool:
    """Whether a text is surely a list of edges, and not a narrow board.

    A board's rows, read as edges, would make loops, repeated edges or edges of weight 0.
    """
    pairs = {(a, b) for a, b, weight in reading.edges if a != b and weight}
    return reading.kind != "matrix" and len(pairs) == len(reading.edges) > 2
