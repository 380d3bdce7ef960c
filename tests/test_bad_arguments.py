"""The Python API refuses what is out of range, by name."""

import pickle

import numpy as np
import pytest

from line import Board, Game, IllegalMove, InputError, Rules, find_path, shortest_path
from line.coach import review, suggest
from line.graph.stores import STORES
from line.search.run import Search

BOARD = Board(3, 3)


def one_move():
    game = Game(seed=1)
    game.move(*suggest(game))
    return game


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: one_move().position_at(-1), "turn must be a whole number from 0 to 1"),
        (lambda: one_move().position_at(2), "turn must be a whole number from 0 to 1"),
        (lambda: one_move().go_to(0.5), "turn must be a whole number"),
        (lambda: one_move().move_at(-1), "turn must be a whole number from 0 to 0"),
        (lambda: one_move().replay_turn(1), "turn must be a whole number from 0 to 0"),
        (lambda: BOARD.with_content([0], 9), "content must be a whole number from 0 to 8"),
        (lambda: BOARD.with_content([-1], 1), "vertex must be a whole number from 0 to 8"),
        (lambda: BOARD.cell(9), "vertex must be a whole number from 0 to 8"),
        (lambda: Search(STORES["slots"](BOARD), 0, 9), "goal must be a whole number from 0 to 8"),
        (lambda: Search(STORES["bits"](BOARD), -1, 2), "start must be a whole number from 0 to 8"),
    ],
)
def test_out_of_range(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game("standard"), r"rules must be a Rules, such as PRESETS.*, not 'standard'"),
        (lambda: Game(board="1.."), "board must be a Board"),
        (lambda: Game(upcoming=[1, 2]), r"upcoming must be a list of \(colour, cell or None\)"),
        (lambda: Game().move(0, 1), "cell must be a pair of whole numbers"),
        (lambda: Game().go_to("1"), "turn must be a whole number"),
        (lambda: Rules(preview=["none"]), "preview must be one of"),
        (lambda: Board.from_text([[0, 1]]), r"text must be a string .*, not \[\[0, 1\]\]"),
        (lambda: Board.from_text(b"1.."), "text must be a string"),
        (lambda: Board(2, 1, ".."), "cells must be bytes"),
        (lambda: BOARD.with_costs(5), "costs must be bytes"),
        (lambda: BOARD[1.5, 0], "cell must be a pair of whole numbers"),
        (lambda: shortest_path([[0, 0]], (0, 0), (1, 0)), "board must be a Board"),
        (lambda: shortest_path(np.zeros((3, 3)), (0, 0), (1, 0)), "board must be a Board"),
        (lambda: shortest_path(BOARD, 0, 8), "cell must be a pair"),
        (lambda: find_path("..", (0, 0), (1, 0)), "board must be a Board"),
        (lambda: find_path(BOARD, "0,0", (1, 0)), "cell must be a pair"),
        (lambda: find_path(BOARD, (0, 0), (1, 0), weight="2"), "weight must be a number"),
        (lambda: STORES["matrix"](".."), "board must be a Board"),
        (lambda: Search(BOARD, 0, 1), "store must be a network or a store"),
        (lambda: suggest(BOARD), "game must be a Game"),
        (lambda: review([]), "game must be a Game"),
    ],
)
def test_the_wrong_kind_of_argument(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_numpy_integers_count_as_whole_numbers():
    assert Search(STORES["slots"](BOARD), np.int64(0), np.uint8(2)).finish().path == [0, 1, 2]


def test_an_error_can_be_pickled():
    error = IllegalMove("error.no_ball", x=1, y=2)
    copy = pickle.loads(pickle.dumps(error))
    assert type(copy) is IllegalMove
    assert str(copy) == str(error)
    assert copy.details == {"x": 1, "y": 2}
    assert str(copy) == "There is no ball at 1,2."
