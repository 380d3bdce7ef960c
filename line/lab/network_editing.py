"""Changes to a network. Each makes a new layout, in which what was not touched stays in place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.names import lookalikes
from line.graph.network import Network
from line.graph.text.words import LONGEST_NAME, SPACE, is_name, weight_in
from line.lab.drawings import drawing_of
from line.links.network_layout import FURTHEST, NetworkLayout
from line.support.messages import InputError, excerpt
from line.support.work import finish

if TYPE_CHECKING:
    from line.figure.untangling import Point

_NOT_READ = "# ? "


class NetworkDraft:
    """An editable copy of a layout, which refers to vertices by name. `done` builds the result."""

    def __init__(self, layout: NetworkLayout) -> None:
        network = layout.network
        discs = finish(drawing_of(layout)).discs
        self.names = list(network.names)
        self.edges = list(network.edges)
        self.h = dict(network.h)
        self._listed = network.listed
        self._original = layout
        self.directed = network.directed
        self.start = network.name(layout.start)
        self.goal = None if layout.goal is None else network.name(layout.goal)
        self.places = {name: (disc.x, disc.y) for name, disc in zip(network.names, discs)}

    def done(self) -> NetworkLayout:
        network = Network(self.edges, self.directed, self.names, self.h)
        network.listed = {
            name: [other for other in others if other in self.names]
            for name, others in self._listed.items()
            if name in self.names
        }
        layout = with_ends_named(network, self.start, self.goal, self.places)
        original = self._original
        if network == original.network:
            return layout.with_texts(original.typed, original.unread)
        return layout.with_texts("\n".join([layout.text] + _unread_lines(original)))

    def add(self, place: Point | None) -> str:
        """Add a vertex, and return its name: a free letter, or a number if all are numbers."""
        numbers = [str(n) for n in range(1, len(self.names) + 2)]
        letters = [first + chr(65 + n) for first in ("", "A", "B") for n in range(26)]
        wanted = numbers if all(name.isdigit() for name in self.names) else letters
        name = next(name for name in wanted if name not in self.names)
        is_joined = any(self.goal in edge[:2] for edge in self.edges)
        if self.goal == self.start or (self.goal and not is_joined):
            self.goal = name  # The old goal was only a default.
        self.names.append(name)
        if place:
            self.move(name, place)
        return name

    def move(self, name: str, place: Point) -> None:
        x, y = [min(max(n, -FURTHEST), FURTHEST) for n in place]
        self.places[name] = x, y

    def rename(self, old: str, typed: str) -> str:
        new = typed.strip(SPACE)
        if not is_name(new):
            raise InputError("network.bad_name", limit=LONGEST_NAME)
        others = [name for name in self.names if name != old]
        if new in others or len(lookalikes(others + [new])) > len(lookalikes(others)):
            raise InputError("network.name_taken", name=excerpt(new))

        def now(name: str) -> str:
            return new if name == old else name

        self.names = list(map(now, self.names))
        self.edges = [(now(a), now(b), weight) for a, b, weight in self.edges]
        self.h = {now(name): h for name, h in self.h.items()}
        self._listed = {now(name): list(map(now, each)) for name, each in self._listed.items()}
        self.places = {now(name): place for name, place in self.places.items()}
        self.start, self.goal = now(self.start), self.goal and now(self.goal)
        return new

    def remove(self, name: str) -> None:
        if self.names == [name]:
            raise InputError("network.last_vertex")
        self.names.remove(name)
        self.edges = [edge for edge in self.edges if name not in edge[:2]]
        self.h.pop(name, None)

    def reweigh(self, edge: int, typed: str) -> None:
        start, end, _ = self.edges[edge]
        self.edges[edge] = start, end, _number(typed)

    def guess(self, name: str, typed: str) -> None:
        self.h.pop(name, None)
        if typed.strip(SPACE):
            self.h[name] = _number(typed)


def _unread_lines(layout: NetworkLayout) -> list[str]:
    """The lines that the user has typed and that were never read, as comments, so none is lost."""
    read = (layout.typed or layout.text).split("\n")
    earlier = [line for line in read if line.startswith(_NOT_READ)]
    known = set(read)
    unread = [line for line in (layout.unread or "").split("\n") if line.strip(SPACE)]
    return earlier + [_NOT_READ + line for line in unread if line not in known]


def with_ends_named(
    network: Network, start: str, goal: str | None, places: dict[str, Point]
) -> NetworkLayout:
    """A layout with its ends given by name. A missing start or goal is the first or last vertex."""
    first = network.vertex(start) if start in network.names else 0
    last = network.vertex(goal) if goal in network.names else network.size - 1
    return NetworkLayout(network, first, None if goal is None else last, places)


def _number(typed: str) -> float:
    try:
        return weight_in(typed.strip(SPACE).replace("−", "-"), 0)
    except InputError:
        raise InputError("network.bad_number") from None
