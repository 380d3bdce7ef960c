"""A plain static host, as GitHub Pages or a course site would be."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        unknown = path.endswith(self.server.unknown_types)
        return "application/octet-stream" if unknown else super().guess_type(path)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, unknown_types=(), handler=Handler):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=folder))
        self.folder = folder
        self.unknown_types = unknown_types
        self.url = f"http://127.0.0.1:{self.server_port}/"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        """A page that closes mid-request is no error."""

    def stop(self):
        self.shutdown()
        self.server_close()
