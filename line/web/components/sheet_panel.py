"""Draws a question on a network: the graph that is tapped, the blanks, and the working so far."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import Sheet
from line.figure.listings import ListingScene
from line.figure.network_scene import NetworkScene
from line.support.markup import escape
from line.web import words
from line.web.components.blanks import Blanks
from line.web.components.last_drawn import LastDrawn
from line.web.components.network_diagram import NetworkDiagram, NetworkInput
from line.web.components.tables import letters_across, table_html
from line.web.components.tapped_listing import TappedListing
from line.web.platform.dom import Js, Output, find

if TYPE_CHECKING:
    from line.coursework.item_session import Act, ItemSession
    from line.exercises.forms import Form
    from line.figure.drawing import Drawing


class SheetPanel(NetworkInput):
    def __init__(
        self,
        element: Js,
        act: Callable[[Act], None],
        check: Callable[[], object],
        is_main: bool,
    ) -> None:
        def part(name: str) -> Js:
            return find(f"[data-part={name}]", element)

        self._act = act
        self._room = find(".room", element)
        self._blanks = Blanks(part("sheet"), act, check)
        self._listing = TappedListing(part("listing"), self._tap, self._tap_entry)
        self._given = Output(part("tables"))
        self._premise = Output(part("premise"))
        self._working = Output(part("working"))
        self.diagram = NetworkDiagram(self._room, is_main)
        self.diagram.input = self
        self._tables_drawn = LastDrawn()
        self._names: list[str] = []
        self._takes_edges = False

    def draw(self, session: ItemSession, sheet: Form) -> None:
        exercise = session.exercise
        assert isinstance(sheet, Sheet)  # Every form that is not for a board is one.
        assert isinstance(exercise, NetworkExercise)
        self._names = exercise.network.names
        self._takes_edges = sheet.takes_edges
        scene = session.scene()
        if isinstance(scene, ListingScene):
            self.diagram.clear()
            self._listing.draw(scene)
        elif isinstance(scene, NetworkScene):
            self._listing.clear()
            self.diagram.draw(scene)
        premise = session.question.premise
        self._premise.show(escape(words.sentence(premise)) if premise else "")
        self._blanks.draw(sheet)
        self._blanks.whole.reveal(session.is_asking)
        if self._tables_drawn.differs_from(exercise, len(exercise.answers), words.language):
            self._draw_tables(exercise, isinstance(scene, NetworkScene))

    def clear(self) -> None:
        self.diagram.clear()
        self._listing.clear()
        self._tables_drawn.forget()
        for part in (self._given, self._premise, self._working):
            part.show("")
        self._blanks.whole.reveal(False)

    def first_control(self) -> Js:
        """The control to focus first. A text field will not do, as it opens a phone's keyboard."""
        return find('[data-vertex]:not([tabindex="-1"])', self._room)

    def tap_vertex(self, name: str) -> None:
        self._tap(self._names.index(name))

    def tap_edge(self, drawing: Drawing, edge: int) -> None:
        start, end = drawing.ends[edge]
        self._act(lambda session: session.tap_edge(start, end))

    def _tap(self, vertex: int) -> None:
        self._act(lambda session: session.tap(vertex))

    def _tap_entry(self, start: int, end: int) -> None:
        """An entry of a listing is an edge if edges are asked for, and otherwise a neighbour."""
        if self._takes_edges:
            self._act(lambda session: session.tap_edge(start, end))
        else:
            self._tap(end)

    def _draw_tables(self, exercise: NetworkExercise, is_drawn: bool) -> None:
        given = exercise.given(words.language) if is_drawn else []
        self._given.show("".join([table_html(*each) for each in given]))
        rows = min(len(exercise.answers), exercise.questions)
        working = exercise.working(words.language, rows, letters_across(self._room))
        self._working.show(table_html("sheet.so_far", working) if working[1:] else "")
