"""The features that only the network for points has: the clock, the scoring and the plans."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.coach import features
from line.coach.features import Colour, Observer, count_bits
from line.coach.geometry import Geometry
from line.coach.points.plans import REACH, Plan, best_centre, star_at
from line.game.lines import AXES
from line.game.rules import COLOURS, LINE_LENGTH, NEW_BALLS, SCORINGS, Rules

if TYPE_CHECKING:
    from line.coach.features import Group

# With this many moves left or more, the end is too far off to matter.
FAR = 60
TIME_BANDS = 21
SUPPLIES = len(SCORINGS) * (COLOURS[1] + 1) * (NEW_BALLS[1] + 1)
ARMS = len(AXES)
MOST_COST = 12
MOST_EXTRA = 6
MOST_SHORT = 8
MOST_DOORS = 2
SLACK_BANDS = 12

# Where each family's numbers begin. These describe the whole board:
CLOCK = features.FEATURES  # the moves that are left
SCORING = CLOCK + FAR + 1
# These describe one colour:
TIME = SCORING + len(SCORINGS)  # the clock again, since a plan's worth depends on it
SUPPLY = TIME + TIME_BANDS  # the scoring, and how fast a colour's balls come
# These describe its plan:
CENTRE = SUPPLY + SUPPLIES  # whether it is empty and in reach, its doors, and the finished arms
# And these describe the plan's best arm, then its best two, and so on:
EFFORT = CENTRE + 2 * 2 * (MOST_DOORS + 1) * (ARMS + 1)  # the moves needed, and the extra length
SHORT = EFFORT + ARMS * (MOST_COST + 1) * (MOST_EXTRA + 1)  # the balls that have yet to come
SLACK = SHORT + ARMS * (MOST_SHORT + 1)  # the moves that would be left over
ARM = SLACK + ARMS * SLACK_BANDS  # the last of those arms: what it lacks, and its free ends
FEATURES = ARM + ARMS * LINE_LENGTH**2 * 3


def time_band(clock: int) -> int:
    return min(clock, 5 + clock // 4)


def slack_band(slack: int) -> int:
    """0 if there are too few moves. Small numbers have a band each, and larger ones share."""
    return max(0, min(slack + 1, 4 + slack // 4, SLACK_BANDS - 1))


def supply_of(scoring: int, colours: int, new_balls: int) -> int:
    return (scoring * (COLOURS[1] + 1) + colours) * (NEW_BALLS[1] + 1) + new_balls


class PointsObserver(Observer):
    """Describes the boards that one position can lead to, with `moves_left` after that move."""

    def __init__(self, rules: Rules, geometry: Geometry, moves_left: int) -> None:
        super().__init__(rules, geometry)
        self.clock = min(moves_left, FAR)
        self._scoring = SCORINGS.index(rules.scoring)
        supply = supply_of(self._scoring, rules.colours, rules.new_balls)
        self.setting = TIME + time_band(self.clock), SUPPLY + supply

    def plans(self, board: Board) -> list[Plan]:
        """The plan of each colour that has one."""
        found = []
        all_balls = self._by_rows(board)[1]
        for _ in range(self.rules.colours):
            all_balls >>= self._lane
            colour = self._colours(all_balls & self._one_lane)
            assert isinstance(colour, PlanningColour)
            plan = colour.plan(board)
            if plan:
                found.append(plan[0])
        return found

    def _whole_board(self, board: Board, sizes: list[int], phase: int) -> Group:
        own = CLOCK + self.clock, SCORING + self._scoring
        return super()._whole_board(board, sizes, phase) + own

    def _new_colour(self, balls: int) -> Colour:
        return PlanningColour(self, balls)


class PlanningColour(Colour):
    """A colour with a plan. Like its other features, that is cached by the cells that matter."""

    def __init__(self, observer: PointsObserver, balls: int) -> None:
        super().__init__(observer, balls)
        self._observer = observer
        self._windows = [prospect[2] for _, prospect in self._prospects]
        self._centres: dict[int, tuple[int | None, int]] = {}
        self._plans: dict[tuple[int, int], tuple[Plan, Group]] = {}

    def features(self, board: Board, waiting: int, reaches: list[int], widest: int) -> Group:
        group = super().features(board, waiting, reaches, widest) + self._observer.setting
        found = self.plan(board)
        if not found:
            return group
        plan, of_plan = found
        in_reach = bool(widest & self._observer.geometry.bits[plan.centre])
        return group + (of_plan[0] + in_reach,) + of_plan[1:]

    def plan(self, board: Board) -> tuple[Plan, Group] | None:
        """The plan, with its features for a centre that is out of reach."""
        if not self._windows:
            return None
        geometry = self._observer.geometry
        colour = board.cells[self._vertices[0]]
        empty = board.empty_bits
        in_windows = empty & self._watched
        known = self._centres.get(in_windows)
        if known is None:
            centre = best_centre(board.cells, self._windows)
            star = 0 if centre is None else star_at((centre, geometry.width, geometry.height)).bits
            known = self._centres[in_windows] = centre, star
        centre, star = known
        if centre is None:
            return None
        key = centre, empty & star
        found = self._plans.get(key)
        if found is None:
            plan = Plan(board.cells, colour, centre, geometry)
            found = self._plans[key] = plan, self._features_of(plan, empty)
        return found

    def _features_of(self, plan: Plan, empty: int) -> Group:
        geometry = self._observer.geometry
        group = [0]
        cost = extra = finished = 0
        short = 1 - len(self._vertices)
        clock = self._observer.clock
        for nth, (arm, _) in enumerate(plan.arms):
            cost += arm.cost
            extra += arm.extra
            short += REACH + arm.extra
            finished += not arm.cost
            effort = (nth * (MOST_COST + 1) + min(cost, MOST_COST)) * (MOST_EXTRA + 1)
            shape = (nth * LINE_LENGTH + arm.missing) * LINE_LENGTH + arm.blockers
            group += [
                EFFORT + effort + min(extra, MOST_EXTRA),
                SHORT + nth * (MOST_SHORT + 1) + max(0, min(short + 1, MOST_SHORT)),
                SLACK + nth * SLACK_BANDS + slack_band(clock - cost - 1),
                ARM + shape * 3 + len(arm.ends),
            ]
        centre = geometry.bits[plan.centre]
        doors = min(count_bits(geometry.spread(centre) & empty), MOST_DOORS)
        state = (finished * (MOST_DOORS + 1) + doors) * 2 + bool(centre & empty)
        group[0] = CENTRE + 2 * state
        return tuple(group)
