"""The little pictures in a figure's key. Each is 32 wide and 16 high."""

from __future__ import annotations

from line.figure.scene import GROUPS, RAMP, TERRAIN, TOO_HIGH
from line.figure.shapes import BLUE, BROWN, GREEN, ORANGE, RED, dashed, stroke

_BOX, _LINE = 'd="M9 1h14v14h-14z"', 'd="M6 8h20"'


def _stripes(colours: list[str]) -> str:
    width = 32 // len(colours)
    return "".join(
        [
            f'<path fill="{c}" d="M{n * width} 1h{width}v14h-{width}z"/>'
            for n, c in enumerate(colours)
        ]
    )


SWATCHES = {
    "ramp": _stripes([RAMP[n] for n in (0, 4, 7, 11)]),
    "terrain": _stripes([TERRAIN[n] for n in (2, 4, 6, 9)]),
    "edge_cost": f'<path {stroke(BROWN, 2)} {_LINE}/><circle cx="16" cy="8" r="6" fill="{BROWN}"/>',
    "component": _stripes(GROUPS[:2]),
    "too_high": f'<path fill="{TOO_HIGH}" {_BOX}/>',
    "ring": f'<path class="ring" {dashed(BLUE, 2)} {_BOX}/>',
    "current": f"<path {stroke(ORANGE, 2.5)} {_BOX}/>",
    "eighth": f'<path fill="{ORANGE}" fill-opacity=".2" stroke="{ORANGE}" d="M6 2h20v13z"/>',
    "parent": '<path class="key-arrow" fill="#39415a" d="M11 8l10-5v10z"/>',
    "path": f"<path {stroke(ORANGE, 5)} {_LINE}/>",
    "vertex": '<circle cx="16" cy="8" r="7" fill="#fff" stroke="#566074"/>',
    "edge": f'<path class="edge" {stroke("#566074", 2)} {_LINE}/>',
    "added": f'<path class="added" {stroke(GREEN, 5)} {_LINE}/>',
    "removed": f'<path stroke-dasharray="1 6" {stroke(RED, 4)} {_LINE}/>',
    "inconsistent": f'<path {stroke(RED, 4)} d="M11 8h10"/>',
}
