"""A network's picture, with a button laid invisibly over each vertex to take taps and keys."""

from __future__ import annotations

from line.figure.curves import FONT
from line.figure.drawing import Box, Drawing, box_around
from line.figure.network_scene import NetworkScene
from line.figure.palette import inked
from line.figure.scene import Scene
from line.figure.untangling import Point
from line.support.markup import escape
from line.support.resources import read_resource
from line.web import words
from line.web.components.board import ARROWS
from line.web.components.last_drawn import LastDrawn
from line.web.components.network_words import vertex_in_words
from line.web.components.picture import Picture
from line.web.components.viewport import Viewport
from line.web.platform.browser import focus
from line.web.platform.dom import (
    Js,
    Output,
    attribute,
    document,
    element_from,
    find,
    focus_in,
    listen,
)
from line.web.platform.taps import prevent_flings
from line.web.platform.timing import Timer

_ROOM_TO_DRAW = 600, 460
# How far a tap may slide, and how far it may miss an edge.
_SLIP_PIXELS = 6
_REACH_PIXELS = 16
_NUDGE = 20
_LARGE = 950  # A wider drawing asks its view for more room.


class NetworkInput:
    """Receives the taps and drags on a network's picture. This base class ignores them."""

    is_editing = is_joining = moves_vertices = False

    def tap_vertex(self, name: str) -> None:
        pass

    def enter_vertex(self, name: str) -> None:
        """Take a vertex that was chosen by the keyboard."""
        self.tap_vertex(name)

    def tap_edge(self, drawing: Drawing, edge: int) -> None:
        pass

    def tap_space(self, place: Point) -> None:
        pass

    def drop(self, name: str, place: Point, target: str | None) -> None:
        pass


class NetworkDiagram:
    """A network's picture that takes input. `cursor` names the vertex that the keyboard is on."""

    def __init__(self, room: Js, is_main: bool) -> None:
        frame = room.appendChild(element_from(read_resource("web/components/network_diagram.html")))
        words.fill(frame)
        self.holder = find(".drawing", frame)
        self._viewport = Viewport(frame, self.holder)
        self._followed: list[int] = []
        self.input = NetworkInput()
        self.scene: NetworkScene | None = None
        self.cursor = ""
        self.picture = Picture(self.holder, lambda: None)
        self._buttons = Output(find("div", self.holder))
        self._buttons.mark("id", "network" if is_main else None)
        self._shown = Output(frame)
        self._drawn = LastDrawn()
        self._described = LastDrawn()
        self._window: Box | None = None
        # The vertex that is pressed, and where on the screen that began.
        self._held: tuple[str, float, float] | None = None
        self._pressed_on: tuple[NetworkScene, Point] | None = None
        self._is_dragging = False
        self._describing = Timer()
        listen(self.holder, "click", self._clicked)
        listen(self.holder, "keydown", self._key_pressed)
        listen(self.holder, "focusin", self._focused)
        listen(self.holder, "pointerdown", self._pressed)
        listen(self.holder, "pointermove", self._moved)
        prevent_flings(self.holder, lambda: self._held)
        listen(document, "pointerup pointercancel", self._released)

    @property
    def has_focus(self) -> bool:
        return bool(focus_in(self.holder))

    def draw(self, scene: Scene) -> None:
        assert isinstance(scene, NetworkScene)
        is_new = not self.scene or self.scene.drawn is not scene.drawn
        if not self.input.is_editing:
            self._window = None
        elif is_new or not self._window:
            self._window = self._window_on(scene.drawn)
        self.scene = scene
        scene.box = self._window or scene.box
        self._shown.reveal(True)
        self.picture.draw(scene)
        if self._drawn.differs_from(scene.drawn, scene.box):
            self._lay_buttons(scene)
        if is_new and not self.input.is_editing:
            self._followed = []
        self._describing.after_frame(self._settle)

    def clear(self) -> None:
        self.scene = self._window = None
        self._drawn.forget()
        self._described.forget()
        self._shown.reveal(False)
        self._buttons.show("")

    def refit(self) -> None:
        """Fit the picture afresh to the next network, which is not an edit of this one."""
        self._window = None
        self._viewport.reset()

    def focus_on(self, name: str) -> None:
        """Focus a vertex now, or make it the keyboard's vertex for when it is drawn."""
        self.cursor = name
        if self.scene and name in self.scene.drawn.network.names:
            focus(self._button(self.scene.drawn.network.vertex(name)))

    def _window_on(self, drawing: Drawing) -> Box:
        """The area shown while editing. It has room to spare, and keeps still under the finger."""
        if self._window and drawing.places:
            return box_around([self._window, drawing.box], 0)
        _, _, width, height = box_around([drawing.box], 20, _ROOM_TO_DRAW)
        room = self._shown.element.parentElement
        shape = min(max(room.clientWidth / (room.clientHeight or 1), 1), 2)
        return box_around(
            [drawing.box], 0, (max(width, int(height * shape)), max(height, int(width / shape)))
        )

    def _lay_buttons(self, scene: NetworkScene) -> None:
        (left, top, width, height) = scene.box
        network = scene.drawn.network
        had_focus = self.has_focus
        self.cursor = self.cursor if self.cursor in network.names else network.name(0)
        for name, value in (("--shape", width / height), ("--texts", width / FONT)):
            self._shown.element.style.setProperty(name, str(value))
        self._shown.mark("data-large", "" if width > _LARGE else None)
        # The buttons last as long as their vertices, so that a redraw cannot take a tap away.
        names = [escape(name) for name in network.names]
        self._buttons.show("".join([f'<button data-vertex="{name}"></button>' for name in names]))
        plain = NetworkScene(scene.drawn)
        needs_words = self._described.differs_from(network)
        for vertex, disc in enumerate(scene.drawn.discs):
            across = 100 * (disc.x - left) / width
            down = 100 * (disc.y - top) / height
            button = self._button(vertex)
            button.setAttribute("style", f"left:{across:.2f}%;top:{down:.2f}%")
            if needs_words:
                button.setAttribute("aria-label", vertex_in_words(network, plain, vertex))
            button.tabIndex = 0 if network.name(vertex) == self.cursor else -1
        if had_focus:
            self.focus_on(self.cursor)

    def _button(self, vertex: int) -> Js:
        return self._buttons.element.children[vertex]

    def _settle(self) -> None:
        """Pan to the vertex that the scene is about, if that has changed."""
        self._describe()
        scene = self.scene
        if scene:
            first = [] if scene.start is None else [scene.start]
            wanted = scene.marked[:1] or scene.current[:1] or self._followed or first
            if wanted and wanted != self._followed:
                self._viewport.follow(self._button(wanted[0]))
            self._followed = wanted

    def _describe(self) -> None:
        """Describe the keyboard's vertex for a screen reader. Others wait until they get focus."""
        if self.scene and self.cursor in self.scene.drawn.network.names:
            vertex = self.scene.drawn.network.vertex(self.cursor)
            self._button(vertex).setAttribute(
                "aria-label", vertex_in_words(self.scene.drawn.network, self.scene, vertex)
            )

    def _focused(self, event: Js) -> None:
        find('[tabindex="0"]', self.holder).tabIndex = -1
        event.target.tabIndex = 0
        self.cursor = attribute(event.target, "data-vertex")
        self._describe()

    def _key_pressed(self, event: Js) -> None:
        if (
            not (self.scene and event.key in ARROWS)
            or event.altKey
            or event.ctrlKey
            or event.metaKey
        ):
            return
        event.preventDefault()
        (dx, dy) = ARROWS[event.key]
        drawing = self.scene.drawn
        vertex = drawing.network.vertex(attribute(event.target, "data-vertex"))
        if event.shiftKey and self.input.is_editing:
            disc = drawing.discs[vertex]
            self.input.drop(self.cursor, (disc.x + dx * _NUDGE, disc.y + dy * _NUDGE), None)
        else:
            self.focus_on(drawing.network.name((vertex + dx + dy) % drawing.network.size))

    def _clicked(self, event: Js) -> None:
        """Act on what the press began on. Taking in some typing may have changed the picture."""
        pressed_on = self._pressed_on
        self._pressed_on = None
        name = attribute(event.target, "data-vertex")
        if self._is_dragging or self._viewport.has_panned or not self.scene:
            return
        if name:
            (self.input.tap_vertex if event.detail else self.input.enter_vertex)(name)
            return
        scene, place = pressed_on or (self.scene, self._place_of(event, self.scene.box))
        reach = _REACH_PIXELS * scene.box[2] // self.holder.clientWidth
        edge = scene.drawn.edge_near(place, reach)
        if edge is None:
            self.input.tap_space(place)
        else:
            self.input.tap_edge(scene.drawn, edge)

    def _pressed(self, event: Js) -> None:
        name = attribute(event.target, "data-vertex")
        scene = self.scene
        by_mouse = self.input.moves_vertices and event.pointerType == "mouse"
        drags = event.button == 0 and (self.input.is_editing or by_mouse)
        self._held = (name, event.clientX, event.clientY) if name and drags else None
        self._pressed_on = (scene, self._place_of(event, scene.box)) if scene else None
        self._is_dragging = False

    def _moved(self, event: Js) -> None:
        """Sketch the drag under the pointer. The network changes only when the vertex is let go."""
        if not (self._held and self.scene and self._held[0] in self.scene.drawn.network.names):
            return
        name, x, y = self._held
        if self._is_dragging or abs(event.clientX - x) + abs(event.clientY - y) > _SLIP_PIXELS:
            drawing = self.scene.drawn
            self._is_dragging = True
            vertex = drawing.network.vertex(name)
            (x, y) = self._place_of(event, self.scene.box)
            ends = [vertex] if self.input.is_joining else drawing.network.beside(vertex)
            lines = "".join([f"M{drawing.discs[v].x} {drawing.discs[v].y}L{x} {y}" for v in ends])
            self.picture.sketch(
                f'<g {inked(True, "visited", "tree", 3)} opacity=".7"><path d="{lines}"/>'
                + f'<circle cx="{x}" cy="{y}" r="{6 if self.input.is_joining else 23}"/></g>'
            )

    def _released(self, event: Js) -> None:
        held = self._held
        self._held = None
        if not (held and self._is_dragging and self.scene):
            return
        self.picture.sketch("")
        # The click that ends a drag comes next, and is not a tap.
        Timer().set(0, lambda: setattr(self, "_is_dragging", False))
        if event.type == "pointerup":
            place = self._place_of(event, self.scene.box)
            drawing = self.scene.drawn
            self.input.drop(held[0], place, drawing.name_near(place, held[0]))

    def _place_of(self, event: Js, box: Box) -> Point:
        """Where the pointer is in the drawing, or the nearest place that is on show."""
        seen = self.holder.getBoundingClientRect()
        across = min(max((event.clientX - seen.left) / (seen.width or 1), 0), 1)
        down = min(max((event.clientY - seen.top) / (seen.height or 1), 0), 1)
        return box[0] + int(across * box[2]), box[1] + int(down * box[3])
