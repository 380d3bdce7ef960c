"""`line.coach.points.plans` and the features of a plan, compiled."""

from __future__ import annotations

import numpy as np

from line.board.contents import EMPTY, WALL
from line.coach.points import features as pf
from line.coach.points import plans
from line.coach.points.plans import DIGITS, OTHER, OUTSIDE, OWN, REACH
from line.game.rules import LINE_LENGTH
from training.arena import NOWHERE, SIDE_STEPS, STEPS, Arena, Array, compiled, moves_left
from training.sketch import Sketch, blockers_in

FIELDS = ("rank", "missing", "blockers", "cost", "extra", "first", "last", "fits")
RANK, MISSING, BLOCKERS, COST, EXTRA, FIRST, LAST, FITS, FREE_BEFORE, FREE_AFTER = range(10)
PULLS = np.array(plans.PULLS)
# A code here leaves out the centre's digit. This is the place value of the first one beyond it.
HALF = DIGITS**REACH

time_band = compiled(pf.time_band)
slack_band = compiled(pf.slack_band)
supply_of = compiled(pf.supply_of)


def _arm_table() -> Array:
    """What the coach's own `best_arm` says of every axis that a board can have."""
    rays = [
        [inside // 3**step % 3 if step < length else OUTSIDE for step in range(REACH)]
        for length in range(REACH + 1)
        for inside in range(3**length)
    ]
    befores = [sum(each * DIGITS**place for place, each in enumerate(ray[::-1])) for ray in rays]
    afters = [sum(each * DIGITS**place for place, each in enumerate(ray)) for ray in rays]
    table = np.zeros((HALF * HALF, 10), np.int8)
    for before in befores:
        for after in afters:
            arm = plans.best_arm(before + HALF * (OWN + DIGITS * after))
            ends = [arm.first - 1 in arm.ends, arm.last + 1 in arm.ends]
            table[before + HALF * after] = [getattr(arm, field) for field in FIELDS] + ends
    return table


ARMS = _arm_table()


@compiled
def _best_centre(arena: Arena, sketch: Sketch, colour: int, prospects: int) -> int:
    gaps = 0
    for index in range(prospects):
        window = sketch.prospects[index]
        blockers = blockers_in(arena, sketch, window, colour)
        if blockers > 1:
            continue
        pull = PULLS[sketch.tally[window], blockers]
        axis = arena.axes[window]
        for place in range(LINE_LENGTH):
            site = arena.windows[window, place]
            if sketch.cells[site] != colour:
                sketch.queue[gaps] = site
                gaps += _total_pull(sketch, site) == 0
                sketch.pulls[site, axis] = max(sketch.pulls[site, axis], pull)
    centre = NOWHERE
    strongest = 0
    for index in range(gaps):
        site = int(np.int64(sketch.queue[index]))
        is_empty = sketch.cells[site] == EMPTY
        total = 2 * _total_pull(sketch, site) + plans.EMPTY_CENTRE_PULL * is_empty
        if total > strongest or (total == strongest and site < centre):
            centre = site
            strongest = total
        for axis in range(len(STEPS)):
            sketch.pulls[site, axis] = 0
    return centre


@compiled
def _total_pull(sketch: Sketch, site: int) -> int:
    total = 0
    for axis in range(len(STEPS)):
        total += sketch.pulls[site, axis]
    return total


@compiled
def _axis_code(sketch: Sketch, colour: int, centre: int, step: int) -> int:
    code = 0
    for side in (-1, 1):
        site = centre
        for distance in range(1, REACH + 1):
            site += side * step * (sketch.cells[site] != WALL)
            content = sketch.cells[site]
            digit = OWN if content == colour else OUTSIDE if content == WALL else OTHER
            place = REACH - distance if side < 0 else REACH + distance - 1
            code += digit * (content != EMPTY) << 2 * place
    return code


@compiled
def find_plan(arena: Arena, sketch: Sketch, colour: int, prospects: int) -> int:
    """Fill in the sketch's arms, the best first, and return their centre, or NOWHERE."""
    centre = _best_centre(arena, sketch, colour, prospects)
    if centre == NOWHERE:
        return NOWHERE
    for axis in range(len(STEPS)):
        code = _axis_code(sketch, colour, centre, STEPS[axis])
        nth = axis
        while nth and ARMS[sketch.arm_codes[nth - 1], RANK] > ARMS[code, RANK]:
            sketch.arm_codes[nth] = sketch.arm_codes[nth - 1]
            sketch.arm_steps[nth] = sketch.arm_steps[nth - 1]
            nth -= 1
        sketch.arm_codes[nth] = code
        sketch.arm_steps[nth] = STEPS[axis]
    return centre


@compiled
def describe_plan(
    arena: Arena, sketch: Sketch, colour: int, prospects: int, largest: int, out: Array, end: int
) -> int:
    """Add a colour's features for points to a description, and return where they end."""
    clock = min(moves_left(arena), pf.FAR)
    out[end] = pf.TIME + time_band(clock)
    out[end + 1] = pf.SUPPLY + supply_of(arena.scoring, arena.colours, arena.new_balls)
    end += 2
    centre = find_plan(arena, sketch, colour, prospects)
    if centre == NOWHERE:
        return end
    cost = extra = finished = 0
    short = 1 - sketch.ball_count[colour]
    for nth in range(pf.ARMS):
        code = sketch.arm_codes[nth]
        cost += ARMS[code, COST]
        extra += ARMS[code, EXTRA]
        short += REACH + ARMS[code, EXTRA]
        finished += ARMS[code, COST] == 0
        effort = (nth * (pf.MOST_COST + 1) + min(cost, pf.MOST_COST)) * (pf.MOST_EXTRA + 1)
        shape = (nth * LINE_LENGTH + ARMS[code, MISSING]) * LINE_LENGTH + ARMS[code, BLOCKERS]
        out[end] = pf.EFFORT + effort + min(extra, pf.MOST_EXTRA)
        out[end + 1] = pf.SHORT + nth * (pf.MOST_SHORT + 1) + max(0, min(short + 1, pf.MOST_SHORT))
        out[end + 2] = pf.SLACK + nth * pf.SLACK_BANDS + slack_band(clock - cost - 1)
        out[end + 3] = pf.ARM + shape * 3 + ARMS[code, FREE_BEFORE] + ARMS[code, FREE_AFTER]
        end += 4
    doors = 0
    for step in SIDE_STEPS:
        doors += sketch.cells[centre + step] == EMPTY
    state = finished * (pf.MOST_DOORS + 1) + min(doors, pf.MOST_DOORS)
    state = 2 * state + (sketch.cells[centre] == EMPTY)
    out[end] = pf.CENTRE + 2 * state + (sketch.near[centre] >> largest % 63 & 1)
    return end + 1
