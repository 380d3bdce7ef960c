from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.hosting import Host
from e2e.visitor import Visitor
from line.cli.main import main
from tools.browsers import launch

expect.set_options(timeout=30_000)
# The page then loads nothing ahead, so what it has fetched does not depend on a test's speed.
SAVES_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, prefer_shell=True)


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("host"))
    yield host
    host.stop()


@pytest.fixture(scope="session")
def built(host):
    """Builds for a runtime when first asked, and gives the build's folder on the host."""

    @cache
    def build(runtime):
        main(["build", "--out", str(host.folder / runtime), "--runtime", runtime])
        return host.folder / runtime

    return build


@pytest.fixture
def runtime():
    return "micropython"


@pytest.fixture
def site(host, built, runtime):
    return f"{host.url}{built(runtime).name}/site/"


@pytest.fixture
def visit(browser, site):
    """Opens a page in a new browser profile. Any error or outside request fails the test."""
    visitors = []

    def visit(address="", url=site, wait=True, loads_ahead=False, **options):
        context = browser.new_context(**({"service_workers": "block"} | options))
        context.set_default_timeout(20_000)
        if not loads_ahead:
            context.add_init_script(SAVES_DATA)
        visitors.append(Visitor(context, url, address, wait))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []


@pytest.fixture
def embed(visit, host, tmp_path):
    """Opens a page of another origin, with these frames far below an input that has the focus."""
    course = Host(tmp_path)

    def embed(*frames, name="localhost", script="", **options):
        (tmp_path / "index.html").write_text(
            '<link rel="icon" href="data:,"><input autofocus><div style="height:1500px"></div>'
            "<script>heard = []; onmessage = (event) => heard.push(event.data)</script>"
        )
        visitor = visit(url=course.url.replace("127.0.0.1", name), wait=False, **options)
        visitor.page.add_init_script(script)
        visitor.allowed.append(host.url)
        visitor.page.evaluate(
            "(html) => document.body.insertAdjacentHTML('beforeend', html)", "".join(frames)
        )
        ready = f"heard.filter((event) => event.subject === 'line.ready').length === {len(frames)}"
        visitor.page.wait_for_function(ready)
        visitor.frames = [
            each.content_frame() for each in visitor.page.query_selector_all("iframe")
        ]
        visitor.frame = visitor.frames[0]
        return visitor

    yield embed
    course.stop()
