"""`line-game path` on a graph file, and `line-game explore`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentError, Namespace
from collections.abc import Callable

from line.cli.progress import show_progress
from line.graph.network import Network
from line.graph.network_stores import network_store
from line.graph.text.files import read
from line.graph.text.reading import Reading, UnknownDirection
from line.search.answers import Json
from line.search.recording import State
from line.search.run import Search
from line.search.step import COST, PARENT, Step
from line.search.tables import STEP_TABLES
from line.support.decimals import number_text
from line.support.messages import translate
from line.support.table_text import TABLE_FORMATS
from line.support.work import Work, finish

# A row may name every vertex, so a table grows as the square of the graph.
MAX_TABLE_VERTICES = 1000


def path(text: str, options: Namespace) -> str:
    reading = _read(text, options)
    network = Network.from_reading(reading)
    given = [*reading.ends, None, None]
    ends = []
    for option, name, in_file in (
        ("--from", options.start, given[0]),
        ("--to", options.goal, given[1]),
    ):
        if name is None and in_file is None:
            raise ArgumentError(None, f"the graph names no start and goal, so give {option} NAME")
        ends.append(network.vertex(in_file if name is None else name))
    store = network_store(options.store)(network) if options.store else network
    algorithm = options.algorithm or "dijkstra"
    search = Search(store, ends[0], ends[1], algorithm, options.heuristic, options.weight)
    search.check_path_finder()
    finish(show_progress(_searching(search, lambda step: None), "Searching"))
    search.check_no_cycle()
    names = [network.name(vertex) for vertex in search.path or ()]
    steps = len(names) - 1 if names else None
    visited = len(search.labels)
    if options.json:
        result = {"steps": steps, "path": names or None, "visited": visited}
        return _with_statement(
            reading, json.dumps(result | {"cost": search.cost, "expanded": search.expanded}) + "\n"
        )
    outcome = ["There is no path."]
    if names:
        outcome = [
            f"Steps: {steps}",
            "Path: " + " -> ".join(names),
            f"Cost: {number_text(search.cost or 0)}",
        ]
    return "\n".join([_statement(reading), *outcome, f"Visited: {visited}", ""])


def explore(text: str, options: Namespace) -> str:
    reading = _read(text, options)
    network = Network.from_reading(reading)
    start = network.vertex(options.start or [*reading.ends, network.name(0)][0])
    goal = None if options.goal is None else network.vertex(options.goal)
    search = Search(network, start, goal, options.algorithm)
    search.check_weights()
    caveat = search.algorithm.caveat(network)
    if caveat:
        print(translate("en", *caveat), file=sys.stderr)
    if goal is not None and search.algorithm.goal == "none":
        print(f"{options.algorithm} has no goal, so --to is not used.", file=sys.stderr)
    if options.table:
        return _with_statement(
            reading, TABLE_FORMATS[options.table](_table(search, options.algorithm))
        )
    state = State(search.algorithm.frontier)
    finish(show_progress(_searching(search, state.add), "Searching"))
    answer = search.answer.json(search.wording(), _reached(search, state))
    if options.json:
        return _with_statement(reading, json.dumps(answer) + "\n")
    lines = [f"{key.capitalize()}: {_in_words(value)}" for key, value in answer.items()]
    return "\n".join([_statement(reading), *lines, ""])


def _read(text: str, options: Namespace) -> Reading:
    try:
        return read(text, options.kind, options.directed)
    except UnknownDirection as error:
        raise ArgumentError(None, f"{error} Give --directed or --undirected.") from None


def _statement(reading: Reading) -> str:
    return " ".join(translate("en", *sentence) for sentence in reading.statement())


def _with_statement(reading: Reading, output: str) -> str:
    """Return the output, and print how the file was read on stderr, so that pipes stay clean."""
    print(_statement(reading), file=sys.stderr)
    return output


def _searching(search: Search, watch: Callable[[Step], object]) -> Work[None]:
    for step in search.steps():
        watch(step)
        yield min(search.expanded / search.store.size, 1)


def _table(search: Search, name: str) -> list[list[str]]:
    if not search.algorithm.table:
        raise ArgumentError(None, f"{name} has no step table")
    if search.store.size > MAX_TABLE_VERTICES:
        raise ArgumentError(None, f"a step table takes up to {MAX_TABLE_VERTICES} vertices")
    table = STEP_TABLES[search.algorithm.table](search, "en")
    for step in search.steps():
        table.add(step)
    return [table.headings] + [[text for text, _ in row] for row in table.rows]


def _reached(search: Search, state: State) -> Json:
    """Each reached vertex's parent, and its cost or else its place in the order."""
    name = search.store.name
    parents = {
        name(vertex): None if entry[PARENT] is None else name(entry[PARENT])
        for vertex, entry in state.marks.items()
    }
    if not search.algorithm.weighs:
        return {"order": list(parents), "parent": parents}
    costs = {name(vertex): search.amount(entry[COST]) for vertex, entry in state.marks.items()}
    return {"cost": costs, "parent": parents}


def _in_words(value: object) -> str:
    """A part of an answer's JSON in words. A tuple is an edge, and an inner list is a group."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_in_words(each)}" for name, each in value.items())
    if isinstance(value, tuple):
        return "–".join(value)
    if isinstance(value, list):
        separator = "; " if any(isinstance(each, list) for each in value) else ", "
        return separator.join(map(_in_words, value)) or "none"
    if isinstance(value, float):
        return number_text(value)
    return "none" if value is None else str(value)
