"""The sheets that are filled in by tapping edges. Tapping an edge's two ends does the same."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.exercises.sheet import EMPTY, Blank, Sheet

if TYPE_CHECKING:
    from line.exercises.forms import Answer, Words
    from line.exercises.sheet import SheetLine
    from line.figure.scene import Scene
    from line.graph.graph import Edge
    from line.graph.network import Network
    from line.support.messages import Message


class EdgeSheet(Sheet):
    """A sheet whose edges are `pairs`. `first_end` is a vertex that waits for the other end."""

    takes_edges = True

    def __init__(
        self, network: Network, pairs: list[Edge], lines: Sequence[SheetLine], how: str
    ) -> None:
        super().__init__(lines, how)
        self.network = network
        self.pairs = pairs
        self.first_end: int | None = None

    def take(self, edge: Edge) -> Answer | None:
        """Handle a tap on one of the `pairs`."""
        raise NotImplementedError

    def tap(self, vertex: int) -> Answer | None:
        start = self.first_end
        self.first_end = vertex if start is None else None
        if start is None or (start == vertex and (start, vertex) not in self.pairs):
            return None
        return self.tap_edge(start, vertex)

    def tap_edge(self, start: int, end: int) -> Answer | None:
        self.first_end = None
        for edge in ((start, end), (end, start)):
            if edge in self.pairs:
                return self.take(edge)
        return self.refuse("sheet.edge_is_not", edge=self.network.edge_name(start, end))

    def with_answer(self, answer: Answer) -> Scene | None:
        scene = super().with_answer(answer)
        if scene and self.first_end is not None:
            scene.current = [self.first_end]
        return scene


class SomeEdges(EdgeSheet):
    """Any of the edges, in the first blank. `more` are the lines after that."""

    def __init__(
        self, network: Network, pairs: list[Edge], how: str, more: Sequence[SheetLine] = ()
    ) -> None:
        blank = Blank("some", ("sheet.edges", {}), [network.edge_name(*pair) for pair in pairs])
        super().__init__(network, pairs, [("", [blank])] + list(more), how)

    def take(self, edge: Edge) -> None:
        self.fill(0, self.pairs.index(edge) + 1)


class KindForEachEdge(EdgeSheet):
    """One of some `kinds` for every edge. Each kind is a brush."""

    def __init__(self, network: Network, pairs: list[Edge], kinds: list[Words]) -> None:
        lines = [
            (network.edge_name(*pair), [Blank("choice", ("sheet.kind", {}), kinds, is_tapped=True)])
            for pair in pairs
        ]
        super().__init__(network, pairs, lines, "sheet.how_kinds")
        self._kinds = kinds

    def unfinished(self) -> Message | None:
        left = self._with_code(EMPTY)
        return ("sheet.needs_a_kind", {"edge": left[0]}) if left else None

    def brushes(self) -> list[Words]:
        return self._kinds

    def take(self, edge: Edge) -> None:
        blank = self.pairs.index(edge)
        self.fill(blank, EMPTY if self.codes(self.answer)[blank] == self.brush else self.brush)

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        return [(self._kinds[self.brush - 1], self._with_code(self.brush))]

    def _with_code(self, wanted: int) -> list[Words]:
        codes = self.codes(self.answer)
        return [line[0] for line, code in zip(self.lines, codes) if code == wanted]


class TreeEdges(EdgeSheet):
    """A parent for each vertex of an `order` but the first. An edge leads to its later end."""

    def __init__(self, network: Network, pairs: list[Edge], order: list[int]) -> None:
        names = network.names
        lines = [
            (names[vertex], [Blank("choice", ("sheet.parent", {}), names, is_tapped=True)])
            for vertex in order[1:]
        ]
        super().__init__(network, pairs, lines, "sheet.how_edges")
        self._order = order

    def unfinished(self) -> Message | None:
        for (name, _), code in zip(self.lines, self.codes(self.answer)):
            if code == EMPTY:
                return "sheet.needs_a_parent", {"name": name}
        return None

    def take(self, edge: Edge) -> Answer | None:
        order = self._order
        parent, child = edge
        if parent not in order or child not in order:
            stranger = child if parent in order else parent
            return self.refuse("sheet.out_of_reach", name=self.network.name(stranger))
        if not self.network.directed and order.index(child) < order.index(parent):
            child, parent = edge
        if child == order[0]:
            return self.refuse("sheet.start_has_no_parent", name=self.network.name(child))
        blank = order.index(child) - 1
        self.fill(blank, EMPTY if self.codes(self.answer)[blank] == parent + 1 else parent + 1)
        return None

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        found = zip(self.codes(self.answer), self._order[1:])
        edges: list[Words] = [self.network.edge_name(code - 1, v) for code, v in found if code]
        return [(("sheet.edges", {}), edges)]


class Joins(EdgeSheet):
    """Edges that are drawn between any two vertices. Each vertex has a blank for its neighbours."""

    def __init__(self, network: Network) -> None:
        vertices = network.vertices()
        pairs = [
            (a, b) for a in vertices for b in vertices if a < b or (network.directed and a > b)
        ]
        lines = [("", [Blank("some", name, network.names)]) for name in network.names]
        super().__init__(network, pairs, lines, "sheet.how_joins")

    def take(self, edge: Edge) -> None:
        self.fill(edge[0], edge[1] + 1)

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        codes = self.codes(self.answer)
        drawn = [(a, b) for a, b in self.pairs if codes[a * self.network.size + b]]
        return [(("sheet.edges", {}), [self.network.edge_name(*edge) for edge in drawn])]
