"""Draws a position: the board, the score, the next balls, and the aids for a picked ball."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from line.board import Board, Cell
from line.game.events import Event
from line.game.rules import Rules
from line.search.bit_wave import out_of_reach, shortest_path
from line.web import words
from line.web.components.board import BoardGrid
from line.web.platform.dom import Js, Output, find, find_all
from line.web.views.play.motion import Motion
from line.web.views.play.narration import colour_name

if TYPE_CHECKING:
    from line.game.position import Position
    from line.play.selection import Selection
    from line.storage.preferences import Preferences

GOAL_RING = 0.28  # In cells.


class GameRenderer:
    board: Board

    def __init__(
        self,
        element: Js,
        preferences: Preferences,
        on_tap: Callable[[int], None],
        on_point: Callable[[int | None], None],
    ) -> None:
        self._preferences = preferences
        self.element = element
        self.grid = BoardGrid(find("#board", element), self._cell_name, on_tap, on_point)
        self.motion = Motion(self.grid, element, preferences)
        self._score = Output(find("#score", element))
        self._next = Output(find("#next", element))
        self._next_balls: list[Output] = []
        self._next_panel = Output(find("#next-panel", element))
        self._route, self._target = map(Output, find_all("#route > path", element))
        self.arrows = Output(find("#route g", element))
        self.picked: int | None = None
        # How a score is written. A skin may draw it.
        self.digits: Callable[[int], str] = str
        self._previews: dict[int, int] = {}
        self._named_in = ""

    def draw(self, rules: Rules, position: Position, events: list[Event] | None = None) -> None:
        """Draw `position` at once, then play out the `events` that led to it."""
        self.pick(None)
        self.arrows.show("")
        self.grid.paint("data-last", {})
        board = self.board = position.board
        if board.shape != (self.grid.width, self.grid.height):
            self.element.style.cssText = f"--columns:{board.width};--rows:{board.height}"
            self._route.element.parentNode.setAttribute(
                "viewBox", f"-.5 -.5 {board.width} {board.height}"
            )
        upcoming = position.upcoming(rules)
        self._previews = {board.vertex(cell): c for c, cell in upcoming if cell and not board[cell]}
        if self._named_in != words.language:
            self._named_in = words.language
            # Looked up once: a whole board of names is made before the first move.
            self._empty = words.text("play.empty")
            self._place = ", " + words.text("play.place", row="{0}", column="{1}")
            self.grid.forget()
        self.grid.show(board)
        changed = self.grid.paint("data-next", {v: str(c) for v, c in self._previews.items()})
        self.grid.rename(changed)
        self._next_panel.reveal(upcoming)
        if len(upcoming) != len(self._next_balls):
            self._next.show('<i class="ball"></i>' * len(upcoming))
            self._next_balls = [Output(ball) for ball in find_all("i", self._next.element)]
        for ball, (colour, _) in zip(self._next_balls, upcoming):
            ball.mark("data-colour", str(colour))
        self._next.mark("aria-label", ", ".join([colour_name(c) for c, _ in upcoming]))
        self.motion.play(board, events)
        self.motion.when_popped(lambda: self._score.show(self.digits(position.score)))

    def pick(self, vertex: int | None, goal: int | None = None, lit: Sequence[int] = ()) -> None:
        """Show a ball as picked, perhaps with a goal for it and the cells that say why."""
        self.picked = vertex
        self.grid.paint("data-lit", dict.fromkeys(lit, ""))
        self.grid.paint("aria-selected", {} if vertex is None else {vertex: "true"})
        dimming = self._preferences.is_on("reach")
        cut_off = out_of_reach(self.board, vertex) if vertex is not None and dimming else []
        self.grid.paint("data-out-of-reach", dict.fromkeys(cut_off, ""))
        self.grid.paint("data-goal", {} if goal is None else {goal: ""})
        self.trace(vertex, goal)

    def point(self, selection: Selection, vertex: int | None) -> None:
        """Show the picked ball's route to the cell under the pointer, or else to a hint's."""
        if selection.ball is not None:
            is_empty = vertex is not None and not self.board.cells[vertex]
            is_traced = is_empty and self._preferences.is_on("route")
            self.trace(selection.ball, vertex if is_traced else selection.goal)

    def trace(self, ball: int | None, goal: int | None) -> None:
        """Draw a dotted route from the ball to a ring on its goal, if there is one."""
        path = [] if ball is None or goal is None else self.path_of(ball, goal)
        self._route.mark("d", outline_of(path) if path else "")
        self._target.mark("d", ring_at(path[-1], GOAL_RING) if path else "")

    def path_of(self, ball: int, goal: int) -> list[Cell]:
        """The ball's route, which is empty if it has none."""
        path = shortest_path(self.board, self.board.cell(ball), self.board.cell(goal))
        return path if path and len(path) > 1 else []

    def _cell_name(self, vertex: int) -> str:
        if self.board.cells[vertex]:
            content = colour_name(self.board.cells[vertex])
        elif vertex in self._previews:
            content = words.text("play.previewed", colour=colour_name(self._previews[vertex]))
        else:
            content = self._empty
        width = self.board.width
        return content + self._place.format(vertex // width + 1, vertex % width + 1)


def outline_of(path: list[Cell]) -> str:
    """A route as an SVG path, from the edge of its ball to the ring on its goal."""
    points = [_toward(path[0], path[1], 0.5)] + list(path[1:-1])
    points.append(_toward(path[-1], path[-2], GOAL_RING))
    return "M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in points])


def ring_at(cell: Cell, radius: float) -> str:
    return f"M{cell[0]} {cell[1]}m0-{radius}a{radius} {radius} 0 1 0 .001 0z"


def _toward(cell: Cell, other: Cell, share: float) -> tuple[float, float]:
    return cell[0] + (other[0] - cell[0]) * share, cell[1] + (other[1] - cell[1]) * share
