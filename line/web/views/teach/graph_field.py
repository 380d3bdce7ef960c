"""The part of an item's form that gives it its graph: a random one, a typed one, or the lab's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board import Board
from line.coursework.drafting import graph_and_texts_of, graph_of, kind_of
from line.coursework.item import MAX_SIDE
from line.graph.network import Network
from line.graph.text.reading import UnknownDirection
from line.lab import editing
from line.lab.examples import EXAMPLES, example_fields
from line.lab.retyping import LONGEST_TEXT, Retyping
from line.links.address import Fields
from line.links.any_layout import UNREAD, read_any_layout, text_fields, unread_in, with_texts_from
from line.links.layout import Layout
from line.links.network_layout import NetworkLayout
from line.storage.boards import own_boards
from line.storage.keys import LAB
from line.support.markup import escape
from line.support.messages import InputError, Message
from line.web import words
from line.web.components.controls import Handler, value_of
from line.web.components.form import Select, options
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, find
from line.web.platform.timing import Timer
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.links.any_layout import AnyLayout
    from line.storage.store import SaveStore

_FIRST_NETWORK = {"network": "A -- B 4\nA -- C 2\nB -- C 1\nB -- D 5"}
_FIRST_BOARD = {"board": ".....-..#..-..#..-.....", "from": "0,1", "to": "4,2"}


class GraphField:
    """The menu and the text box for an item's graph.

    `use` is given the fields of the item's new graph, or none for a random one.
    `replace` is given them, and the old ones, if it is another graph altogether. `keep` is given
    a text that could not be used.
    """

    def __init__(
        self,
        element: Js,
        store: SaveStore,
        use: Callable[[Fields], None],
        replace: Callable[[Fields, Fields], None],
        keep: Callable[[str], None],
    ) -> None:
        self._store = store
        self._use = use
        self._replace = replace
        self._keep = keep
        self._menu = Output(find("[name=graph]", element))
        self._said = Output(find("#graph-read", element))
        self._parts = [Output(find(f"[data-for={name}]", element)) for name in ("graph", "text")]
        self._box = find("[name=text]", element)
        self._waiting = Timer()
        self._item: Fields = {}
        self._others: dict[str, Fields] = {}  # Items with other graphs, by their numbers.
        self._put_aside: dict[object, Fields] = {}  # The graph that an item last had of its own.
        self._layout: AnyLayout | None = None
        self._retyping: Retyping | None = None
        # Which item the box is for, and which graph its text stands for.
        self._shown_for: tuple[object, Fields] = None, {}
        self._statement: list[Message] = []
        self._error: InputError | None = None

    def handlers(self) -> dict[str, Handler]:
        return {
            "graph": self._choose,
            "text": lambda _: self._read(),
            "told": lambda way: self._read(way == "directed"),
            "from": lambda vertex: self._set_ends(int(vertex), None),
            "to": lambda vertex: self._set_ends(None, int(vertex) if vertex.isdigit() else None),
            "direction": lambda way: self._turn(way == "directed"),
        }

    def show(self, place: object, item: Fields, items: list[Fields]) -> None:
        self._item = item
        self._others = {}
        seen = [graph_of(item)]
        for number, other in enumerate(items, 1):
            graph = graph_of(other)
            if graph and graph not in seen:
                seen.append(graph)
                self._others[str(number)] = other
        is_program = kind_of(item).task
        if (place, graph_and_texts_of(item)) != self._shown_for:
            self._begin(place, graph_and_texts_of(item))
        self._parts[0].reveal(not is_program)
        self._parts[1].reveal(self._layout and not is_program)
        self._menu.show_menu(self._sources(), "typed" if self._layout else "random")
        self._show_reading()

    def choices(self) -> str:
        """The menus for a network of the teacher's own."""
        layout = self._layout
        kind = kind_of(self._item)
        if not isinstance(layout, NetworkLayout) or kind.task:
            return ""
        vertices = [(str(vertex), name) for vertex, name in enumerate(layout.network.names)]
        ways = [(way, text("network." + way)) for way in ("undirected", "directed")]
        way = "directed" if layout.network.directed else "undirected"
        fields = [Select("direction", "teacher.edges_are", ways, way, "direction")]
        if kind.has_start:
            fields.append(Select("from", "teacher.start", vertices, str(layout.start), "from"))
        if kind.needs_goal(self._item):
            goals = vertices if layout.goal is not None else [("None", "–")] + vertices
            fields.append(Select("to", "teacher.goal", goals, str(layout.goal), "to"))
        return "".join([field.html() for field in fields])

    def _begin(self, place: object, graph: Fields) -> None:
        """Fill the box for another item, or for a graph that did not come from the box."""
        self._shown_for = place, graph
        self._statement = []
        self._error = None
        layout = self._layout = _layout_in(graph)
        self._retyping = Retyping(layout) if isinstance(layout, NetworkLayout) else None
        unread = unread_in(graph)
        self._box.value = self._as_text() if unread is None else unread
        self._waiting.cancel()
        if unread is not None:
            self._waiting.set(0, self._read)

    def _sources(self) -> str:
        own = []
        for number, name in own_boards(self._store):
            is_network = self._store.read(LAB + name, lambda fields: "network" in fields)
            own.append(
                (name, text("lab.own_network" if is_network else "lab.own_board", number=number))
            )
        own += [(name, text("lab.example_" + name)) for name in EXAMPLES]
        here = options([(way, text("teacher." + way)) for way in ("random", "typed")], "")
        numbers = sorted(map(int, self._others))
        here += options([(str(n), text("teacher.same_as", number=n)) for n in numbers], "")
        return f'{here}<optgroup label="{html("teacher.from_lab")}">{options(own, "")}</optgroup>'

    def _choose(self, source: str) -> None:
        usual = _FIRST_BOARD if kind_of(self._item).is_on_board else _FIRST_NETWORK
        place = self._shown_for[0]
        if source in ("random", "typed"):
            fields = self._put_aside.get(place, usual)
        elif source in EXAMPLES:
            fields = example_fields(source)
        else:
            other = graph_and_texts_of(self._others.get(source, {}))
            own = _without_unread(other) or self._store.read(LAB + source, _without_unread)
            fields = own or usual
        if self._layout:
            self._put_aside[place] = self._shown_for[1]
        self._menu.element.value = "typed" if self._layout else "random"
        layout = with_texts_from(fields, read_any_layout(fields, MAX_SIDE))
        self._replace({} if source == "random" else _fields_of(layout), self._shown_for[1])
        if source == "typed":
            focus(self._box)
            self._box.select()

    def _digits(self) -> str:
        has_costs = isinstance(self._layout, Layout) and self._layout.board.costs
        return "costs" if has_costs else kind_of(self._item).digits

    def _as_text(self) -> str:
        layout = self._layout
        if not isinstance(layout, Layout):
            return self._retyping.text if self._retyping else ""
        rows = [list(row) for row in layout.board.to_text(self._digits()).split("\n")]
        for vertex, letter in ((layout.start, "S"), (layout.goal, "G")):
            x, y = layout.board.cell(vertex)
            if rows[y][x] == ("1" if self._digits() == "costs" else "."):
                rows[y][x] = letter
        return "\n".join(map("".join, rows))

    def _read(self, direction: bool | None = None) -> None:
        typed = value_of(self._box, LONGEST_TEXT)
        try:
            if self._retyping:
                self._read_network(self._retyping, typed, direction)
            elif isinstance(self._layout, Layout):
                Board.from_text(typed, MAX_SIDE, self._digits())
                self._take(editing.retyped(self._layout, typed, self._digits()), [])
        except InputError as error:
            self._error = error
            place, graph = self._shown_for
            if len(typed) <= LONGEST_TEXT:
                self._shown_for = place, dict(graph, **{UNREAD: f"[{typed}]"})
                self._keep(typed)
            self._show_reading()

    def _read_network(self, retyping: Retyping, typed: str, direction: bool | None) -> None:
        is_own = retyping.layout.text != _FIRST_NETWORK["network"]
        layout = retyping.take(typed, is_own, direction)
        if retyping.error:
            raise retyping.error
        self._take(layout, retyping.statement, retyping.displaced)

    def _take(
        self, layout: AnyLayout, statement: list[Message], displaced: AnyLayout | None = None
    ) -> None:
        """Use a graph that was read from the box, leaving the text as it was typed."""
        before = self._layout, self._shown_for
        fields = _fields_of(layout)
        self._layout = layout
        self._statement = statement
        self._error = None
        self._shown_for = self._shown_for[0], fields
        try:
            if displaced:
                self._replace(fields, _fields_of(displaced))
            else:
                self._use(fields)
        except InputError:
            self._layout, self._shown_for = before
            raise

    def _turn(self, is_directed: bool) -> None:
        """Make the network directed or undirected: reread its text, or else rebuild it."""
        layout = self._layout
        if self._retyping and self._retyping.can_be_read_as(is_directed):
            self._read(is_directed)
        elif self._error:
            raise self._error
        elif isinstance(layout, NetworkLayout):
            old = layout.network
            network = Network(old.edges, is_directed, old.names, old.h)
            self._use(NetworkLayout(network, layout.start, layout.goal, layout.places).fields())

    def _set_ends(self, start: int | None, goal: int | None) -> None:
        layout = self._layout
        if isinstance(layout, NetworkLayout):
            ends = layout.start if start is None else start, layout.goal if goal is None else goal
            if self._error:
                raise self._error  # The ends belong to a graph that is about to be replaced.
            moved = layout.with_ends(*ends)
            if self._retyping:
                self._retyping.follow(moved)
            self._take(moved, self._statement[:1])

    def _show_reading(self) -> None:
        error = self._error
        is_board = isinstance(self._layout, Layout)
        said = words.paragraph(self._statement) or html(
            "teacher.board_help" if is_board else "network.text_help"
        )
        if error:
            not_kept = " " + html("network.text_not_kept") if error.key == "graph.too_long" else ""
            said = f'<span class="bad">{escape(words.explain(error))}{not_kept}</span>'
        if isinstance(error, UnknownDirection):
            said += " " + " ".join(
                [button("network." + way, "told", way) for way in ("directed", "undirected")]
            )
        self._said.show(said)


def _layout_in(graph: Fields) -> AnyLayout | None:
    try:
        return with_texts_from(graph, read_any_layout(graph, MAX_SIDE)) if graph_of(graph) else None
    except InputError:
        return None  # The item's own fault says why.


def _fields_of(layout: AnyLayout) -> Fields:
    return dict(layout.fields(), **text_fields(layout))


def _without_unread(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name != UNREAD}
