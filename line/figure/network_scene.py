"""A scene on a network, drawn as a textbook would draw it."""

from __future__ import annotations

from typing import Iterable, Iterator, Mapping

from line.figure.curves import Pill
from line.figure.drawing import Drawing
from line.figure.network_key import DASHES, EDGE_STYLES, edge_style
from line.figure.palette import GREEN, RED, inked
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
        large, small = [f'<g class="label" {self._ink(colour)}' for colour in ("tree", "ink")]
        for first in range(0, len(drawing.pills), _LABELS_IN_A_GROUP):
            labels = notes = ""
            for vertex in range(first, min(first + _LABELS_IN_A_GROUP, len(drawing.pills))):
                wanted = (
                    vertex,
                    self.labels.get(vertex, ""),
                    self.notes.get(vertex, ""),
                    self.decimal_mark,
                )
                if wanted not in drawing.written:
                    drawing.written[wanted] = self._label_and_note(*wanted[:3])
                labels += drawing.written[wanted][0]
                notes += drawing.written[wanted][1]
            groups.append(
                (f'{large} font-size="21" font-weight="700">{labels}</g>' if labels else "")
                + (f'{small} font-size="16">{notes}</g>' if notes else "")
            )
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

    def _label_and_note(self, vertex: int, label: str, note: str) -> tuple[str, str]:
        """The SVG of a vertex's label and of its note, moved close to the vertex."""
        (x, y) = self.drawn.labels[vertex]
        pill = self.drawn.pills[vertex]
        if x == pill.x:
            y += (3 if label and note else 13) * (1 if y < pill.y else -1)
        else:
            x += (22 - max(7 * len(label), 5 * len(note))) * (1 if x < pill.x else -1)
        above = label and text(x, y - 2 if note else y + 7, self._number(label))
        return above, note and text(x, y + 15 if label else y + 6, self._number(note))

    def _ink(self, fill: str = "", line: str = "", width: float = 0) -> str:
        return inked(self.is_themed, fill, line, width)

    def _number(self, figures: str) -> str:
        return figures.replace(".", self.decimal_mark).replace("-", "−")

    def _vertices(self, vertices: list[int], style: str, grown: int = 0) -> str:
        pills = self.drawn.pills
        return "".join(
            path(style, vertices, lambda v: pills[v].outline(grown) if grown else pills[v].shape)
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
        fills = ["paper"] * len(self.drawn.pills)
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
        yield f'<g {self._ink("ink")} font-size="19" font-weight="700">'
        for (left, top, width, _), edge in zip(drawing.weights, drawing.network.edges):
            yield text(left + width // 2, top + 18, self._number(number_text(edge[2])))
        yield "".join(map(_name, drawing.pills)) + "</g>"

    def _signs(self) -> Iterator[str]:
        drawing = self.drawn
        yield self._vertices(self.current, self._ink("fresh", "ink", 2))
        names = "".join([_name(drawing.pills[vertex]) for vertex in self.current])
        yield f'<g {self._ink("paper")} font-weight="700">{names}</g>'
        yield self._vertices(self.marked, self._ink("", "ink", 3), 7)
        for vertex, letter, colour in ((self.start, "S", GREEN), (self.goal, "G", RED)):
            if vertex is not None:
                x, y = drawing.badges[vertex]
                if letter == "G" and self.goal == self.start:
                    x = 2 * drawing.pills[vertex].x - x
                yield f'<circle cx="{x}" cy="{y}" r="11" fill="{colour}"/>'
                yield f'<g fill="#fff" font-size="15" font-weight="700">{text(x, y + 5, letter)}'
                yield "</g>"


def _name(pill: Pill) -> str:
    place = f'x="{pill.x}" y="{pill.y + pill.font * 3 // 8}"'
    return f'<text {place} font-size="{pill.font}">{escape(pill.text)}</text>'


def _plate(left: int, top: int, width: int, height: int) -> str:
    """The background behind a weight, so that its edge does not run through it."""
    side = width - height + 4
    end = f"a{height // 2} {height // 2} 0 0 1 0 "
    return f"M{left + height // 2 - 2} {top}h{side}{end}{height}h{-side}{end}{-height}z"
