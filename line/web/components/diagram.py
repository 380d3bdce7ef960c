"""A figure with the shared grid laid invisibly over it, to take taps, drags and keys."""

from __future__ import annotations

from typing import Callable

from line.board import Board
from line.board.contents import WALL
from line.figure.board_scene import RIM, BoardScene
from line.graph.grid import Grid
from line.graph.scan import possible_edges
from line.web import words
from line.web.components.board import BoardGrid
from line.web.components.picture import Picture
from line.web.platform.dom import Js, document, find, listen
from line.web.platform.taps import prevent_flings
from line.web.platform.timing import Job, Timer


class Diagram:
    """A board's picture that takes input.

    `on_drag` gets the cell left, the cell reached, and whether that began the drag.
    """

    def __init__(
        self,
        holder: Js,
        on_tap: Callable[[int], None],
        on_drag: Callable[[int, int, bool], None],
        on_point: Callable[[int | None], None],
    ) -> None:
        self.holder = holder
        self.scene = BoardScene(Board(1, 1))
        self.picture = Picture(holder, self._fit)
        self._on_tap = on_tap
        self._on_drag = on_drag
        self._on_point = on_point
        element = find(".board", holder)
        self.grid = BoardGrid(element, self._name, self._tapped, self._pointed)
        self.grid.takes_page_keys = False  # A presenter's clicker sends those.
        # Short slices, since laying cells out takes longer than making them.
        self._building = Job(
            lambda share: element.toggleAttribute("data-building", share is not None), 6
        )
        self._named_in = ""
        # Following every step in every cell's name would be slow, and only exercises need it.
        self.describes_all = False
        self._described: set[int] = set()
        self._held: int | None = None
        self._dragged = self.finger_draws = False
        listen(element, "pointerdown", self._pressed)
        listen(element, "pointermove", self._moved)
        prevent_flings(element, lambda: self._dragged)
        listen(document, "pointerup pointercancel", self._released)

    def let_finger_draw(self, draws: bool) -> None:
        """Choose whether a finger on the board draws, or scrolls the page."""
        self.finger_draws = draws
        self.holder.toggleAttribute("data-drawing", draws)

    def draw(self, scene: BoardScene) -> None:
        changed = scene.board is not self.scene.board or self._named_in != words.language
        if self._named_in != words.language:
            self._named_in = words.language
            self._contents = [words.text("figure." + name) for name in ("empty", "ball", "wall")]
            self.grid.forget()
        if scene.board.shape != self.scene.board.shape:
            self._held = None  # A key can change the board in the middle of a drag.
        self.scene = scene
        self.picture.draw(scene)
        if changed:
            self._building.run(self.grid.showing(scene.board), lambda _: self._describe())
        else:
            self._describe()

    def clear(self) -> None:
        """Empty the board, so that a hidden one that still has the focus offers no cell."""
        if len(self.scene.board.cells) > 1:
            self.draw(BoardScene(Board(1, 1)))

    def _fit(self) -> None:
        """Lay the grid exactly over the picture's cells."""
        (width, height, margin) = self.scene.extent()
        (columns, rows) = self.scene.board.shape
        inset = " ".join(
            [
                f"{100 * gap / side}%"
                for gap, side in ((margin, height), (RIM, width), (RIM, height), (margin, width))
            ]
        )
        self.holder.style.cssText = (
            f"--columns:{columns};--rows:{rows};--shape:{width / height};--grid:{inset}"
        )

    def _describe(self) -> None:
        """Update the names of the cells that are described in full to a screen reader."""
        scene = self.scene
        ends = [vertex for vertex in (scene.start, scene.goal) if vertex is not None] + scene.marked
        before = self._described
        self._described = set(range(len(scene.board.cells)) if self.describes_all else ends)
        self._described.add(self.grid.cursor)
        self.grid.rename([v for v in before | self._described if v < len(scene.board.cells)])

    def _name(self, vertex: int) -> str:
        scene = self.scene
        content = scene.board.cells[vertex]
        width = scene.board.width
        name = f"{vertex % width}, {vertex // width}: "
        name += self._contents[(content > 0) + (content == WALL)]
        if vertex not in self._described:
            return name
        if scene.board.costs and not content:
            name += ", " + words.text("figure.cost", cost=scene.board.costs[vertex])
        if scene.board.edge_costs and not content:
            for other, cost in Grid(scene.board).edges_out(vertex):
                name += ", " + words.text("figure.step", cell=scene.board.name(other), cost=cost)
        marks = (
            ("start", vertex == scene.start),
            ("goal", vertex == scene.goal),
            ("label", vertex in scene.labels),
            ("on_path", vertex in scene.path),
            ("current", vertex in scene.current),
            ("ringed", vertex in scene.ringed),
            ("marked", vertex in scene.marked),
        )
        label = words.with_decimal_mark(scene.labels.get(vertex, ""))
        said = [words.text("figure." + key, label=label) for key, holds in marks if holds]
        for edge in possible_edges(scene.board, vertex, True):
            if scene.dots and (edge in scene.edges or edge in scene.added_edges):
                x, y = scene.board.cell(edge[1] if edge[0] == vertex else edge[0])
                said.append(words.text("figure.joined", x=x, y=y))
        return ", ".join([name] + said)

    def _pointed(self, vertex: int | None) -> None:
        if vertex is None or vertex < len(self.scene.board.cells):
            if vertex == self.grid.cursor and vertex not in self._described:
                self._describe()
            self._on_point(vertex)

    def _tapped(self, vertex: int) -> None:
        if not self._dragged and vertex < len(self.scene.board.cells):
            self._on_tap(vertex)

    def _released(self, _: Js) -> None:
        self._held = None
        if self._dragged:
            # The click that ends a drag comes next, and is not a tap.
            Timer().set(0, self._end_drag)

    def _end_drag(self) -> None:
        self._dragged = False

    def _pressed(self, event: Js) -> None:
        drags = event.button == 0 and (self.finger_draws or event.pointerType == "mouse")
        self._held = self._vertex_under(event) if drags else None
        self._dragged = False

    def _moved(self, event: Js) -> None:
        if self._held is None:
            return
        board = self.scene.board
        (x, y) = board.cell(self._held)
        (to_x, to_y) = board.cell(self._vertex_under(event))
        # A quick drag skips cells, so walk through those between.
        while (x, y) != (to_x, to_y):
            if abs(to_x - x) >= abs(to_y - y):
                x += 1 if to_x > x else -1
            else:
                y += 1 if to_y > y else -1
            left = self._held
            self._held = y * board.width + x
            first = not self._dragged
            self._dragged = True
            self._on_drag(left, self._held, first)

    def _vertex_under(self, event: Js) -> int:
        # By position, because a touch keeps sending its events to the cell where it began.
        box = self.grid.element.getBoundingClientRect()
        (width, height) = self.scene.board.shape
        x = int((event.clientX - box.left) * width / (box.width or 1))
        y = int((event.clientY - box.top) * height / (box.height or 1))
        return min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1)
