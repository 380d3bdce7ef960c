"""A scene on a board, and how it is drawn.

Colours are plain attributes, which any slide program can read.

The classes beside them let the page's dark theme replace some.
"""

from __future__ import annotations

from typing import Iterable, Iterator

from line.board import Board
from line.board.contents import WALL
from line.board.neighbours import slot_of
from line.figure import shapes
from line.figure.scene import TERRAIN, Scene
from line.figure.shapes import BLUE, CELL, GREEN, INK, ORANGE, RED, path, square, stroke, text
from line.graph.scan import scan

MAX_LABELLED_SIDE = 24


class BoardScene(Scene):
    """A scene whose graph is a board, with a cell for each vertex."""

    drawn: Board

    def __init__(self, board: Board, start: int | None = None, goal: int | None = None) -> None:
        super().__init__(board, start, goal)
        # The directed search's choice: a vertex, and the four directions from it, best first.
        self.compass: tuple[int, list[tuple[int, int]]] | None = None

    @property
    def board(self) -> Board:
        return self.drawn

    def extent(self) -> tuple[int, int, int]:
        gap = margin(self.board)
        return self.board.width * CELL + gap + 2, self.board.height * CELL + gap + 2, gap

    def layers(self) -> dict[str, Iterable[str]]:
        return {
            "under": under(self),
            "frame": frame(self.board),
            "pieces": pieces(self.board),
            "over": over(self),
            "costs": cost_badges(self.board),
            "signs": signs(self),
        }

    def writing(self) -> list[str]:
        return rows_of_text(self)

    def highlight(self, vertices: list[int]) -> str:
        style = f'class="pointed" fill="{BLUE}" fill-opacity=".22" stroke="{BLUE}" stroke-width="3"'
        return "".join(path(style, vertices, square(self.board, 1)))


def is_readable(board: Board) -> bool:
    """Whether the cells are large enough to write in."""
    return max(board.shape) <= MAX_LABELLED_SIDE


def margin(board: Board) -> int:
    """Room above and to the left for the coordinates."""
    return 2 * max(board.width, board.height, 9)


def under(scene: BoardScene) -> Iterator[str]:
    """The ground and the cells' colours."""
    board = scene.board
    extent = f'width="{board.width * CELL}" height="{board.height * CELL}"'
    yield f'<rect class="ground" {extent} fill="#fff"/>'
    costs, whole_cell = board.costs or b"", square(board, 0)
    for cost in sorted(set(costs) - {1}):
        vertices = [vertex for vertex, each in enumerate(costs) if each == cost]
        yield from path(f'fill="{TERRAIN[cost]}"', vertices, whole_cell)
    # The ground shows as a frame round a cell's colour, so that labels stay on a light one.
    inner = square(board, 4 if is_readable(board) else 8) if costs else whole_cell
    for colour in sorted(scene.fills):
        yield from path(f'fill="{colour}"', scene.fills[colour], inner)


def frame(board: Board) -> Iterator[str]:
    """The grid and the coordinates."""
    right, bottom = board.width * CELL, board.height * CELL
    lines = [f"M{x} 0V{bottom}" for x in range(0, right + 1, CELL)]
    lines += [f"M0 {y}H{right}" for y in range(0, bottom + 1, CELL)]
    yield f'<path class="lines" stroke="#7a8194" stroke-opacity=".4" d="{"".join(lines)}"/>'
    gap, every = margin(board), 1 if is_readable(board) else 4
    yield f'<g class="axes" fill="#5b606b" font-size="{gap * 6 // 10}">'
    for x in range(0, board.width, every):
        yield text(x * CELL + 20, -gap // 4, x)
    for y in range(0, board.height, every):
        yield text(-gap // 2, y * CELL + 20 + gap // 5, y)
    yield "</g>"


def pieces(board: Board) -> Iterator[str]:
    """The walls and the balls."""
    filled = [vertex for vertex, content in enumerate(board.cells) if content]
    walls = [vertex for vertex in filled if board.cells[vertex] == WALL]
    yield from path('class="wall" fill="#3d4455"', walls, square(board, 0))
    for vertex in filled:
        if board.cells[vertex] != WALL:
            yield shapes.ball(board, vertex)


def cost_badges(board: Board) -> Iterator[str]:
    """Each cell's cost above 1 in its corner, and any edge's cost halfway along it."""
    if board.edge_costs and is_readable(board):
        for low, high in scan(board):
            (x, y), (to_x, to_y) = shapes.centre(board, low), shapes.centre(board, high)
            x, y, cost = (
                (x + to_x) // 2,
                (y + to_y) // 2,
                board.edge_costs[slot_of(low, high, board.width)],
            )
            yield f'<circle cx="{x}" cy="{y}" r="6" fill="{shapes.BROWN}" stroke="#fff"/>'
            yield f'<g fill="#fff" font-size="9" font-weight="700">{text(x, y + 3, cost)}</g>'
    if board.costs and is_readable(board):
        dear = [(shapes.centre(board, v), cost) for v, cost in enumerate(board.costs) if cost > 1]
        yield from path(
            f'fill="{shapes.BROWN}"',
            dear,
            lambda at: f"M{at[0][0] + 10} {at[0][1] - 20}h10v11h-10z",
        )
        digits = [text(x + 15, y - 11, cost) for (x, y), cost in dear]
        yield f'<g fill="#fff" font-size="10" font-weight="700">{"".join(digits)}</g>'


def over(scene: BoardScene) -> Iterator[str]:
    board = scene.board
    readable = is_readable(board)
    weight = 1 if readable else 2
    if scene.compass:
        yield shapes.eighth(board, *scene.compass)
    if scene.ringed or scene.current:
        ring = square(board, 2)
        yield from path('class="ring" ' + shapes.dashed(BLUE, 2.5 * weight), scene.ringed, ring)
        yield from path(stroke(ORANGE, 4 * weight), scene.current, ring)
    if scene.parents:
        yield from _tree(scene)
    steps = [(min(pair), max(pair)) for pair in zip(scene.path, scene.path[1:])]
    for edges, style in (
        (scene.edges, 'class="edge" ' + stroke("#566074", 2 * weight)),
        (scene.added_edges, 'class="added" ' + stroke(GREEN, 6)),
        (scene.removed_edges, 'class="removed" stroke-dasharray="1 6" ' + stroke(RED, 4)),
        (steps, stroke(ORANGE, 6 * weight * weight)),
    ):
        if edges:
            yield from path(style, edges, shapes.segment(board))
    if readable:
        yield from shapes.discs(board, scene.dots, 12, "#566074")
        yield from shapes.discs(board, scene.dots, 11, "#fff")
        # Labels on the path's line, or on the ball at its start, need something to stand on.
        on_ball = [scene.start] if scene.start is not None and board.cells[scene.start] else []
        standing = [vertex for vertex in scene.path + on_ball if vertex in scene.labels]
        yield from shapes.discs(board, standing, 16 if scene.notes else 12, "#fff")
    if scene.marked:
        for colour, width in (("#fff", 5), (INK, 2.5)):
            yield from path(stroke(colour, width), scene.marked, shapes.circle(board, 17))


def _tree(scene: BoardScene) -> Iterator[str]:
    """A parent that is not next door also gets a line."""
    heads, leaps = shapes.arrowheads(scene.board, scene.parents)
    yield f'<path fill="#39415a" d="{heads}"/>'
    style = 'stroke-opacity=".45" ' + stroke("#77839c", 1.5)
    yield from path(style, leaps, shapes.segment(scene.board))


def rows_of_text(scene: BoardScene) -> list[str]:
    board = scene.board
    if not is_readable(board):
        return []
    rows = [""] * board.height
    lefts = [f'<text x="{x * CELL + CELL // 2}" y="' for x in range(board.width)]
    for words, dy, font in (
        ({vertex: str(vertex) for vertex in scene.dots}, 4, 11),
        (scene.labels, 1 if scene.notes else 5, 14 if scene.notes else 15),
        (scene.notes, 12, 8 if any(len(note) > 7 for note in scene.notes.values()) else 9),
    ):
        if not words:
            continue
        for y in range(board.height):
            first, rest = y * board.width, f'{y * CELL + CELL // 2 + dy}">'
            cells = [v for v in range(first, first + board.width) if v in words]
            if cells:
                texts = "</text>".join([lefts[v - first] + rest + words[v] for v in cells])
                rows[y] += f'<g font-size="{font}" fill="{INK}">{texts}</text></g>'
    return rows


def signs(scene: BoardScene) -> Iterator[str]:
    """What goes on top: crossed edges, the ranked directions, the start and the goal."""
    board = scene.board
    if scene.flagged_edges:
        for colour, width in (("#fff", 7.0), (RED, 4.0)):
            yield from path(stroke(colour, width), scene.flagged_edges, shapes.crossing(board))
    if scene.compass:
        yield shapes.arrows(board, *scene.compass)
    for vertex, letter, colour in ((scene.start, "S", GREEN), (scene.goal, "G", RED)):
        if vertex is not None:
            yield shapes.marker(board, vertex, letter, colour, vertex in scene.labels)
