"""Serves the page on this computer, built afresh whenever its source has changed."""

import errno
import os
import webbrowser
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from line.site.release import FULL_FILE, SINGLE_FILE, Release, media_type
from line.site.sources import PACKAGE, ROOT, Runtime, SiteError


def _source_stamp() -> tuple[int, ...]:
    paths = [*PACKAGE.rglob("*.*"), *ROOT.glob("*.*ml")]
    paths += [path for folder in ("assets", "lessons") for path in (ROOT / folder).rglob("*.*")]
    return tuple(path.stat().st_mtime_ns for path in paths if path.suffix != ".pyc")


@lru_cache(maxsize=1)
def _built(runtime: Runtime, _stamp: tuple[int, ...]) -> dict[str, bytes]:
    return Release(runtime, line_numbers=True).site(offline=False)


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port with no error.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, runtime: Runtime) -> None:
        self.runtime = runtime
        # Files of earlier builds stay, for tabs that are still open on them.
        self.files = dict(_built(runtime, _source_stamp()))
        super().__init__(("127.0.0.1", port), _Handler)

    def content(self, name: str) -> bytes | None:
        if name in (SINGLE_FILE, FULL_FILE):
            return Release(self.runtime).single_file(name == FULL_FILE)
        if name == "index.html":
            self.files |= _built(self.runtime, _source_stamp())
        return self.files.get(name)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.lstrip("/") or "index.html"
        try:
            content = self.server.content(name)
        except SiteError as error:  # Such as a mistake in a lesson that is being edited.
            self.send_error(500, explain=str(error))
            return
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        try:
            self.wfile.write(content)
        except ConnectionError:
            pass  # The tab was closed.

    def log_message(self, *_: object) -> None:
        """Log nothing, so that the page's address stays visible in the terminal."""


def serve(port: int, runtime: Runtime, open_browser: bool) -> None:
    try:
        server = Server(port, runtime)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SiteError(
            f"cannot listen on port {port}: {cause}; choose another with --port"
        ) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Line is at {address} (Ctrl+C stops it)", flush=True)
    with server:
        if open_browser:
            # In a thread, because some browsers are started in a way that waits for them.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
