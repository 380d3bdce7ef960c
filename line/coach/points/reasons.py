"""Why a move is good for the score: the cross or the long line that it works toward."""

from __future__ import annotations

from line.board import Board
from line.coach.contrast import Outcome
from line.coach.foresight import land_previews
from line.coach.points.prizes import Prize, Prizes
from line.coach.reasons import Reason, reason_for
from line.game.lines import runs_through
from line.game.rules import Rules
from line.game.solver import Solver


def reason_in_points(prizes: Prizes, move: Outcome) -> Reason:
    """A clear with its points, or else a prize that the move brings nearer or waits for."""
    if move.cleared:
        key = "completes" if len(runs_made(move)) > 1 else "scores"
        return Reason(key, move.cleared, n=len(move.cleared), points=points_of(prizes.rules, move))
    gift = _gift(prizes.rules, move)
    if gift:
        return gift
    cells = move.before.cell(move.start), move.before.cell(move.goal)
    plain = reason_for(move.before, move.upcoming, cells)
    if plain.message[0] == "coach.feeds":
        return plain
    if not prizes.moves_left:
        return Reason("too_late", [])
    if _is_too_late(plain, move.landed, prizes.moves_left):
        plain = Reason("too_late", [])
    return _progress(prizes, move) or _patience(prizes, move) or plain


def runs_made(move: Outcome) -> list[list[int]]:
    return runs_through(move.before.with_move(move.start, move.goal), move.goal)


def points_of(rules: Rules, move: Outcome) -> int:
    """The points of a move that clears."""
    return rules.points(sum([len(run) for run in runs_made(move)]), True)


def _gift(rules: Rules, move: Outcome) -> Reason | None:
    """The reason for a move after which one previewed ball scores."""
    fed = move.fed()
    clears = land_previews(move.after, move.upcoming)[2]
    points = rules.points(clears[0], False) if fed and len(clears) == 1 else 0
    if not points:
        return None
    # The ball that completes a cross counts once in each of its lines.
    return Reason("feeds_cross" if clears[0] > len(fed) else "feeds_line", fed, points=points)


def _is_too_late(plain: Reason, board: Board, moves_left: int) -> bool:
    """Whether a reason speaks of a line with more gaps than there are moves to fill them."""
    if plain.message[0] in ("coach.opens", "coach.displaces"):
        return False
    return len([vertex for vertex in plain.vertices if not board.cells[vertex]]) > moves_left


def _progress(prizes: Prizes, move: Outcome) -> Reason | None:
    for prize in prizes.planned(move.landed):
        if prize.moves_on(move.after) < prize.moves_on(move.before):
            if move.colour != prize.colour:
                return _about(prize, "frees")
            return _about(prize, "builds")
    return None


def _patience(prizes: Prizes, move: Outcome) -> Reason | None:
    """The reason to pass over a clear, if that clear is still there and can grow."""
    clear = _ready_clear(move.before)
    if not clear or any(move.landed.cells[v] != move.before.cells[v] for v in clear.cleared):
        return None
    prize = prizes.beyond(move.landed, clear.colour, clear.goal, points_of(prizes.rules, clear))
    if not prize:
        return None
    if prize.moves_on(move.after) < prize.moves_on(move.before):
        return _about(prize, "builds" if move.colour == prize.colour else "frees")
    return _about(prize, "waits")


def _ready_clear(board: Board) -> Outcome | None:
    solution = Solver(board).solve(1)
    return Outcome(board, (), *solution[0]) if solution else None


def _about(prize: Prize, verb: str) -> Reason:
    shape = "cross" if prize.lines > 1 else "line"
    return Reason(f"{verb}_{shape}", prize.vertices, points=prize.points)
