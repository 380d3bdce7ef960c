"""`line-game path` and `line-game graph`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentError, Namespace

from line.address import pair
from line.board import MAX_SIDE, Board
from line.board_text import longest_text
from line.contents import WALL
from line.graph.scan import scan
from line.graph.stores import STORES
from line.search.run import Search


def read_board(file: str) -> Board:
    source = sys.stdin.fileno() if file == "-" else file
    try:
        with open(source, encoding="utf-8", errors="replace", closefd=file != "-") as stream:
            # One character past the limit is enough for the reader to refuse it.
            return Board.from_text(stream.read(longest_text(MAX_SIDE) + 1))
    except OSError as error:
        raise ArgumentError(None, f"cannot read {file}: {error.strerror}") from None


def path(options: Namespace) -> str:
    ends = pair("--from", options.start, ","), pair("--to", options.goal, ",")
    board = read_board(options.file)
    start, goal = map(board.vertex, ends)
    store = STORES[options.store](board)
    search = Search(store, start, goal, options.algorithm, options.heuristic, options.weight)
    cells = [board.cell(vertex) for vertex in search.finish().path or ()]
    steps, visited = len(cells) - 1 if cells else None, len(search.labels)
    if options.json:
        return json.dumps({"steps": steps, "path": cells or None, "visited": visited}) + "\n"
    route = " ".join(f"{x},{y}" for x, y in cells)
    outcome = f"Steps: {steps}\nPath: {route}" if cells else "There is no path."
    key = "[n] on the path, n labelled, . not reached, o ball, # wall"
    return f"{_picture(board, search)}\n\n{key}\n{outcome}\nVisited: {visited}\n"


def _picture(board: Board, search: Search) -> str:
    digits = len(str(max(search.labels.values())))
    on_path = set(search.path or ())
    marks = []
    for vertex, content in enumerate(board.cells):
        mark = search.labels.get(vertex, "#" if content == WALL else "o" if content else ".")
        marks.append(f"[{mark:>{digits}}]" if vertex in on_path else f" {mark:>{digits}} ")
    rows = (marks[left : left + board.width] for left in range(0, len(marks), board.width))
    return "\n".join("".join(row).rstrip() for row in rows)


def graph(options: Namespace) -> str:
    board = read_board(options.file)
    if options.format == "edges":
        return "".join(f"{low} {high}\n" for low, high in scan(board))
    lines = ["graph board {", "  node [shape=circle];"]
    for vertex in board.empty_vertices():
        x, y = board.cell(vertex)
        lines.append(f'  {vertex} [pos="{x},{-y}!"];')
    lines += [f"  {low} -- {high};" for low, high in scan(board)]
    return "\n".join([*lines, "}\n"])
