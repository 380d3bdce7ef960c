"""`line.coach.features`, compiled: the same feature numbers for the same board."""

from __future__ import annotations

import numpy as np

from line.board.contents import EMPTY
from line.coach import features as f
from line.coach.points import features as pf
from line.game.rules import LINE_LENGTH
from training.arena import (
    SHOWS_NOTHING,
    SITES,
    STRIDE,
    Arena,
    Array,
    compiled,
    moves_left,
    points_for,
    put_ball,
)
from training.planner import describe_plan
from training.sketch import Sketch, blockers_in, find_regions, list_prospects, sort_balls

# A description is one row of numbers: where each of its parts ends, then the parts.
# Part 0 is the board's features, and part c is those of colour c.
PARTS = 8
DESCRIPTION_LENGTH = 1024

size_band = compiled(f.size_band)


@compiled
def patch_at(cells: Array, site: int) -> int:
    patch = 0
    for y in range(3):
        for x in range(3):
            patch |= (cells[np.uint16(site + (y - 1) * STRIDE + x - 1)] == EMPTY) << 3 * y + x
    return patch


@compiled
def _imagine(arena: Arena, sketch: Sketch, start: int, goal: int) -> tuple[bool, int]:
    """Play the move and land the previewed balls. Returns whether it clears, and the points."""
    for site in range(SITES):
        sketch.cells[site] = arena.cells[site]
    sketch.cells[start] = EMPTY
    cleared = put_ball(sketch.cells, goal, arena.cells[start])
    points = points_for(arena, cleared, True)
    for part in range(PARTS):
        sketch.due[part] = 0
    for index in range(arena.new_balls):
        site = int(np.int64(arena.next_sites[index]))
        colour = arena.next_colours[index]
        if sketch.cells[site] == EMPTY:
            fed = put_ball(sketch.cells, site, colour)
            if moves_left(arena) or not cleared:
                points += points_for(arena, fed, False)
        elif arena.preview != SHOWS_NOTHING:
            sketch.due[colour] += 1
    return cleared > 0, points


@compiled
def _describe_windows(
    arena: Arena, sketch: Sketch, colour: int, prospects: int, out: Array, end: int
) -> int:
    for index in range(prospects):
        window = sketch.prospects[index]
        if sketch.tally[window] == 2 and blockers_in(arena, sketch, window, colour) > 1:
            continue
        supplied = 0
        for nth in range(sketch.ball_count[colour]):
            ball = sketch.balls[colour, nth]
            spare = True
            for place in range(LINE_LENGTH):
                spare &= arena.windows[window, place] != ball
            supplied |= sketch.near[ball] * spare
        code = 0
        for place in range(LINE_LENGTH):
            site = arena.windows[window, place]
            content = sketch.cells[site]
            digit = f.GAP + f.OPEN * (content == EMPTY)
            digit += f.SUPPLIED * (sketch.near[site] & supplied != 0)
            code = code * f.DIGITS + digit * (content != colour)
        out[end] = f.WINDOW + arena.kinds[window] * f.WINDOW_CODES + code
        end += 1
    return end


@compiled
def describe(arena: Arena, sketch: Sketch, start: int, goal: int, out: Array) -> int:
    """Write into `out` the description of what a move leads to, and return its foreseen points."""
    moves_again, points = _imagine(arena, sketch, start, goal)
    phase = 2 * arena.preview + moves_again
    regions = find_regions(arena, sketch)
    sort_balls(arena, sketch)

    end = PARTS
    room = sketch.ball_count[EMPTY]
    largest = 0
    for index in range(room):
        site = sketch.balls[EMPTY, index]
        out[end] = f.PATCH + arena.rings[site] * f.PATCH_CODES + patch_at(sketch.cells, site)
        end += 1
    for region in range(regions):
        out[end] = f.REGION + size_band(sketch.sizes[region])
        end += 1
        if sketch.sizes[region] > sketch.sizes[largest]:
            largest = region
    out[end] = f.ROOM + size_band(room)
    out[end + 1] = f.PHASE + phase
    out[end + 2] = f.COLOURS + arena.colours
    out[end + 3] = f.NEW_BALLS + arena.new_balls
    out[end + 4] = f.AREA + arena.area // 16
    end += 5
    if arena.limit:
        out[end] = pf.CLOCK + min(moves_left(arena), pf.FAR)
        out[end + 1] = pf.SCORING + arena.scoring
        end += 2
    out[0] = end

    for colour in range(1, PARTS):
        if colour <= arena.colours:
            balls = sketch.ball_count[colour]
            mobile = 0
            for index in range(balls):
                mobile += sketch.near[sketch.balls[colour, index]] >> largest % 63 & 1
            stock = min(balls, f.MOST_BALLS) * (f.MOST_MOBILE + 1) + min(mobile, f.MOST_MOBILE)
            out[end] = f.STOCK + stock
            out[end + 1] = f.DUE + phase * (f.MOST_DUE + 1) + min(sketch.due[colour], f.MOST_DUE)
            prospects = list_prospects(arena, sketch, colour)
            end = _describe_windows(arena, sketch, colour, prospects, out, end + 2)
            if arena.limit:
                end = describe_plan(arena, sketch, colour, prospects, largest, out, end)
        out[colour] = end
    return points
