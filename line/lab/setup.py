"""What the lab is set to, and the same as an address."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.graph.grid import Grid
from line.graph.stores import STORES, usual_store
from line.lab.examples import EXAMPLES, example_fields
from line.links.address import Fields, choice, pair, read_int
from line.links.any_layout import read_any_layout
from line.links.layout import Layout
from line.search.catalogue import ALGORITHMS
from line.search.heuristics import HEURISTICS, usual_heuristic
from line.search.run import NETWORK_HEURISTICS, Search, checked_weight
from line.support.checks import is_digits
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.links.any_layout import AnyLayout

MAX_SIDE = 64
END = 10**6  # A step past the end of any story.
MODES = ("search", "graph", "compare")
# The names in an address of the first search's settings, and of the second's.
METHOD_FIELDS = (
    ("algorithm", "heuristic", "weight"),
    ("versus", "versus_heuristic", "versus_weight"),
)
# What a figure can show on request: h against the truth, the parents' arrows, the small print, and
# a best path to set beside the search's own.
LAYERS = ("overlay", "arrows", "sums", "best")
OPTIONS = (
    ("mode", "store", "diagonal", "reopen", "order", "revisit", "table")
    + LAYERS
    + METHOD_FIELDS[0]
    + METHOD_FIELDS[1]
)
# An example's point still holds when only these are changed.
_DISPLAY_OPTIONS = LAYERS + ("store", "table", "step", "mine", "mark", "example")
_SWITCH = ("0", "1")
# These mean one thing on a board, and another thing or nothing on a network.
_TIED_TO_THE_GRAPH = (
    "store",
    "diagonal",
    "heuristic",
    "versus_heuristic",
    "reopen",
    "order",
    "revisit",
    "table",
) + LAYERS


class Method:
    """A search, with the settings that it may take."""

    def __init__(
        self, fields: Fields, names: tuple[str, str, str], default: str, is_on_board: bool
    ) -> None:
        self.algorithm = choice(fields, names[0], ALGORITHMS, default)
        self.kind = ALGORITHMS[self.algorithm]
        self.heuristics = tuple(HEURISTICS) if is_on_board else NETWORK_HEURISTICS
        usual = usual_heuristic(fields.get("diagonal") == "1") if is_on_board else "given"
        self.heuristic = choice(fields, names[1], self.heuristics, usual)
        self.reopens = choice(fields, "reopen", _SWITCH, "1") == "1"
        is_given = choice(fields, "order", ("names", "given"), "names") == "given"
        self.is_in_given_order = is_given and self.kind.takes_neighbours_in_turn and not is_on_board
        revisits = choice(fields, "revisit", _SWITCH, "0") == "1"
        self.revisits = revisits and "revisit" in self.kind.options and not is_on_board
        self.weight_text = fields.get(names[2], "1").replace(",", ".")
        is_number = is_digits(self.weight_text.replace(".", "", 1), 8)
        self.weight = checked_weight(float(self.weight_text) if is_number else -1)

    def settings(self) -> list[Message]:
        """The settings that this search takes, as messages."""
        messages: list[Message] = []
        if "heuristic" in self.kind.options:
            messages.append(("lab.with_" + self.heuristic, {}))
        if "weight" in self.kind.options:
            messages += [("lab.with_weight", {"weight": self.weight})] if self.weight != 1 else []
            messages += [] if self.reopens else [("lab.without_reopening", {})]
        if self.is_in_given_order:
            messages.append(("lab.in_given_order", {}))
        if self.revisits:
            messages.append(("lab.with_revisits", {}))
        return messages

    def search(self, graph: Grid | Network, layout: AnyLayout) -> Search:
        weight = self.weight if "weight" in self.kind.options else 1
        settings = self.algorithm, self.heuristic, weight, self.reopens
        if self.is_in_given_order and not isinstance(graph, Grid):
            graph = graph.in_given_order()
        search = Search(graph, layout.start, layout.goal, *settings)
        search.problem.revisits = self.revisits
        return search


class Setup:
    """The lab's graph and settings. `options` are the address's fields, less layout and step.

    `example` is the worked example on show, for as long as its point is sure to hold.
    """

    def __init__(self, layout: AnyLayout, options: Fields, example: str = "") -> None:
        self.layout = layout
        self.example = example
        self.mode = choice(options, "mode", MODES, "search")
        self.network = None if isinstance(layout, Layout) else layout.network
        self.diagonal = choice(options, "diagonal", _SWITCH, "0") == "1" and not self.network
        # "1" or "0" if the step table has been asked for or put away.
        self.table = choice(options, "table", ("",) + _SWITCH, "")
        self.layers = [name for name in LAYERS if choice(options, name, _SWITCH, "0") == "1"]
        self.overlay = "overlay" in self.layers
        self.store = choice(
            options, "store", STORES, "lists" if self.network else usual_store(self.diagonal)
        )
        self.methods = [
            Method(options, names, default, not self.network)
            for names, default in zip(METHOD_FIELDS, _usual_searches(self.network, options))
        ]
        self.options = {name: options[name] for name in OPTIONS if options.get(name)}

    @property
    def methods_on_show(self) -> list[Method]:
        return self.methods[: {"graph": 0, "search": 1, "compare": 2}[self.mode]]

    @property
    def board_layout(self) -> Layout:
        """The layout, which must be a board: a network raises `InputError`."""
        if not isinstance(self.layout, Layout):
            raise InputError("graph.needs_board")
        return self.layout

    def graph(self) -> Grid | Network:
        return self.network or Grid(self.board_layout.board, self.diagonal)

    def with_option(self, name: str, value: str) -> Setup:
        options = dict(self.options)
        options[name] = value
        options = {name: value for name, value in options.items() if value}
        return Setup(self.layout, options, self.example if name in _DISPLAY_OPTIONS else "")

    def with_layout(self, layout: AnyLayout) -> Setup:
        options = self.options
        if isinstance(layout, Layout) != isinstance(self.layout, Layout):
            # An example's searches were not the visitor's choice, so they stay behind too.
            kept = [] if self.example else [n for n in options if n not in _TIED_TO_THE_GRAPH]
            options = {name: options[name] for name in kept}
        return Setup(layout, options)

    def with_fallbacks(self) -> tuple[Setup, InputError | None]:
        """This set-up with any store or search that cannot take the graph replaced, and why."""
        setup = self
        reason = None
        layout = self.layout
        try:
            if isinstance(layout, Layout):
                STORES[self.store].check(layout.board, self.diagonal)
            elif not STORES[self.store].takes_diagonals:  # It has no place for any other edge.
                raise InputError("graph.store_needs_board")
        except InputError as error:
            setup = setup.with_option("store", "lists")
            reason = error
        needs_goal = any(method.kind.goal == "needs" for method in self.methods_on_show)
        if needs_goal and not isinstance(layout, Layout) and layout.goal is None:
            setup = setup.with_layout(layout.with_ends(layout.start, layout.network.size - 1))
        for method, names in zip(self.methods, METHOD_FIELDS):
            try:
                method.kind.check(self.graph())
            except InputError as error:
                nearest = "depth_first" if method.kind.goal == "none" else "astar"
                setup = setup.with_option(names[0], nearest)
                reason = error
                if method.kind.goal == "none":
                    refused: Message = f"search.{method.algorithm}_name", {}
                    shown: Message = f"search.{nearest}_name", {}
                    cause = error.key, error.details
                    reason = InputError("lab.fell_back", name=refused, cause=cause, other=shown)
        return setup, reason

    def address(self) -> Fields:
        fields = self.layout.fields()
        if self.example:
            fields["example"] = self.example
        fields.update(self.options)
        return fields


def _usual_searches(network: Network | None, options: Fields) -> tuple[str, str]:
    """The two default searches: the main one, and the one that Compare sets beside it."""
    if not network:
        return "wave", "astar"
    first = "bellman_ford" if network.has_negative else "dijkstra" if network.has_weights else "bfs"
    chosen = options.get("algorithm", first).lower()
    others = ["astar"] if network.h else []
    others += ["dijkstra", "bfs"] if network.has_weights else ["bfs", "dfs"]
    return first, next(name for name in others if name != chosen)


def has_graph(address: Fields) -> bool:
    return any(name in address for name in ("board", "costs", "network"))


def read_setup(address: Fields) -> Setup:
    """The set-up at an address. With no graph, it is a worked example, plus any settings given."""
    name = choice(address, "example", EXAMPLES, "obstacle")
    example = example_fields(name) if "example" in address or not has_graph(address) else {}
    fields = address if has_graph(address) else dict(example, **address)
    changes = [(key, value) for key, value in fields.items() if example.get(key) != value]
    # Graph mode shows no example's caption, only its name.
    is_unchanged = all(key in _DISPLAY_OPTIONS or value == "graph" for key, value in changes)
    layout = read_any_layout(fields, MAX_SIDE)
    return Setup(layout, fields, name if example and is_unchanged else "")


def read_step(address: Fields, default: int) -> int:
    if address.get("step", "").lower() == "last":
        return END
    return read_int(address, "step", 0, END, default)


def read_marks(address: Fields, board: Board) -> list[int]:
    cells = [text for text in address.get("mark", "").split(";") if text]
    return [board.vertex(pair("mark", text, ",")) for text in cells[: len(board.cells)]]
