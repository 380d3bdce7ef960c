"""A turn's motion. It is only decoration over the final position, so it can stop at any time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Cleared, Landed, Moved
from line.web import kept
from line.web.dom import to_js, window
from line.web.timing import Timer

if TYPE_CHECKING:
    from line.board import Board, Cell
    from line.game.events import Event
    from line.web.board_view import BoardView
    from line.web.dom import Js

# In milliseconds. The longest turn is a roll, then new balls, then a line that they make.
ROLL_PER_STEP, LONGEST_ROLL, GROW, POP = 24, 190, 120, 160
PACES = {"slow": 2.2, "normal": 1.0, "fast": 0.5, "off": 0.0}

_reduced = window.matchMedia("(prefers-reduced-motion: reduce)")


class Motion:
    def __init__(self, grid: BoardView, layer: Js) -> None:
        self._grid = grid
        self._layer = layer
        self._end = Timer()
        self._showing = False

    def play(self, board: Board, events: list[Event], new_previews: list[int]) -> None:
        pace = 0 if _reduced.matches else PACES[kept.settings["speed"]]
        moved = events[0]
        if not pace or not isinstance(moved, Moved):
            return
        rolled = int(min(ROLL_PER_STEP * (len(moved.path) + 1), LONGEST_ROLL) * pace)
        grow, pop = int(GROW * pace), int(POP * pace)
        sprites = [self._sprite("ball rolling", (0, 0), moved.colour, "")]
        effects = {moved.path[-1]: ("arrive", f"--time:{rolled}ms")}
        clock = end = rolled
        for event in events:
            if isinstance(event, Landed):
                effects[event.cell] = ("grow", f"--time:{grow}ms;--wait:{rolled}ms")
                clock = rolled + grow
            elif isinstance(event, Cleared):
                timing = f"--from:{rolled}ms;--wait:{clock}ms;--time:{pop}ms"
                for cell in event.cells:
                    # A ball that came in this turn must not be seen before it gets there.
                    kind = "ball popping late" if effects.pop(cell, None) else "ball popping"
                    sprites.append(self._sprite(kind, cell, event.colour, timing))
                    effects[cell] = ("grow", f"--time:{grow}ms;--wait:{clock}ms")
                if event.points:
                    points = f"+{event.points}"
                    sprites.append(self._sprite("points", event.cells[0], 0, timing, points))
                end = clock + pop
        for vertex in new_previews:
            effects[board.cell(vertex)] = ("preview", f"--time:{grow}ms;--wait:{clock}ms")
        self._show({board.vertex(cell): effect for cell, effect in effects.items()}, sprites)
        frames = {"translate": [f"{x * 100}% {y * 100}%" for x, y in moved.path], "opacity": [1, 1]}
        self._layer.firstChild.animate(to_js(frames), rolled)
        self._grid.element.setAttribute("aria-busy", "true")
        self._end.set(max(end, clock + grow if new_previews else clock), self._settle)

    def refuse(self, ball: int, goal: Cell) -> None:
        """Shake the ball, and cross out the cell that it cannot reach."""
        self.finish()
        cross = f'<svg class="barred" style="{self._place(goal)}"><use href="#i-close"/></svg>'
        self._show({ball: ("refuse", "")}, [cross])
        self._end.set(300, self._settle)

    def finish(self) -> None:
        """Jump to the end of whatever is playing."""
        if self._showing:
            self._showing = False
            self._end.cancel()
            self._settle()
            self._layer.replaceChildren()

    def _settle(self) -> None:
        self._grid.paint("data-effect", {})
        self._grid.paint("style", {})
        self._grid.element.setAttribute("aria-busy", "false")

    def _show(self, effects: dict[int, tuple[str, str]], sprites: list[str]) -> None:
        self._showing = True
        self._grid.paint("data-effect", {vertex: effects[vertex][0] for vertex in effects})
        self._grid.paint("style", {vertex: effects[vertex][1] for vertex in effects})
        self._layer.innerHTML = "".join(sprites)

    def _sprite(self, kind: str, cell: Cell, colour: int, timing: str, text: str = "") -> str:
        style = self._place(cell) + timing
        return f'<i class="{kind}" data-colour="{colour}" style="{style}">{text}</i>'

    def _place(self, cell: Cell) -> str:
        return f"translate:{cell[0] * 100}% {cell[1] * 100}%;"
