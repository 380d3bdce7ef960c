"""The small shapes that a figure is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Iterator

from line.board import Board
from line.figure.palette import BALLS, DENTS, ORANGE

if TYPE_CHECKING:
    from typing import TypeVar

    from line.graph.graph import Edge

    Item = TypeVar("Item")

CELL = 40
INK = "#1c2233"
_BATCH = 256
_OUTLINES_KEPT = 32
_outlines_made: dict[tuple[int, int, int, str], Callable[[int], str]] = {}


def centre(board: Board, vertex: int) -> tuple[int, int]:
    return vertex % board.width * CELL + CELL // 2, vertex // board.width * CELL + CELL // 2


def text(x: int, y: int, words: object) -> str:
    return f'<text x="{x}" y="{y}">{words}</text>'


def path(style: str, items: list[Item], outline: Callable[[Item], str]) -> Iterator[str]:
    """Many shapes as one element, which a browser draws far faster than one element each."""
    if items:
        yield f'<path {style} d="'
        for first in range(0, len(items), _BATCH):
            yield "".join([outline(item) for item in items[first : first + _BATCH]])
        yield '"/>'


def stroke(colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'fill="none" stroke="{colour}" stroke-width="{width}" {ends}'


def dashed(colour: str, width: float) -> str:
    """The attributes of a dashed line, which differs from a solid one even in greyscale."""
    return f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="6 3"'


def _outlines(width: int, height: int, offset: int, shape: str) -> Callable[[int], str]:
    """For each vertex, the path that draws `shape` from `offset` inside its cell."""
    key = width, height, offset, shape
    if key not in _outlines_made:
        if len(_outlines_made) == _OUTLINES_KEPT:
            _outlines_made.clear()
        lefts = [f"M{x * CELL + offset} " for x in range(width)]
        rests = [f"{y * CELL + offset}{shape}" for y in range(height)]
        _outlines_made[key] = lambda vertex: lefts[vertex % width] + rests[vertex // width]
    return _outlines_made[key]


def square(board: Board, inset: int) -> Callable[[int], str]:
    side = CELL - 2 * inset
    return _outlines(board.width, board.height, inset, f"h{side}v{side}h-{side}z")


def tile(board: Board, inset: int) -> Callable[[int], str]:
    """For each vertex, the outline of a square with round corners."""
    side = CELL - 2 * inset - 10
    outline = f"m5 0h{side}q5 0 5 5v{side}q0 5-5 5h-{side}q-5 0-5-5v-{side}q0-5 5-5z"
    return _outlines(board.width, board.height, inset, outline)


def bricks(board: Board) -> Callable[[int], str]:
    """For each vertex, the lines of mortar that make it look like a wall."""
    joints = "m0 13h40m-40 14h40m-20-27v13m-10 0v14m20-14v14m-10 0v13"
    return _outlines(board.width, board.height, 0, joints)


def circle(board: Board, radius: int) -> Callable[[int], str]:
    half = f"a{radius} {radius} 0 0 0 "
    outline = f"m-{radius} 0{half}{2 * radius} 0{half}-{2 * radius} 0"
    return _outlines(board.width, board.height, CELL // 2, outline)


def segment(board: Board) -> Callable[[Edge], str]:
    width = board.width
    down, right = [_outlines(width, board.height, CELL // 2, f"{way}{CELL}") for way in "vh"]

    def outline(edge: Edge) -> str:
        low, high = edge
        if high - low == width:
            return down(low)
        if high - low == 1 and high % width:
            return right(low)
        return "M{} {}L{} {}".format(*(centre(board, low) + centre(board, high)))

    return outline


def crossbar(board: Board) -> Callable[[Edge], str]:
    """A bar across the middle of an edge, which leaves the labels at its ends clear."""

    def outline(edge: Edge) -> str:
        (x, y) = centre(board, edge[0])
        (to_x, to_y) = centre(board, edge[1])
        dx, dy = [
            (to - at) // (10 if x != to_x and y != to_y else 5) for at, to in ((x, to_x), (y, to_y))
        ]
        return f"M{(x + to_x) // 2 - dy} {(y + to_y) // 2 + dx}l{2 * dy} {-2 * dx}"

    return outline


def link(board: Board) -> Callable[[Edge], str]:
    """The middle of an edge, which leaves the labels at its ends clear."""

    def outline(edge: Edge) -> str:
        (x, y) = centre(board, edge[0])
        (to_x, to_y) = centre(board, edge[1])
        dx = (to_x - x) // 10
        dy = (to_y - y) // 10
        return f"M{x + 4 * dx} {y + 4 * dy}l{2 * dx} {2 * dy}"

    return outline


def arrowheads(board: Board, parents: dict[int, int | None]) -> tuple[str, list[Edge]]:
    """For each vertex, an arrowhead on the side or the corner of its cell that faces its parent.

    Also returns each (vertex, parent) pair whose cells are not adjacent.
    """
    width = board.width
    place = _outlines(board.width, board.height, CELL // 2, "")
    heads = []
    leaps = []
    for vertex, parent in parents.items():
        if parent is not None:
            dx = parent % width - vertex % width
            dy = parent // width - vertex // width
            if dx * dx + dy * dy > 2:
                leaps.append((vertex, parent))
                dx = (dx > 0) - (dx < 0)
                dy = (dy > 0) - (dy < 0)
            heads.append(place(vertex) + _ARROWHEADS[3 * dx + dy + 4])
    return "".join(heads), leaps


def _arrowhead(dx: int, dy: int) -> str:
    length, half = (6, 4) if dx and dy else (10, 5)
    back = f"{half * dy - length * dx} {-half * dx - length * dy}"
    across = 2 * half
    return f"m{25 * dx} {25 * dy}l{back}l{-across * dy} {across * dx}z"


_ARROWHEADS = [_arrowhead(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
# Each colour's mark, as in the game, for colour-blind readers. Paths start at the ball's centre.
_BALL_MARKS = (
    "",
    "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0",
    "m0-5l5 9h-10z",
    "m-3.5-3.5h7v7h-7z",
    "m0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
    "m-5-1.5h10v3h-10z",
    "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0m2.5 0a2.5 2.5 0 0 1 5 0a2.5 2.5 0 0 1-5 0",
)


def ball(board: Board, vertex: int, gloss: str) -> str:
    (x, y) = centre(board, vertex)
    colour = board.cells[vertex]
    disc = f'<circle cx="{x}" cy="{y}" r="15" fill='
    mark = f'<path class="mark" fill="{DENTS[colour]}" d="M{x} {y}{_BALL_MARKS[colour]}"/>'
    return f'{disc}"{BALLS[colour]}"/>{mark}{disc}"{gloss}"/>'


def discs(board: Board, vertices: list[int], radius: float, colour: str) -> Iterator[str]:
    # A stroke of no length, with round ends, is a disc.
    return path(
        stroke(colour, 2 * radius), vertices, _outlines(board.width, board.height, CELL // 2, "h0")
    )


def marker(board: Board, vertex: int, letter: str, colour: str, in_corner: bool) -> str:
    x, y = centre(board, vertex)
    radius = max(12, max(board.shape) * 2 // 3)
    if in_corner:
        x = x - 15
        y = y - 15
        radius = 8
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="#fff" stroke-width="1.5"/>'
        f'<g fill="#fff" font-weight="700" font-size="{radius * 4 // 3}">'
        f"{text(x, y + radius // 2, letter)}</g>"
    )


def held(board: Board, vertex: int) -> str:
    """Two rings round a start or a goal that has been picked up."""
    x, y = centre(board, vertex)
    rings = [
        f'<circle cx="{x}" cy="{y}" r="23" {stroke(colour, width)}/>'
        for colour, width in (("#fff", 7), (ORANGE, 4))
    ]
    return f'<g class="held">{"".join(rings)}</g>'


def eighth(board: Board, vertex: int, ranking: list[tuple[int, int]]) -> str:
    """The wedge between the best direction and its diagonal with the second, cut to the board."""
    x, y = centre(board, vertex)
    (ax, ay), (bx, by) = ranking[:2]

    def room(dx: int, dy: int) -> int:
        if dx:
            return board.width * CELL - x if dx > 0 else x
        return board.height * CELL - y if dy > 0 else y

    ahead = room(ax, ay)
    aside = min(ahead, room(bx, by))
    corners = [(0, 0), (ahead, 0), (ahead, aside), (aside, aside)]
    points = " ".join([f"{x + a * ax + b * bx},{y + a * ay + b * by}" for a, b in corners])
    style = f'fill="{ORANGE}" fill-opacity=".28" stroke="{ORANGE}" stroke-dasharray="4 3"'
    return f'<polygon class="eighth" points="{points}" {style}/>'


def arrows(board: Board, vertex: int, ranking: list[tuple[int, int]]) -> str:
    """A numbered arrowhead on each side of a cell."""
    x, y = centre(board, vertex)
    drawn = []
    for rank, (dx, dy) in enumerate(ranking, 1):
        corners = [(13, -6), (24, -6), (29, 0), (24, 6), (13, 6)]
        points = " ".join([f"{x + a * dx + b * dy},{y + a * dy + b * dx}" for a, b in corners])
        colour = "#b8400a" if rank == 1 else INK
        drawn.append(f'<polygon points="{points}" fill="{colour}" stroke="#fff"/>')
        drawn.append(text(x + 20 * dx, y + 20 * dy + 4, rank))
    return '<g fill="#fff" font-size="10" font-weight="700">' + "".join(drawn) + "</g>"
