"""`line.coach.features`, compiled: the same feature numbers for the same board."""

from __future__ import annotations

from typing import Any

import numpy as np

from line.board.contents import EMPTY, WALL
from line.coach import features as f
from line.game.rules import LINE_LENGTH
from training.arena import (
    MOST_WINDOWS,
    SHOWS_NOTHING,
    SIDE_STEPS,
    SITES,
    STRIDE,
    Arena,
    Array,
    compiled,
    put_ball,
)

Sketch = Any  # A record of type SKETCH.

# Working space for one imagined board. `near` has a bit for each region that a site is in or
# beside. Past 63 regions the bits are shared, which only blurs boards that no game reaches.
SKETCH = np.dtype(
    [
        ("cells", "u1", SITES),
        ("near", "i8", SITES),
        ("queue", "u2", SITES),
        ("sizes", "i8", SITES),
        ("due", "i8", 8),
        ("balls", "u2", (8, SITES)),
        ("ball_count", "i8", 8),
        ("tally", "u1", MOST_WINDOWS),
        ("prospects", "u2", MOST_WINDOWS),
    ],
    align=True,
)

# A description is one row of numbers: where each of its parts ends, then the parts.
# Part 0 is the board's features, and part c is those of colour c.
PARTS = 8
DESCRIPTION_LENGTH = 1024

size_band = compiled(f.size_band)


@compiled
def find_regions(arena: Arena, sketch: Sketch) -> int:
    """Fill in `near` and `sizes`, and return the number of regions."""
    for site in range(SITES):
        sketch.near[site] = 0
    regions = 0
    for index in range(arena.area):
        first = arena.sites[index]
        if sketch.cells[first] == EMPTY and not sketch.near[first]:
            bit = sketch.near[first] = 1 << regions % 63
            sketch.queue[0] = first
            done = 0
            size = 1
            while done < size:
                site = sketch.queue[done]
                done += 1
                for step in SIDE_STEPS:
                    other = np.uint16(site + step)
                    sketch.queue[size] = other
                    size += (sketch.cells[other] == EMPTY) & (sketch.near[other] == 0)
                    sketch.near[other] |= bit
            sketch.sizes[regions] = size
            regions += 1
    return regions


@compiled
def patch_at(cells: Array, site: int) -> int:
    patch = 0
    for y in range(3):
        for x in range(3):
            patch |= (cells[np.uint16(site + (y - 1) * STRIDE + x - 1)] == EMPTY) << 3 * y + x
    return patch


@compiled
def _imagine(arena: Arena, sketch: Sketch, start: int, goal: int) -> bool:
    """Play the move on the sketch and land the previewed balls. True if the move clears."""
    for site in range(SITES):
        sketch.cells[site] = arena.cells[site]
    sketch.cells[start] = EMPTY
    moves_again = put_ball(sketch.cells, goal, arena.cells[start])
    for part in range(PARTS):
        sketch.due[part] = sketch.ball_count[part] = 0
    for index in range(arena.new_balls):
        site = int(np.int64(arena.next_sites[index]))
        colour = arena.next_colours[index]
        if sketch.cells[site] == EMPTY:
            put_ball(sketch.cells, site, colour)
        elif arena.preview != SHOWS_NOTHING:
            sketch.due[colour] += 1
    return moves_again


@compiled
def _describe_windows(arena: Arena, sketch: Sketch, colour: int, out: Array, end: int) -> int:
    prospects = 0
    for index in range(sketch.ball_count[colour]):
        ball = sketch.balls[colour, index]
        for nth in range(arena.through_count[ball]):
            window = arena.through[ball, nth]
            sketch.tally[window] += 1
            sketch.prospects[prospects] = window
            prospects += sketch.tally[window] == 2
    for index in range(prospects):
        window = sketch.prospects[index]
        blockers = 0
        for place in range(LINE_LENGTH):
            content = sketch.cells[arena.windows[window, place]]
            blockers += (content != EMPTY) & (content != colour)
        if sketch.tally[window] == 2 and blockers > 1:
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
    for window in range(MOST_WINDOWS):
        sketch.tally[window] = 0
    return end


@compiled
def describe(arena: Arena, sketch: Sketch, start: int, goal: int, out: Array) -> None:
    """Write into `out` the description of what a move leads to."""
    phase = 2 * arena.preview + _imagine(arena, sketch, start, goal)
    regions = find_regions(arena, sketch)
    for index in range(arena.area):
        site = arena.sites[index]
        content = sketch.cells[site] % WALL
        sketch.balls[content, sketch.ball_count[content]] = site
        sketch.ball_count[content] += 1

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
    end = out[0] = end + 5

    for colour in range(1, PARTS):
        if colour <= arena.colours:
            balls = sketch.ball_count[colour]
            mobile = 0
            for index in range(balls):
                mobile += sketch.near[sketch.balls[colour, index]] >> largest % 63 & 1
            stock = min(balls, f.MOST_BALLS) * (f.MOST_MOBILE + 1) + min(mobile, f.MOST_MOBILE)
            out[end] = f.STOCK + stock
            out[end + 1] = f.DUE + phase * (f.MOST_DUE + 1) + min(sketch.due[colour], f.MOST_DUE)
            end = _describe_windows(arena, sketch, colour, out, end + 2)
        out[colour] = end
