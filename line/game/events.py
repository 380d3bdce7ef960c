"""The events that a turn reports: a ball moves or lands, lines clear, or the game ends."""

from __future__ import annotations

from line.board import Cell


class Event:
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        fields = [f"{name}={self.__dict__[name]}" for name in sorted(self.__dict__)]
        return type(self).__name__ + "(" + ", ".join(fields) + ")"


class Moved(Event):
    def __init__(self, colour: int, path: list[Cell]) -> None:
        self.colour = colour
        self.path = path


class Landed(Event):
    def __init__(self, colour: int, cell: Cell) -> None:
        self.colour = colour
        self.cell = cell


class Cleared(Event):
    """Lines were cleared. `cells` begins with the ball that completed them."""

    def __init__(self, colour: int, cells: list[Cell], points: int) -> None:
        self.colour = colour
        self.cells = cells
        self.points = points


class GameOver(Event):
    def __init__(self, score: int) -> None:
        self.score = score
