"""What a student's function is given: a graph, or a game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from .answers import plain_cell
from .program import MisuseError

Cell = tuple[int, int]


class Graph:
    """The graph that a student's search is given. A call of `neighbours` is an expansion."""

    def __init__(self, request: dict[str, Any], on_expand: Callable[[int], None]) -> None:
        self.width = request["width"]
        self.height = request["height"]
        self._on_expand = on_expand
        self._goal = request["goal"]
        self._has_diagonals = request.get("diagonal")
        self._steps = {
            self._cell(vertex): {self._cell(other): cost for other, cost in edges}
            for vertex, edges in request["steps"]
        }

    def neighbours(self, cell: Cell) -> list[Cell]:
        steps = self._steps_from(cell)
        self._on_expand(self.number_of(cell))
        return list(steps)

    neighbors = neighbours

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)

    def __contains__(self, cell: Cell) -> bool:
        return as_cell(cell) in self._steps

    def __getitem__(self, cell: Cell) -> None:
        raise MisuseError("subscript", "the graph is not a dict")

    def cost(self, cell: Cell, neighbour: Cell) -> float:
        steps = self._steps_from(cell)
        if as_cell(neighbour) not in steps:
            self._steps_from(neighbour)
            raise ValueError(f"{neighbour!r} is not a neighbour of {cell!r}")
        cost: float = steps[as_cell(neighbour)]
        return cost

    def h(self, cell: Cell) -> float:
        """A guess that is never too high, so that one A* can run on boards and on networks."""
        self._steps_from(cell)
        gaps: list[float] = [abs(cell[axis] - self._goal[axis]) for axis in (0, 1)]
        return max(gaps) if self._has_diagonals else sum(gaps)

    def plain(self, cell: Any) -> list[int]:
        """A vertex of the student's path as [x, y], for the reply."""
        return plain_cell(cell)

    def number_of(self, cell: Cell) -> int:
        number: int = cell[1] * self.width + cell[0]
        return number

    def _cell(self, vertex: int) -> Cell:
        return vertex % self.width, vertex // self.width

    def _steps_from(self, cell: Cell) -> dict[Cell, Any]:
        if type(cell) is tuple and cell in self._steps:  # The usual case, which must be quick.
            return self._steps[cell]
        if isinstance(cell, int):
            raise MisuseError("number", repr(cell))
        if cell not in self:
            raise ValueError(f"{cell!r} is not an empty cell (x, y) of this board")
        return self._steps[as_cell(cell)]


class NamedGraph(Graph):
    """The graph of a network, where a vertex is a name and not a cell."""

    def __init__(self, request: dict[str, Any], on_expand: Callable[[int], None]) -> None:
        self._names = request["names"]
        self._guesses = request["h"]
        super().__init__(dict(request, width=0, height=0), on_expand)
        del self.width, self.height

    def h(self, cell: Any) -> float:
        self._steps_from(cell)
        guess: float = self._guesses.get(cell, 0)
        return guess

    def plain(self, cell: Any) -> list[int]:
        return [self.number_of(cell), 0]

    def number_of(self, cell: Any) -> int:
        number: int = self._names.index(cell)
        return number

    def _cell(self, vertex: int) -> Any:
        return self._names[vertex]

    def _steps_from(self, cell: Cell) -> dict[Cell, Any]:
        if cell not in self:
            raise ValueError(f"{cell!r} is not a vertex of this network")
        return self._steps[cell]


class Game:
    """What a bot is given: just what a player can see."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.board: list[list[int]] = request["rows"]
        self.upcoming = [(colour, cell and tuple(cell)) for colour, cell in request["upcoming"]]
        self.score: int = request["score"]
        self.moves_left: int = request["moves_left"]
        self._regions = request["regions"]

    def moves(self) -> list[tuple[Cell, Cell]]:
        width = len(self.board[0])
        return [
            ((ball % width, ball // width), (goal % width, goal // width))
            for balls, goals in self._regions
            for ball in balls
            for goal in goals
        ]


def as_cell(cell: Any) -> Any:
    return tuple(cell) if isinstance(cell, list) else cell
