"""Every right program passes, and each slip is named."""

import json
import random
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from line import Game
from line.cli.main import main
from line.game.links import read_replay
from line.lab.moments import Moments
from line.links.layout import Layout, read_layout
from line.programs import bots, replies
from line.programs.case import Case
from line.programs.marker import MOST_WITH_A_SLIP, judge, mark_program
from line.programs.replies import Reply, Slip
from line.programs.runner.run import handle
from line.programs.tasks import TASKS
from line.support.messages import LANGUAGES, translate
from tests import programs
from tests.support import ROOT, terrain_queries
from tools.coach_strength import legal_moves, rival_points

RIGHT = list(programs.right_programs())


def run(request):
    """The runner expects an interpreter of its own, so this puts back what it changes."""
    limit = sys.getrecursionlimit()
    before = (sys.stdin, sys.argv)
    try:
        return handle(json.dumps(request))
    finally:
        sys.setrecursionlimit(limit)
        sys.stdin, sys.argv = before


def ask(request):
    return Reply(run(request).partition("\n")[0])


def watched(request, watch="expansions"):
    lines = run(dict(request, watch=watch)).split("\n")
    reply = Reply(lines[0])
    return reply, Moments(reply.moments, lines.__getitem__)


def marked(task, source):
    """In this process, which is quicker."""
    conversation = mark_program(task, source)
    try:
        request = next(conversation)
        while True:
            request = conversation.send(ask(request))
    except StopIteration as end:
        return end.value


@pytest.mark.slow
def test_every_right_program_gets_100():
    for task, source in RIGHT:
        mark = marked(task, source)
        assert mark.score == 100, source
        assert [each.message for each in mark.failures] == [], source


@settings(max_examples=400, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from([each for each in RIGHT if each[0] != "bot"]), terrain_queries(), st.booleans()
)
def test_a_right_program_is_right_on_any_board(program, query, diagonal):
    (task, source) = program
    (board, start, goal) = query
    start = board.vertex(start)
    goal = board.vertex(goal)
    board = board.with_content([start, goal], 0)
    board = board if TASKS[task].has_costs else board.with_costs(None)
    case = Case(
        Layout(board, start, goal), task == "heuristic" or (task == "dijkstra" and diagonal)
    )
    own, best = judge(task, case, ask(case.request(task, source)))
    assert own == best


@pytest.mark.parametrize(("task", "source", "slip"), programs.SLIPS, ids=lambda each: each[:14])
def test_a_slip_is_named(task, source, slip):
    mark = marked(task, source)
    assert "slip." + slip in [failure.message[0] for failure in mark.failures]
    assert mark.score <= (99 if slip == "weak" else MOST_WITH_A_SLIP)
    assert all(translate(code, *each.message) for code in LANGUAGES for each in mark.failures)
    sizes = [
        len(each.place["board"].replace("-", "")) for each in mark.failures if "from" in each.place
    ]
    assert sizes == sorted(sizes)


def test_the_board_that_a_failure_gives_shows_that_failure():
    (failure,) = marked(
        "dijkstra", programs.changed(programs.DIJKSTRA, *programs.STOPS_ON_PUSH)
    ).failures
    assert translate("en", *failure.message) == "Your path costs 12.7, but the cheapest costs 10."
    case = Case(read_layout(failure.place, 64), diagonal=True)
    with pytest.raises(Slip, match=r"costs 12\.7"):
        judge("dijkstra", case, ask(case.request("dijkstra", programs.BFS)))


def test_a_slip_on_one_board_in_thirty_leaves_just_under_60():
    source = programs.BFS.replace(
        "    frontier, came", "    if graph.width == graph.height == 1: return\n    frontier, came"
    )
    mark = marked("bfs", source)
    assert mark.passed == 29
    assert mark.tried == 30
    assert mark.score == 58


def test_a_program_that_replaces_random_seed_is_marked_as_any_other(monkeypatch):
    monkeypatch.setattr(random, "seed", random.seed)  # So that it is put back.
    assert marked("bfs", programs.BFS + "random.seed = 42").score == 100


def test_a_closer_guess_scores_more():
    guesses = ("0", "dx", "max(dx, dy)", "math.hypot(dx, dy)")
    scores = [marked("heuristic", programs.GUESS.format(each)).score for each in guesses]
    assert scores[0] == 0 and scores == sorted(set(scores))


@pytest.mark.parametrize("extra", ["0.41", "0.414", "0.4142", "(math.sqrt(2) - 1)"])
def test_rounding_the_root_of_two_down_costs_nothing(extra):
    guess = programs.GUESS.format(f"max(dx, dy) + {extra} * min(dx, dy)")
    assert marked("heuristic", guess).score == 100


def test_a_guess_that_is_just_too_high_is_told_apart_from_the_cost():
    mark = marked("heuristic", programs.GUESS.format("max(dx, dy) + 0.4143 * min(dx, dy)"))
    assert "guess 1.4143, but there is a path that costs 1.41421." in translate(
        "en", *mark.failures[0].message
    )


@pytest.mark.parametrize("order", ["game.moves()", "game.moves()[::-1]"])
def test_a_bot_that_extends_the_longest_row_gets_100(order):
    source = programs.BOT.replace("total += sign * 4**run", "total = max(total, sign * run)")
    assert marked("bot", source.replace("game.moves()", order)).score == 100


@pytest.mark.parametrize("source", ["def search(:", "def other(): pass"])
def test_a_file_that_cannot_run_is_blamed_on_no_board(source):
    assert [failure.place for failure in marked("bfs", source).failures] == [{}]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("task", TASKS)
def test_a_starter_runs_and_is_no_answer(task, language):
    mark = marked(task, translate(language, f"task.{task}_starter", {}))
    assert mark.score < 40
    assert not any(failure.lines for failure in mark.failures)


def test_a_bot_sees_the_legal_moves_and_its_games_replay():
    conversation = bots.mark_bot("def choose(game): print(game.moves())")
    board = Game(bots.RULES, 1).board
    request = next(conversation)
    assert sorted(eval(ask(request).printed)) == sorted(
        tuple(map(board.cell, m)) for m in legal_moves(board)
    )
    for points, replay in marked("bot", programs.BOT).games:
        game = read_replay(replay)
        assert game.position_at(game.last_turn).score == points


def test_the_rivals_points_are_what_they_score():
    assert bots.rivals() == rival_points()


anything = st.recursive(
    st.none() | st.integers(-2, 9) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3),
)


@settings(suppress_health_check=list(HealthCheck))
@given(st.sampled_from(list(TASKS)), anything, anything, st.sampled_from(["result", "error"]))
def test_a_forged_reply_gets_a_low_mark_and_breaks_nothing(task, expanded, value, name):
    conversation = mark_program(task, "")
    next(conversation)
    with pytest.raises(StopIteration) as end:
        while True:
            conversation.send(Reply(json.dumps({"expanded": expanded, "printed": "", name: value})))
    assert end.value.value.score < MOST_WITH_A_SLIP


@pytest.fixture
def checked(tmp_path, capsys):
    def checked(task, source, encoding="utf-8"):
        (tmp_path / "mine.py").write_bytes(source.encode(encoding))
        status = main(["check", task, str(tmp_path / "mine.py"), "--json"])
        return status, json.loads(capsys.readouterr().out)

    return checked


def test_the_command(checked):
    as_typed = "# Đức\r\nimport os; os.write(1, b'hello')\r\n" + programs.BFS.replace("\n", "\r\n")
    assert checked("BFS", as_typed, "utf-8-sig") == (
        0,
        {"task": "bfs", "score": 100, "failures": []},
    )
    status, told = checked("dfs", programs.BFS)
    assert status == 1
    assert told["failures"][0]["message"][:24] == "This is not depth first:"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: pass", "Line 2: Your program ran for"),
        ("while True: print('x')", "Line 2: Your program printed far too much"),
        ("return search(graph, start, goal)", "Line 2: Your function called itself too deeply"),
        ("import os; os._exit(3)", "made Python itself stop"),
        ("exit()", "Line 2: Your program calls exit()"),
        ("input()", "Line 2: Your program waits for typed input"),
        ("return graph.neighbours(7)", "Line 2: 7 is a number, but a cell is a pair"),
        ("return graph.neighbours((77, 7))", "Line 2: ValueError: (77, 7) is not an empty cell"),
        ("return (", "Line 2: SyntaxError"),
        ("import heapq; heapq.heappop([])", "Line 2: IndexError"),
        pytest.param(
            "return [bytearray(10**8) for _ in range(10**4)]",
            "Line 2: Your program ran out of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory"),
        ),
    ],
)
def test_a_program_that_runs_away_gets_a_plain_message(checked, monkeypatch, body, words):
    if "ran for" in words:
        monkeypatch.setattr(replies, "SECONDS_A_REQUEST", 0.5)
    status, told = checked("bfs", "def search(graph, start, goal):\n    " + body)
    assert status == 1
    assert told["score"] == 0
    assert len(told["failures"]) == 1
    assert words in told["failures"][0]["message"]
    assert "runner" not in str(told)


@pytest.mark.parametrize("content", [None, b"\xff\xfe#\0", b"#" * 40_000])
def test_bad_input_exits_2(tmp_path, content):
    if content:
        (tmp_path / "mine.py").write_bytes(content)
    command = [sys.executable, "-m", "line", "check", "bfs", tmp_path / "mine.py"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
