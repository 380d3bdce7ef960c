"""Random input across every view. LINE_MONKEY sets how many inputs."""

import os
import random
from pathlib import Path

import pytest

from tools.bench.memory import python_heap

MONKEY = (Path(__file__).parent / "monkey.js").read_text(encoding="utf-8")
BATCH = 100
# Random input seldom finds its way to these, so the batches begin at them in turn.
STARTS = [
    "",
    "view=lab&example=roads",
    "view=learn&chapter=11&section=figure-prim",
    "view=teach",
    "view=practice&kinds=listed&i1=kind=dijkstra_table&i2=kind=cuts&i3=kind=to_drawing",
    "view=practice&topic=wave",
    "view=code&task=bfs&versus=bfs",
    "view=learn&chapter=6&section=exercise-1",
    "view=practice&item=1&kinds=listed&i1=kind=strong&i2=kind=spanning_tree&i3=kind=low_links",
    "view=practice&item=1&kinds=listed&i1=kind=astar_table%26show=matrix&i2=kind=route",
    "view=code&task=tour",
    "view=lab&mode=graph&store=lists",
    "daily=2026-01-01",
]
INSPECTOR = """
def engine_board():
    view = page.router.current
    if view.name == "lab":
        return "" if view.setup.network else view.setup.layout.board.to_text()
    if view.name == "practice":
        session = view._session()
        board = session and not session.is_over and getattr(session.scene(), "board", None)
        return board.to_text() if board else ""
    if view.name in ("grades", "learn", "code", "teach"):
        return ""
    shown = view.session.game if view.table.mode is view.playing else view.renderer
    return shown.board.to_text()
"""


@pytest.mark.long
def test_a_monkey_breaks_nothing(visit):
    batches = int(os.environ.get("LINE_MONKEY", "1500")) // BATCH
    chance = random.Random(int(os.environ.get("LINE_MONKEY_SEED", "1")))
    monkey = visit(no_viewport=True, loads_ahead=True)
    used = []
    page = monkey.page
    # Playwright's own resizing fails once the monkey has put the lab on the full screen.
    screen = page.context.new_cdp_session(page)
    for batch in range(batches):
        # Reloads come in the first half only, so that the second can show a leak.
        if batch < batches / 2 and chance.random() < 0.5:
            monkey.reload()
        page.evaluate("(address) => location.hash = address", STARTS[batch % len(STARTS)])
        page.evaluate("(code) => void lineBridge.python.runPython(code)", INSPECTOR)
        size = {"width": chance.randint(320, 1400), "height": chance.randint(320, 900)}
        screen.send(
            "Emulation.setDeviceMetricsOverride", size | {"deviceScaleFactor": 1, "mobile": False}
        )
        fault = page.evaluate(MONKEY, {"seed": chance.getrandbits(31), "count": BATCH})
        assert not fault, fault
        assert not monkey.problems, monkey.problems[0]
        if batch >= batches / 2:
            used.append(python_heap(page))
    print("Python's heap after each batch, in KB:", [size // 1000 for size in used])
    assert min(used[-3:]) < max(used[:3]) + 1_500_000
