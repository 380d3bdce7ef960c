"""The balls stay apart for colour-blind players, and the pictures use the game's own colours."""

import math
import re
from itertools import combinations

import pytest

from line.figure.palette import BALLS, DENTS, TRAY
from tests.support import ROOT

# Machado, Oliveira and Fernandes (2009), at full severity.
VISION = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63))
TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector)) for row in matrix]


def light_of(colour):
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares]


def as_seen(colour, vision):
    light = [min(max(each, 0), 1) for each in times(VISION[vision], light_of(colour))]
    return times(TO_OKLAB, [each ** (1 / 3) for each in times(TO_CONES, light)])


@pytest.mark.parametrize("vision", VISION)
def test_no_two_balls_look_alike(vision):
    """In Oklab, 0.02 can just be noticed."""
    seen = [as_seen(colour, vision) for colour in (*BALLS[1:], TRAY.tile)]
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) > 0.09


def test_white_numbers_can_be_read_on_every_fill():
    for colour in [*TRAY.ramp, *TRAY.terrain, *TRAY.groups, TRAY.chosen, TRAY.too_high]:
        (luminance,) = times([(0.2126, 0.7152, 0.0722)], light_of(colour))
        assert 1.05 / (luminance + 0.05) >= 4.5, colour


def test_the_figures_have_the_games_balls_and_tray():
    board, page = [(ROOT / f"assets/css/{n}.css").read_text("utf-8") for n in ("board", "page")]
    assert re.findall(r"--ball: (#\w+);\s+--dent: (#\w+)", board) == list(zip(BALLS, DENTS))[1:]
    assert re.findall(r"--(?:frame|tile): (#\w+)", page) == [TRAY.frame, TRAY.tile]
