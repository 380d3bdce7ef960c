from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import PRESETS, Board, Game, IllegalMove, Rules
from line.exercises.batch_generator import BatchGenerator
from line.game.events import Cleared, GameOver, Landed, Moved
from line.game.generator import Generator
from tests.conformance.games import random_move
from tests.support import board_of, cases, true_distance

seeds = st.integers(0, 2**32 - 1)
sides = st.integers(7, 15)
rule_sets = st.sampled_from(list(PRESETS.values())) | st.builds(
    Rules,
    sides,
    sides,
    st.integers(3, 7),
    st.integers(1, 7),
    st.sampled_from(["cells", "colours", "none"]),
)


def game_on(rows, upcoming, preset="standard", seed=1):
    rows = [row.ljust(7, ".") for row in rows] + ["......."] * (7 - len(rows))
    return Game(PRESETS[preset], seed, board_of(rows), upcoming)


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: case["name"])
def test_known_move(case):
    upcoming = [(colour, cell and tuple(cell)) for colour, cell in case["upcoming"]]
    game = Game(PRESETS[case["preset"]], 1, board_of(case["board"]), upcoming)
    start = tuple(case["from"])
    goal = tuple(case["to"])
    before = game.position
    if case.get("illegal"):
        with pytest.raises(IllegalMove):
            game.move(start, goal)
        assert game.position == before
        assert not game.undo()
        return
    events = game.move(start, goal)
    assert game.board.to_text().split() == case["after"]
    assert game.score == case["points"]
    assert game.over == case["over"]
    assert (events[-1] == GameOver(game.score)) == case["over"]


@given(rule_sets, seeds)
def test_events_tell_the_whole_turn_and_undo_restores_everything(rules, seed):
    game = Game(rules, seed)
    generator = Generator(seed ^ 5)
    assert len(game.board.cells) - game.board.cells.count(0) == 5
    positions = [game.position]
    turns = []
    while not game.over and game.turn < 15:
        before = game.position
        move = random_move(game, generator)
        events = game.move(*move)
        assert len(events[0].path) - 1 == true_distance(before.board, *move)
        assert after_events(before.board, events) == game.board
        assert game.board.empty_bits == Board(*game.board.shape, game.board.cells).empty_bits
        assert game.score - before.score == sum(getattr(e, "points", 0) for e in events)
        previewed = [cell for _, cell in game.upcoming if cell]
        assert len(set(previewed)) == len(previewed)
        positions.append(game.position)
        turns.append((move, events))
    for position in reversed(positions[:-1]):
        assert game.undo()
        assert game.position == position
    assert not game.undo()
    assert game.redo()
    assert game.position == positions[1]
    game.undo()
    for move, events in turns:
        assert game.move(*move) == events
    assert not game.redo()


def after_events(board, events):
    for event in events:
        if isinstance(event, Moved):
            board = board.with_content([board.vertex(event.path[0])], 0)
            board = board.with_content([board.vertex(event.path[-1])], event.colour)
        elif isinstance(event, Landed):
            assert board[event.cell] == 0
            board = board.with_content([board.vertex(event.cell)], event.colour)
        elif isinstance(event, Cleared):
            board = board.with_content(map(board.vertex, event.cells), 0)
    return board


def test_a_displaced_ball_keeps_its_colour_and_leaves_waiting_previews_alone():
    for seed in range(200):
        game = game_on(["1"], [(2, (1, 0)), (3, (2, 0)), (4, (3, 0))], seed=seed)
        _, displaced, *rest = game.move((0, 0), (1, 0))
        assert displaced.colour == 2
        assert rest == [Landed(3, (2, 0)), Landed(4, (3, 0))]


def test_a_line_keeps_the_preview():
    game = game_on(["1111..1", "2"], [(5, (6, 6))])
    game.move((6, 0), (4, 0))
    assert game.upcoming == [(5, (6, 6))]


def test_lines_by_new_balls_score_nothing_under_classic():
    game = game_on(["1111", "2"], [(1, (4, 0))], "classic")
    assert game.move((0, 1), (1, 1))[-1].points == 0
    assert game.board.to_text().startswith(".......\n.2.")


def test_the_player_sees_only_what_the_preview_shows():
    assert [cell for _, cell in Game(PRESETS["classic"], 1).upcoming] == [None] * 3
    assert Game(Rules(preview="none"), 1).upcoming == []


def test_an_empty_given_board_gets_the_starting_balls_and_its_size():
    game = Game(PRESETS["classic"], 1, Board(7, 12))
    assert game.rules.width == 7
    assert game.rules.height == 12
    assert len(game.board.empty_vertices()) == 79


def test_starting_balls_that_make_a_line_are_drawn_again(monkeypatch):
    draws = iter([0] * 10)
    real = Generator.below
    monkeypatch.setattr(Generator, "below", lambda self, limit: next(draws, real(self, limit)))
    assert Game(seed=1).board.cells[:5] != b"\1" * 5


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: game_on(["..#"], None), "Row 1, column 3 is a wall"),
        (lambda: game_on([".", "5"], None, "easy"), "Row 2, column 1 has colour 5"),
        (lambda: Game(board=Board(6, 9)), "7 to 15 cells a side; this one is 6×9"),
        (lambda: Board(0, 3), "width must be a whole number from 1 to 256"),
        (lambda: Board(2, 2, b"\0"), r"len\(cells\) must be"),
        (lambda: Game(seed=2**32), "seed must be a whole number from 0 to 4294967295"),
        (lambda: Game(seed=1.5), "seed must be"),
        (lambda: Game(upcoming=[(8, None)]), "colour must be"),
        (lambda: Rules(colours=2), "colours must be a whole number from 3 to 7"),
        (lambda: Rules(preview="all"), "preview must be one of cells, colours, none"),
    ],
)
def test_bad_settings_are_refused_by_name(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_neighbouring_seeds_give_even_colours_and_cells():
    balls = [ball for seed in range(3000) for ball in Game(seed=seed).upcoming]
    for values, kinds in (([c for c, _ in balls], 7), ([cell for _, cell in balls], 100)):
        counts = Counter(values)
        mean = len(values) / kinds
        assert len(counts) == kinds
        assert all(abs(count - mean) < 4.5 * mean**0.5 for count in counts.values())


@given(st.integers(0, 2**32 - 1), st.lists(st.integers(1, 2**32), min_size=130, max_size=130))
def test_a_batch_has_the_same_numbers_as_the_generator(seed, limits):
    plain = Generator(seed)
    batched = BatchGenerator(seed)
    assert list(map(batched.below, limits)) == list(map(plain.below, limits))
