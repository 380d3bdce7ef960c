"""`line-game path` on a board, and `line-game graph`."""

from __future__ import annotations

import json
from argparse import ArgumentError, Namespace

from line.board import Board
from line.board.contents import WALL
from line.cli.progress import show_progress
from line.graph.scan import scan
from line.graph.stores import STORES, usual_store
from line.links.address import pair
from line.search.run import Search
from line.support.decimals import rounded_text
from line.support.work import Work, finish


def path(text: str, options: Namespace) -> str:
    board, marked_start, marked_goal = Board.with_ends_from_text(text, digits=options.digits)
    start = _end(board, "--from", options.start, marked_start)
    goal = _end(board, "--to", options.goal, marked_goal)
    has_costs = options.digits == "costs" or options.diagonal
    algorithm = options.algorithm or ("dijkstra" if has_costs else "wave")
    store = STORES[options.store or usual_store(options.diagonal)](board, options.diagonal)
    search = Search(store, start, goal, algorithm, options.heuristic, options.weight)
    search.check_path_finder()
    finish(show_progress(_searching(search, board), "Searching"))
    cells = [board.cell(vertex) for vertex in search.path or ()]
    steps = len(cells) - 1 if cells else None
    visited = len(search.labels)
    if options.json:
        result = {"steps": steps, "path": cells or None, "visited": visited}
        return json.dumps(result | {"cost": search.cost, "expanded": search.expanded}) + "\n"
    outcome = ["There is no path."]
    if cells:
        outcome = [f"Steps: {steps}", "Path: " + " ".join(f"{x},{y}" for x, y in cells)]
        outcome += [f"Cost: {round(search.cost or 0, 6)}"] if has_costs else []
    key = "[n] on the path, n labelled, . not reached, o ball, # wall"
    read_as = f"Read as a board of {board.width} columns and {board.height} rows."
    return "\n".join(
        [_picture(board, search), "", key, read_as, *outcome, f"Visited: {visited}", ""]
    )


def graph(text: str, options: Namespace) -> str:
    board = Board.from_text(text, digits=options.digits)
    edges = scan(board, options.diagonal)
    if options.format == "edges":
        return "".join(f"{low} {high}\n" for low, high in edges)
    lines = ["graph board {", "  node [shape=circle];"]
    for vertex in board.empty_vertices():
        x, y = board.cell(vertex)
        lines.append(f'  {vertex} [pos="{x},{-y}!"];')
    lines += [f"  {low} -- {high};" for low, high in edges]
    return "\n".join([*lines, "}\n"])


def _end(board: Board, option: str, given: str | None, marked: int | None) -> int:
    if given is not None:
        return board.vertex(pair(option, given, ","))
    if marked is None:
        end = "start (S)" if option == "--from" else "goal (G)"
        raise ArgumentError(None, f"the board marks no {end}, so give {option} X,Y")
    return marked


def _searching(search: Search, board: Board) -> Work[None]:
    """Run the search. Its progress is the share of all the vertices that it has expanded."""
    vertices = board.cells.count(0) or 1
    for _ in search.steps():
        yield min(search.expanded / vertices, 1)


def _picture(board: Board, search: Search) -> str:
    labels = {vertex: rounded_text(label) for vertex, label in search.labels.items()}
    digits = max(map(len, labels.values()), default=1)
    on_path = set(search.path or ())
    marks = []
    for vertex, content in enumerate(board.cells):
        unlabelled = "#" if content == WALL else "o" if content else "."
        mark = labels.get(vertex, unlabelled)
        marks.append(f"[{mark:>{digits}}]" if vertex in on_path else f" {mark:>{digits}} ")
    rows = (marks[left : left + board.width] for left in range(0, len(marks), board.width))
    return "\n".join("".join(row).rstrip() for row in rows)
