"""A scene on a network, drawn as a textbook would draw it."""

from __future__ import annotations

from typing import Iterable, Iterator, Mapping

from line.figure.curves import FONT, Disc
from line.figure.drawing import LINE_HEIGHT, Drawing
from line.figure.network_key import DASHES, EDGE_STYLES, edge_style, goal_badge, start_badge
from line.figure.palette import inked
from line.figure.scene import Scene
from line.figure.shapes import path, text
from line.support.decimals import number_text
from line.support.markup import escape

_LABELS_IN_A_GROUP = 6


class NetworkScene(Scene):
    """A scene whose graph is a network.

    `added_edges` are those that the step has just used, and `parents` make the search tree. `box`
    is the part of the drawing that is on show.
    """

    drawn: Drawing
    smallest_text = FONT

    def __init__(self, drawing: Drawing, start: int | None = None, goal: int | None = None) -> None:
        super().__init__(drawing, start, goal)
        self.box = drawing.box

    def extent(self) -> tuple[int, int, int]:
        return self.box[2], self.box[3], max(self.box[2] // 26, 22)

    def corner(self) -> tuple[int, int]:
        return self.box[0], self.box[1]

    def crop(self) -> None:
        self.box = self.drawn.tight_box

    def shade(self, labels: Mapping[int, float], highest: float) -> None:
        """Fill all labelled vertices alike. A network shows its numbers, so it needs no ramp."""
        self.fills = {"visited": sorted(labels)}

    def layers(self) -> dict[str, Iterable[str]]:
        return {
            "under": (),
            "frame": self._edges(list(range(len(self.drawn.curves))), "edge", 2, ""),
            "pieces": (),
            "over": self._marks(),
            "costs": self._names_and_weights(),
            "signs": self._signs(),
        }

    def writing(self) -> list[str]:
        groups = []
        drawing = self.drawn
        style = f'<g class="label" {self._ink("ink")} font-size="{FONT}">'
        for first in range(0, len(drawing.discs), _LABELS_IN_A_GROUP):
            group = ""
            for vertex in range(first, min(first + _LABELS_IN_A_GROUP, len(drawing.discs))):
                label = self.labels.get(vertex, "")
                note = self.notes.get(vertex, "")
                wanted = vertex, label, note, self.decimal_mark + str(self.is_themed)
                if wanted not in drawing.written:
                    drawing.written[wanted] = self._label_and_note(vertex, label, note)
                group += drawing.written[wanted]
            groups.append(f"{style}{group}</g>" if group else "")
        return groups

    def highlight(self, vertices: list[int]) -> str:
        return self._vertices(vertices, 'class="pointed" ' + self._ink("", "tree", 4), 6)

    def highlight_edge(self, edge: int) -> str:
        """A broad band along an edge, and a ring round its weight."""
        drawing = self.drawn
        band = f'<path {self._ink("", "tree", 14)} opacity=".35" d="{drawing.curves[edge].line}"/>'
        ring = path(
            self._ink("", "tree", 3), drawing.weights[edge : edge + 1], lambda b: _plate(*b)
        )
        return f'<g class="pointed-edge">{band}{"".join(ring)}</g>'

    def _label_and_note(self, vertex: int, label: str, note: str) -> str:
        """The SVG of a vertex's label and its note: on one line, or on two if there is room."""
        drawing = self.drawn
        parts = [self._number(note)] if note else []
        if label:
            bold = f'<tspan {self._ink("tree")} font-weight="700">'
            parts.insert(0, f"{bold}{self._number(label)}</tspan>")
        if drawing.has_long_names or drawing.captions[vertex][3] == LINE_HEIGHT:
            parts = [" ".join(parts)] if parts else []
        first = 1 if drawing.has_long_names else 0
        if self._is_above(vertex) and not drawing.has_long_names:
            parts.reverse()
        return "".join([self._in_caption(vertex, first + n, part) for n, part in enumerate(parts)])

    def _is_above(self, vertex: int) -> bool:
        _, top, _, height = self.drawn.captions[vertex]
        return top + height // 2 < self.drawn.discs[vertex].y

    def _in_caption(self, vertex: int, line: int, markup: str) -> str:
        """A line of a vertex's caption. Lines are counted from the vertex, and lean toward it."""
        left, top, width, height = self.drawn.captions[vertex]
        x = self.drawn.discs[vertex].x
        down = height - LINE_HEIGHT * (line + 1) if self._is_above(vertex) else LINE_HEIGHT * line
        if left >= x:
            anchor = f'x="{left}" text-anchor="start"'
        elif left + width <= x:
            anchor = f'x="{left + width}" text-anchor="end"'
        else:
            anchor = f'x="{left + width // 2}"'
        return f'<text {anchor} y="{top + down + FONT - 2}">{markup}</text>'

    def _ink(self, fill: str = "", line: str = "", width: float = 0) -> str:
        return inked(self.is_themed, fill, line, width)

    def _number(self, figures: str) -> str:
        return figures.replace(".", self.decimal_mark).replace("-", "−")

    def _vertices(self, vertices: list[int], style: str, grown: int = 0) -> str:
        discs = self.drawn.discs
        return "".join(
            path(style, vertices, lambda v: discs[v].outline(grown) if grown else discs[v].shape)
        )

    def _edges(self, edges: list[int], colour: str, width: float, dashes: str) -> Iterator[str]:
        curves = self.drawn.curves
        if dashes:  # Erase the plain edge, or it would show between the dashes.
            yield from path(self._ink("", "paper", 3), edges, lambda edge: curves[edge].line)
        style = edge_style(self.is_themed, colour, width, dashes)
        yield from path(style, edges, lambda edge: curves[edge].line)
        if self.drawn.network.directed:
            style = self._ink(colour, colour, width / 3)
            yield from path(style, edges, lambda edge: curves[edge].head)

    def _marked_edges(self) -> dict[str, list[int]]:
        """The numbers of the marked edges, by kind. Of parallel edges, a path has the lightest."""
        between = self.drawn.edges_between
        tree = [(parent, vertex) for vertex, parent in self.parents.items() if parent is not None]
        steps = list(zip(self.path, self.path[1:]))
        marked = {
            # A wave from the goal follows its edges backward.
            kind: [edge for a, b in pairs for edge in (between(a, b) or between(b, a))[:1]]
            for kind, pairs in (
                ("tree", sorted(tree)),
                ("fresh", self.added_edges),
                ("inconsistent", self.flagged_edges),
                ("path", steps),
                ("best", list(zip(self.best_path, self.best_path[1:]))),
            )
        }
        marked["fresh"] += [edge for a, b in self.edges for edge in between(a, b)]
        used = set(marked["tree"])
        for start, end, kind in self.edge_kinds:
            edges = between(start, end)
            if kind in ("back", "forward", "cross"):
                edges = [edge for edge in edges if edge not in used]
            marked.setdefault(kind, []).extend(edges[:1])
            used.update(edges[:1])
        return marked

    def _marks(self) -> Iterator[str]:
        marked = self._marked_edges()
        for kind, colour, width, dashes in EDGE_STYLES:
            yield from self._edges(marked.get(kind, []), colour, width, dashes)
        fills = ["paper"] * len(self.drawn.discs)
        # Later fills win, and any other is more informative than "visited" or "waiting".
        layers = [("visited", self.fills.get("visited", [])), ("waiting", self.ringed)]
        for name, vertices in layers + [
            each for each in self.fills.items() if each[0] != "visited"
        ]:
            for vertex in vertices:
                fills[vertex] = name
        ringed = set(self.ringed)
        groups: dict[tuple[str, bool], list[int]] = {}
        for vertex, name in enumerate(fills):
            groups.setdefault((name, vertex in ringed), []).append(vertex)
        for name, is_ringed in sorted(groups):
            style = self._ink(name, "ink", 2) + (" " + DASHES if is_ringed else "")
            yield self._vertices(groups[name, is_ringed], style)

    def _names_and_weights(self) -> Iterator[str]:
        drawing = self.drawn
        yield from path(self._ink("paper"), drawing.weights, lambda box: _plate(*box))
        yield f'<g {self._ink("ink")} font-size="{FONT}" font-weight="700">'
        for (left, top, width, _), edge in zip(drawing.weights, drawing.network.edges):
            yield text(left + width // 2, top + 18, self._number(number_text(edge[2])))
        for vertex, disc in enumerate(drawing.discs):
            is_beside = drawing.has_long_names
            yield self._in_caption(vertex, 0, escape(disc.text)) if is_beside else _name(disc)
        yield "</g>"

    def _signs(self) -> Iterator[str]:
        drawing = self.drawn
        yield self._vertices(self.current, self._ink("fresh", "ink", 2))
        if not drawing.has_long_names:
            names = "".join([_name(drawing.discs[vertex]) for vertex in self.current])
            yield f'<g {self._ink("paper")} font-size="{FONT}" font-weight="700">{names}</g>'
        yield self._vertices(self.marked, self._ink("", "ink", 3), 7)
        if self.start is not None:
            yield start_badge(*drawing.badge_place(self.start))
        if self.goal is not None:
            x, y = drawing.badge_place(self.goal)
            is_both = self.goal == self.start and not drawing.has_long_names
            yield goal_badge(2 * drawing.discs[self.goal].x - x if is_both else x, y)


def _name(disc: Disc) -> str:
    return text(disc.x, disc.y + FONT * 3 // 8, escape(disc.text))


def _plate(left: int, top: int, width: int, height: int) -> str:
    """The background behind a weight, so that its edge does not run through it."""
    side = width - height + 4
    end = f"a{height // 2} {height // 2} 0 0 1 0 "
    return f"M{left + height // 2 - 2} {top}h{side}{end}{height}h{-side}{end}{-height}z"
