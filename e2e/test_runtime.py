"""The patches to the pinned runtime take effect, and `line-game play` keeps line numbers."""

import re
from threading import Thread

import pytest

from line.site.server import Server
from line.site.sources import RUNTIMES
from tests.support import ROOT

COUNT_CALLS = """window.calls = { get: 0, open: 0 };
for (const [{ prototype }, name] of [[WebAssembly.Table, "get"], [IDBFactory, "open"]]) {
    const usual = prototype[name];
    prototype[name] = function (...args) {
        calls[name]++;
        return usual.apply(this, args);
    };
}"""
FAIL_IN_LINE = """
import io, sys
from line.board import Board
try:
    Board(0, 0)
except Exception as error:
    printed = io.StringIO()
    sys.print_exception(error, printed)
    result = printed.getvalue()
"""


def run(page, code):
    """Runs code on the page's MicroPython, and gives the `result` that it sets."""
    script = """(code) => {
        lineBridge.python.runPython("result = None\\n" + code);
        return lineBridge.python.globals.get("result");
    }"""
    return page.evaluate(script, code)


@pytest.fixture
def page(visit):
    """The game, on a page that counts the browser calls that the patches should spare."""
    visitor = visit()
    visitor.page.add_init_script(COUNT_CALLS)
    visitor.reload()
    return visitor.page


def test_a_table_entry_is_read_once(page):
    calls = "for n in range(1000): abs(n)"
    run(page, calls)
    before = page.evaluate("calls.get")
    run(page, calls)
    assert page.evaluate("calls.get") - before < 100


def test_a_file_error_is_made_once(visit):
    assert visit().page.evaluate("""() => {
        const [first, second] = ["a", "b"].map((name) => {
            try { lineBridge.python.FS.stat(name); } catch (error) { return error; }
        });
        return first.name === "ErrnoError" && first === second;
    }""")


def test_a_little_garbage_is_not_collected(visit):
    page = visit().page
    run(page, "import gc; gc.collect()")
    make_garbage = "for _ in range(100): bytes(1000)\nresult = gc.mem_alloc()"
    used = [run(page, make_garbage) for _ in range(6)]
    assert used[-1] - used[0] > 450_000


def test_no_database_is_opened(page):
    assert page.evaluate("calls.open") == 0


def test_no_plugin_is_fetched(visit):
    fetched = visit().page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    scripts = {re.match(r"[a-z]+", url.split("/")[-1])[0] for url in fetched if url.endswith(".js")}
    assert scripts <= {"core", "error", "micropython"}


def test_a_traceback_under_play_points_at_the_source(visit):
    with Server(0, RUNTIMES["micropython"]) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            page = visit(url=f"http://127.0.0.1:{server.server_port}/").page
            traceback = run(page, FAIL_IN_LINE)
            page.close()
        finally:
            server.shutdown()
    name, number = re.findall(r'File "(line/.+)", line (\d+)', traceback)[-1]
    source = (ROOT / name).read_text(encoding="utf-8").splitlines()
    assert source[int(number) - 1].strip().startswith("raise ")


def test_a_build_has_no_line_numbers(visit):
    traceback = run(visit().page, FAIL_IN_LINE)
    assert set(re.findall(r'File "line/.+", line (\d+)', traceback)) == {"1"}
