"""Cold starts, taken in turn with a bare PyScript page's."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from line.site.release import Release
from line.site.sources import RUNTIMES
from tools.bench.stage import Stage, stage
from tools.long_game import long_game, storage_for

FETCHED = """async () => {
    const until = await ready;
    const all = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    return all.filter((e) => e.startTime < until).reduce((sum, e) => sum + e.encodedBodySize, 0);
}"""


def _milliseconds(
    on: Stage, url: str, slowdown: int = 1, megabits: int = 0, stored: dict[str, str] | None = None
) -> float:
    with on.cold(url, slowdown, megabits, stored) as page:
        return float(page.evaluate("ready"))


def _row(title: str, times: list[tuple[float, float]]) -> list[str]:
    ours, bare = [median(column) for column in zip(*times)]
    return [title, f"{ours:,.0f} ms", f"{bare:,.0f} ms", f"{ours / bare:.2f}"]


def table() -> Iterator[list[str]]:
    yield ["Start", "Line", "Bare page", "Ratio"]
    line = "/micropython/index.html"
    bare = "/micropython/bare.html"
    with stage() as on, TemporaryDirectory() as folder:
        single = Path(folder, "line.html")
        single.write_bytes(Release(RUNTIMES["micropython"]).single_file())
        sizes = []
        for url in (line, bare):
            with on.cold(url) as page:
                sizes.append(page.evaluate(FETCHED) / 1000)
        cells = [f"{size:.1f} KB" for size in sizes]
        yield ["Gzipped bytes before `data-ready`", *cells, f"{sizes[0] / sizes[1]:.2f}"]
        yield ["Size of `line.html`", f"{single.stat().st_size / 1000:,.0f} KB", "", ""]
        stored = storage_for(long_game(5000))
        runs = [
            [_milliseconds(on, url) for url in (bare, line, single.as_uri())]
            + [_milliseconds(on, line, stored=stored)]
            for _ in range(35)
        ]
        for column, title in enumerate(["Hosted", "Single file", "Resuming 5,000 moves"], 1):
            yield _row(title, [(run[column], run[0]) for run in runs])
        slow = [(_milliseconds(on, line, 4, 9), _milliseconds(on, bare, 4, 9)) for _ in range(7)]
        yield _row("Hosted, 4× slower CPU, 9 Mbit/s", slow)
        line = "/pyodide/index.html"
        bare = "/pyodide/bare.html"
        yield _row(
            "Hosted, Pyodide",
            [(_milliseconds(on, line), _milliseconds(on, bare)) for _ in range(3)],
        )
