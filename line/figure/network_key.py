"""How each mark on a network looks, in its picture and in its key."""

from __future__ import annotations

from line.figure.palette import CHOSEN, GREEN, GROUPS, RED, TOO_HIGH, inked

# For each kind of marked edge: its colour, its width, and its dashes. Later ones go on top.
EDGE_STYLES = (
    ("tree", "tree", 4.5, ""),
    ("back", "back", 3.5, "9 5"),
    ("forward", "forward", 3.5, "16 5 3 5"),
    ("cross", "cross", 3.5, "3 5"),
    ("fresh", "fresh", 4.5, ""),
    ("bridge", "wrong", 7, ""),
    ("cycle", "wrong", 7, ""),
    ("path", "path", 8, ""),
    ("best", "back", 7, "4 7"),
    ("inconsistent", "wrong", 9, "6 4"),
)
DASHES = 'stroke-dasharray="5 4"'


def edge_style(is_themed: bool, colour: str, width: float, dashes: str) -> str:
    return inked(is_themed, "", colour, width) + (f' stroke-dasharray="{dashes}"' if dashes else "")


def start_badge(x: int, y: int) -> str:
    """An arrowhead. A badge has no letter, so that it cannot be taken for a vertex."""
    arrow = f'<path fill="#fff" d="M{x - 3} {y - 5}l9 5l-9 5z"/>'
    return f'<circle cx="{x}" cy="{y}" r="9" fill="{GREEN}"/>{arrow}'


def goal_badge(x: int, y: int) -> str:
    """A flag."""
    flag = f'<path fill="#fff" d="M{x - 4} {y - 6}h9v7h-7v5h-2z"/>'
    return f'<circle cx="{x}" cy="{y}" r="9" fill="{RED}"/>{flag}'


def network_swatches(is_themed: bool) -> dict[str, str]:
    """The SVG of each swatch. Their names begin with "network_", unlike a board's."""

    def disc(fill: str, x: int = 16, dashes: str = "") -> str:
        return f'<circle cx="{x}" cy="8" r="6.5" {inked(is_themed, fill, "ink", 1)} {dashes}/>'

    drawn = {
        kind: f'<path transform="scale(.7)" d="M3 11h40" {edge_style(is_themed, *look)}/>'
        for kind, look in [(style[0], style[1:]) for style in EDGE_STYLES]
    }
    drawn.update(visited=disc("visited"), current=disc("fresh"), flagged=disc(CHOSEN))
    drawn.update(ring=disc("waiting", dashes='stroke-dasharray="2 2"'), too_high=disc(TOO_HIGH))
    drawn["marked"] = f'<circle cx="16" cy="8" r="6" {inked(is_themed, "", "ink", 2.5)}/>'
    drawn["ends"] = f'<g transform="scale(.8)">{start_badge(10, 10)}{goal_badge(30, 10)}</g>'
    drawn["component"] = disc(GROUPS[0], 9) + disc(GROUPS[1], 23)
    return {"network_" + name: marks for name, marks in drawn.items()}


def network_entries(*names: str) -> list[tuple[str, str]]:
    """Entries for a network's key: each swatch's name, with the message key of its meaning."""
    return [("network_" + name, "key." + name) for name in names]
