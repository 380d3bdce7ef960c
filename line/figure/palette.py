"""The colours of pictures. A board is on the game's slate tray, or in ink on paper."""

from __future__ import annotations

# The names that a scene fills its vertices with. The ramp goes from near the start to far.
RAMP = [f"ramp{n}" for n in range(12)]
GROUPS = [f"group{n}" for n in range(8)]
CHOSEN = "chosen"
TOO_HIGH = "too_high"

ORANGE = "#ff8a3d"
GREEN = "#14934a"
RED = "#d9302a"
BALLS = ("", "#e02a28", "#ffdc33", "#33c267", "#3a80ff", "#9df5ff", "#fd86dc", "#8024d4")
# The colour of the mark that is pressed into each ball.
DENTS = ("", "#9c1513", "#c79a0a", "#17853f", "#1a4fc0", "#4fb2c4", "#c447a3", "#4b0f88")

# The shine on a ball. A page holds this once, and so does an exported file.
GLOSS = (
    '<defs><radialGradient id="ball-gloss" cx=".36" cy=".26" r=".82">'
    '<stop stop-color="#fff" stop-opacity=".9"/>'
    '<stop offset=".24" stop-color="#fff" stop-opacity=".14"/>'
    '<stop offset=".5" stop-color="#fff" stop-opacity="0"/>'
    '<stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".42"/>'
    "</radialGradient></defs>"
)


def _colours(*rows: str) -> list[str]:
    return " ".join(rows).split()


class Palette:
    """The colours of a board on the tray, in both themes. Every fill suits white text."""

    frame = "#1c2233"
    tile = "#303a55"
    ink = "#fff"
    soft = "#a9b4d6"
    wall = "#a3aabb"
    mortar = "#646c80"
    gloss = "url(#ball-gloss) none"
    edge = "#9db4f5"
    added = "#5fe08d"
    removed = "#ff5a4d"
    waiting = "#ffe08a"
    path = "#fff"
    cost = "#ffd9a0"
    plate = frame  # Behind text that has a line under it.
    # By cost, from 2 to 9.
    terrain = _colours("#94703f #8a6435 #80582c #764c24 #6b411d #603617 #552c12 #4a230e")
    ramp = _colours(
        "#2b3fa6 #2848ab #2551af #215ab1 #1d63b1 #186bad",
        "#1372a6 #0e789d #0a7c92 #088085 #088376 #0b8566",
    )
    groups = _colours("#2558b8 #9a5a12 #17794a #a3306c #6440b8 #6f6d10 #0b7a82 #8a4a3a")
    chosen = "#a2650a"
    too_high = "#b8302a"

    def fill(self, name: str) -> str:
        if name in (CHOSEN, TOO_HIGH):
            return self.chosen if name == CHOSEN else self.too_high
        return self.ramp[RAMP.index(name)] if name in RAMP else self.groups[GROUPS.index(name)]


class Paper(Palette):
    """The colours for printing. They use little ink, and a student can write in the cells."""

    frame = "#c9cdd6"
    tile = "#fff"
    ink = "#1c2233"
    soft = "#3d4455"
    wall = "#5b6273"
    mortar = "#c9cdd6"
    gloss = "none"
    edge = "#566074"
    added = GREEN
    removed = RED
    waiting = "#2453c9"
    path = "#e8590c"
    cost = "#3d2008"
    plate = tile
    terrain = _colours("#f3e6cd #ecd9b8 #e5cca3 #debf8f #d6b17b #cea368 #c59556 #bb8746")
    ramp = _colours(
        "#c9d4fa #c6d8f9 #c3dcf7 #c0e0f5 #bde3f2 #bbe6ee",
        "#b9e9e9 #b9ebe3 #baeddc #bcefd5 #c0f0cd #c5f1c5",
    )
    groups = _colours("#a9d6f5 #fbd38d #b5e3b0 #f5b8d4 #cfc0f2 #f3ec9a #9fe3da #e3c4a8")
    chosen = "#ffd98a"
    too_high = "#ffb3ab"


TRAY = Palette()
PAPER = Paper()

# A network is drawn on the page itself, so each of its colours has a light and a dark form.
_INKS = {
    "paper": ("#fff", "#191c24"),
    "ink": ("#1c2233", "#f1eee7"),
    "edge": ("#7f8698", "#838b9f"),
    "tree": ("#2150cc", "#8fb0ff"),
    "visited": ("#dde7fc", "#263a6b"),
    "waiting": ("#ffe9a8", "#5a4a16"),
    "fresh": ("#d24a12", "#ff9459"),
    "path": ("#14813f", "#5fe08d"),
    "wrong": ("#c4271f", "#ff8078"),
    "back": ("#a3309c", "#f09be8"),
    "forward": ("#0b7a82", "#58d5dd"),
    "cross": ("#8a5a00", "#e6b84f"),
    CHOSEN: ("#ffc46b", "#8a5608"),
    TOO_HIGH: ("#ffb3ab", "#8f2620"),
}
_INKS.update(zip(GROUPS, zip(PAPER.groups, TRAY.groups)))


def inked(is_themed: bool, fill: str = "", line: str = "", width: float = 0) -> str:
    """The SVG attributes for a fill and a stroke, given the names of their colours.

    With `is_themed` they follow the page's theme. Otherwise they are the light theme's.
    """
    fill, line = [
        "none"
        if not name
        else "light-dark({},{})".format(*_INKS[name])
        if is_themed
        else _INKS[name][0]
        for name in (fill, line)
    ]
    colours = (
        f'style="fill:{fill};stroke:{line}"' if is_themed else f'fill="{fill}" stroke="{line}"'
    )
    return colours + (f' stroke-width="{width}"' if width else "")
