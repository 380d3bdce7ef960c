"""Where everything goes in a network's picture, so that no text lies on any other."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterable, TypeAlias

from line.figure.arranging import arranged
from line.figure.curves import RADIUS, Curve, Pill, arc, loop
from line.figure.untangling import Point
from line.support.decimals import number_text
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.network import Network

# A rectangle: its left, its top, its width and its height.
Box: TypeAlias = "tuple[int, int, int, int]"

SMALLEST = 500, 330  # The least size of a picture, so that two vertices do not fill a screen.
_SQUARE = 12  # The side of the grid squares by which overlaps are detected.
# The penalties for covering a square that holds a line, or text.
_LINE = 1
_TEXT = 100
_WAYS = ((0, -1), (0, 1), (-1, 0), (1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_ALONG = (50, 42, 58, 34, 66, 26, 74, 18, 82)


class Drawing:
    """The geometry of a network's picture. Run `prepare` to its end before using it.

    `pills`, `labels` and `badges` are indexed by vertex, and `curves` and `weights` by edge. `box`
    is the bounding box with a margin, and `tight_box` has less room to spare.
    """

    def __init__(self, network: Network, places: dict[str, Point]) -> None:
        self.network = network
        self.places = places
        self.ends = [(network.vertex(a), network.vertex(b)) for a, b, _ in network.edges]
        self.pills: list[Pill] = []
        self.curves: list[Curve] = []
        self.weights: list[Box] = []
        self.labels: list[Point] = []
        self.badges: list[Point] = []
        # A cache of the labels' SVG, since few of them change at each step.
        self.written: dict[tuple[int, str, str, str], tuple[str, str]] = {}
        self._between: dict[tuple[int, int], list[int]] = {}
        self._used: dict[int, int] = {}

    def prepare(self) -> Work[Drawing]:
        network = self.network
        widest = 2 * (RADIUS + max([Pill(name).reach for name in network.names]))
        places = yield from arranged(network, self.places, widest)
        self.pills = [Pill(name, place) for name, place in zip(network.names, places)]
        boxes = [_box(p.x, p.y, 2 * (RADIUS + p.reach), 2 * RADIUS) for p in self.pills]
        for box in boxes:
            self._use(_squares(box), _TEXT)
        for _, edge in sorted([(weight, n) for n, (_, _, weight) in enumerate(network.edges)]):
            a, b = self.ends[edge]
            self._between.setdefault((min(a, b), max(a, b)), []).append(edge)
        crossed = yield from self._draw_edges()
        if network.has_weights:
            yield from self._place_weights(crossed)
        boxes += self.weights + [_box(*curve.at(50), 20, 20) for curve in self.curves]
        for pill in self.pills:
            boxes.append(self._place_label(pill))
            yield None
        self.box = box_around(boxes, 16, SMALLEST)
        self.tight_box = box_around(boxes, 4, (SMALLEST[0], 0))
        return self

    def edges_between(self, start: int, end: int) -> list[int]:
        """The edges that lead from one vertex to the other, the lightest first."""
        edges = self._between.get((min(start, end), max(start, end)), [])
        return [n for n in edges if self.ends[n][0] == start] if self.network.directed else edges

    def edge_near(self, place: Point, reach: int) -> int | None:
        """The edge that passes nearest, or whose weight is nearest, if one is within reach."""
        near = [(reach * reach, -1)]
        for edge, curve in enumerate(self.curves):
            points = curve.samples(_SQUARE)
            if self.weights:
                left, top, width, height = self.weights[edge]
                points.append((left + width // 2, top + height // 2))
            near.append((min([(x - place[0]) ** 2 + (y - place[1]) ** 2 for x, y in points]), edge))
        edge = min(near)[1]
        return None if edge < 0 else edge

    def name_near(self, place: Point, but: str = "") -> str | None:
        """The name of a vertex, other than `but`, that a vertex put at `place` would overlap."""
        pairs = zip(self.network.names, self.pills)
        near = [name for name, pill in pairs if name != but and pill.is_near(*place, RADIUS)]
        return near[0] if near else None

    def _draw_edges(self) -> Work[list[set[int]]]:
        """Fill in `curves`, and return the squares that each edge crosses."""
        found: dict[int, tuple[Curve, set[int]]] = {}
        # Loops come last, and take what room is left.
        for is_loop, (low, high) in sorted([(a == b, (a, b)) for a, b in self._between]):
            edges = self._between[low, high]
            curves = self._loops(low, len(edges)) if is_loop else self._arcs(edges)
            for edge, curve in zip(edges, curves):
                found[edge] = curve, _crossed_by(curve)
                self._use(found[edge][1], _LINE)
            yield None
        self.curves = [found[edge][0] for edge in range(len(found))]
        return [found[edge][1] for edge in range(len(found))]

    def _arcs(self, edges: list[int]) -> list[Curve]:
        """The curves of parallel edges. They fan out, and bend together round any vertex."""
        first, last = [self.pills[vertex] for vertex in self.ends[edges[0]]]
        dx = last.x - first.x
        dy = last.y - first.y
        between = [
            pill
            for pill in self.pills
            if 0 < dx * (pill.x - first.x) + dy * (pill.y - first.y) < dx * dx + dy * dy
            and abs(dx * (pill.y - first.y) - dy * (pill.x - first.x))
            < (110 + pill.reach) * (abs(dx) + abs(dy))
        ]
        tries: list[tuple[int, int, list[Curve]]] = []
        for bend in (0, 28, -28, 52, -52, 80, -80):
            curves = []
            for index, edge in enumerate(edges):
                aside = bend + 17 * (2 * index + 1 - len(edges))
                start, end = [self.pills[vertex] for vertex in self.ends[edge]]
                curves.append(
                    arc(start, end, aside if start is first else -aside, self.network.directed)
                )
            points = (
                curves[0].samples(24) + (curves[-1].samples(24) if edges[1:] else [])
                if between
                else []
            )
            hits = len([p for p in between if any(p.is_near(x, y, 7) for x, y in points)])
            if not hits:
                return curves
            tries.append((hits, len(tries), curves))
        return min(tries)[2]

    def _loops(self, vertex: int, count: int) -> list[Curve]:
        pill = self.pills[vertex]
        is_directed = self.network.directed
        costs = [self._cost(_crossed_by(loop(pill, way, 75, False)), True) for way in _WAYS]
        way = _WAYS[costs.index(min(costs))]
        return [loop(pill, way, 58 + 38 * n, is_directed) for n in range(count)]

    def _place_weights(self, crossed: list[set[int]]) -> Work[None]:
        """Find a box for each edge's weight. Short edges go first, having the least choice."""
        placed = {}
        for _, edge in sorted([(curve.length, n) for n, curve in enumerate(self.curves)]):
            curve = self.curves[edge]
            width = 12 * len(number_text(self.network.edges[edge][2])) + 6
            self._use(crossed[edge], -_LINE)
            spots = (
                _box(x + dx, y + dy, width, 22)
                for dx, dy in ((0, 0), (0, -20), (0, 20), (-width // 2 - 6, 0), (width // 2 + 6, 0))
                for x, y in map(curve.at, _ALONG)
            )
            placed[edge] = self._take_best(spots, len(_ALONG))
            self._use(crossed[edge], _LINE)
            yield None
        self.weights = [placed[edge] for edge in range(len(placed))]

    def _place_label(self, pill: Pill) -> Box:
        """Find a box for a vertex's two lines of label, and a corner for its S or G badge."""
        across = RADIUS + pill.reach
        spots = [
            _box(
                pill.x + dx * (across + (18 if dy else 36)),
                pill.y + dy * (RADIUS + (14 if dx else 32)),
                48,
                38,
            )
            for dx, dy in _WAYS
        ]
        box = self._take_best(spots, len(spots))
        x = box[0] + box[2] // 2
        y = box[1] + box[3] // 2
        self.labels.append((x, y))
        corners = [(pill.x + dx * (across - 2), pill.y + dy * (RADIUS - 2)) for dx, dy in _WAYS[4:]]
        costs = [
            self._cost(_squares(_box(a, b, 24, 24)), True) + _TEXT * (abs(a - x) + abs(b - y) < 45)
            for a, b in corners
        ]
        self.badges.append(corners[costs.index(min(costs))])
        return box

    def _take_best(self, spots: Iterable[Box], preferred: int) -> Box:
        """Reserve and return the first of the spots that covers the least.

        Spots after the first `preferred` are tried only while the best so far covers text.
        """
        best: tuple[int, Box] = 10**9, (0, 0, 0, 0)
        for index, box in enumerate(spots):
            if best[0] < (1 if index < preferred else _TEXT):
                break
            cost = self._cost(_squares(box))
            best = (cost, box) if cost < best[0] else best
        self._use(_squares(best[1]), _TEXT)
        return best[1]

    def _cost(self, squares: Iterable[int], only_lines: bool = False) -> int:
        used = [self._used[square] for square in squares if square in self._used]
        return sum([each % _TEXT for each in used] if only_lines else used)

    def _use(self, squares: Iterable[int], amount: int) -> None:
        used = self._used
        for square in squares:
            used[square] = used.get(square, 0) + amount


def box_around(boxes: list[Box], margin: int, smallest: Point = (0, 0)) -> Box:
    """The bounding box of the boxes with a margin, grown evenly to the `smallest` size."""
    left, top = [min([box[axis] for box in boxes]) - margin for axis in (0, 1)]
    right, bottom = [max([box[n] + box[n + 2] for box in boxes]) + margin for n in (0, 1)]
    width = max(right - left, smallest[0])
    height = max(bottom - top, smallest[1])
    return _box((left + right) // 2, (top + bottom) // 2, width, height)


def _box(x: int, y: int, width: int, height: int) -> Box:
    return x - width // 2, y - height // 2, width, height


def _squares(box: Box) -> list[int]:
    left, top, width, height = box
    columns = range(left // _SQUARE, (left + width - 1) // _SQUARE + 1)
    rows = range(top // _SQUARE, (top + height - 1) // _SQUARE + 1)
    return [column * 8192 + row for column in columns for row in rows]


def _crossed_by(curve: Curve) -> set[int]:
    return {x // _SQUARE * 8192 + y // _SQUARE for x, y in curve.samples(_SQUARE)}
