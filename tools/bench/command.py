"""Whole runs of the command, beside Python starting and doing nothing."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from line.game.generator import Generator
from tests import programs
from tools.bench.boards import SEED, maze
from tools.students import handed_in


def _seconds(arguments: list[str], text: str = "", runs: int = 7) -> float:
    command = [sys.executable, *arguments]
    times = []
    # An installed package has its bytecode, whatever this shell says.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    for _ in range(runs):
        began = perf_counter()
        subprocess.run(
            command, input=text.encode(), env=environment, capture_output=True, check=True
        )
        times.append(perf_counter() - began)
    return median(times)


def table() -> Iterator[list[str]]:
    floor = _seconds(["-c", "pass"], runs=15)

    def row(title: str, options: str, text: str = "", runs: int = 7) -> list[str]:
        seconds = _seconds(["-m", "line", *options.split()], text, runs)
        return [title, f"{seconds * 1000:,.0f} ms", f"{seconds / floor:.1f}"]

    yield ["Command", "Time", "Times a bare `python`"]
    for side in (10, 256):
        text = maze(side, Generator(SEED)).to_text()
        size = f"{side}×{side} maze"
        query = f"path - --json --from 0,0 --to {side - 1},{side - 1}"
        for extra in ["", "--algorithm astar"] + ["--store bits", "--store edges"] * (side > 10):
            yield row(
                f"`{f'path {extra}'.strip()}`, {size}",
                f"{query} {extra}",
                text,
                1 if "store" in extra else 7,
            )
        yield row(f"`graph`, {size}", "graph -", text)
    with TemporaryDirectory() as folder:
        yield row("`build`", f"build --out {folder}/dist", runs=3)
        for task, source in (("astar", programs.ASTAR), ("bot", programs.BOT)):
            Path(folder, "program.py").write_text(source, encoding="utf-8")
            yield row(f"`check {task}`", f"check {task} {folder}/program.py", runs=3)
        for count in (120, 1200):
            Path(folder, str(count)).mkdir()
            for n in range(count):
                text = handed_in(f"Student {n}", "", misses=[n % 10])
                Path(folder, str(count), f"{n}.txt").write_text(text, encoding="utf-8")
            yield row(f"`grades`, {count:,} hand-ins", f"grades {folder}/{count}", runs=1)
