"""The single file, the hosted site offline, and embeds."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host
from e2e.visitor import BOARD, COMPLETING, both_runtimes
from line import Game
from line.coursework.assignment import Assignment
from line.site import parts
from tests.support import ROOT
from tools.students import begin

CONTROLLED = "navigator.serviceWorker.controller !== null"


def tour(visitor):
    """Use something from every part that loads late."""
    visitor["#hint"].click()
    expect(visitor["#status"]).to_contain_text("Hint")
    visitor["nav"].get_by_text("Lab").click()
    expect(visitor["#result"]).to_have_attribute("data-steps", "12")
    visitor["nav"].get_by_text("Practice").click()
    visitor.press("Practise")
    expect(visitor["#prompt"]).not_to_be_empty()


@both_runtimes
def test_the_single_file_from_disk(visit, built, runtime):
    player = visit("seed=1", (built(runtime) / "line.html").as_uri(), offline=True)
    game = Game(seed=1)
    player.play(game, 2)
    player.reload()
    assert player.board() == game.board
    tour(player)


def install_and_import(page, download, files):
    """Returns the download's modules that are not there afterwards."""
    page.evaluate("(name) => lineBridge.install(name)", download)
    names = [name[:-3].removesuffix("/__init__") for name in files if name.endswith(".py")]
    modules = {name.replace("/", ".") for name in names}
    code = "import sys\ngetattr(sys, 'path_importer_cache', {}).clear()\n"
    code += "".join(f"__import__({module!r})\n" for module in sorted(modules))
    code += "loaded = ' '.join(sys.modules)"
    page.evaluate("(code) => void lineBridge.python.runPython(code)", code)
    return modules - set(page.evaluate("lineBridge.python.globals.get('loaded')").split())


def test_each_download_holds_all_that_its_modules_import(visit):
    for name, files in parts.downloads().items():
        page = visit().page
        if name == "points":  # Only the coach asks for it.
            page.evaluate("lineBridge.install('coach')")
        assert install_and_import(page, name, files) == set()


@pytest.mark.long
@pytest.mark.parametrize("runtime", ["pyodide"])
def test_every_module_imports_on_pyodide_too(visit):
    page = visit().page
    for download in parts.downloads().items():
        assert install_and_import(page, *download) == set()


def test_the_hosted_page_offers_the_single_file(visit, built):
    player = visit()
    player.press("More")
    with player.page.expect_download() as download:
        player["dialog"].get_by_text("Download for offline").click()
    assert download.value.path().read_bytes() == (built("micropython") / "line.html").read_bytes()


@pytest.fixture
def own_host(tmp_path, built, runtime):
    for name in ("line", "line/copy"):
        shutil.copytree(built(runtime) / "site", tmp_path / "www" / name)
    host = Host(tmp_path / "www")
    yield host
    host.stop()


def cached(visitor):
    return visitor.page.evaluate("""async () => {
        const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const lists = await Promise.all(opened.map((cache) => cache.keys()));
        return lists.map((requests) => requests.map((request) => request.url));
    }""")


@both_runtimes
def test_every_view_works_with_the_server_gone(visit, own_host):
    visitor = visit(url=own_host.url + "line/", service_workers="allow")
    visitor.page.wait_for_function(CONTROLLED)
    session = visitor.page.context.new_cdp_session(visitor.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["url"] == own_host.url + "line/line.webmanifest"
    assert not any(url.endswith("line.html") for url in cached(visitor)[0])
    own_host.stop()
    session.send("Network.clearBrowserCache")
    visitor.reload()
    tour(visitor)


def test_an_address_without_its_last_slash_works_offline_once_it_has_been_used(visit, own_host):
    visitor = visit(url=own_host.url + "line", service_workers="allow")
    visitor.page.wait_for_function(CONTROLLED)
    own_host.stop()
    visitor.page.goto("about:blank")
    visitor.page.goto(own_host.url + "line#seed=1")
    visitor.wait()
    assert visitor.board() == Game(seed=1).board


def changed_checkout(folder):
    """A copy of the source in which two messages, in two parts, are different."""
    for name in ("line", "assets", "lessons", "node_modules"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("index.html", "pyscript.toml", "LICENSE", "package-lock.json"):
        shutil.copy(ROOT / name, folder)

    def change():
        for name, old in (("play", '"Undo"'), ("lab", '"Pseudocode"')):
            path = folder / f"line/locales/en/{name}.json"
            path.write_text(path.read_text("utf-8").replace(old, old[:-1] + ' 2"'), "utf-8")

    return change


def test_an_upgrade_arrives_whole_and_disturbs_no_game_and_no_other_copy(visit, own_host, tmp_path):
    player = visit("seed=1", own_host.url + "line/copy/", service_workers="allow")
    game = Game(seed=1)
    player.page.wait_for_function(CONTROLLED)
    player.url = own_host.url + "line/"
    player.allowed.append(player.url)
    player.page.goto(player.url + "#seed=1")
    player.wait()
    player.page.wait_for_function(CONTROLLED)
    player.play(game, 1)
    changed_checkout(tmp_path / "source")()
    subprocess.run([sys.executable, "-m", "line", "build"], cwd=tmp_path / "source", check=True)
    shutil.rmtree(own_host.folder / "line")
    shutil.copytree(tmp_path / "source/dist/site", own_host.folder / "line")
    player.page.evaluate("""() => new Promise((done) => {
        navigator.serviceWorker.oncontrollerchange = () => done();
        navigator.serviceWorker.ready.then((registration) => registration.update());
    })""")
    own_host.stop()
    player.play(game, 1)
    player["nav"].get_by_text("Lab").click()
    expect(player["button[data-value=code]"]).to_have_text("Pseudocode")
    player["nav"].get_by_text("Game").click()
    player.reload()
    assert player.board() == game.board
    expect(player["#undo"]).to_have_text("Undo 2")
    player["nav"].get_by_text("Lab").click()
    expect(player["button[data-value=code]"]).to_have_text("Pseudocode 2")
    while len(cached(player)) > 2:
        assert player.page.evaluate("performance.now()") < 30_000, "the old release was kept"
    player.page.goto(own_host.url + "line/copy/")
    player.wait()
    expect(player["#undo"]).to_have_text("Undo")


def test_after_a_deploy_a_returning_visitor_still_gets_the_editor(visit, own_host):
    visitor = visit(url=own_host.url + "line/", service_workers="allow")
    visitor.page.wait_for_function(CONTROLLED)
    site = own_host.folder / "line"
    (folder,) = site.glob("code-*")
    folder.rename(site / "code-new")
    old = visitor.page.evaluate("lineRelease.id")
    for path in (site / "index.html", site / visitor.page.evaluate("lineRelease.worker")):
        text = path.read_text("utf-8").replace(folder.name, "code-new")
        path.write_text(text.replace(old, "newer"), "utf-8")
    visitor["nav"].get_by_text("Code").click()
    expect(visitor[".cm-content"]).to_be_visible()
    assert visitor.page.evaluate("lineRelease.id") == "newer"
    visitor.problems[:] = [text for text in visitor.problems if "404" not in text]


@pytest.mark.long
def test_the_play_command_never_shows_stale_code(visit, tmp_path):
    change = changed_checkout(tmp_path)
    command = [sys.executable, "-m", "line", "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            player = visit(url=server.stdout.readline().split()[3], service_workers="allow")
            change()
            player.reload()
            expect(player["#undo"]).to_have_text("Undo 2")
            assert cached(player) == []
            player.page.close()
        finally:
            server.terminate()


def heard(visitor, subject):
    found = f"heard.findLast((event) => event.subject === '{subject}')"
    return visitor.page.wait_for_function(found).json_value()


def test_several_narrow_embeds_on_one_page(embed, site):
    views = [f"board={BOARD}", "view=lab&example=cup", "view=lab&mode=graph", "view=practice"]
    visitor = embed(
        *[f'<iframe src="{site}#embed=1&{v}" width="320" height="490"></iframe>' for v in views],
        name="127.0.0.1",  # The same site, whose frames the browser lets store things.
    )
    assert visitor.page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]
    for frame in visitor.frames:
        expect(frame.locator("nav")).to_be_hidden()
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")
    entries = visitor.page.evaluate("history.length")
    visitor.frame.evaluate("AudioContext = () => console.error('an embed made a sound'); undefined")
    visitor.tap(*COMPLETING)
    visitor.press("More", "Explain this move", "Back to the game", "More", "End this game")
    over = {"subject": "line.gameOver", "score": 5, "moves": 1, "aided": False}
    assert heard(visitor, "line.gameOver") == over
    assert visitor.page.evaluate("history.length") == entries
    assert "line:home:" not in visitor.stored()


@pytest.mark.parametrize("view", ["play", "lab", "teach"])
def test_the_snippet_works_and_the_height_it_asks_for_is_enough(visit, embed, view):
    teacher = visit("view=" + view)
    teacher.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); undefined")
    if view == "teach":
        teacher.press("9. Networks")
    teacher.press({"play": "More", "lab": "Share", "teach": "Hand out"}[view])
    teacher.press("Embed", "Copy")
    expect(teacher["#dialog-message"]).to_contain_text("press Ctrl+C")
    visitor = embed(teacher["#to-copy"].input_value())
    assert view == "teach" or visitor.board() == teacher.board()
    visitor.page.evaluate("""() => {
        const frame = document.querySelector("iframe");
        const fit = () => frame.height = heard.findLast((event) => event.height).height;
        addEventListener("message", fit);
        frame.scrollIntoView();
        frame.height = 100;
        fit();
    }""")
    visitor.frame.wait_for_function(
        "innerHeight > 300 && document.documentElement.scrollHeight <= innerHeight"
    )


VIEWS = [
    "seed=1",
    "view=lab",
    "view=lab&example=weight",
    "view=lab&mode=graph",
    "view=practice&item=1&seed=1&kinds=trap",
]


@pytest.mark.parametrize("width", [320, 900])
@pytest.mark.parametrize("address", VIEWS)
def test_an_embed_fits_its_snippet_and_leaves_scrolling_to_its_host(embed, site, address, width):
    height = 720 if "view" in address else 600
    source = f"{site}#{address}&embed=1&lang=vi"
    frame = f'<iframe src="{source}" width="{width}" height="{height}" style="border:0"></iframe>'
    visitor = embed(
        frame, name="127.0.0.1", viewport={"width": width + 16, "height": 760}, has_touch=True
    )
    page = visitor.page
    before = visitor.board()
    assert visitor.frame.evaluate("""() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const below = (e) => e.getBoundingClientRect().bottom > innerHeight;
        const lost = [...document.querySelectorAll("button, select")].filter(below);
        return [scrollWidth <= innerWidth, scrollHeight <= innerHeight, lost.length];
    }""") == [True, True, 0]
    page.evaluate("scrollTo(0, 9999)")
    bottom = page.evaluate("scrollY")
    visitor.swipe(visitor.centre((1, 1)), 0, 150)
    page.wait_for_function(f"scrollY < {bottom - 50}")
    assert visitor.board() == before


def test_an_embed_never_moves_its_host(embed, site):
    address = "seed=1&kinds=path&count=1"
    frame = (
        f'<iframe src="{site}#view=practice&embed=1&{address}" width="320" height="720"></iframe>'
    )
    visitor = embed(frame, viewport={"width": 340, "height": 300})
    visitor.page.evaluate("scrollTo(0, 1700)")
    exercise = begin(address).open_item(0).exercise
    visitor[".onward [data-action=item]"].dispatch_event("click")
    cells = [visitor.cell(exercise.board.cell(vertex)) for vertex in exercise.solution()]
    names = ("check", "go_on", "up", "hand_in", "save")
    for control in cells + [visitor[f"[data-action={name}]"].first for name in names]:
        control.dispatch_event("click")
    expect(visitor[".field-error"]).to_be_attached()
    visitor.page.wait_for_timeout(200)
    assert visitor.page.evaluate("scrollY") == 1700


def test_the_single_file_in_a_sandbox(embed, site):
    sandbox = 'sandbox="allow-scripts" allow="clipboard-write *" width="640" height="480"'
    visitor = embed(f'<iframe {sandbox} src="{site}line.html#embed=1&seed=1"></iframe>')
    visitor.play(Game(seed=1), 2)
    expect(visitor["#notice"]).to_contain_text("Not saving")
    visitor.follow("embed=1&view=practice&seed=1&kinds=path&count=1")
    exercise = Assignment({"kinds": "path"}).items[0].exercise(1)
    visitor.press("Begin")
    visitor.tap(*map(exercise.board.cell, exercise.solution()))
    visitor.press("Check")
    assert heard(visitor, "line.score")["score"] == 100
    visitor.press("Next", "Back to the list", "Hand in")
    visitor.type_in("[name=name]", "Minh")
    visitor.press("Copy as text")
    assert "Minh" in visitor["#to-copy"].input_value()
    assert "Minh" not in str(visitor.page.evaluate("heard")) + visitor.frame.url


# Browsers differ here, so each way is set up by hand. Safari's frames get a passing store.
FRAME_STORAGE = {
    "allowed": """const items = Object.create({
        getItem: (key) => items[key] ?? null, setItem: (key, text) => void (items[key] = text),
        removeItem: (key) => void delete items[key] });
        if (parent !== window) Object.defineProperty(window, "localStorage", { value: items });""",
    "refused": """if (parent !== window) Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("", "SecurityError"); } });""",
}


@pytest.mark.parametrize(
    ("storage", "warning"), [("allowed", "may not keep your work"), ("refused", "Not saving")]
)
def test_work_in_another_sites_frame_can_move_to_a_tab_of_its_own(embed, site, storage, warning):
    frame = f'<iframe src="{site}#embed=1&seed=5" width="400" height="600"></iframe>'
    visitor = embed(frame, script=FRAME_STORAGE[storage])
    game = Game(seed=5)
    expect(visitor["#notice"]).to_be_hidden()
    visitor.play(game, 3)
    expect(visitor["#notice"]).to_contain_text(warning)
    with visitor.page.context.expect_page() as opened:
        visitor.press("Open in its own tab")
    visitor.page = visitor.frame = opened.value
    visitor.page.wait_for_url(site + "#seed=5")
    visitor.reload()
    expect(visitor["nav"]).to_be_visible()
    assert visitor.board() == game.board


def test_the_single_file_is_not_promised_while_offline(visit):
    player = visit()
    player.press("More")
    player.page.context.set_offline(True)
    player.press("Download for offline")
    expect(player["#dialog-message"]).to_contain_text("You are offline")
    player.problems.clear()  # The browser reports the request that failed.
