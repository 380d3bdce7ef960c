"""A turn's motion. It is only decoration over the final position, so it can stop at any time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board import Board, Cell
from line.game.events import Cleared, Event, Landed, Moved
from line.game.rules import LINE_LENGTH
from line.web.platform.dom import Js, Output, find, listen, to_js, window
from line.web.platform.timing import Timer

if TYPE_CHECKING:
    from line.storage.preferences import Preferences
    from line.web.components.board import BoardGrid

# In milliseconds. The longest turn is a roll, then new balls, then a line that they make.
SHOVE = 50
ROLL_A_CELL = 22
GROW = 120
POP = 150
SHAKE = 300
LONGEST_TURN = 490
PACES = {"slow": 2.2, "normal": 1.0, "fast": 0.5, "off": 0.0}

_reduced = window.matchMedia("(prefers-reduced-motion: reduce)")


class Motion:
    """A turn's animation: a rolling ball, an `--effect` on cells, and sprites. See `play.css`."""

    def __init__(self, grid: BoardGrid, element: Js, preferences: Preferences) -> None:
        self._preferences = preferences
        self._grid = grid
        self._sprites = Output(find("#effects", element))
        self._ball = Output(find("#rolling i", element))
        self._rolling: Js = None
        self._board = Output(grid.element)
        self._end = Timer()
        self._pop = Timer()
        self._at_pop: list[Callable[[], object]] = []
        self._is_reduced = bool(_reduced.matches)
        listen(_reduced, "change", lambda event: setattr(self, "_is_reduced", bool(event.matches)))
        self.set_busy(False)

    @property
    def pace(self) -> float:
        """How many times the usual length things take, by the player's setting."""
        return PACES[self._preferences["speed"]]

    @property
    def is_still(self) -> bool:
        return self._is_reduced or not self.pace

    def play(self, board: Board, events: list[Event] | None) -> None:
        """Animate a turn's events, cutting short whatever was playing."""
        self._popped()
        pace = self.pace
        moved = events and events[0]
        if self.is_still or not (events and isinstance(moved, Moved)):
            self.finish()
            return
        sprites = []
        effects = {board.vertex(moved.path[-1]): "arrive"}
        landed = cleared = False
        for event in events:
            if isinstance(event, Landed):
                effects[board.vertex(event.cell)] = "grow"
                landed = True
            elif isinstance(event, Cleared):
                cleared = True
                when = " after-landing" if landed else ""
                for cell in event.cells:
                    # A ball that came in this turn must not be seen before it gets there.
                    late = " late" if effects.pop(board.vertex(cell), "") else ""
                    sprites.append(_sprite("ball popping" + when + late, cell, event.colour))
                extra = min(len(event.cells) - LINE_LENGTH, 4)
                if extra:
                    sprites.append(_sprite(f"burst size-{extra}", event.cells[0], event.colour))
                if event.points:
                    sprites.append(
                        _sprite(f"points size-{extra}", event.cells[0], 0, f"+{event.points}")
                    )
        self._board.mark("data-landing", "" if landed else None)
        rest = GROW * landed + POP * cleared
        roll = int(min(SHOVE + ROLL_A_CELL * (len(moved.path) - 1), LONGEST_TURN - rest) * pace)
        grow = int(GROW * pace)
        pop = int(POP * pace)
        if sprites:
            # Only where it is needed: on the whole board it would restyle every cell.
            timing = f"--roll:{roll}ms;--grow:{grow}ms;--pop:{pop}ms"
            self._sprites.mark("style", timing)
            self._pop.set(roll + grow * landed, self._popped)
        styles = {
            "arrive": f"--effect:unseen {roll}ms",
            "grow": f"--effect:grow {grow}ms {roll}ms ease-out backwards",
        }
        self._show(
            {v: styles[effect] for v, effect in effects.items()}, sprites, roll + rest * pace
        )
        frames = {"translate": [f"{x * 100}% {y * 100}%" for x, y in moved.path], "opacity": [1, 1]}
        self._ball.mark("data-colour", str(moved.colour))
        self._rolling = self._ball.element.animate(to_js(frames), roll)
        self.set_busy(True)

    def when_popped(self, act: Callable[[], object]) -> None:
        """Do something as the turn's line pops, or at once if there is none to wait for."""
        if self._pop.pending:
            self._at_pop.append(act)
        else:
            act()

    def refuse(self, ball: int, goal: Cell) -> None:
        """Shake the ball, and cross out the cell that it cannot reach."""
        cross = f'<svg class="barred" style="{_place(goal)}"><use href="#i-close"/></svg>'
        self._show({ball: f"--refusal:shake {SHAKE}ms"}, [cross], SHAKE)

    def finish(self) -> None:
        """Jump to the end of whatever is playing."""
        if self._end.pending:
            self._end.cancel()
            self._come_to_rest()
            self._clear_sprites()

    def set_busy(self, busy: bool) -> None:
        self._board.mark("aria-busy", "true" if busy else "false")

    def _popped(self) -> None:
        self._pop.cancel()
        while self._at_pop:
            self._at_pop.pop(0)()

    def _come_to_rest(self) -> None:
        self._popped()
        self._grid.paint("style", {})
        self._board.mark("data-landing", None)
        self.set_busy(False)

    def _show(self, styles: dict[int, str], sprites: list[str], milliseconds: float) -> None:
        self._grid.paint("style", styles)
        self._clear_sprites()
        self._sprites.show("".join(sprites))
        self._end.set(milliseconds, self._come_to_rest)

    def _clear_sprites(self) -> None:
        if self._rolling:
            self._rolling.cancel()
            self._rolling = None
        self._sprites.show("")


def _sprite(kind: str, cell: Cell, colour: int, text: str = "") -> str:
    return f'<i class="{kind}" data-colour="{colour}" style="{_place(cell)}">{text}</i>'


def _place(cell: Cell) -> str:
    return f"translate:{cell[0] * 100}% {cell[1] * 100}%"
