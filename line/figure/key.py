"""The key to a picture. Each of its swatches is a little picture, 32 wide and 16 high."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board.contents import WALL
from line.figure.network_key import network_swatches
from line.figure.palette import GREEN, ORANGE, RED, TRAY, Palette
from line.figure.shapes import dashed, stroke

if TYPE_CHECKING:
    from line.board import Board

_BOX = 'd="M11 3h10v10h-10z"'
_LINE = 'd="M7 8h18"'
_DASH = 'd="M11 8h10"'


def _stripes(colours: list[str]) -> str:
    width = 32 // len(colours)
    stripes = [
        f'<path fill="{c}" d="M{n * width} 0h{width}v16h-{width}z"/>' for n, c in enumerate(colours)
    ]
    return "".join(stripes)


def _disc(x: int, colour: str, letter: str) -> str:
    words = f'<text x="{x}" y="11.5" font-size="10" font-weight="700" text-anchor="middle"'
    return f'<circle cx="{x}" cy="8" r="7" fill="{colour}"/>{words} fill="#fff">{letter}</text>'


def swatches_in(palette: Palette, is_themed: bool = False) -> dict[str, str]:
    joints = f'<path {stroke(palette.mortar, 1)} d="M0 5h32M0 11h32M16 0v5M8 5v6m16-6v6m-8 0v5"/>'
    drawn = {
        "ramp": _stripes([palette.ramp[n] for n in (0, 4, 7, 11)]),
        "terrain": _stripes([palette.terrain[n] for n in (0, 2, 4, 7)]),
        "wall": _stripes([palette.wall]) + joints,
        "ends": _disc(8, GREEN, "S") + _disc(24, RED, "G"),
        "edge_cost": f'<circle cx="16" cy="8" r="6" fill="{palette.terrain[2]}"/>',
        "component": _stripes(palette.groups[:2]),
        "too_high": _stripes([palette.too_high]),
        "chosen": _stripes([palette.chosen]),
        "marked": f'<circle cx="16" cy="8" r="5.5" {stroke(palette.ink, 2)}/>',
        "ring": f"<path {dashed(palette.waiting, 1.5).replace('6 3', '3 2')} {_BOX}/>",
        "current": f"<path {stroke(ORANGE, 2.5)} {_BOX}/>",
        "eighth": f'<path fill="{ORANGE}" fill-opacity=".3" stroke="{ORANGE}" d="M6 2h20v12z"/>',
        "parent": f'<path fill="{palette.ink}" d="M11 8l10-5v10z"/>',
        "path": f"<path {stroke(palette.path, 4)} {_LINE}/>",
        "best": f'<path stroke-dasharray="0 9" {stroke(palette.added, 6)} {_LINE}/>',
        "vertex": f'<circle cx="16" cy="8" r="6" fill="{palette.plate}" stroke="{palette.edge}"/>',
        "edge": f"<path {stroke(palette.edge, 2)} {_LINE}/>",
        "added": f"<path {stroke(palette.added, 5)} {_LINE}/>",
        "removed": f'<path stroke-dasharray="1 6" {stroke(palette.removed, 4)} {_LINE}/>',
        "flagged": _stripes([palette.chosen]),
        "back": f"<path {stroke(palette.waiting, 2)} {_DASH}/>",
        "bridge": f"<path {stroke(palette.removed, 7)} {_DASH}/>",
        "cycle": f"<path {stroke(palette.removed, 7)} {_DASH}/>",
        "inconsistent": f"<path {stroke('#fff', 7)} {_DASH}/><path {stroke(RED, 4)} {_DASH}/>",
    }
    on_tiles = {name: _stripes([palette.tile]) + marks for name, marks in drawn.items()}
    return dict(on_tiles, **network_swatches(is_themed))


SWATCHES = swatches_in(TRAY, is_themed=True)


def swatches(*names: str) -> list[tuple[str, str]]:
    """Entries for a picture's key: each swatch's name, with the message key of its meaning."""
    return [(name, "key." + name) for name in names]


def board_swatches(board: Board) -> list[tuple[str, str]]:
    """The key's entries for the board itself: its walls, terrain and edge costs, if any."""
    kinds = (
        ("wall", bytes([WALL]) in board.cells),
        ("terrain", board.costs),
        ("edge_cost", board.edge_costs),
    )
    return swatches(*[name for name, is_there in kinds if is_there])
