"""What the lab is set to, and the same as an address."""

from __future__ import annotations

from line.board import Board
from line.graph.grid import Grid
from line.graph.stores import STORES, usual_store
from line.lab.examples import EXAMPLES, example_fields
from line.links.address import Fields, choice, pair, read_int
from line.links.layout import Layout, read_layout
from line.search.catalogue import ALGORITHMS
from line.search.heuristics import HEURISTICS, usual_heuristic
from line.search.run import Search, checked_weight
from line.support.checks import is_digits
from line.support.messages import InputError, Message

MAX_SIDE = 64
END = 10**6  # A step past the end of any story.
MODES = ("search", "graph", "compare")
# The names in an address of the first search's settings, and of the second's.
METHOD_FIELDS = (
    ("algorithm", "heuristic", "weight"),
    ("versus", "versus_heuristic", "versus_weight"),
)
# What a figure can show on request: h against the truth, the parents' arrows, and the small print.
LAYERS = ("overlay", "arrows", "sums")
OPTIONS = ("mode", "store", "diagonal") + LAYERS + METHOD_FIELDS[0] + METHOD_FIELDS[1]
# An example's point still holds when only these are changed.
_DISPLAY_OPTIONS = LAYERS + ("store", "step", "mine", "mark", "example")
_SWITCH = ("0", "1")


class Method:
    """A search, with the settings that it may take."""

    def __init__(self, fields: Fields, names: tuple[str, str, str], default: str) -> None:
        self.algorithm = choice(fields, names[0], ALGORITHMS, default)
        self.kind = ALGORITHMS[self.algorithm]
        usual = usual_heuristic(fields.get("diagonal") == "1")
        self.heuristic = choice(fields, names[1], HEURISTICS, usual)
        self.weight_text = fields.get(names[2], "1").replace(",", ".")
        is_number = is_digits(self.weight_text.replace(".", "", 1), 8)
        self.weight = checked_weight(float(self.weight_text) if is_number else -1)

    def settings(self) -> list[Message]:
        """In words, those that this search takes."""
        told: list[Message] = []
        if "heuristic" in self.kind.options:
            told.append(("lab.with_" + self.heuristic, {}))
        if "weight" in self.kind.options:
            told.append(("lab.with_weight", {"weight": self.weight}))
        return told

    def search(self, graph: Grid, layout: Layout) -> Search:
        weight = self.weight if "weight" in self.kind.options else 1
        return Search(graph, layout.start, layout.goal, self.algorithm, self.heuristic, weight)


class Setup:
    """`options` are the address's fields other than the layout and the step.

    `example` is the worked example on show, for as long as its point is sure to hold.
    """

    def __init__(self, layout: Layout, options: Fields, example: str = "") -> None:
        self.layout = layout
        self.example = example
        self.mode = choice(options, "mode", MODES, "search")
        self.diagonal = choice(options, "diagonal", _SWITCH, "0") == "1"
        self.layers = [name for name in LAYERS if choice(options, name, _SWITCH, "0") == "1"]
        self.overlay = "overlay" in self.layers
        self.store = choice(options, "store", STORES, usual_store(self.diagonal))
        self.methods = [
            Method(options, METHOD_FIELDS[0], "wave"),
            Method(options, METHOD_FIELDS[1], "astar"),
        ]
        self.options = {name: options[name] for name in OPTIONS if options.get(name)}

    @property
    def methods_on_show(self) -> list[Method]:
        return self.methods[: {"graph": 0, "search": 1, "compare": 2}[self.mode]]

    def with_option(self, name: str, value: str) -> Setup:
        options = dict(self.options)
        options[name] = value
        options = {name: value for name, value in options.items() if value}
        return Setup(self.layout, options, self.example if name in _DISPLAY_OPTIONS else "")

    def with_layout(self, layout: Layout) -> Setup:
        return Setup(layout, self.options)

    def with_fallbacks(self) -> tuple[Setup, InputError | None]:
        """With any store or search that cannot take the board replaced, and the reason."""
        setup, reason, board = self, None, self.layout.board
        try:
            STORES[self.store].check(board, self.diagonal)
        except InputError as error:
            setup, reason = setup.with_option("store", "lists"), error
        for method, names in zip(self.methods, METHOD_FIELDS):
            try:
                method.kind.check(Grid(board, self.diagonal))
            except InputError as error:
                nearest = "depth_first" if method.kind.goal == "none" else "astar"
                setup, reason = setup.with_option(names[0], nearest), error
        return setup, reason

    def address(self) -> Fields:
        fields = self.layout.fields()
        if self.example:
            fields["example"] = self.example
        fields.update(self.options)
        return fields


def read_setup(address: Fields) -> Setup:
    """An address with no board stands for a worked example, whose settings it may replace."""
    has_board = "board" in address or "costs" in address
    name = choice(address, "example", EXAMPLES, "obstacle")
    example = example_fields(name) if "example" in address or not has_board else {}
    fields = address if has_board else dict(example, **address)
    changes = [(key, value) for key, value in fields.items() if example.get(key) != value]
    # Graph mode shows no example's caption, only its name.
    is_unchanged = all(key in _DISPLAY_OPTIONS or value == "graph" for key, value in changes)
    return Setup(read_layout(fields, MAX_SIDE), fields, name if example and is_unchanged else "")


def read_step(address: Fields, default: int) -> int:
    if address.get("step", "").lower() == "last":
        return END
    return read_int(address, "step", 0, END, default)


def read_marks(address: Fields, board: Board) -> list[int]:
    cells = [text for text in address.get("mark", "").split(";") if text]
    return [board.vertex(pair("mark", text, ",")) for text in cells[: len(board.cells)]]
