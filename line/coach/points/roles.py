"""The traits that only the shortlist for points has: the part that a cell plays in a plan."""

from __future__ import annotations

from line.board.contents import EMPTY
from line.coach import shortlist
from line.coach.points.features import ARMS
from line.coach.points.plans import Plan
from line.coach.shortlist import Ranker
from line.game.rules import LINE_LENGTH

# A cell is a plan's centre, or the free end of its nth arm, or in its nth arm at some cost.
AT_CENTRE = 0
AT_END = 1
IN_ARM = AT_END + ARMS
ROLES = IN_ARM + ARMS * LINE_LENGTH
# A plan's stage is the cost of its best two arms, and how near the end of the game is.
MOST_STAGE_COST = 7
HASTES = 4
STAGES = (MOST_STAGE_COST + 1) * HASTES
# Each role has four weights. Two count for any ball, as it is lifted or put down, and two more
# for a ball of the plan's colour.
WEIGHTS = 4
FIRST_TRAIT = shortlist.TRAITS
TRAITS = FIRST_TRAIT + STAGES * ROLES * WEIGHTS


def first_trait(cost: int, clock: int) -> int:
    """Where the traits of a plan's stage begin."""
    haste = (clock < 20) + (clock < 8) + (clock < 3)
    stage = min(cost, MOST_STAGE_COST) * HASTES + haste
    return FIRST_TRAIT + stage * ROLES * WEIGHTS


def add_roles(ranker: Ranker, plan: Plan, clock: int) -> None:
    """Tell the ranker what the cells of a plan are worth."""
    roles = [(plan.centre, AT_CENTRE)]
    for nth, (arm, step) in enumerate(plan.arms):
        in_arm = IN_ARM + nth * LINE_LENGTH + min(arm.cost, LINE_LENGTH - 1)
        roles += [(vertex, in_arm) for vertex in plan.vertices(arm, step)]
        roles += [(plan.vertex(place, step), AT_END + nth) for place in arm.ends]
    first = first_trait(plan.arms[0][0].cost + plan.arms[1][0].cost, clock)
    cells = ranker.board.cells
    weights = ranker.weights
    for_any = ranker.bonuses[EMPTY]
    for_own = ranker.bonuses[plan.colour]
    for vertex, role in roles:
        trait = first + role * WEIGHTS + (cells[vertex] == EMPTY)
        for_any[vertex] = for_any.get(vertex, 0) + weights[trait]
        for_own[vertex] = weights[trait + 2]
