"""A browser, and a host that compresses as GitHub Pages does, serving Line and a bare page."""

import gzip
import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from line.site.release import Release, media_type
from line.site.runtime_files import whole_files
from line.site.sources import RUNTIMES, Runtime, read
from tools.browsers import launch

WATCH = """window.ready = new Promise((done) => new MutationObserver(() => done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }))"""


def bare_page(runtime: Runtime) -> bytes:
    """The least that starts PyScript as it is published, with the same plugins off."""
    settings = tomllib.loads(read("pyscript.toml"))
    own = settings | {"interpreter": f"./bare/{runtime.name}.js"}
    kind = runtime.script_type
    other = "py" if kind == "mpy" else "mpy"
    return f"""<!doctype html><link rel="icon" href="data:,">
<script type="module" src="bare/core.js"></script>
<{other}-config>{json.dumps(settings)}</{other}-config>
<script type="{kind}" config='{json.dumps(own)}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>""".encode()


class Stage:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.files: dict[str, bytes] = {}
        for name, runtime in RUNTIMES.items():
            site = Release(runtime).site() | {"bare.html": bare_page(runtime)}
            site |= {"bare/" + path: content for path, content in whole_files(runtime).items()}
            self.files |= {f"/{name}/{path}": gzip.compress(site[path], 6) for path in site}
        files = self.files

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                if self.path not in files:
                    self.send_error(404)
                    return
                self.send_response(200)
                self.send_header("Content-Type", media_type(self.path))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(files[self.path])))
                self.end_headers()
                self.wfile.write(files[self.path])

            def log_message(self, *_: object) -> None:
                pass

        ThreadingHTTPServer.request_queue_size = 64
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        Thread(target=self.server.serve_forever, daemon=True).start()

    @contextmanager
    def cold(
        self,
        url: str,
        slowdown: int = 1,
        megabits: int = 0,
        stored: dict[str, str] | None = None,
        screen: dict[str, Any] | None = None,
    ) -> Iterator[Page]:
        """A page in a new profile, once it is ready."""
        items: Any = [{"name": name, "value": value} for name, value in (stored or {}).items()]
        state: Any = {"cookies": [], "origins": [{"origin": self.url, "localStorage": items}]}
        with self.browser.new_context(
            service_workers="block", storage_state=state if stored else None, **(screen or {})
        ) as context:
            page = context.new_page()
            page.add_init_script(WATCH)
            session = context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            if megabits:
                speed = megabits * 125_000
                link = {"latency": 60, "downloadThroughput": speed, "uploadThroughput": speed}
                session.send("Network.enable")
                session.send("Network.emulateNetworkConditions", link | {"offline": False})
            page.wait_for_timeout(400)  # Making a profile keeps the processor busy for a moment.
            page.goto(url if ":" in url[:6] else self.url + url, timeout=120_000)
            page.evaluate("ready")
            yield page


@contextmanager
def stage() -> Iterator[Stage]:
    with sync_playwright() as playwright:
        yield Stage(launch(playwright))
