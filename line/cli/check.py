"""`line-game check`: marks a student's program."""

from __future__ import annotations

import json
import subprocess
import sys
import textwrap
from argparse import ArgumentError, Namespace
from pathlib import Path
from threading import Timer
from time import monotonic

from line.board import MAX_SIDE, Board
from line.board.contents import EMPTY, WALL
from line.cli.progress import show_progress
from line.graph.grid import Grid
from line.links.address import Fields
from line.links.layout import read_layout
from line.programs import runner
from line.programs.bots import rivals
from line.programs.mark import Failure, Mark
from line.programs.marker import mark_program
from line.programs.replies import MAX_REPLY, SECONDS_OF_GRACE, Reply, TimeLimit, no_reply
from line.programs.tasks import MAX_SOURCE, TASKS
from line.support.messages import translate
from line.support.work import Work, finish

# The runner's folder is on the path only while it is imported, so a program cannot import Line.
_START = (
    "import sys; sys.path.append(sys.argv[1]); from runner.serving import serve;"
    " sys.path.pop(); serve()"
)


def check(options: Namespace) -> int:
    """Print the mark, and return the exit status: 0 for full marks, and otherwise 1."""
    try:
        with Path(options.file).open(encoding="utf-8-sig") as stream:
            source = stream.read(MAX_SOURCE + 1)
    except UnicodeDecodeError:
        raise ArgumentError(None, f"{options.file} is not UTF-8 text: save it as UTF-8") from None
    mark = finish(show_progress(marking(options.task, source), "Marking"))
    print(_as_json(options.task, mark) if options.json else _as_text(options.task, mark))
    return 0 if mark.score == 100 else 1


def marking(task: str, source: str) -> Work[Mark]:
    """Mark the program in a child process, which has only the standard library, as in the page."""
    conversation = mark_program(task, source)
    pipe = subprocess.PIPE
    request = next(conversation)
    limit = TimeLimit(monotonic)
    command = [sys.executable, "-I", "-S", "-c", _START, str(Path(runner.__file__).parents[1])]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as child:
        try:
            while True:
                yield request["share"]
                seconds = request["seconds"] = limit.seconds_for_a_request()
                reply = _ask(child, json.dumps(request), seconds + SECONDS_OF_GRACE)
                request = conversation.send(limit.checked(reply))
        except StopIteration as end:
            mark: Mark = end.value
            return mark
        finally:
            child.kill()


def _ask(child: subprocess.Popen[bytes], request: str, seconds: float) -> Reply:
    assert child.stdin and child.stdout
    began = monotonic()
    alarm = Timer(seconds, child.kill)
    alarm.start()
    try:
        child.stdin.write(request.encode() + b"\n")
        child.stdin.flush()
        line = child.stdout.readline(MAX_REPLY)
    finally:
        alarm.cancel()
    if line:
        return Reply(line.decode(errors="replace"))
    return no_reply("time" if monotonic() - began >= seconds else "crash")


def _sentence(failure: Failure) -> str:
    line = (
        translate("en", "slip.at_line", {"line": failure.lines[-1]}) + " " if failure.lines else ""
    )
    return line + translate("en", *failure.message)


def _as_json(task: str, mark: Mark) -> str:
    failures = [
        {"message": _sentence(each), "line": each.lines[-1] if each.lines else None, **each.place}
        for each in mark.failures
    ]
    result = {"task": task, "score": mark.score, "failures": failures}
    if mark.remarks:
        result["remarks"] = [translate("en", *remark) for remark in mark.remarks]
    return json.dumps(result)


def _picture(board: Board) -> list[str]:
    """The board as lines of text: each cell's cost, or its x,y and the costs of its edges."""
    if not board.edge_costs:
        return board.to_text("costs").split()
    rows = [[" " * 5] * (2 * board.width - 1) for _ in range(2 * board.height - 1)]
    for vertex in board.empty_vertices():
        x, y = board.cell(vertex)
        rows[2 * y][2 * x] = f"{x},{y}".center(5)
        for other, cost in Grid(board).edges_out(vertex):
            to_x, to_y = board.cell(other)
            rows[y + to_y][x + to_x] = (f"--{cost}--" if y == to_y else f"|{cost} ").center(5)
    return ["".join(row).rstrip() for row in rows]


def _described(task: str, place: Fields) -> list[str]:
    """A board's picture, and a line on the ends that matter to the task."""
    signature = TASKS[task].signature
    layout = read_layout(place, MAX_SIDE)
    if signature.has_stops:
        marks = [{EMPTY: ".", WALL: "#"}.get(content, "o") for content in layout.board.cells]
        marks[layout.start] = "S"
        rows = textwrap.wrap("".join(marks), layout.board.width)
        also = ", and so is S" if layout.board.cells[layout.start] else ""
        return [*rows, f"from S, at {place['from']}; each o is a stop{also}"]
    ends = [f"from {place['from']}"] if signature.has_start else []
    ends += [f"to {place['to']}"] if signature.has_goal else []
    about = " ".join(ends) + (", with diagonals" if "diagonal" in place else "")
    return _picture(layout.board) + [about] * bool(about)


def _as_text(task: str, mark: Mark) -> str:
    lines = [f"{task}: {mark.score}/100"]
    if mark.games:
        totals = {name: sum(points) for name, points in rivals().items()}
        totals["your bot"] = sum(points for points, _ in mark.games)
        lines += [f"{totals[name]:6} {name}" for name in sorted(totals, key=lambda n: -totals[n])]
    for failure in mark.failures:
        place = failure.place
        lines += ["", _sentence(failure)]
        if "board" in place:
            lines += ["    " + row for row in _described(task, place)]
        lines += ["    " + variable for variable in failure.variables]
    for remark in mark.remarks:
        lines += ["", translate("en", *remark)]
    return "\n".join(lines)
