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
from line.coach.points import features as pf
from line.coach.points import roles
from line.game.rules import COLOURS, LINE_LENGTH, NEW_BALLS, SCORINGS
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


def _kinships_for_points() -> Iterator[tuple[int, Kinship]]:
    for feature in [*range(pf.CLOCK, pf.SUPPLY), *range(pf.SHORT, pf.ARM)]:
        yield feature, (feature, ("band", feature // 4), ("next band", (feature + 2) // 4))
    for scoring in range(len(SCORINGS)):
        for colours in range(COLOURS[0], COLOURS[1] + 1):
            for balls in range(NEW_BALLS[0], NEW_BALLS[1] + 1):
                feature = pf.SUPPLY + pf.supply_of(scoring, colours, balls)
                yield feature, (feature, ("scored", scoring, colours), ("new balls", balls))
    for feature in range(pf.CENTRE, pf.EFFORT):
        finished, state = divmod(feature - pf.CENTRE, 4 * (pf.MOST_DOORS + 1))
        yield feature, (feature, ("finished", finished), ("centre", state))
    for feature in range(pf.EFFORT, pf.SHORT):
        cost, extra = divmod(feature - pf.EFFORT, pf.MOST_EXTRA + 1)
        nth = cost // (pf.MOST_COST + 1)
        if extra <= (nth + 1) * (LINE_LENGTH - 1):
            yield feature, (feature, ("cost", cost), ("extra", nth, extra))
    for feature in range(pf.ARM, pf.FEATURES):
        shape, ends = divmod(feature - pf.ARM, 3)
        nth, missing, blockers = np.unravel_index(shape, (pf.ARMS, LINE_LENGTH, LINE_LENGTH))
        if blockers <= missing:
            yield feature, (feature, ("arm", shape), ("ends", int(nth), ends))


def shared_rows() -> tuple[Array, Array]:
    """Each feature's row, or -1 if it cannot occur; and each row's two families."""
    row_of = np.full(pf.FEATURES, -1, np.int16)
    rows: dict[Hashable, int] = {}
    families: dict[Hashable, int] = {}
    families_of = []
    for feature, (row, *kin) in [*_kinships(), *_kinships_for_points()]:
        if row not in rows:
            rows[row] = len(rows)
            families_of.append([families.setdefault(name, len(families)) for name in kin])
        row_of[feature] = rows[row]
    return row_of, np.array(families_of)


def shared_traits() -> Array:
    """For each of the shortlist's traits, the trait whose weight it uses."""
    trait_of = np.arange(roles.TRAITS, dtype=np.uint16)
    plainest = np.array([plainest_patch(patch) for patch in range(f.PATCH_CODES)])
    for first in range(shortlist.SURROUNDINGS, shortlist.TRAITS, f.PATCH_CODES):
        trait_of[first : first + f.PATCH_CODES] = first + plainest
    return trait_of
