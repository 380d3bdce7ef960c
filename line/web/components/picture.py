"""A scene on the page, in layers, each redrawn only when it changes."""

from __future__ import annotations

from typing import Callable

from line.figure.scene import FIXED_LAYERS, LAYERS, TEXT_STYLE, Scene
from line.support.decimals import DECIMAL_MARKS
from line.support.work import Work
from line.web import words
from line.web.components.gloss import add_gloss
from line.web.platform.dom import Js, Output, find, find_all
from line.web.platform.timing import Job

_CHARACTERS_BETWEEN_PAUSES = 8000


class Picture:
    """A scene as SVG. A large one is drawn in slices, and scenes that come too fast are skipped.

    `on_resize` is called when the picture has taken another size.
    """

    def __init__(self, holder: Js, on_resize: Callable[[], object]) -> None:
        add_gloss()
        groups = "<g></g>" * (len(LAYERS) + 1)
        holder.insertAdjacentHTML(
            "afterbegin", f'<svg aria-hidden="true" {TEXT_STYLE}>{groups}</svg>'
        )
        self._svg = find("svg", holder)
        self._on_resize = on_resize
        self._layers = dict(zip(LAYERS + ("highlight",), map(Output, find_all("g", holder))))
        self._texts: list[Output] = []
        self._wanted: Scene | None = None
        self._shown: Scene | None = None
        self._drawing = Job()

    def draw(self, scene: Scene) -> None:
        scene.decimal_mark = DECIMAL_MARKS.get(words.language, ".")
        self._wanted = scene
        if not self._drawing.running:
            self._drawing.run(self._catch_up())

    def highlight(self, vertices: list[int]) -> None:
        scene = self._wanted
        self.sketch(scene.highlight(vertices) if scene and vertices else "")

    def sketch(self, svg: str) -> None:
        """Draw on top of the scene, in place of any highlight."""
        self._layers["highlight"].show(svg)

    def _catch_up(self) -> Work[None]:
        drawn = None
        while self._wanted and drawn is not self._wanted:
            drawn = self._wanted
            yield from self._draw(drawn)

    def _draw(self, scene: Scene) -> Work[None]:
        before = self._shown
        finished = {}
        since_pause = 0
        for name, pieces in scene.layers().items():
            if before and before.drawn is scene.drawn and name in FIXED_LAYERS:
                continue
            markup = []
            for piece in pieces:
                markup.append(piece)
                since_pause += len(piece)
                if since_pause > _CHARACTERS_BETWEEN_PAUSES:
                    since_pause = 0
                    yield None
            finished[name] = "".join(markup)
        texts = scene.writing()
        self._shown = scene
        if not before or len(texts) != len(self._texts) or _view_of(scene) != _view_of(before):
            self._fit(scene, len(texts))
        for name, html in finished.items():
            self._layers[name].show(html)
        for group, html in zip(self._texts, texts):
            group.show(html)

    def _fit(self, scene: Scene, texts: int) -> None:
        self.highlight([])
        writing = self._layers["writing"].element
        writing.innerHTML = "<g></g>" * texts
        self._texts = [Output(group) for group in find_all("g", writing)]
        self._svg.setAttribute("viewBox", _view_of(scene))
        self._on_resize()


def _view_of(scene: Scene) -> str:
    return "{} {} {} {}".format(*(scene.corner() + scene.extent()[:2]))
