"""Puzzles are checked against plain trial of every move."""

from random import Random

import pytest

from line import InputError
from line.game.lines import runs_through
from line.game.turn import IllegalMove
from line.play.puzzles import Ladder
from line.puzzles import puzzle
from line.puzzles.attempt import PuzzleAttempt
from line.puzzles.making import from_board
from line.puzzles.rating import FIRST_RATING, difficulty_of, fitting_puzzle, rating_after
from line.storage.entry import checksum
from line.storage.puzzles import PuzzleStore
from tests.support import board_of
from tests.tabs import Tab
from tools import rate_puzzles
from tools.coach_strength import legal_moves


def after(board, ball, goal):
    return board.with_content([ball], 0).with_content([goal], board.cells[ball])


def clearing_moves(board):
    fits = {
        (colour, goal)
        for goal in board.empty_vertices()
        for colour in range(1, 8)
        if runs_through(board.with_content([goal], colour), goal)
    }
    moves = legal_moves(board) if fits else []
    likely = [(ball, goal) for ball, goal in moves if (board.cells[ball], goal) in fits]
    return [move for move in likely if runs_through(after(board, *move), move[1])]


def solved(made, moves):
    attempt = PuzzleAttempt(made)
    for move in moves:
        attempt.move(*move)
    return attempt.is_solved


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 2**32 - 1])
@pytest.mark.parametrize("moves", [1, 2, 3])
def test_its_solution_works_and_no_fewer_moves_do(moves, seed):
    made = puzzle(moves, seed)
    board = made.board
    assert not any(runs_through(board, v) for v, ball in enumerate(board.cells) if ball)
    assert len(made.solution) == moves
    assert solved(made, [tuple(map(board.vertex, move)) for move in made.solution])
    if moves > 1:
        assert clearing_moves(board) == []
    if moves > 2:
        assert not any(clearing_moves(after(board, *move)) for move in legal_moves(board))


def test_any_solution_is_accepted_and_a_hint_goes_on_from_any_first_move():
    made = puzzle(2, 5)
    solutions = 0
    for first in legal_moves(made.board):
        lasts = clearing_moves(after(made.board, *first))
        attempt = PuzzleAttempt(made)
        attempt.move(*first)
        assert (attempt.way_on() or [None])[0] in (lasts or [None])
        assert all(solved(made, [first, last]) for last in lasts)
        solutions += len(lasts)
    assert solutions > 1


def test_no_move_after_the_last():
    attempt = PuzzleAttempt(puzzle(1, 1))
    wasted = set(legal_moves(attempt.board)) - set(clearing_moves(attempt.board))
    attempt.move(*min(wasted))
    with pytest.raises(IllegalMove):
        attempt.move(*legal_moves(attempt.board)[0])


def test_a_seed_gives_the_puzzle_that_links_expect():
    boards = [puzzle(moves, seed).board.to_text() for moves in (1, 2, 3) for seed in range(20)]
    assert checksum("".join(boards)) == "e0994125"


@pytest.mark.parametrize("arguments", [(0, 1), (4, 1), (2, -1), (2, "5")])
def test_bad_arguments(arguments):
    with pytest.raises(InputError, match="must be a whole number"):
        puzzle(*arguments)


def test_a_board_with_no_line_to_clear_is_no_puzzle():
    with pytest.raises(InputError, match="No single move"):
        from_board(board_of(["1111..."] + ["......."] * 6))


def test_the_table_holds_the_measured_difficulties_and_more_moves_are_harder():
    for moves, seed in [(1, 1), (1, 500), (2, 77), (3, 4), (3, 499)]:
        assert difficulty_of(moves, seed) == rate_puzzles.difficulty(moves, seed)
    assert difficulty_of(1, 10**6) + 200 < difficulty_of(2, 10**6) < difficulty_of(3, 10**6) - 200


def test_only_a_first_try_moves_the_rating():
    ladder = Ladder(Tab().games)
    first = ladder.next_puzzle()
    assert ladder.note(first, "won") > 0 == ladder.note(first, "won")
    second = ladder.next_puzzle()
    assert ladder.note(second, "skipped") == 0
    assert ladder.next_puzzle() not in (first, second)
    assert ladder.note(second, "lost") < 0 == ladder.note(second, "won")
    assert ladder.progress.is_solved(second)


@pytest.mark.parametrize("strength", [600, 1100, 1600])
def test_the_rating_finds_a_players_strength_and_the_puzzles_follow_it(strength):
    random = Random(strength)
    results = []
    seen = set()
    for _ in range(150):
        chosen = fitting_puzzle(rating_after(results), seen)
        seen.add(chosen)
        hard = difficulty_of(*chosen)
        results.append((hard, random.random() < 1 / (1 + 10 ** ((hard - strength) / 400))))
    assert len(seen) == 150
    assert abs(rating_after(results) - strength) < 150 > abs(results[-1][0] - strength) - 100


def test_two_devices_agree_on_the_rating_after_they_exchange_exports():
    here = Tab()
    there = Tab()
    Ladder(here.games).note({"puzzle": "1", "in": "1"}, "won")
    for seed in "12":
        Ladder(there.games).note({"puzzle": seed, "in": "1"}, "lost")
    there.merge(here.export())
    here.merge(there.export())
    assert Ladder(here.games).rating == Ladder(there.games).rating != FIRST_RATING


def test_progress_and_missed_clears_go_through_an_export():
    here = Tab()
    there = Tab()
    progress = PuzzleStore(here.store)
    progress.note_solved({"puzzle": "1", "in": "2"})
    for seed in (1, 1, 2):
        progress.note_missed(puzzle(1, seed).board)
    progress.note_solved(progress.missed()[0])
    there.merge(here.export())
    merged = PuzzleStore(there.store)
    assert [merged.next_unsolved(moves)["puzzle"] for moves in (1, 2)] == ["1", "2"]
    assert len(merged.missed()) == 1


@pytest.mark.parametrize("then", [b"", b"\x03\x04"])
def test_a_move_that_is_taken_back_loses_the_first_try(then):
    tab = Tab()
    address = {"puzzle": "5", "in": "2"}
    assert Ladder(tab.games).follow(address, b"\x01\x02") == 0
    ladder = Ladder(tab.another().games)
    assert ladder.follow(address, then) < 0
    assert ladder.note(address, "won") == 0


def test_a_first_try_goes_on_after_a_reload():
    tab = Tab()
    address = {"puzzle": "5", "in": "2"}
    Ladder(tab.games).follow(address, b"\x01\x02")
    ladder = Ladder(tab.another().games)
    assert ladder.follow(address, b"\x01\x02") == 0
    assert ladder.follow(address, b"\x01\x02\x03\x04") == 0
    assert ladder.note(address, "won") > 0
