"""What the page loads while its visitor is idle."""

from playwright.sync_api import expect

from e2e.visitor import both_runtimes
from tools.long_game import crowded_storage

FETCHED = "performance.getEntriesByType('resource').map((each) => each.name).join(' ')"
IS_IMPORTED = """(name) => {
    lineBridge.python.runPython(`import sys; found = "${name}" in sys.modules`);
    return lineBridge.python.globals.get("found");
}"""


def wait_for_fetch(visitor, name):
    visitor.page.wait_for_function(f"{FETCHED}.includes('{name}')", timeout=90_000)


@both_runtimes
def test_a_newcomers_views_open_with_no_request_and_no_style_comes_early(visit):
    visitor = visit("seed=1", loads_ahead=True)
    wait_for_fetch(visitor, "editor.js")
    expect(visitor["style[data-file*='views/lab']"]).to_have_count(0)
    assert "pyodide.asm" not in visitor.page.evaluate(FETCHED).partition("editor.js")[2]
    visitor.page.route("**/*.bin", lambda route: route.abort())
    for tab, shows in (("Lab", "#result"), ("Teach", ".ready"), ("Code", ".cm-content")):
        visitor["nav"].get_by_text(tab).click()
        expect(visitor[shows]).to_be_visible()
    expect(visitor["style[data-file*='views/lab']"]).not_to_have_count(0)


def test_a_players_records_are_read_ahead_and_the_course_is_not_imported(visit):
    stored = crowded_storage(3, 0)
    player = visit(loads_ahead=True)
    player.store(stored)
    player.reload()
    wait_for_fetch(player, "teacher-")
    assert player.page.evaluate(IS_IMPORTED, "line.web.dialogs.records")
    assert not player.page.evaluate(IS_IMPORTED, "line.web.views.lab.view")
    player.page.evaluate("(key) => localStorage.removeItem(key)", min(stored))
    player.press("More", "Records")
    expect(player[".figures b"].first).to_have_text("2")
