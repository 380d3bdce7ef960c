"""Where everything goes in a network's picture, so that no text lies on any other."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterable, TypeAlias

from line.figure.arranging import arranged, squeezed
from line.figure.curves import RADIUS, Curve, Disc, arc, loop, text_width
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
_WIDEST_INSIDE = 40  # The widest name that fits inside its vertex.
LINE_HEIGHT = 22
_PAGE = 920, 900  # How far apart vertices may be, for a picture whose text is 8 pt on paper.
_FEW_VERTICES = 10
_PHONE = 460, 290  # The same for a small graph, which should fit a phone.
_ROOMY_GAP = 115
_LEAST_GAP = 85
# Where a caption may touch its vertex, as steps across and down of half its size, the best first.
_SIDES: tuple[Point, ...] = ((0, -2), (0, 2), (2, 0), (-2, 0), (2, -2), (-2, -2), (2, 2), (-2, 2))
_SIDES += ((1, -2), (-1, -2), (1, 2), (-1, 2), (2, -1), (-2, -1), (2, 1), (-2, 1))
_ALONG = (50, 42, 58, 34, 66, 26, 74, 18, 82)


class Drawing:
    """The geometry of a network's picture. Run `prepare` to its end before using it.

    `discs` and `captions` are indexed by vertex, and `curves` and `weights` by edge. A
    caption is the room for a vertex's numbers, and for its name too if it `has_long_names`. `box`
    is the bounding box with a margin, and `tight_box` has less room to spare. A drawing that is
    `for_a_page` may bring its vertices closer together, to fit a sheet of paper.
    """

    def __init__(
        self, network: Network, places: dict[str, Point], for_a_page: bool = False
    ) -> None:
        self.network = network
        self.places = places
        self.ends = [(network.vertex(a), network.vertex(b)) for a, b, _ in network.edges]
        self.has_long_names = max(map(text_width, network.names)) > _WIDEST_INSIDE
        self.discs: list[Disc] = []
        self.curves: list[Curve] = []
        self.weights: list[Box] = []
        self.captions: list[Box] = []
        # A cache of the labels' SVG, since few of them change at each step.
        self.written: dict[tuple[int, str, str, str], str] = {}
        self._for_a_page = for_a_page
        self._between: dict[tuple[int, int], list[int]] = {}
        self._used: dict[int, int] = {}

    def prepare(self) -> Work[Drawing]:
        network = self.network
        is_small = self.has_long_names
        name_width = sum(map(text_width, network.names)) // network.size if is_small else 0
        places = yield from arranged(network, self.places, name_width)
        if self._for_a_page:
            if network.size <= _FEW_VERTICES:
                places = squeezed(places, _PHONE, _ROOMY_GAP, may_turn=False)
            places = squeezed(places, _PAGE, _LEAST_GAP, may_turn=not self.places)
        self.discs = [Disc(name, place, is_small) for name, place in zip(network.names, places)]
        boxes = list(map(_box_of, self.discs))
        for box in boxes:
            self._use(_squares(box), _TEXT)
        for _, edge in sorted([(weight, n) for n, (_, _, weight) in enumerate(network.edges)]):
            a, b = self.ends[edge]
            self._between.setdefault((min(a, b), max(a, b)), []).append(edge)
        crossed = yield from self._draw_edges()
        numbers = self._room_for_numbers()
        for disc in self.discs:
            self._place_caption(disc, numbers)
            yield None
        if network.has_weights:
            yield from self._place_weights(crossed)
        boxes += self.weights + self.captions + [_box(*c.at(50), 20, 20) for c in self.curves]
        self.box = box_around(boxes, 16, SMALLEST)
        self.tight_box = box_around(boxes, 8, (SMALLEST[0], 0))
        return self

    def box_of_vertices(self) -> Box:
        """A box that holds the vertices and their names, and says nothing of the edges."""
        margin = max([text_width(disc.text) for disc in self.discs]) if self.has_long_names else 0
        left, top, width, height = box_around(list(map(_box_of, self.discs)), 20, (SMALLEST[0], 0))
        return left - margin, top - margin // 4, width + 2 * margin, height + margin // 2

    def badge_place(self, vertex: int) -> Point:
        """Where a vertex's badge goes: inside a small disc, or else at its emptiest corner."""
        disc = self.discs[vertex]
        if self.has_long_names:
            return disc.x, disc.y
        corners = [(disc.x + dx * (RADIUS - 2), disc.y + dy * (RADIUS - 2)) for dx, dy in _WAYS[4:]]
        outside = [_box(2 * x - disc.x, 2 * y - disc.y, 24, 24) for x, y in corners]
        costs = [self._cost(_squares(box)) for box in outside]
        return corners[costs.index(min(costs))]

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
        pairs = zip(self.network.names, self.discs)
        near = [name for name, disc in pairs if name != but and disc.is_near(*place, RADIUS)]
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
        first, last = [self.discs[vertex] for vertex in self.ends[edges[0]]]
        dx = last.x - first.x
        dy = last.y - first.y
        between = [
            disc
            for disc in self.discs
            if 0 < dx * (disc.x - first.x) + dy * (disc.y - first.y) < dx * dx + dy * dy
            and abs(dx * (disc.y - first.y) - dy * (disc.x - first.x)) < 110 * (abs(dx) + abs(dy))
        ]
        tries: list[tuple[int, int, list[Curve]]] = []
        for bend in (0, 28, -28, 52, -52, 80, -80):
            curves = []
            for index, edge in enumerate(edges):
                aside = bend + 17 * (2 * index + 1 - len(edges))
                start, end = [self.discs[vertex] for vertex in self.ends[edge]]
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
        disc = self.discs[vertex]
        is_directed = self.network.directed
        costs = [self._cost(_crossed_by(loop(disc, way, 75, False)), True) for way in _WAYS]
        way = _WAYS[costs.index(min(costs))]
        return [loop(disc, way, 58 + 38 * n, is_directed) for n in range(count)]

    def _place_weights(self, crossed: list[set[int]]) -> Work[None]:
        """Find a box for each edge's weight. Short edges go first, having the least choice."""
        placed = {}
        for _, edge in sorted([(curve.length, n) for n, curve in enumerate(self.curves)]):
            curve = self.curves[edge]
            width = text_width(number_text(self.network.edges[edge][2])) + 6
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

    def _room_for_numbers(self) -> Point:
        """The width and height that a vertex's label needs, with its g + h if there is an h."""
        network = self.network
        most = 3 * max([abs(weight) for _, _, weight in network.edges] + [1])
        label = text_width(number_text(network.amount(network.scaled(most))))
        if not network.h:
            return max(label, text_width("1/10")), LINE_HEIGHT
        note = (
            label + text_width("+") + max([text_width(number_text(h)) for h in network.h.values()])
        )
        if self.has_long_names:
            return label + note, LINE_HEIGHT
        return note * 9 // 10, 2 * LINE_HEIGHT

    def _place_caption(self, disc: Disc, numbers: Point) -> None:
        """Find the nearest room beside a vertex that no edge crosses, or else the emptiest."""
        width, height = numbers
        if self.has_long_names:
            width = max(width, text_width(disc.text))
            height += LINE_HEIGHT
        own = _squares(_box_of(disc))
        self._use(own, -_TEXT)
        spots = (
            _box(
                disc.x + (across * width + _clearance(across, down, disc.radius + gap) * 4) // 4,
                disc.y + (down * height + _clearance(down, across, disc.radius + gap) * 4) // 4,
                width,
                height,
            )
            for gap in (4, 16, 30, 46)
            for across, down in _SIDES
        )
        self.captions.append(self._take_best(spots, 4 * len(_SIDES)))
        self._use(own, _TEXT)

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


def _box_of(disc: Disc) -> Box:
    return _box(disc.x, disc.y, 2 * disc.radius, 2 * disc.radius)


def _clearance(along: int, other: int, distance: int) -> int:
    """How far along one axis a caption stands off, to be `distance` from its vertex's centre."""
    if abs(along) == abs(other):
        return along * distance * 3 // 8
    return along * distance // 2


def _squares(box: Box) -> list[int]:
    left, top, width, height = box
    columns = range(left // _SQUARE, (left + width - 1) // _SQUARE + 1)
    rows = range(top // _SQUARE, (top + height - 1) // _SQUARE + 1)
    return [column * 8192 + row for column in columns for row in rows]


def _crossed_by(curve: Curve) -> set[int]:
    return {x // _SQUARE * 8192 + y // _SQUARE for x, y in curve.samples(_SQUARE)}
