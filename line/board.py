"""The board: a grid of cells that never changes once made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.checks import in_range, out_of_range
from line.contents import EMPTY, SYMBOLS, WALL
from line.messages import InputError

if TYPE_CHECKING:
    from collections.abc import Iterable

    Cell = tuple[int, int]

MAX_SIDE = 256


class Board:
    """`cells[y * width + x]` is EMPTY, a ball's colour from 1 to 7, or WALL.

    That index is the cell's vertex number. `empty_bits` is the same board as one
    integer: bit `y * (width + 1) + x` is set where the cell is empty.
    """

    __slots__ = ("cells", "empty_bits", "height", "shape", "width")

    def __init__(
        self, width: int, height: int, cells: bytes | None = None, empty_bits: int | None = None
    ) -> None:
        if empty_bits is None:  # Otherwise this is a changed copy of a board that was checked.
            size = in_range("width", width, 1, MAX_SIDE) * in_range("height", height, 1, MAX_SIDE)
            cells = bytes(size if cells is None else cells)
            in_range("len(cells)", len(cells), size, size)
            in_range("cells", max(cells), EMPTY, WALL)
        self.width = width
        self.height = height
        self.shape = width, height
        self.cells = cells or b""
        self.empty_bits = self._pack() if empty_bits is None else empty_bits

    @staticmethod
    def from_text(text: str, max_side: int = MAX_SIDE) -> Board:
        """Read any of the board's text forms. Bad text raises `InputError`, a `ValueError`."""
        from line.board_text import read_rows  # Most visits to the page never need the reader.

        rows = read_rows(text, max_side)
        return Board(len(rows[0]), len(rows), b"".join(rows))

    def to_text(self) -> str:
        return "\n".join(["".join([SYMBOLS[content] for content in row]) for row in self.rows()])

    def rows(self) -> list[bytes]:
        width = self.width
        return [self.cells[left : left + width] for left in range(0, len(self.cells), width)]

    def vertex(self, cell: Cell) -> int:
        x, y = cell
        if 0 <= x < self.width and 0 <= y < self.height:
            return y * self.width + x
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
        if not 0 <= vertex < len(self.cells):
            raise out_of_range("vertex", vertex, 0, len(self.cells) - 1)
        return vertex % self.width, vertex // self.width

    def name(self, vertex: int) -> str:
        """The cell as a textbook writes it, with a space that does not break."""
        return f"({vertex % self.width},\xa0{vertex // self.width})"

    def empty_vertices(self) -> list[int]:
        return [vertex for vertex, content in enumerate(self.cells) if not content]

    def with_content(self, vertices: Iterable[int], content: int) -> Board:
        """A copy in which each of `vertices` holds `content`."""
        if not EMPTY <= content <= WALL:
            raise out_of_range("content", content, EMPTY, WALL)
        cells = bytearray(self.cells)
        empty_bits = self.empty_bits
        for vertex in vertices:
            if not 0 <= vertex < len(cells):
                raise out_of_range("vertex", vertex, 0, len(cells) - 1)
            if (cells[vertex] == EMPTY) != (content == EMPTY):
                empty_bits ^= 1 << (vertex + vertex // self.width)
            cells[vertex] = content
        return Board(self.width, self.height, bytes(cells), empty_bits)

    def _pack(self) -> int:
        bits = 0
        for row in reversed(self.rows()):
            digits = "".join(["0" if content else "1" for content in reversed(row)])
            bits = bits << (self.width + 1) | int(digits, 2)
        return bits

    def __getitem__(self, cell: Cell) -> int:
        return self.cells[self.vertex(cell)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.shape, self.cells) == (other.shape, other.cells)

    def __hash__(self) -> int:
        return hash((self.shape, self.cells))

    def __repr__(self) -> str:
        return f"Board.from_text({repr(self.to_text())})"


def adjacent(vertex: int, width: int, height: int) -> set[int]:
    """The cells that share a side with `vertex`."""
    x, last_row = vertex % width, width * (height - 1)
    if 0 < x < width - 1 and width <= vertex < last_row:
        return {vertex - 1, vertex + 1, vertex - width, vertex + width}
    ways = ((-1, x > 0), (1, x < width - 1), (-width, vertex >= width), (width, vertex < last_row))
    return {vertex + step for step, inside in ways if inside}
