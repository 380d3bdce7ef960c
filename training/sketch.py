"""Working space for one imagined board, and what is worked out about it."""

from __future__ import annotations

from typing import Any

import numpy as np

from line.board.contents import EMPTY, WALL
from line.game.rules import LINE_LENGTH
from training.arena import MOST_WINDOWS, SIDE_STEPS, SITES, STEPS, Arena, compiled

Sketch = Any  # A record of type SKETCH.

# `near` has a bit for each region that a site is in or beside. Past 63 regions the bits are shared,
# which only blurs boards that no game reaches.
SKETCH = np.dtype(
    [
        ("cells", "u1", SITES),
        ("near", "i8", SITES),
        ("queue", "u2", SITES),
        ("sizes", "i8", SITES),
        ("due", "i8", 8),
        ("balls", "u2", (8, SITES)),
        ("ball_count", "i8", 8),
        # One colour's windows, and its plan.
        ("tally", "u1", MOST_WINDOWS),
        ("prospects", "u2", MOST_WINDOWS),
        ("pulls", "u1", (SITES, len(STEPS))),
        ("arm_codes", "i8", len(STEPS)),
        ("arm_steps", "i8", len(STEPS)),
    ],
    align=True,
)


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
def sort_balls(arena: Arena, sketch: Sketch) -> None:
    """List the sites that hold each colour, and the empty ones."""
    for content in range(8):
        sketch.ball_count[content] = 0
    for index in range(arena.area):
        site = arena.sites[index]
        content = sketch.cells[site] % WALL
        sketch.balls[content, sketch.ball_count[content]] = site
        sketch.ball_count[content] += 1


@compiled
def list_prospects(arena: Arena, sketch: Sketch, colour: int) -> int:
    """Fill in `tally` and `prospects`, and return how many windows hold two balls of the colour."""
    for window in range(MOST_WINDOWS):
        sketch.tally[window] = 0
    prospects = 0
    for index in range(sketch.ball_count[colour]):
        ball = sketch.balls[colour, index]
        for nth in range(arena.through_count[ball]):
            window = arena.through[ball, nth]
            sketch.tally[window] += 1
            sketch.prospects[prospects] = window
            prospects += sketch.tally[window] == 2
    return prospects


@compiled
def blockers_in(arena: Arena, sketch: Sketch, window: int, colour: int) -> int:
    blockers = 0
    for place in range(LINE_LENGTH):
        content = sketch.cells[arena.windows[window, place]]
        blockers += (content != EMPTY) & (content != colour)
    return blockers
