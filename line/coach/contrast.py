"""Explains why a player's move is worse than another, by a fact that shows on the board.

Each kind of fact is measured for both moves, and counts only if it is truer of one than of the
other. Of those, the one that matters most is chosen. It must be something that the player could
foresee, and it must also be so once the turn's new balls have really landed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board import Board
from line.board.bits import every_cell, four_shifts, vertices_in
from line.board.contents import EMPTY
from line.coach.features import count_bits
from line.coach.foresight import land_previews
from line.coach.open_lines import best_line, open_lines
from line.coach.reasons import cleared_by_previews, largest_region
from line.game.events import Cleared
from line.game.lines import runs_through
from line.game.rules import LINE_LENGTH
from line.game.solver import Solver
from line.game.turn import play
from line.support.messages import Message

if TYPE_CHECKING:
    from line.coach.foresight import Upcoming
    from line.game.position import Position
    from line.game.rules import Rules

    # The player's move, and the better one.
    Pair = tuple["Outcome", "Outcome"]

# How much a line matters, by the number of its balls. An empty cell counts for 2.
_LINE_WORTH = (0, 0, 3, 9, 20, 50)
# A line that is ready matters a little less, so that what spoiled it is named where it can be.
_READY_WORTH = 18
_FEWEST_CELLS = 2
# Room on the board is worth nothing in a game's last few moves.
_ROOM_PAYS = 5


class Fact:
    """A sentence, with the cells that it speaks of. `size` counts its balls, cells or points.

    `moves` is how many more moves it takes to pay.
    """

    def __init__(
        self, key: str, size: int, vertices: list[int], moves: int, **colours: int
    ) -> None:
        details: dict[str, object] = {"n": size}
        for name, colour in colours.items():
            details[name] = f"play.colour_{colour}", {}
        self.message: Message = "why." + key, details
        self.key = key
        self.size = size
        self.colours = colours
        self.vertices = vertices
        self.moves = moves


class Outcome:
    """A move with three boards: `before` it, `after` it, and with the previewed balls `landed`."""

    def __init__(self, before: Board, upcoming: Upcoming, start: int, goal: int) -> None:
        self.before = before
        self.upcoming = upcoming
        self.start = start
        self.goal = goal
        self.colour = before.cells[start]
        placed = before.with_move(start, goal)
        self.cleared = sorted({vertex for run in runs_through(placed, goal) for vertex in run})
        self.after = placed.with_content(self.cleared, EMPTY)
        self.landed = self.after if self.cleared else land_previews(self.after, upcoming)[0]

    def fed(self) -> list[int]:
        """The balls that are cleared when the new ones land."""
        return [] if self.cleared else cleared_by_previews(self.after, self.upcoming)


class RealOutcome(Outcome):
    """A move as the game plays it, with the new balls that the player could not foresee."""

    def __init__(self, rules: Rules, position: Position, start: int, goal: int) -> None:
        board = position.board
        super().__init__(board, position.upcoming(rules), start, goal)
        after, events = play(rules, position, board.cell(start), board.cell(goal))
        self.landed = after.board
        clears = [] if self.cleared else [each for each in events if isinstance(each, Cleared)]
        self._fed = [board.vertex(cell) for clear in clears for cell in clear.cells]

    def fed(self) -> list[int]:
        return self._fed


def contrast(played: Outcome, best: Outcome, moves_left: int | None = None) -> Fact | None:
    """The fact that best explains why `best` is better than `played`, or None.

    If `moves_left` is given, only what can pay within that many moves counts.
    """
    return next(iter(_facts(played, best, moves_left)), None)


def true_contrast(foreseen: Pair, real: Pair, moves_left: int | None = None) -> Fact | None:
    """The weightiest fact that could be foreseen and also came true, as it came true."""
    happened = _facts(real[0], real[1], moves_left)
    if happened and happened[0].key == "late":
        return happened[0]
    for fact in _facts(foreseen[0], foreseen[1], moves_left):
        for other in happened:
            if (other.key, other.colours) == (fact.key, fact.colours):
                return other
    return None


def _facts(played: Outcome, best: Outcome, moves_left: int | None) -> list[Fact]:
    """The facts that tell the two moves apart, the weightiest first."""
    has_fed = bool(played.fed())
    if len(best.cleared) > len(played.cleared):
        key = "longer" if played.cleared else "late" if has_fed else "missed"
        return [Fact(key, len(best.cleared), best.cleared, 0, line=best.colour)]
    if has_fed:
        return []  # Whatever the move seemed to spoil, it cleared a line.
    weighed = [_difference(measure, played, best) for measure in (_blocked, _broke, _spoiled)]
    weighed += [_difference(measure, best, played) for measure in (_feeds, _gathers)]
    weighed.append((_READY_WORTH, _difference_in_readiness(played, best)))
    if played.landed.cells[played.goal] and best.landed.cells[best.goal]:
        weighed.append(_difference(_meets, best, played))
    if played.landed.cells[best.start] == best.colour and played.start != best.start:
        weighed.append(_difference(_unblocks, best, played))
    weighed += _differences_in_room(played, best)
    ranked = [
        (-worth, place, _damage_to(fact, played) or fact)
        for place, (worth, fact) in enumerate(weighed)
        if fact and worth > 0 and (moves_left is None or fact.moves <= moves_left)
    ]
    return [fact for _, _, fact in sorted(ranked) if not _was_cleared(fact, played)]


def _was_cleared(fact: Fact, played: Outcome) -> bool:
    """Whether the fact blames the player for harming a line whose balls their move cleared."""
    return fact.key in ("broke", "took_out") and bool(set(fact.vertices) & set(played.cleared))


def _damage_to(fact: Fact, played: Outcome) -> Fact | None:
    """A plainer fact, if the player's move damaged the very line that the better move builds."""
    colour = fact.colours.get("line")
    window = fact.vertices
    if fact.key not in ("gathers", "meets", "ready", "unblocks") or not colour:
        return None
    if played.goal in window and played.colour != colour and not played.cleared:
        return Fact("took", fact.size, window, fact.moves, ball=played.colour, line=colour)
    if played.start in window and played.colour == colour and played.goal not in window:
        return Fact("took_out", fact.size, window, fact.moves, line=colour)
    return None


def _difference(
    measure: Callable[[Outcome], Fact | None], one: Outcome, other: Outcome
) -> tuple[int, Fact | None]:
    """A fact about one move, and how much more it matters than the same fact about the other."""
    fact = measure(one)
    if not fact:
        return 0, None
    rival = measure(other)
    return _LINE_WORTH[fact.size] - (_LINE_WORTH[rival.size] if rival else 0), fact


def _line_fact(key: str, found: tuple[int, list[int]], **colours: int) -> Fact:
    size, window = found
    return Fact(key, size, window, LINE_LENGTH - size, **colours)


def _lost_line(
    was: Board, now: Board, vertex: int, colours: set[int]
) -> tuple[tuple[int, list[int]], int]:
    """The longest line through a vertex that was open and now is not, and its colour."""
    lost = [((0, [vertex]), EMPTY)]
    for colour in colours:
        for size, window in open_lines(was, vertex, colour):
            balls = [each for each in window if was.cells[each]]
            if size > 1 and all(now.cells[each] == colour for each in balls):
                others = [set(cells) for _, cells in open_lines(now, balls[0], colour)]
                if not any(set(balls) <= cells for cells in others):
                    lost.append(((size, window), colour))
    return max(lost)


def _other_colours(board: Board, colour: int) -> set[int]:
    return set(board.cells) - {EMPTY, colour}


def _blocked(move: Outcome) -> Fact | None:
    """The fact that the moved ball blocks a line of another colour, or None."""
    others = _other_colours(move.before, move.colour)
    line, colour = _lost_line(move.before, move.after, move.goal, others)
    return _line_fact("blocked", line, ball=move.colour, line=colour) if colour else None


def _broke(move: Outcome) -> Fact | None:
    """The fact that the ball leaves a line, for a shorter one or to clear another, or None."""
    line = best_line(move.before, move.start, move.colour)
    if move.goal in line[1] or line[0] >= LINE_LENGTH:
        return None
    joined = 0 if move.cleared else best_line(move.after, move.goal, move.colour)[0]
    return _line_fact("broke", line, line=move.colour) if line[0] > joined else None


def _spoiled(move: Outcome) -> Fact | None:
    """The fact that a previewed ball lands in a line of another colour, or None."""
    worst = None
    for ball, cell in move.upcoming:
        if cell and not move.after[cell] and move.landed[cell] == ball:
            others = _other_colours(move.after, ball)
            line, colour = _lost_line(move.after, move.landed, move.after.vertex(cell), others)
            if line[0] > (worst.size if worst else 0):
                worst = _line_fact("spoiled", line, ball=ball, line=colour)
    return worst


def _feeds(move: Outcome) -> Fact | None:
    """The fact that the previewed balls will complete a line, or None."""
    line = move.fed()
    return Fact("feeds", LINE_LENGTH, line, 0) if line else None


def _difference_in_readiness(played: Outcome, best: Outcome) -> Fact | None:
    """The fact that only the better move sets up a clear for the next turn, or None."""
    solution = Solver(best.landed).solve(1)
    solver = Solver(played.landed)
    if not solution or solver.solve(1):
        return None
    ball, gap = solution[0]
    ready = Outcome(best.landed, (), ball, gap)
    size = LINE_LENGTH - 1
    for target in solver.targets(1):
        if played.goal in target.window and not played.cleared:
            both = list(target.window) + [v for v in ready.cleared if v not in target.window]
            return Fact("stranded", size, both, 1, line=target.colour, ready=ready.colour)
    return Fact("ready", size, ready.cleared, 1, line=ready.colour)


def _gathers(move: Outcome) -> Fact | None:
    """The fact that the moved ball joins an unfinished line of its own colour, or None."""
    line = best_line(move.after, move.goal, move.colour)
    is_line = not move.cleared and line[0] < LINE_LENGTH
    return _line_fact("gathers", line, line=move.colour) if is_line else None


def _meets(move: Outcome) -> Fact | None:
    """The same fact as `_gathers`, but judged after the previewed balls have landed."""
    line = best_line(move.landed, move.goal, move.colour)
    return None if move.cleared else _line_fact("meets", line, line=move.colour)


def _unblocks(move: Outcome) -> Fact | None:
    """The fact that the ball's leaving opens a line of another colour, or None."""
    others = _other_colours(move.before, move.colour)
    if move.landed.cells[move.start]:
        return None
    still_there = move.landed.with_content((move.start,), move.colour)
    line, colour = _lost_line(move.landed, still_there, move.start, others)
    return _line_fact("unblocks", line, ball=move.colour, line=colour) if colour else None


def _differences_in_room(played: Outcome, best: Outcome) -> list[tuple[int, Fact | None]]:
    """Facts about the cells and balls that touch the largest region only after the better move."""
    boards = played.before, played.landed, best.landed
    if not all(board.empty_bits for board in boards):
        return []
    shape = played.before.shape
    spread = four_shifts(played.before.width)
    was_open, yours, theirs = [largest_region(board) for board in boards]
    found: list[tuple[int, Fact | None]] = []
    cut_off = theirs & played.landed.empty_bits & ~yours
    gain = count_bits(theirs) - count_bits(yours)
    for key, cells in (("cut_off", cut_off & was_open), ("opens", cut_off & ~was_open)):
        size = count_bits(cells)
        if size >= _FEWEST_CELLS and gain > 0:
            found.append(
                (2 * min(size, gain), Fact(key, size, vertices_in(cells, *shape), _ROOM_PAYS))
            )
    lost, won = [
        [v for v in _balls_in(spread(a) & ~spread(b), played.before) if _stays(v, played, best)]
        for a, b in ((theirs, yours), (yours, theirs))
    ]
    if len(lost) > len(won):
        found.append((len(lost) - len(won), Fact("shut_in", len(lost), lost, _ROOM_PAYS)))
    return found


def _balls_in(bits: int, board: Board) -> list[int]:
    return vertices_in(bits & every_cell(*board.shape) & ~board.empty_bits, *board.shape)


def _stays(vertex: int, played: Outcome, best: Outcome) -> bool:
    return played.before.cells[vertex] == played.landed.cells[vertex] == best.landed.cells[vertex]
