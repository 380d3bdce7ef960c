"""The outlines of a network's vertices and edges."""

from __future__ import annotations

from math import sqrt

from line.figure.untangling import Point

RADIUS = 23
SMALL_RADIUS = 15
FONT = 20  # No text is smaller, so one least scale keeps all of it readable.
_LONGEST_NAME = 24
_HEAD = 15  # An arrowhead's length.


def text_width(text: str) -> int:
    """About how wide a text is, in bold at the size `FONT`."""
    return sum([_letter_width(letter) for letter in text])


def _letter_width(letter: str) -> int:
    if letter in " .,:;'/-()fijlrtIìíỉĩị":
        return 8
    return 19 if letter in "mwMW" or letter > "\u2e7f" else 15 if "A" <= letter <= "Z" else 13


class Disc:
    """A vertex's shape. One that `is_small` has its name beside it, and not inside."""

    def __init__(self, name: str, place: Point, is_small: bool) -> None:
        self.x, self.y = place
        self.text = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        self.radius = SMALL_RADIUS if is_small else RADIUS
        self.shape = self.outline()

    def outline(self, grown: int = 0) -> str:
        r = self.radius + grown
        return f"M{self.x} {self.y - r}a{r} {r} 0 0 1 0 {2 * r}a{r} {r} 0 0 1 0 {-2 * r}z"

    def rim_toward(self, x: float, y: float) -> tuple[float, float]:
        """The point of its outline that lies on the line from its centre to (x, y)."""
        dx, dy = unit(x - self.x, y - self.y)
        return self.x + dx * self.radius, self.y + dy * self.radius

    def is_near(self, x: int, y: int, gap: int) -> bool:
        return (x - self.x) ** 2 + (y - self.y) ** 2 < (self.radius + gap) ** 2


class Curve:
    """An edge, as a Bézier curve with two control points. `head` is its arrowhead, or ""."""

    def __init__(
        self, start: Disc, end: Disc, controls: tuple[Point, Point], is_directed: bool
    ) -> None:
        (x, y) = start.rim_toward(*controls[0])
        (tip_x, tip_y) = end.rim_toward(*controls[1])
        dx, dy = unit(tip_x - end.x, tip_y - end.y)
        self.head = ""
        back = _HEAD if is_directed else 0
        if is_directed:
            corners = [(1, 0), (_HEAD + 1, 7), (_HEAD + 1, -7)]
            points = [(tip_x + dx * a - dy * b, tip_y + dy * a + dx * b) for a, b in corners]
            self.head = "M" + "L".join([f"{int(a)} {int(b)}" for a, b in points]) + "z"
        last = int(tip_x + dx * back), int(tip_y + dy * back)
        self._points = [(int(x), int(y)), controls[0], controls[1], last]
        self.line = "M{} {}C{} {} {} {} {} {}".format(*[n for point in self._points for n in point])
        self.length = sum(
            [abs(a - c) + abs(b - d) for (a, b), (c, d) in zip(self._points, self._points[1:])]
        )

    def at(self, percent: int) -> Point:
        (a, b), (c, d), (e, f), (g, h) = self._points
        t = percent
        s = 100 - percent
        w = s * s * s // 100
        x = 3 * s * s * t // 100
        y = 3 * s * t * t // 100
        z = t * t * t // 100
        total = w + x + y + z
        return (a * w + c * x + e * y + g * z) // total, (b * w + d * x + f * y + h * z) // total

    def samples(self, spacing: int) -> list[Point]:
        count = min(self.length // spacing + 2, 100)
        return [self.at(100 * n // count) for n in range(count + 1)]


def arc(start: Disc, end: Disc, bend: int, is_directed: bool) -> Curve:
    """A curved edge between two vertices. Its middle is about `bend` left of the straight line."""
    aside_y, aside_x = [n * bend * 4 / 3 for n in unit(start.x - end.x, end.y - start.y)]
    # From rim to rim, so that the control points of a short edge are not inside its ends.
    (x, y) = start.rim_toward(end.x, end.y)
    (to_x, to_y) = end.rim_toward(start.x, start.y)
    first, second = [
        (int(x + (to_x - x) * share + aside_x), int(y + (to_y - y) * share + aside_y))
        for share in (0.3, 0.7)
    ]
    return Curve(start, end, (first, second), is_directed)


def loop(disc: Disc, toward: Point, size: int, is_directed: bool) -> Curve:
    dx, dy = unit(*toward)
    x, y = disc.rim_toward(disc.x + toward[0], disc.y + toward[1])
    first, second = [
        (int(x + (dx - dy * side) * size), int(y + (dy + dx * side) * size)) for side in (-0.7, 0.7)
    ]
    return Curve(disc, disc, (first, second), is_directed)


def unit(dx: float, dy: float) -> tuple[float, float]:
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length) if length else (1, 0)
