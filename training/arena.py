"""The rules of a turn, compiled. Tests hold them to the engine's, move for move.

A game is one numpy record. Its board has a border of walls and always the same stride, so
compiled code needs no bounds checks. An index into that board is called a site.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from line import Game
from line.board.contents import EMPTY, WALL
from line.coach.geometry import Geometry, geometry_of
from line.game.generator import MAX_SEED
from line.game.rules import LINE_LENGTH, PREVIEWS, SCORINGS, SIDES
from line.support.work import finish

Array = NDArray[Any]
Arena = Any  # A record of type ARENA, whose fields mypy cannot see.
Function = TypeVar("Function", bound=Callable[..., Any])

STRIDE = SIDES[1] + 2
SITES = STRIDE * STRIDE
MOST_WINDOWS = 576
STEPS = (1, STRIDE, STRIDE + 1, 1 - STRIDE)  # In the order of `AXES`.
SIDE_STEPS = (-STRIDE, -1, 1, STRIDE)
NOWHERE = 0
SHOWS_CELLS = PREVIEWS.index("cells")
SHOWS_NOTHING = PREVIEWS.index("none")
MODERN = SCORINGS.index("modern")

ARENA = np.dtype(
    [
        # The rules and the geometry.
        ("area", "i8"),
        ("colours", "i8"),
        ("new_balls", "i8"),
        ("preview", "i8"),
        ("scoring", "i8"),
        ("limit", "i8"),  # 0 if there is none.
        ("window_count", "i8"),
        ("sites", "u2", SITES),
        ("rings", "u1", SITES),
        ("windows", "u2", (MOST_WINDOWS, LINE_LENGTH)),
        ("kinds", "u1", MOST_WINDOWS),
        ("axes", "u1", MOST_WINDOWS),
        ("through", "u2", (SITES, 4 * LINE_LENGTH)),
        ("through_count", "u1", SITES),
        # The position.
        ("cells", "u1", SITES),
        ("next_colours", "u1", 7),
        ("next_sites", "u2", 7),
        ("generator", "i8"),
        ("turn", "i8"),
        ("score", "i8"),
    ],
    align=True,
)


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


def site_of(cell: tuple[int, int]) -> int:
    return (cell[1] + 1) * STRIDE + cell[0] + 1


def finished_geometry(width: int, height: int) -> Geometry:
    return finish(geometry_of(width, height))


@cache
def _blank_arena(width: int, height: int) -> Array:
    geometry = finished_geometry(width, height)
    sites = np.array([site_of((x, y)) for y in range(height) for x in range(width)])
    blank = np.zeros(1, ARENA)
    arena = blank[0]
    arena["area"] = len(sites)
    arena["window_count"] = len(geometry.windows)
    arena["sites"][: len(sites)] = sites
    arena["rings"][sites] = geometry.rings
    arena["windows"][: len(geometry.windows)] = sites[np.array(geometry.windows)]
    arena["kinds"][: len(geometry.kinds)] = geometry.kinds
    arena["axes"][: len(geometry.axes)] = geometry.axes
    for site, windows in zip(sites, geometry.through):
        arena["through"][site, : len(windows)] = windows
        arena["through_count"][site] = len(windows)
    arena["cells"] = WALL
    return blank


def arena_of(game: Game) -> Arena:
    """A copy of the game as it stands, which will go on to draw the same balls."""
    rules = game.rules
    board = game.board
    arena = _blank_arena(*board.shape).copy()[0]
    arena["colours"] = rules.colours
    arena["new_balls"] = rules.new_balls
    arena["preview"] = PREVIEWS.index(rules.preview)
    arena["scoring"] = SCORINGS.index(rules.scoring)
    arena["limit"] = rules.limit or 0
    arena["turn"] = game.turn
    arena["score"] = game.score
    arena["cells"][arena["sites"][: len(board.cells)]] = list(board.cells)
    for index, (colour, vertex) in enumerate(game.position.waiting):
        arena["next_colours"][index] = colour
        arena["next_sites"][index] = NOWHERE if vertex is None else site_of(board.cell(vertex))
    arena["generator"] = game.position.generator_state
    return arena


@compiled
def draw_below(arena: Arena, limit: int) -> int:
    bits = arena.generator = (arena.generator + 0x9E3779B9) & MAX_SEED
    bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & MAX_SEED
    bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & MAX_SEED
    return int(((bits ^ bits >> 16) * limit) >> 32)


@compiled
def room_in(arena: Arena) -> int:
    room = 0
    for site in range(SITES):
        room += arena.cells[site] == EMPTY
    return room


@compiled
def moves_left(arena: Arena) -> int:
    """After the move that is about to be made."""
    return int(arena.limit - arena.turn - 1)


@compiled
def points_for(arena: Arena, balls: int, by_player: bool) -> int:
    if arena.scoring == MODERN:
        return balls * (balls - 4)
    return 2 * (balls - 5) ** 2 + 10 if by_player and balls else 0


@compiled
def put_ball(cells: Array, site: int, colour: int) -> int:
    """Put a ball down and clear the runs that it completes. Returns the sum of their lengths."""
    balls = 0
    for signed_step in STEPS:
        step = abs(signed_step)
        first = site - step
        last = site + step
        while cells[first] == colour:
            first -= step
        while cells[last] == colour:
            last += step
        if last - first > LINE_LENGTH * step:
            for other in range(first + step, last, step):
                cells[other] = EMPTY
                balls += 1
    cells[site] = EMPTY if balls else colour
    return balls


@compiled
def _draw_site(arena: Arena, first: int, last: int) -> int:
    """An empty site that none of the previews from `first` up to `last` holds, or NOWHERE."""
    choices = np.empty(arena.area, np.int64)
    count = 0
    for index in range(arena.area):
        site = arena.sites[index]
        free = arena.cells[site] == EMPTY
        for waiting in range(first, last):
            free &= arena.next_sites[waiting] != site
        choices[count] = site
        count += free
    return int(choices[draw_below(arena, count)]) if count else NOWHERE


@compiled
def _land_new_balls(arena: Arena) -> None:
    balls = arena.new_balls
    for index in range(balls):
        site = np.int64(arena.next_sites[index])
        for first in (index + 1, balls):
            if arena.cells[site] != EMPTY:
                site = np.int64(_draw_site(arena, first, balls))
        if site != NOWHERE:
            cleared = put_ball(arena.cells, int(site), arena.next_colours[index])
            arena.score += points_for(arena, cleared, False)
    for index in range(balls):
        arena.next_colours[index] = 1 + draw_below(arena, arena.colours)
        if arena.preview == SHOWS_CELLS:
            arena.next_sites[index] = _draw_site(arena, index - index, index)


@compiled
def play_move(arena: Arena, start: int, goal: int) -> None:
    colour = arena.cells[start]
    arena.cells[start] = EMPTY
    cleared = put_ball(arena.cells, goal, colour)
    arena.score += points_for(arena, cleared, True)
    arena.turn += 1
    if not cleared:
        _land_new_balls(arena)
    while room_in(arena) == arena.area:
        _land_new_balls(arena)
