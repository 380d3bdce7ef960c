"""The coach playing by itself, and noting what each of its choices led to."""

from __future__ import annotations

import numpy as np

from line.coach.points.judge import SCALE
from training.arena import Arena, Array, compiled, moves_left, play_move, room_in
from training.learner import Network, output_of
from training.observer import DESCRIPTION_LENGTH, describe
from training.ranker import Ranker, best_move, list_moves, swap_moves, weigh_move
from training.sketch import Sketch

# What is noted of each turn: the network's output for the chosen move, the share of the board that
# was then filled, the points that were foreseen for the move, and those that it scored.
NOTES = 4
OUTPUT, FILLED, FORESEEN, SCORED = range(NOTES)
# The ranker is taught to favour each move by the exponential of its cost in these units. So for
# survival only the best move counts, and for points any move that is nearly as good.
SURVIVAL_UNIT = 1e-6
POINTS_UNIT = 1.0


@compiled
def _draw_up_shortlist(
    ranker: Ranker, first: int, count: int, length: int, wild_cards: int, dice: int
) -> None:
    """Bring the best moves to the front, after the `first` few, and then the wild cards.

    Those are picked blindly, or the ranker would never learn that it had been wrong about them.
    """
    for place in range(first, length):
        if place < length - wild_cards:
            swap_moves(ranker, place, best_move(ranker, place, count))
        else:
            swap_moves(ranker, place, place + dice // (place + 1) % (count - place))


@compiled
def _teach_ranker(arena: Arena, ranker: Ranker, first: int, costs: Array, rate: float) -> None:
    """One step of softmax regression, toward the network's opinion of the moves from `first` on."""
    unit = POINTS_UNIT if arena.limit else SURVIVAL_UNIT
    wanted = np.exp(np.maximum((costs.min() - costs) / unit, -50))
    scores = ranker.scores[first : first + len(costs)]
    given = np.exp(scores - scores.max())
    errors = wanted / wanted.sum() - given / given.sum()
    for nth in range(len(costs)):
        move = first + nth
        weigh_move(arena, ranker, ranker.moves[move, 0], ranker.moves[move, 1], rate * errors[nth])


@compiled
def play_game(
    arena: Arena,
    sketch: Sketch,
    ranker: Ranker,
    network: Network,
    breadth: int,
    wild_cards: int,
    ranker_rate: float,
    descriptions: Array,
    notes: Array,
) -> int:
    """Play until the game is over or `notes` is full, and return the number of turns.

    Each turn leaves the chosen move's description, and a row of `notes`.
    """
    trial = np.zeros(DESCRIPTION_LENGTH, np.uint16)
    costs = np.zeros(breadth)
    for turn in range(len(notes)):
        count, clears = list_moves(arena, sketch, ranker)
        length = min(count, breadth)
        first = clears if arena.limit else 0
        _draw_up_shortlist(ranker, first, count, length, wild_cards, arena.generator)
        chosen = 0
        for move in range(length):
            points = describe(arena, sketch, ranker.moves[move, 0], ranker.moves[move, 1], trial)
            output = output_of(network, trial) if moves_left(arena) else 0.0
            costs[move] = -points - SCALE * output if arena.limit else output
            if not move or costs[move] < costs[chosen]:
                chosen = move
                notes[turn, OUTPUT] = output
                notes[turn, FORESEEN] = points
                for index in range(trial[7]):
                    descriptions[turn, index] = trial[index]
        if ranker_rate and clears < length:
            _teach_ranker(arena, ranker, clears, costs[clears:length], ranker_rate)
        before = arena.score
        play_move(arena, ranker.moves[chosen, 0], ranker.moves[chosen, 1])
        room = room_in(arena)
        notes[turn, FILLED] = 1 - room / arena.area
        notes[turn, SCORED] = arena.score - before
        if not room or arena.turn == arena.limit:
            return turn + 1
    return len(notes)


@compiled
def look_back_on_crowding(notes: Array, discount: float, trace: float, targets: Array) -> None:
    """Work out each turn's TD(λ) target: the discounted crowding that followed it.

    Crowding is the square of the filled share, and a lost game stays full for ever.
    """
    later = 1.0
    for turn in range(len(notes) - 1, -1, -1):
        estimate = 1 / (1 + np.exp(-notes[turn, OUTPUT]))
        filled = notes[turn, FILLED]
        if turn == len(notes) - 1 and filled < 1:
            targets[turn] = estimate
        else:
            targets[turn] = (1 - discount) * filled**2 + discount * later
        later = (1 - trace) * estimate + trace * targets[turn]


@compiled
def look_back_on_points(notes: Array, discount: float, trace: float, targets: Array) -> None:
    """Work out each turn's TD(λ) target: the points that followed, beyond those foreseen for it.

    The last turn of a game that was cut short has only its own estimate. At the limit that is 0.
    """
    later = 0.0
    for turn in range(len(notes) - 1, -1, -1):
        estimate = notes[turn, FORESEEN] + SCALE * notes[turn, OUTPUT]
        if turn == len(notes) - 1 and notes[turn, FILLED] < 1:
            points = estimate
        else:
            points = notes[turn, SCORED] + discount * later
        targets[turn] = (points - notes[turn, FORESEEN]) / SCALE
        later = (1 - trace) * estimate + trace * points
