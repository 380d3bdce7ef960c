"""The working tree beside an earlier commit, in turn: `LINE_BENCH_EARLIER`, or else `HEAD`."""

import gzip
import io
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from line.site.sources import ROOT
from tools.bench import interaction, taps
from tools.bench.stage import Stage, stage

COMMIT = os.environ.get("LINE_BENCH_EARLIER", "HEAD")
FOLDERS = ("micropython", "earlier")


def _serve_earlier(on: Stage, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    command = [sys.executable, "-m", "line", "build", "--out", "dist"]
    subprocess.check_output(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)})
    site = folder / "dist/site"
    for path in filter(Path.is_file, site.rglob("*")):
        on.files["/earlier/" + path.relative_to(site).as_posix()] = gzip.compress(path.read_bytes())


def _row(title: str, now: float, then: float) -> list[str]:
    return [title, *[f"{ms:,.{int(ms < 20)}f}" for ms in (now, then)], f"{then / now:.2f}"]


def table() -> Iterator[list[str]]:
    yield ["Milliseconds", "Now", f"At `{COMMIT}`", "Times as fast"]
    with stage() as on, TemporaryDirectory() as folder:
        _serve_earlier(on, Path(folder))
        for visit in taps.openings():
            rounds = [
                [taps.measure(on, visit, side)[0][1] for side in FOLDERS]
                for _ in range(taps.ROUNDS)
            ]
            yield _row(visit.taps[0].title + ", slowed", *map(median, zip(*rounds)))
        for feature in interaction.IN_EVERY_RELEASE:
            sides = [list(interaction.measure(on, [feature], side, 1)) for side in FOLDERS]
            for (title, now), (_, then) in zip(*sides):
                yield _row(title, now, then)
