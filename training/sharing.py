"""Which features share their weights.

Features that are mirror images or rotations of each other share one row. While training, a row
is its own numbers plus those of two families of like rows, so that a rare one learns from its kin.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

import numpy as np

from line.coach import features as f
from line.coach import shortlist
from line.coach.geometry import KINDS, RINGS
from line.game.rules import LINE_LENGTH
from training.arena import Array

CENTRE = 1 << 4
Kinship = tuple[Hashable, Hashable, Hashable]


def plainest_patch(patch: int) -> int:
    """The least of a 3×3 patch's eight rotations and mirror images."""
    square = (patch >> np.arange(9) & 1).reshape(3, 3)
    images = [np.rot90(side, turns) for side in (square, square.T) for turns in range(4)]
    return min(int(image.ravel() @ (1 << np.arange(9))) for image in images)


def _kinships() -> Iterator[tuple[int, Kinship]]:
    """Every feature that can occur, with the names of its row and of its two families."""
    for code in range(f.WINDOW_CODES):
        digits = tuple(code // f.DIGITS**place % f.DIGITS for place in range(LINE_LENGTH))
        own = digits.count(0)
        blockers = digits.count(f.GAP) + digits.count(f.GAP + f.SUPPLIED)
        if own > 2 or (own == 2 and blockers < 2):
            for kind in range(KINDS):
                row = "window", kind, min(digits, digits[::-1])
                families = ("digits", *sorted(digits)), ("own", kind, own, blockers)
                yield f.WINDOW + kind * f.WINDOW_CODES + code, (row, *families)
    for feature in range(f.DUE, f.STOCK):
        yield feature, (feature, ("due", (feature - f.DUE) % (f.MOST_DUE + 1)), "due")
    for feature in range(f.STOCK, f.PATCH):
        balls, mobile = divmod(feature - f.STOCK, f.MOST_MOBILE + 1)
        if mobile <= balls:
            yield feature, (feature, ("balls", balls), ("mobile", mobile))
    for patch in range(f.PATCH_CODES):
        if patch & CENTRE:
            plainest = plainest_patch(patch)
            for ring in range(RINGS):
                kinship = ("patch", ring, plainest), ("shape", plainest), ("ring", ring)
                yield f.PATCH + ring * f.PATCH_CODES + patch, kinship
    for feature in range(f.REGION, f.PHASE):
        yield feature, (feature, ("band", feature // 4), ("next band", (feature + 2) // 4))
    for feature in range(f.PHASE, f.FEATURES):
        yield feature, (feature, "setting", "setting")


def shared_rows() -> tuple[Array, Array]:
    """Each feature's row, or -1 if it cannot occur; and each row's two families."""
    row_of = np.full(f.FEATURES, -1, np.int16)
    rows: dict[Hashable, int] = {}
    families: dict[Hashable, int] = {}
    families_of = []
    for feature, (row, *kin) in _kinships():
        if row not in rows:
            rows[row] = len(rows)
            families_of.append([families.setdefault(name, len(families)) for name in kin])
        row_of[feature] = rows[row]
    return row_of, np.array(families_of)


def shared_traits() -> Array:
    """For each of the shortlist's traits, the trait whose weight it uses."""
    trait_of = np.arange(shortlist.TRAITS, dtype=np.uint16)
    plainest = np.array([plainest_patch(patch) for patch in range(f.PATCH_CODES)])
    for first in range(shortlist.SURROUNDINGS, shortlist.TRAITS, f.PATCH_CODES):
        trait_of[first : first + f.PATCH_CODES] = first + plainest
    return trait_of
