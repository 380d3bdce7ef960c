"""A scene on the page, in layers, each redrawn only when it changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.figure import svg
from line.figure.scene import Scene
from line.web.platform.dom import Output, find, find_all
from line.web.platform.timing import Job

if TYPE_CHECKING:
    from line.support.work import Work
    from line.web.platform.dom import Js

LAYERS = ("under", "frame", "pieces", "over", "costs", "writing", "signs", "highlight")
_CHARACTERS_BETWEEN_PAUSES = 8000


class Picture:
    """A large one is drawn in slices, and skips scenes that come faster than it can draw."""

    def __init__(self, holder: Js) -> None:
        self.holder = holder
        self.scene = Scene(Board(1, 1))
        groups = "<g></g>" * len(LAYERS)
        holder.insertAdjacentHTML(
            "afterbegin", f'<svg aria-hidden="true" {svg.TEXT_STYLE}>{groups}</svg>'
        )
        self._layers = dict(zip(LAYERS, map(Output, find_all("g", holder))))
        self._rows: list[Output] = []
        self._board_drawn: Board | None = None
        self._drawing = Job()

    def draw(self, scene: Scene) -> None:
        self.scene = scene
        if not self._drawing.running:
            self._drawing.run(self._catch_up())

    def highlight(self, vertices: list[int]) -> None:
        self._layers["highlight"].show(
            svg.highlight(self.scene.board, vertices) if vertices else ""
        )

    def _catch_up(self) -> Work[None]:
        drawn = None
        while drawn is not self.scene:
            drawn = self.scene
            yield from self._draw(drawn)

    def _draw(self, scene: Scene) -> Work[None]:
        board = scene.board
        layers = {"under": svg.under(scene), "over": svg.over(scene), "signs": svg.signs(scene)}
        if board is not self._board_drawn:
            layers.update(pieces=svg.pieces(board), costs=svg.cost_badges(board))
        finished, since_pause = {}, 0
        for name, pieces in layers.items():
            markup = []
            for piece in pieces:
                markup.append(piece)
                since_pause += len(piece)
                if since_pause > _CHARACTERS_BETWEEN_PAUSES:
                    since_pause = 0
                    yield None
            finished[name] = "".join(markup)
        if not self._board_drawn or board.shape != self._board_drawn.shape:
            self._fit(board)
        self._board_drawn = board
        for name, html in finished.items():
            self._layers[name].show(html)
        for row, html in zip(self._rows, svg.writing(scene)):
            row.show(html)

    def _fit(self, board: Board) -> None:
        (width, height), margin = svg.size(board), svg.margin(board)
        self.highlight([])
        self._layers["frame"].show("".join(svg.frame(board)))
        writing = self._layers["writing"].element
        writing.innerHTML = "<g></g>" * board.height
        self._rows = [Output(row) for row in find_all("g", writing)]
        find("svg", self.holder).setAttribute("viewBox", svg.view_box(board))
        inset = f"{100 * margin / height}% {200 / width}% {200 / height}% {100 * margin / width}%"
        self.holder.style.cssText = (
            f"--columns:{board.width};--rows:{board.height};--shape:{width / height};--grid:{inset}"
        )
