"""Turns taps, drags and keys on the lab's network into edits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.network_editing import NetworkDraft

if TYPE_CHECKING:
    from line.figure.untangling import Point
    from line.graph.network import Network
    from line.links.network_layout import NetworkLayout

TOOLS = ("select", "add", "join", "erase")
_SNAP = 10  # So that vertices are easy to line up.


class NetworkEditor:
    """The tools that edit a network.

    `chosen` is the name of the vertex that is being edited, or the first of two to be joined.
    `chosen_edge` is the number of an edge that was just tapped or made.
    """

    def __init__(
        self, layout: Callable[[], NetworkLayout], apply: Callable[[NetworkLayout], None]
    ) -> None:
        self.tool = TOOLS[0]
        self.chosen: str | None = None
        self.chosen_edge: int | None = None
        self.is_half_joined = False
        self._layout = layout
        self._apply = apply

    def use(self, tool: str) -> None:
        self.tool = tool
        self.is_half_joined = False

    def change(self, edit: Callable[[NetworkDraft], object]) -> None:
        draft = NetworkDraft(self._layout())
        edit(draft)
        self._apply(draft.done())

    def tap_vertex(self, name: str) -> None:
        if self.tool == "erase":
            self.remove(name)
        elif self.is_half_joined and self.chosen in self._layout().network.names:
            self.join(self.chosen or "", name)
        else:
            self.is_half_joined = self.tool == "join"
            self.chosen_edge = None
            self.chosen = name

    def tap_edge(self, edge: int) -> None:
        if self.tool == "erase":
            self.remove_edge(edge)
        else:
            self.chosen = self._layout().network.edges[edge][0]
            self.chosen_edge = edge
            self.is_half_joined = False

    def tap_space(self, place: Point) -> None:
        self.chosen = None
        self.chosen_edge = None
        self.is_half_joined = False
        if self.tool == "add":
            self.add(_snapped(place))

    def drop(self, name: str, place: Point, target: str | None) -> None:
        """End the drag of a vertex at `place`. `target` is the vertex under it, if any."""
        if self.tool == "join":
            if target and target != name:
                self.join(name, target)
        elif target in (None, name):  # One vertex must not hide another.
            self.change(lambda draft: draft.move(name, _snapped(place)))

    def add(self, place: Point | None = None) -> None:
        draft = NetworkDraft(self._layout())
        name = draft.add(place)
        layout = draft.done()
        self.chosen = name
        self.chosen_edge = None
        self._apply(layout)

    def join(self, start: str, end: str) -> None:
        edge = len(self._layout().network.edges)
        self.chosen = start
        self.chosen_edge = edge
        self.is_half_joined = False
        self.change(lambda draft: draft.edges.append((start, end, 1)))

    def rename(self, typed: str) -> None:
        draft = NetworkDraft(self._layout())
        self.chosen = draft.rename(self.chosen or "", typed)
        self._apply(draft.done())

    def remove(self, name: str) -> None:
        self.chosen_edge = None
        self.change(lambda draft: draft.remove(name))

    def remove_edge(self, edge: int) -> None:
        self.chosen_edge = None
        self.change(lambda draft: draft.edges.pop(edge))

    def turn_directed(self, is_directed: bool) -> None:
        self.change(lambda draft: setattr(draft, "directed", is_directed))

    def tidy(self) -> None:
        self._apply(self._layout().with_places({}))


def same_edge(before: Network, edge: int, now: Network) -> int | None:
    """The number that an edge has after a change to its network, or None if it has gone."""
    ends = before.edges[edge][:2]
    parallel = [n for n, each in enumerate(before.edges) if each[:2] == ends]
    found = [n for n, each in enumerate(now.edges) if each[:2] == ends]
    if len(found) == len(parallel):
        return found[parallel.index(edge)]
    is_renamed = not found and [each[2] for each in before.edges] == [each[2] for each in now.edges]
    return edge if is_renamed and not set(ends) <= set(now.names) else None


def _snapped(place: Point) -> Point:
    x, y = [(n + _SNAP // 2) // _SNAP * _SNAP for n in place]
    return x, y
