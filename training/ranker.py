"""The shortlist's ranker, compiled. Its weights can be nudged, so that it learns."""

from __future__ import annotations

from typing import Any

import numpy as np

from line.board.contents import EMPTY
from line.coach import shortlist as s
from line.coach.features import PATCH_CODES
from line.coach.geometry import RINGS
from line.coach.points import roles
from line.coach.points.features import ARMS, FAR
from line.coach.points.judge import MOST_CLEARS
from line.coach.points.plans import REACH
from line.game.rules import LINE_LENGTH
from training import planner
from training.arena import MOST_WINDOWS, NOWHERE, SITES, Arena, compiled, moves_left
from training.observer import patch_at
from training.sharing import shared_traits
from training.sketch import Sketch, find_regions, list_prospects, sort_balls

first_trait = compiled(roles.first_trait)

MOST_MOVES = 8192
Ranker = Any  # A record of type RANKER.
RANKER = np.dtype(
    [
        ("weights", "f4", roles.TRAITS),
        ("trait_of", "u2", roles.TRAITS),
        # Working space for one position.
        ("landed", "u1", SITES),
        ("tallies", "u1", (8, MOST_WINDOWS)),
        ("states", "u2", MOST_WINDOWS),
        ("roles", "u2", (SITES, 8)),  # A site's trait in each colour's plan, or 0.
        ("goals", "u2", SITES),
        ("gains", "f4", (8, SITES)),
        ("best", "u2", s.GOALS_PER_BALL + 1),
        ("moves", "i8", (MOST_MOVES, 2)),
        ("scores", "f4", MOST_MOVES),
    ],
    align=True,
)


def new_ranker() -> Ranker:
    ranker = np.zeros(1, RANKER)[0]
    ranker["trait_of"] = shared_traits()
    return ranker


@compiled
def _survey(arena: Arena, ranker: Ranker) -> None:
    """Count the balls in every window, as if the previewed ones had landed."""
    for site in range(SITES):
        ranker.landed[site] = arena.cells[site]
    for index in range(arena.new_balls):
        if arena.cells[arena.next_sites[index]] == EMPTY:
            ranker.landed[arena.next_sites[index]] = arena.next_colours[index]
    for window in range(arena.window_count):
        for colour in range(8):
            ranker.tallies[colour, window] = 0
        for place in range(LINE_LENGTH):
            ranker.tallies[ranker.landed[arena.windows[window, place]], window] += 1
        most = 0
        for colour in range(1, 8):
            most = max(most, ranker.tallies[colour, window])
        state = (arena.kinds[window] * s.TALLIES + most) * s.TALLIES + ranker.tallies[EMPTY, window]
        ranker.states[window] = state * s.TALLIES


@compiled
def _find_roles(arena: Arena, sketch: Sketch, ranker: Ranker) -> None:
    for site in range(SITES):
        sketch.cells[site] = ranker.landed[site]
        for colour in range(8):
            ranker.roles[site, colour] = 0
    sort_balls(arena, sketch)
    arms = planner.ARMS
    for colour in range(1, arena.colours + 1):
        centre = planner.find_plan(arena, sketch, colour, list_prospects(arena, sketch, colour))
        if centre == NOWHERE:
            continue
        cost = arms[sketch.arm_codes[0], planner.COST] + arms[sketch.arm_codes[1], planner.COST]
        first = first_trait(cost, min(moves_left(arena), FAR))
        for nth in range(ARMS):
            arm = arms[sketch.arm_codes[nth]]
            if not arm[planner.FITS]:
                continue
            in_arm = roles.IN_ARM + nth * LINE_LENGTH + min(arm[planner.COST], LINE_LENGTH - 1)
            lowest = arm[planner.FIRST] - arm[planner.FREE_BEFORE]
            for place in range(lowest, arm[planner.LAST] + arm[planner.FREE_AFTER] + 1):
                is_inside = arm[planner.FIRST] <= place <= arm[planner.LAST]
                role = in_arm if is_inside else roles.AT_END + nth
                site = centre + (place - REACH) * sketch.arm_steps[nth]
                ranker.roles[site, colour] = first + role * roles.WEIGHTS
        ranker.roles[centre, colour] = first + roles.AT_CENTRE * roles.WEIGHTS


@compiled
def _weigh_roles(arena: Arena, ranker: Ranker, site: int, colour: int, nudge: float) -> float:
    total = 0.0
    for planned in range(1, arena.colours + 1):
        if ranker.roles[site, planned]:
            first = ranker.roles[site, planned] + (arena.cells[site] == EMPTY)
            for own in range(1 + (planned == colour)):
                ranker.weights[first + 2 * own] += nudge
                total += ranker.weights[first + 2 * own]
    return total


@compiled
def _weigh(arena: Arena, ranker: Ranker, site: int, colour: int, nudge: float) -> float:
    """The worth of lifting the ball on a site, or of putting one there. Each weight that counts
    toward it is first raised by `nudge`."""
    if arena.cells[site] != EMPTY:
        action = s.LIFT
    elif ranker.landed[site] == EMPTY:
        action = s.PLACE
    else:
        action = s.FORESTALL if ranker.landed[site] == colour else s.DISPLACE
    total = _weigh_roles(arena, ranker, site, colour, nudge) if arena.limit else 0.0
    for nth in range(arena.through_count[site]):
        window = arena.through[site, nth]
        trait = np.uint16(
            action * s.WINDOW_STATES + ranker.states[window] + ranker.tallies[colour, window]
        )
        if nudge:
            ranker.weights[trait] += nudge
        total += ranker.weights[trait]
    ring = (action != s.LIFT) * RINGS + arena.rings[site]
    trait = ranker.trait_of[s.SURROUNDINGS + ring * PATCH_CODES + patch_at(ranker.landed, site)]
    if nudge:
        ranker.weights[trait] += nudge
    return float(total + ranker.weights[trait])


@compiled
def _weigh_slide(arena: Arena, ranker: Ranker, start: int, goal: int, nudge: float) -> float:
    """The correction for the windows that hold both ends of a move."""
    total = 0.0
    for nth in range(arena.through_count[goal]):
        window = arena.through[goal, nth]
        shared = False
        for place in range(LINE_LENGTH):
            shared |= arena.windows[window, place] == start
        if shared:
            own = ranker.tallies[arena.cells[start], window]
            trait = s.SLIDE * s.WINDOW_STATES + ranker.states[window] + own
            ranker.weights[trait] += nudge
            total += ranker.weights[trait]
    return total


@compiled
def weigh_move(arena: Arena, ranker: Ranker, start: int, goal: int, nudge: float) -> float:
    colour = int(np.int64(arena.cells[start]))
    ends = _weigh(arena, ranker, start, colour, nudge) + _weigh(arena, ranker, goal, colour, nudge)
    return ends + _weigh_slide(arena, ranker, start, goal, nudge)


@compiled
def _list_clearing_moves(arena: Arena, sketch: Sketch, ranker: Ranker) -> int:
    count = 0
    for window in range(arena.window_count):
        if ranker.states[window] // s.TALLIES**2 % s.TALLIES < LINE_LENGTH - 1:
            continue
        colour = arena.cells[arena.windows[window, 0]] or arena.cells[arena.windows[window, 1]]
        own = goal = 0
        for site in arena.windows[window]:
            own += arena.cells[site] == colour
            goal = site if arena.cells[site] == EMPTY else goal
        if colour == EMPTY or own != LINE_LENGTH - 1 or not goal:
            continue
        for index in range(arena.area):
            start = arena.sites[index]
            if arena.cells[start] == colour and sketch.near[start] & sketch.near[goal]:
                new = count < MOST_MOVES // 2
                for site in arena.windows[window]:
                    new &= site != start
                for move in range(count):
                    new &= ranker.moves[move, 0] != start or ranker.moves[move, 1] != goal
                ranker.moves[count, 0] = start
                ranker.moves[count, 1] = goal
                lift = _weigh(arena, ranker, int(np.int64(start)), int(np.int64(colour)), 0.0)
                ranker.scores[count] = lift
                count += new
    return count


@compiled
def _list_likely_moves(arena: Arena, sketch: Sketch, ranker: Ranker, clears: int) -> int:
    """Add to the `clears` moves that are listed already, and return how many there now are."""
    goals = 0
    count = clears
    for index in range(arena.area):
        site = int(np.int64(arena.sites[index]))
        if arena.cells[site] == EMPTY:
            ranker.goals[goals] = site
            goals += 1
            for colour in range(1, arena.colours + 1):
                ranker.gains[colour, site] = _weigh(arena, ranker, site, colour, 0.0)
    for index in range(arena.area):
        start = int(np.int64(arena.sites[index]))
        colour = int(np.int64(arena.cells[start]))
        if colour == EMPTY or not sketch.near[start]:
            continue
        kept = 0
        for nth in range(goals):
            goal = ranker.goals[nth]
            if sketch.near[start] & sketch.near[goal]:
                place = kept
                gain = ranker.gains[colour, goal]
                while place and ranker.gains[colour, ranker.best[place - 1]] < gain:
                    ranker.best[place] = ranker.best[place - 1]
                    place -= 1
                ranker.best[place] = goal
                kept = min(kept + 1, s.GOALS_PER_BALL)
        lift = _weigh(arena, ranker, start, colour, 0.0)
        for nth in range(kept):
            goal = int(np.int64(ranker.best[nth]))
            ranker.moves[count, 0] = start
            ranker.moves[count, 1] = goal
            slide = _weigh_slide(arena, ranker, start, goal, 0.0)
            ranker.scores[count] = lift + ranker.gains[colour, goal] + slide
            is_new = True
            for move in range(clears):
                is_new &= ranker.moves[move, 0] != start or ranker.moves[move, 1] != goal
            count += is_new
    return count


@compiled
def swap_moves(ranker: Ranker, one: int, other: int) -> None:
    ranker.scores[one], ranker.scores[other] = ranker.scores[other], ranker.scores[one]
    for end in range(2):
        kept = ranker.moves[one, end]
        ranker.moves[one, end] = ranker.moves[other, end]
        ranker.moves[other, end] = kept


@compiled
def best_move(ranker: Ranker, first: int, count: int) -> int:
    """Which of the moves from `first` on ranks highest. Ties go to the lowest sites."""
    best = first
    for move in range(first + 1, count):
        if ranker.scores[move] > ranker.scores[best] or (
            ranker.scores[move] == ranker.scores[best]
            and (ranker.moves[move, 0], ranker.moves[move, 1])
            < (ranker.moves[best, 0], ranker.moves[best, 1])
        ):
            best = move
    return best


@compiled
def _keep_one_clear_a_goal(ranker: Ranker, count: int) -> int:
    kept = 0
    for place in range(count):
        swap_moves(ranker, place, best_move(ranker, place, count))
        is_new = kept < MOST_CLEARS
        for move in range(kept):
            is_new &= ranker.moves[move, 1] != ranker.moves[place, 1]
        if is_new:
            swap_moves(ranker, kept, place)
            kept += 1
    return kept


@compiled
def list_moves(arena: Arena, sketch: Sketch, ranker: Ranker) -> tuple[int, int]:
    """Fill in `moves` and `scores`. Returns how many there are, and how many clears lead them."""
    _survey(arena, ranker)
    if arena.limit:
        _find_roles(arena, sketch, ranker)
    for site in range(SITES):
        sketch.cells[site] = arena.cells[site]
    find_regions(arena, sketch)
    clears = _list_clearing_moves(arena, sketch, ranker)
    if arena.limit:
        clears = _keep_one_clear_a_goal(ranker, clears)
    elif clears:
        return clears, clears
    return _list_likely_moves(arena, sketch, ranker, clears), clears
