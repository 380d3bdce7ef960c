"""The board: a grid of cells that never changes once made."""

from __future__ import annotations

from typing import Any, Iterable, TypeAlias

from line.board.bits import bit_of, bits_of_empty
from line.board.contents import EMPTY, MAX_COST, SYMBOLS, WALL
from line.support.checks import in_range, of_type, one_of, out_of_range, wrong_type
from line.support.messages import InputError

Cell: TypeAlias = "tuple[int, int]"

MAX_SIDE = 256


class Board:
    """An immutable grid of empty cells, balls and walls.

    `cells[y * width + x]` is EMPTY, a ball's colour from 1 to 7, or WALL. That index is the cell's
    vertex number. `empty_bits` has the empty cells as a bitboard.

    `costs` has the cost of entering each cell, or is None if that is 1 everywhere. `edge_costs`, if
    there are any, multiply the cost of each straight step, and are indexed by `slot_of`.

    >>> board = Board.from_text("1..\\n.#.")
    >>> board.shape, board[0, 0], board.empty_vertices()
    ((3, 2), 1, [1, 2, 3, 5])
    """

    # Few boards have these, and MicroPython makes an object faster if it has fewer of its own.
    costs: bytes | None = None
    edge_costs: bytes | None = None
    graphs: dict[bool, Any] | None = None  # The cache of `grid_of`, with and without diagonals.

    def __init__(
        self, width: int, height: int, cells: bytes | None = None, empty_bits: int | None = None
    ) -> None:
        if empty_bits is None:  # Otherwise this is a changed copy of a board that was checked.
            size = in_range("width", width, 1, MAX_SIDE) * in_range("height", height, 1, MAX_SIDE)
            cells = bytes(size) if cells is None else _as_bytes("cells", cells)
            in_range("len(cells)", len(cells), size, size)
            in_range("cells", max(cells), EMPTY, WALL)
        self.width = width
        self.height = height
        self.shape = width, height
        self.cells = cells or b""
        self.empty_bits = bits_of_empty(self.rows()) if empty_bits is None else empty_bits

    @staticmethod
    def from_text(text: str, max_side: int = MAX_SIDE, digits: str = "balls") -> Board:
        """The board that a text describes, in any of the forms that Line reads.

        `digits` says whether digits are "balls" or "costs". Bad text raises `InputError`.

        >>> list(Board.from_text("19\\n11", digits="costs").costs)
        [1, 9, 1, 1]
        """
        return Board.with_ends_from_text(text, max_side, digits)[0]

    @staticmethod
    def with_ends_from_text(
        text: str, max_side: int = MAX_SIDE, digits: str = "balls"
    ) -> tuple[Board, int | None, int | None]:
        """The board in a text, and the vertices that it marks as the start and the goal, if any."""
        from line.board.text.files import read  # Most visits to the page never need the reader.

        of_type("text", text, str, 'a string with one row on each line, such as "1..\\n..."')
        found = read(text, max_side, one_of("digits", digits, ("balls", "costs")))
        board = Board(found.width, found.height, found.cells).with_costs(found.costs)
        return board, found.start, found.goal

    def to_text(self, digits: str = "balls") -> str:
        """The board as text, with a line for each row.

        With `digits="costs"` an empty cell shows its cost, and any other is a wall.
        """
        if digits == "costs":
            pairs = zip(self.cells, self.costs or b"\1" * len(self.cells))
            symbols = ["#" if content else str(cost) for content, cost in pairs]
        else:
            symbols = [SYMBOLS[content] for content in self.cells]
        lefts = range(0, len(symbols), self.width)
        return "\n".join(["".join(symbols[left : left + self.width]) for left in lefts])

    def rows(self) -> list[bytes]:
        width = self.width
        return [self.cells[left : left + width] for left in range(0, len(self.cells), width)]

    def vertex(self, cell: Cell) -> int:
        """The number of a cell, which is `y * width + x`.

        >>> Board(3, 2).vertex((1, 1))
        4
        """
        try:
            x, y = cell
            if 0 <= x < self.width and 0 <= y < self.height:
                return y * self.width + x | 0  # A fraction fails here.
        except (TypeError, ValueError):
            raise wrong_type("cell", cell, "a pair of whole numbers (x, y)") from None
        raise InputError(
            "error.off_board",
            x=x,
            y=y,
            row=y + 1,
            column=x + 1,
            width=self.width,
            height=self.height,
        )

    def cell(self, vertex: int) -> Cell:
        """The (x, y) of a vertex.

        >>> Board(3, 2).cell(4)
        (1, 1)
        """
        if not 0 <= vertex < len(self.cells):
            raise out_of_range("vertex", vertex, 0, len(self.cells) - 1)
        return vertex % self.width, vertex // self.width

    def name(self, vertex: int) -> str:
        """The cell's name, such as "(3, 4)", with a non-breaking space."""
        return f"({vertex % self.width},\xa0{vertex // self.width})"

    def empty_vertices(self) -> list[int]:
        cells = self.cells
        return [vertex for vertex in range(len(cells)) if not cells[vertex]]

    def with_content(self, vertices: Iterable[int], content: int) -> Board:
        """A copy in which each of `vertices` holds `content`.

        >>> Board(3, 1).with_content([0, 2], 5).to_text()
        '5.5'
        """
        if not EMPTY <= content <= WALL:
            raise out_of_range("content", content, EMPTY, WALL)
        cells = bytearray(self.cells)
        empty_bits = self.empty_bits
        for vertex in vertices:
            if not 0 <= vertex < len(cells):
                raise out_of_range("vertex", vertex, 0, len(cells) - 1)
            if (cells[vertex] == EMPTY) != (content == EMPTY):
                empty_bits ^= bit_of(vertex, self.width)
            cells[vertex] = content
        return self._with_cells(cells, empty_bits)

    def with_move(self, ball: int, goal: int) -> Board:
        """A copy in which the ball on one vertex has gone to another, which must be empty."""
        cells = bytearray(self.cells)
        cells[goal] = cells[ball]
        cells[ball] = EMPTY
        changed = bit_of(ball, self.width) | bit_of(goal, self.width)
        return self._with_cells(cells, self.empty_bits ^ changed)

    def with_costs(self, costs: bytes | None) -> Board:
        """A copy with these costs, one from 1 to 9 for each cell. Only empty cells keep theirs."""
        changed = Board(self.width, self.height, self.cells, self.empty_bits)
        size = len(self.cells)
        changed.edge_costs = self.edge_costs
        if costs is not None:
            costs = _as_bytes("costs", costs)
            in_range("len(costs)", len(costs), size, size)
            for cost in set(costs):
                in_range("cost", cost, 1, MAX_COST)
            kept = bytes([1 if content else cost for content, cost in zip(self.cells, costs)])
            changed.costs = None if kept == b"\1" * size else kept
        return changed

    def with_edge_costs(self, edge_costs: bytes | None) -> Board:
        """A copy with a cost for each slot: a row of edges to the right, a row of edges down, …"""
        changed = self.with_costs(self.costs)
        changed.edge_costs = edge_costs
        return changed

    @property
    def has_costs(self) -> bool:
        return bool(self.costs or self.edge_costs)

    def __getitem__(self, cell: Cell) -> int:
        return self.cells[self.vertex(cell)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self._state())

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle leaves out `graphs`, which is only a cache."""
        costs = {"costs": self.costs, "edge_costs": self.edge_costs}
        return Board, (self.width, self.height, self.cells), costs

    def __repr__(self) -> str:
        costs = f".with_costs({repr(self.costs)})" if self.costs else ""
        costs += f".with_edge_costs({repr(self.edge_costs)})" if self.edge_costs else ""
        return f"Board.from_text({repr(self.to_text())}){costs}"

    def _with_cells(self, cells: bytearray, empty_bits: int) -> Board:
        changed = Board(self.width, self.height, bytes(cells), empty_bits)
        if self.edge_costs:
            changed.edge_costs = self.edge_costs
        return changed.with_costs(self.costs) if self.costs else changed

    def _state(self) -> tuple[object, ...]:
        return self.shape, self.cells, self.costs, self.edge_costs


def checked_board(board: Board) -> Board:
    return of_type("board", board, Board, "a Board, such as Board.from_text(text) gives")


def _as_bytes(name: str, numbers: Iterable[int]) -> bytes:
    try:
        return numbers if isinstance(numbers, bytes) else bytes(list(numbers))
    except (TypeError, ValueError):
        raise wrong_type(name, numbers, "bytes, with one for each cell") from None
