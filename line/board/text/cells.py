"""What each symbol means, once the text has been cut into rows of cells."""

from __future__ import annotations

from line.board.contents import EMPTY, WALL
from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

STARTS = "SAPsap"
GOALS = "GEBgeb"
WALLS = "#Xx%@"
SYMBOLS = STARTS + GOALS + WALLS + ".0123456789"

_FLOOR = dict.fromkeys(["", "."] + list(STARTS + GOALS), EMPTY)
_FLOOR.update(dict.fromkeys(WALLS, WALL))
_BALLS = dict(_FLOOR, **{str(colour): colour for colour in range(8)})
_COSTS = dict(_FLOOR, **dict.fromkeys("123456789", EMPTY))


class BoardReading:
    """A board as it was read: its size and cells, and any costs, start and goal."""

    def __init__(self, rows: list[list[str]], meanings: dict[str, int], max_side: int) -> None:
        if not rows:
            raise InputError("board.no_rows")
        self.width = len(rows[0])
        self.height = len(rows)
        if max(self.width, self.height) > max_side:
            raise InputError("board.too_large", width=self.width, height=len(rows), limit=max_side)
        self.cells = b"".join([self._row(n, row, meanings) for n, row in enumerate(rows, 1)])
        self.costs: bytes | None = None
        self.start: int | None = None
        self.goal: int | None = None

    def _row(self, number: int, row: list[str], meanings: dict[str, int]) -> bytes:
        if not row:
            raise InputError("board.blank_row", row=number)
        try:
            contents = bytes([meanings[cell] for cell in row])
        except KeyError:
            cell = next(cell for cell in row if cell not in meanings)
            key = _complaint(cell, meanings)
            raise InputError(
                key, row=number, column=row.index(cell) + 1, text=excerpt(cell)
            ) from None
        if len(row) != self.width:
            column = min(len(row), self.width) + 1
            raise InputError(
                "board.ragged", row=number, column=column, n=len(row), width=self.width
            )
        return contents


def read_cells(rows: list[list[str]], max_side: int, digits: str) -> BoardReading:
    reading = BoardReading(rows, _COSTS if digits == "costs" else _BALLS, max_side)
    cells = [cell for row in rows for cell in row]
    if digits == "costs":
        reading.costs = bytes([int(cell) if is_digits(cell) else 1 for cell in cells])
    used = set(cells)
    if used & set(STARTS):
        reading.start = _only_one(cells, STARTS, reading.width, "board.two_starts")
    if used & set(GOALS):
        reading.goal = _only_one(cells, GOALS, reading.width, "board.two_goals")
    return reading


def is_cell(text: str, digits: str) -> bool:
    return text in (_COSTS if digits == "costs" else _BALLS)


def _only_one(cells: list[str], letters: str, width: int, complaint: str) -> int:
    first, *others = [vertex for vertex, cell in enumerate(cells) if cell and cell in letters]
    if others:
        (row, column) = divmod(first, width)
        (other_row, other_column) = divmod(others[0], width)
        places = {"row": row + 1, "column": column + 1, "other_row": other_row + 1}
        raise InputError(complaint, other_column=other_column + 1, **places)
    return first


def _complaint(cell: str, meanings: dict[str, int]) -> str:
    if cell == " ":
        return "board.text_in_row"
    if meanings is _COSTS:
        return "board.zero_cost" if cell == "0" else "board.unknown_cost"
    if meanings is _BALLS:
        return "board.not_a_ball" if cell in _COSTS else "board.unknown"
    return "board.unknown_terrain"
