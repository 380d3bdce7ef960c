"""Rule sets. A preset is only data: nothing branches on its name."""

from __future__ import annotations

from line.support.checks import in_range, one_of

LINE_LENGTH = 5
STARTING_BALLS = 5
SIDES = (7, 15)
COLOURS = (3, 7)
NEW_BALLS = (1, 7)
PREVIEWS = ("cells", "colours", "none")
SCORINGS = ("modern", "1992")
LIMITS = (1, 10_000)


class Rules:
    """A rule set: the board's size, the colours, the new balls, their preview and the scoring.

    `modern` scoring gives n(n - 4) for n balls, whoever made the line. `1992` scoring gives 2(n -
    5)² + 10, and nothing for lines that new balls make. With a `limit`, the game is over after that
    many moves.

    >>> Rules(width=9, height=9, scoring="1992").points(6, by_player=True)
    12
    """

    def __init__(
        self,
        width: int = 10,
        height: int = 10,
        colours: int = 7,
        new_balls: int = 3,
        preview: str = "cells",
        scoring: str = "modern",
        limit: int | None = None,
    ) -> None:
        self.width = in_range("width", width, *SIDES)
        self.height = in_range("height", height, *SIDES)
        self.colours = in_range("colours", colours, *COLOURS)
        self.new_balls = in_range("balls", new_balls, *NEW_BALLS)
        self.preview = one_of("preview", preview, PREVIEWS)
        self.scoring = one_of("scoring", scoring, SCORINGS)
        self.limit = None if limit is None else in_range("limit", limit, *LIMITS)

    def values(self) -> tuple[int, int, int, int, str, str]:
        """Every setting but the limit, in the constructor's order."""
        return self.width, self.height, self.colours, self.new_balls, self.preview, self.scoring

    def resized(self, width: int, height: int) -> Rules:
        return Rules(width, height, *self.values()[2:], limit=self.limit)

    def limited_to(self, limit: int | None) -> Rules:
        return Rules(*self.values(), limit=limit)

    def points(self, balls: int, by_player: bool) -> int:
        if self.scoring == "modern":
            return balls * (balls - 4)
        return 2 * (balls - 5) ** 2 + 10 if by_player else 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (self.values(), self.limit) == (
            other.values(),
            other.limit,
        )

    def __hash__(self) -> int:
        return hash(self.values())

    def __repr__(self) -> str:
        return "Rules" + repr(self.values() + (self.limit,) if self.limit else self.values())


PRESETS = {
    "standard": Rules(),
    "easy": Rules(colours=4),
    "lines98": Rules(9, 9),
    "classic": Rules(9, 9, preview="colours", scoring="1992"),
}
