"""Reads the file that `path`, `explore` or `graph` is given, as a board or as a graph."""

import re
import sys
from argparse import ArgumentError, Namespace

from line.board import MAX_SIDE, Board
from line.board.text import files as board_files
from line.graph.graph import MAX_VERTICES
from line.graph.text import files as graph_files
from line.support.messages import InputError

_CELL = re.compile(r"\(?\s*-?\d+\s*,\s*-?\d+\s*\)?")


def text_of(file: str) -> str:
    # One character past the limit is enough for a reader to refuse it.
    limit = max(board_files.longest_text(MAX_SIDE), graph_files.longest_text(MAX_VERTICES))
    source = sys.stdin.fileno() if file == "-" else file
    try:
        with open(source, encoding="utf-8", errors="replace", closefd=file != "-") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise ArgumentError(None, f"cannot read {file}: {error.strerror}") from None


def is_board(text: str, options: Namespace) -> bool:
    """Whether the file is a board, not a graph: by the options, the ends, or else the text."""
    if options.kind or options.directed is not None:
        return bool(options.kind == "board")
    ends = [end.strip() for end in (options.start, options.goal) if end is not None]
    if any(map(_CELL.fullmatch, ends)) or options.diagonal or options.digits == "costs":
        return True
    if ends:
        return False
    try:
        Board.from_text(text)
    except InputError:
        return not graph_files.looks_like_graph(text)
    return True
