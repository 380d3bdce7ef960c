"""What the lab is set to, and the same as an address."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import choice, pair, read_board, search_fields
from line.checks import is_digits
from line.graph.stores import STORES
from line.lab.examples import EXAMPLES, example_fields
from line.search.best_first import HEURISTICS
from line.search.run import ALGORITHMS, checked_weight

if TYPE_CHECKING:
    from line.address import Fields
    from line.board import Board

MAX_SIDE = 64
MODES = ("search", "graph", "compare")
# The names in an address of the first search's settings, and of the second's.
METHOD_FIELDS = (
    ("algorithm", "heuristic", "weight"),
    ("versus", "versus_heuristic", "versus_weight"),
)


class Method:
    """A search, with the settings that best-first searches take."""

    def __init__(self, fields: Fields, names: tuple[str, str, str], default: str) -> None:
        self.algorithm = choice(fields, names[0], ALGORITHMS, default)
        self.heuristic = choice(fields, names[1], HEURISTICS, "manhattan")
        self.weight_text = fields.get(names[2], "1").replace(",", ".")
        is_number = is_digits(self.weight_text.replace(".", "", 1), 8)
        self.weight = checked_weight(float(self.weight_text) if is_number else -1)


class Layout:
    """A board with a start and a goal, as vertex numbers. Editing makes a new one."""

    def __init__(self, board: Board, start: int | None = None, goal: int | None = None) -> None:
        self.board = board
        self.start = _first_ball(board) if start is None else start
        self.goal = ([0] + board.empty_vertices())[-1] if goal is None else goal


class Setup:
    """`options` are the address's fields other than the layout and the step."""

    def __init__(self, layout: Layout, options: Fields) -> None:
        self.layout = layout
        self.mode = choice(options, "mode", MODES, "search")
        self.store = choice(options, "store", STORES, "slots")
        self.example = choice(options, "example", EXAMPLES, "") if "example" in options else ""
        self.methods = [
            Method(options, METHOD_FIELDS[0], "wave"),
            Method(options, METHOD_FIELDS[1], "astar"),
        ]
        known = ("mode", "store", "example") + METHOD_FIELDS[0] + METHOD_FIELDS[1]
        self.options = {name: options[name] for name in known if name in options}

    def with_option(self, name: str, value: str) -> Setup:
        options = dict(self.options) if name == "store" else self._without_example()
        options[name] = value
        return Setup(self.layout, options)

    def with_layout(self, layout: Layout) -> Setup:
        return Setup(layout, self._without_example())

    def _without_example(self) -> Fields:
        """An example's point may not hold for another board or search."""
        return {name: value for name, value in self.options.items() if name != "example"}

    def address(self) -> Fields:
        fields = search_fields(self.layout.board, self.layout.start, self.layout.goal)
        fields.update(self.options)
        return fields


def read_setup(address: Fields) -> Setup:
    """An address with no board stands for a worked example, whose settings it may replace."""
    fields = address
    if "board" not in address:
        fields = example_fields(choice(address, "example", EXAMPLES, "obstacle"))
        fields.update(address)
    board = read_board(fields["board"], MAX_SIDE)
    start, goal = [
        board.vertex(pair(name, fields[name], ",")) if name in fields else None
        for name in ("from", "to")
    ]
    return Setup(Layout(board, start, goal), fields)


def _first_ball(board: Board) -> int:
    """Or failing that the first empty cell, or failing that the first cell."""
    for wanted in (range(1, 8), (0,)):
        for vertex, content in enumerate(board.cells):
            if content in wanted:
                return vertex
    return 0
