"""The coach playing by itself, and noting what each of its choices led to."""

from __future__ import annotations

import numpy as np

from training.arena import Arena, Array, compiled, play_move, room_in
from training.learner import Network, danger
from training.observer import DESCRIPTION_LENGTH, Sketch, describe
from training.ranker import Ranker, list_moves, weigh_move

# The last few places on a shortlist go to moves picked blindly, or the ranker would never learn
# that it had been wrong about them.
WILD_CARDS = 2


@compiled
def _draw_up_shortlist(ranker: Ranker, count: int, length: int, dice: int) -> None:
    """Bring the best moves to the front, followed by the wild cards."""
    for place in range(length):
        best = place
        if place >= length - WILD_CARDS:
            best += dice // (place + 1) % (count - place)
        else:
            for move in range(place, count):
                if ranker.scores[move] > ranker.scores[best]:
                    best = move
        ranker.scores[place], ranker.scores[best] = ranker.scores[best], ranker.scores[place]
        for end in range(2):
            kept = ranker.moves[place, end]
            ranker.moves[place, end] = ranker.moves[best, end]
            ranker.moves[best, end] = kept


@compiled
def _teach_ranker(arena: Arena, ranker: Ranker, length: int, chosen: int, rate: float) -> None:
    """One step of softmax regression toward the move that the network chose."""
    total = 0.0
    for move in range(length):
        total += np.exp(ranker.scores[move] - ranker.scores[0])
    for move in range(length):
        error = (move == chosen) - np.exp(ranker.scores[move] - ranker.scores[0]) / total
        weigh_move(arena, ranker, ranker.moves[move, 0], ranker.moves[move, 1], rate * error)


@compiled
def play_game(
    arena: Arena,
    sketch: Sketch,
    ranker: Ranker,
    network: Network,
    breadth: int,
    ranker_rate: float,
    descriptions: Array,
    notes: Array,
) -> int:
    """Play until the game is over or `notes` is full, and return the number of turns.

    Each turn leaves the chosen move's description, and in `notes` its danger and the share of
    the board that was filled afterwards.
    """
    trial = np.zeros(DESCRIPTION_LENGTH, np.uint16)
    for turn in range(len(notes)):
        count, clears = list_moves(arena, sketch, ranker)
        length = min(count, breadth)
        _draw_up_shortlist(ranker, count, length, arena.generator)
        chosen = 0
        least = 1e30
        for move in range(length):
            describe(arena, sketch, ranker.moves[move, 0], ranker.moves[move, 1], trial)
            value = danger(network, trial)
            if value < least:
                chosen = move
                least = value
                for index in range(trial[7]):
                    descriptions[turn, index] = trial[index]
        if ranker_rate and not clears:
            _teach_ranker(arena, ranker, length, chosen, ranker_rate)
        play_move(arena, ranker.moves[chosen, 0], ranker.moves[chosen, 1])
        room = room_in(arena)
        notes[turn, 0] = least
        notes[turn, 1] = 1 - room / arena.area
        if not room:
            return turn + 1
    return len(notes)


@compiled
def look_back(notes: Array, discount: float, trace: float, targets: Array) -> None:
    """Work out each turn's TD(λ) target: the discounted crowding that followed it.

    Crowding is the square of the filled share, and a lost game stays full for ever.
    """
    later = 1.0
    for turn in range(len(notes) - 1, -1, -1):
        estimate = 1 / (1 + np.exp(-notes[turn, 0]))
        filled = notes[turn, 1]
        if turn == len(notes) - 1 and filled < 1:
            targets[turn] = estimate
        else:
            targets[turn] = (1 - discount) * filled**2 + discount * later
        later = (1 - trace) * estimate + trace * targets[turn]
