"""Some hundreds of small boards for each task, on which wrong methods tend to show.

They are run together and only screened, to be quick. A board that fails is then run by itself and
judged as any other. `tools/find_samples.py` chose them, and worked out their answers.

A sample's text is its width, its cells ("." or "#", or "o" for a stop), a digit for the cost in
each of its edge slots or "-" if all are 1, its start and its goal.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Callable

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.links.layout import Layout
from line.programs.case import Case
from line.programs.order_judges import ROUNDING
from line.programs.tasks import TASKS
from line.support.resources import read_resource

if TYPE_CHECKING:
    from line.programs.replies import Conversation

_CONTENTS = {".": EMPTY, "#": WALL, "o": 1}
# Each batch takes about a second. A slow program is not failed for those that it never reaches.
_MOST_BATCHES = 15


class Sample:
    """A small board. Its `answer` is what the kind of result's screen needs to know."""

    def __init__(self, text: str, answer: Any) -> None:
        width, self.cells, self.costs, start, goal = text.split()
        self.width = int(width)
        self.start = int(start)
        self.goal = int(goal)
        self.answer = answer

    def case(self, task: str) -> Case:
        cells = bytes([_CONTENTS[cell] for cell in self.cells])
        board = Board(self.width, len(cells) // self.width, cells)
        if self.costs != "-":
            board = board.with_edge_costs(bytes(list(map(int, self.costs))))
        row = TASKS[task]
        layout = Layout(board, self.start, self.goal)
        return Case(layout, row.diagonals == "always", row.signature.has_stops)

    def vertices(self, cells: Any) -> list[int]:
        """The vertices of some cells. Any that is not an open cell of the board is -1."""
        width = self.width
        found = [y * width + x if 0 <= x < width and y >= 0 else -1 for x, y in cells]
        return [vertex if vertex >= 0 and self.cells[vertex] != "#" else -1 for vertex in found]

    def cost_of(self, walk: list[int]) -> int:
        """Raises `ValueError` unless each step is along an edge."""
        width = self.width
        total = 0
        for a, b in zip(walk, walk[1:]):
            low, high = (a, b) if a < b else (b, a)
            is_down = high - low == width
            if low < 0 or not (is_down or (high - low == 1 and high % width)):
                raise ValueError
            total += (
                1 if self.costs == "-" else int(self.costs[low + (low // width + is_down) * width])
            )
        return total


def _has_edges(task: str, sample: Sample, result: Any) -> bool:
    ends = sample.vertices([cell for pair in result for cell in pair])
    edges = {(min(edge), max(edge)) for edge in zip(ends[::2], ends[1::2])}
    return bool(sum([sample.cost_of(list(e)) for e in edges]) == len(result) == sample.answer)


def _has_labels(task: str, sample: Sample, result: Any) -> bool:
    labels = [0] * len(sample.cells)
    for vertex, (_, label) in zip(sample.vertices([cell for cell, _ in result]), result):
        labels[vertex] = label if vertex >= 0 else -1
    return bool(labels == sample.answer)


def _has_path(task: str, sample: Sample, result: Any) -> bool:
    if result is None or sample.answer is None:
        return result is sample.answer
    path = sample.vertices(result)
    is_best = sample.cost_of(path) == sample.answer or not TASKS[task].if_not_best
    return (
        is_best
        and (path[0], path[-1]) == (sample.start, sample.goal)
        and len(set(path)) == len(path)
    )


def _has_walk(task: str, sample: Sample, result: Any) -> bool:
    if result is None or sample.answer is None:
        return result is sample.answer
    walk = sample.vertices(result)
    stops = {vertex for vertex in walk if sample.cells[vertex] == "o"}
    is_whole = walk[0] == sample.start and len(stops) == sample.cells.count("o")
    return is_whole and sample.cost_of(walk) == sample.answer


def _has_guess(task: str, sample: Sample, result: Any) -> bool:
    return bool(result[0] <= sample.answer + ROUNDING)


# Each is named for the kind of result that it screens.
_SCREENS: dict[str, Callable[[str, Sample, Any], bool]] = {
    "edges": _has_edges,
    "labels": _has_labels,
    "path": _has_path,
    "walk": _has_walk,
    "guesses": _has_guess,
}


def table_of(task: str) -> tuple[list[str], list[Any]]:
    """The texts of a task's samples, the smallest first, and their answers."""
    table = json.loads(read_resource(f"programs/tables/samples_{task}.json"))
    return table["boards"], table["answers"]


def suspects_among_samples(task: str, source: str) -> Conversation[tuple[int, list[Sample]]]:
    """Run a program on the samples. Returns how many it got through, and those that look wrong."""
    signature = TASKS[task].signature
    texts, answers = table_of(task)
    request = {"source": source, "function": signature.function, "expands": signature.expands}
    suspects = []
    done = 0
    for _ in range(_MOST_BATCHES):
        results = (yield dict(request, samples=",".join(texts[done:]), share=1)).results() or [[]]
        for result in results[: len(texts) - done]:
            sample = Sample(texts[done], answers[done])
            done += 1
            if not looks_right(task, sample, result):
                suspects.append(sample)
        if done == len(texts) or suspects:
            break
    return done, suspects


def looks_right(task: str, sample: Sample, result: Any) -> bool:
    try:
        return _SCREENS[TASKS[task].signature.result](task, sample, result[0])
    except (TypeError, ValueError, IndexError, KeyError):
        return False
