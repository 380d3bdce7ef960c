"""A scene on a board, and how it is drawn.

Colours are plain attributes, which any slide program can read.
"""

from __future__ import annotations

from typing import Iterable, Iterator

from line.board import Board
from line.board.contents import WALL
from line.board.neighbours import slot_of
from line.figure import shapes
from line.figure.palette import GREEN, ORANGE, RAMP, RED, Palette
from line.figure.scene import Scene
from line.figure.shapes import CELL, path, square, stroke, text, tile
from line.graph.scan import scan

MAX_LABELLED_SIDE = 24
RIM = 6  # The tray's edge, on the right and at the foot.


class BoardScene(Scene):
    """A scene whose graph is a board, with a cell for each vertex."""

    drawn: Board

    def __init__(self, board: Board, start: int | None = None, goal: int | None = None) -> None:
        super().__init__(board, start, goal)
        self.walk: list[int] = []  # Unlike a path, it may double back.
        # The directed search's choice: a vertex, and the four directions from it, best first.
        self.compass: tuple[int, list[tuple[int, int]]] | None = None
        # Whether a cell still shows its cost once it has a label.
        self.keeps_costs = True

    @property
    def board(self) -> Board:
        return self.drawn

    def extent(self) -> tuple[int, int, int]:
        gap = margin(self.board)
        return self.board.width * CELL + gap + RIM, self.board.height * CELL + gap + RIM, gap

    def layers(self) -> dict[str, Iterable[str]]:
        return {
            "under": under(self),
            "frame": frame(self.board, self.palette),
            "pieces": pieces(self.board, self.palette),
            "over": over(self),
            "costs": edge_costs(self.board, self.palette),
            "signs": signs(self),
        }

    def writing(self) -> list[str]:
        return rows_of_text(self)

    def highlight(self, vertices: list[int]) -> str:
        style = f'fill="#fff" fill-opacity=".2" stroke="{self.palette.waiting}" stroke-width="3"'
        return "".join(path('class="pointed" ' + style, vertices, tile(self.board, 1)))


def is_readable(board: Board) -> bool:
    """Whether the cells are large enough to write in."""
    return max(board.shape) <= MAX_LABELLED_SIDE


def margin(board: Board) -> int:
    """The width of the margin, above and to the left, that holds the coordinates."""
    return max(2 * max(board.shape), 26 if max(board.shape) > 10 else 22)


def under(scene: BoardScene) -> Iterator[str]:
    """The tray, the ground and the cells' colours. Costly ground is never painted over."""
    board = scene.board
    palette = scene.palette
    (width, height, gap) = scene.extent()
    tray = f'x="{-gap}" y="{-gap}" width="{width}" height="{height}" rx="{gap // 2}"'
    yield f'<rect {tray} fill="{palette.frame}"/>'
    ground = f'width="{board.width * CELL}" height="{board.height * CELL}"'
    yield f'<rect {ground} fill="{palette.tile}"/>'
    costs = board.costs
    whole_cell = square(board, 0)
    for cost in sorted(set(costs or b"") - {1}):
        vertices = [vertex for vertex, each in enumerate(costs or b"") if each == cost]
        yield from path(f'fill="{palette.terrain[cost - 2]}"', vertices, whole_cell)
    for name in sorted(scene.fills):
        style = f'fill="{palette.fill(name)}"'
        vertices = scene.fills[name]
        yield from path(
            style, [v for v in vertices if costs[v] == 1] if costs else vertices, whole_cell
        )
        # To keep the terrain visible, a costly cell gets a smaller fill, or only its label.
        if costs and not (name in RAMP and scene.labels):
            inner = square(board, 7 if is_readable(board) else 11)
            yield from path(style, [vertex for vertex in vertices if costs[vertex] > 1], inner)


def frame(board: Board, palette: Palette) -> Iterator[str]:
    """The gaps between the tiles, and the coordinates."""
    right = board.width * CELL
    bottom = board.height * CELL
    if is_readable(board):
        holes = "".join(map(tile(board, 1), range(len(board.cells))))
        whole = f"M-1-1h{right + 2}v{bottom + 2}H-1z"
        yield f'<path fill="{palette.frame}" fill-rule="evenodd" d="{whole}{holes}"/>'
    else:
        lines = [f"M{x} 0V{bottom}" for x in range(0, right + 1, CELL)]
        lines += [f"M0 {y}H{right}" for y in range(0, bottom + 1, CELL)]
        yield f'<path stroke="{palette.frame}" stroke-width="3" d="{"".join(lines)}"/>'
    gap = margin(board)
    every = 1 if is_readable(board) else 4
    size = gap * 3 // 5
    yield f'<g class="axes" fill="{palette.soft}" font-size="{size}">'
    for x in range(0, board.width, every):
        yield text(x * CELL + 20, -gap // 4, x)
    for y in range(0, board.height, every):
        yield text(-gap // 2, y * CELL + 20 + size * 2 // 5, y)
    yield "</g>"


def pieces(board: Board, palette: Palette) -> Iterator[str]:
    """The walls and the balls."""
    filled = [vertex for vertex, content in enumerate(board.cells) if content]
    walls = [vertex for vertex in filled if board.cells[vertex] == WALL]
    yield from path(f'class="wall" fill="{palette.wall}"', walls, square(board, 0))
    if is_readable(board):
        style = f'fill="none" stroke="{palette.mortar}" stroke-width="1.5"'
        yield from path(style, walls, shapes.bricks(board))
    for vertex in filled:
        if board.cells[vertex] != WALL:
            yield shapes.ball(board, vertex, palette.gloss)


def edge_costs(board: Board, palette: Palette) -> Iterator[str]:
    """Each edge's own cost, halfway along it."""
    if board.edge_costs and is_readable(board):
        for low, high in scan(board):
            (x, y) = shapes.centre(board, low)
            (to_x, to_y) = shapes.centre(board, high)
            x = (x + to_x) // 2
            y = (y + to_y) // 2
            cost = board.edge_costs[slot_of(low, high, board.width)]
            yield f'<circle cx="{x}" cy="{y}" r="6" fill="{palette.terrain[2]}"/>'
            yield f'<g fill="{palette.ink}" font-size="10">{text(x, y + 4, cost)}</g>'


def over(scene: BoardScene) -> Iterator[str]:
    """The layer above the pieces: the compass, rings, edges, paths and circled vertices."""
    board = scene.board
    palette = scene.palette
    readable = is_readable(board)
    weight = 1 if readable else 2
    if scene.compass:
        yield shapes.eighth(board, *scene.compass)
    ring = tile(board, 2) if readable else square(board, 2)
    yield from path(
        'class="ring" ' + shapes.dashed(palette.waiting, 2 * weight), scene.ringed, ring
    )
    yield from path(stroke(ORANGE, 4 * weight), scene.current, ring)
    steps, best_steps = [
        [(min(pair), max(pair)) for pair in zip(way, way[1:])]
        for way in (scene.path, scene.best_path)
    ]
    for edges, style in (
        (scene.edges, 'class="edge" ' + stroke(palette.edge, 2.5 * weight)),
        (scene.added_edges, 'class="added" ' + stroke(palette.added, 6)),
        (
            scene.removed_edges,
            'class="removed" stroke-dasharray="1 6" ' + stroke(palette.removed, 4),
        ),
        (steps, stroke(palette.path, 5 * weight * weight)),
        (best_steps, 'stroke-dasharray="0 10" ' + stroke(palette.added, 7 * weight)),
    ):
        if edges:
            yield from path(style, edges, shapes.segment(board))
    if readable:
        yield from _plates(scene)
    if scene.marked:
        for colour, width in ((palette.frame, 6), (palette.ink, 3)):
            yield from path(stroke(colour, width), scene.marked, shapes.circle(board, 17))


def _plates(scene: BoardScene) -> Iterator[str]:
    """The backgrounds behind labels that a line or a ball would otherwise run through."""
    board = scene.board
    palette = scene.palette
    on_ball = [scene.start] if scene.start is not None and board.cells[scene.start] else []
    standing = sorted(set(scene.path + scene.best_path + on_ball) & set(scene.labels))
    yield from shapes.discs(board, scene.dots, 14, palette.edge)
    yield from shapes.discs(board, scene.dots, 12.5, palette.plate)
    is_wide = any(vertex in scene.notes or len(scene.labels[vertex]) > 2 for vertex in standing)
    outline = tile(board, 3) if is_wide else shapes.circle(board, 14)
    costs = board.costs
    for cost in sorted({costs[vertex] if costs else 1 for vertex in standing}):
        colour = palette.terrain[cost - 2] if cost > 1 else palette.plate
        style = f'fill="{colour}" stroke="{palette.path}" stroke-width="1.5"'
        yield from path(style, [v for v in standing if not costs or costs[v] == cost], outline)


def rows_of_text(scene: BoardScene) -> list[str]:
    board = scene.board
    palette = scene.palette
    if not is_readable(board):
        return []
    rows = [""] * board.height
    has_notes = bool(scene.notes)
    small_costs, large_costs = _costs_to_write(scene)
    for words, dx, dy, size, room, colour in (
        (large_costs, 9, -4, 17, 28, palette.cost),
        (small_costs, 12, -7, 11, 28, palette.cost),
        ({vertex: str(vertex) for vertex in scene.dots}, 0, 5, 15, 19, palette.ink),
        (scene.labels, 0, -2 if has_notes else 9 if small_costs else 6, 17, 28, palette.ink),
        (scene.notes, 0, 14, 17, 28, palette.waiting),
    ):
        if not words:
            continue
        # Long labels are set smaller, to stay inside their cells.
        size = min(
            size, 4 * room // max([2 * len(each) - ("." in each) for each in set(words.values())])
        )
        lefts = [f'<text x="{x * CELL + CELL // 2 + dx}" y="' for x in range(board.width)]
        for y in range(board.height):
            first = y * board.width
            rest = f'{y * CELL + CELL // 2 + dy}">'
            cells = [v for v in range(first, first + board.width) if v in words]
            if cells:
                texts = "</text>".join([lefts[v - first] + rest + words[v] for v in cells])
                texts = texts.replace(".", scene.decimal_mark)
                rows[y] += f'<g font-size="{size}" fill="{colour}">{texts}</text></g>'
    return rows


def _costs_to_write(scene: BoardScene) -> tuple[dict[int, str], dict[int, str]]:
    """The costs above 1: those that share their cells with other text, and those that do not."""
    shared = {}
    alone = {}
    for vertex, cost in enumerate(scene.board.costs or b""):
        if cost > 1 and not scene.board.cells[vertex]:
            if not (vertex in scene.labels or scene.dots):
                alone[vertex] = str(cost)
            elif scene.keeps_costs or vertex not in scene.labels:
                shared[vertex] = str(cost)
    return shared, alone


def signs(scene: BoardScene) -> Iterator[str]:
    """The top layer: flagged edges, ranked directions, S and G, parent arrows and edge kinds."""
    board = scene.board
    palette = scene.palette
    if scene.flagged_edges:
        for colour, width in (("#fff", 6.0), (RED, 3.5)):
            yield from path(stroke(colour, width), scene.flagged_edges, shapes.crossbar(board))
    if scene.compass:
        yield shapes.arrows(board, *scene.compass)
    for vertex, letter, colour in ((scene.start, "S", GREEN), (scene.goal, "G", RED)):
        if vertex is not None:
            has_text = vertex in scene.labels or bool(board.costs and board.costs[vertex] > 1)
            yield shapes.marker(board, vertex, letter, colour, has_text and is_readable(board))
    if scene.walk:
        from line.figure.walks import walk_svg  # Only one task has walks.

        yield walk_svg(board, scene.walk, ORANGE)
    if scene.parents:
        heads, leaps = shapes.arrowheads(board, scene.parents)
        outline = f'stroke="{palette.plate}" stroke-width=".8"'
        yield f'<path class="arrows" fill="{palette.ink}" {outline} d="{heads}"/>'
        # A parent that is not adjacent also gets a line.
        style = 'stroke-opacity=".5" ' + stroke(palette.soft, 1.5)
        yield from path(style, leaps, shapes.segment(board))
    for is_back, style in ((True, stroke(palette.waiting, 2)), (False, stroke(palette.removed, 7))):
        edges = [(a, b) for a, b, kind in scene.edge_kinds if (kind == "back") == is_back]
        yield from path(style, edges, shapes.link(board))
