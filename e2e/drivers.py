"""Firefox and WebKit, which Playwright cannot drive as systems ship them.

Each driver opens a page and runs scripts in it.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import websocket

QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@contextmanager
def _running(command_for):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    output = subprocess.DEVNULL
    process = subprocess.Popen(
        command_for(port), stdout=output, stderr=output, start_new_session=True
    )
    try:
        deadline = time.monotonic() + 90
        while process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as attempt:
                if attempt.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port
    finally:
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


@contextmanager
def firefox(program, profile):
    """By WebDriver BiDi."""
    settings = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in QUIET_FIREFOX.items()]
    (profile / "user.js").write_text("\n".join(settings))
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port"]
    with _running(lambda port: [program, *options, str(port)]) as port:
        link = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", 90, suppress_origin=True
        )

        def call(method, **params):
            link.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(link.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        def run(url, script):
            context = call("browsingContext.create", type="tab")["context"]
            call("browsingContext.navigate", context=context, url=url, wait="complete")
            outcome = call(
                "script.evaluate", expression=script, target={"context": context}, awaitPromise=True
            )
            assert outcome["type"] == "success", outcome
            return outcome["result"]["value"]

        call("session.new", capabilities={})
        yield run


class WebKit:
    """By classic WebDriver. Calling it runs a script, as with Firefox."""

    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self._call("", capabilities={})["sessionId"]
        self._call("/timeouts", implicit=60_000, script=85_000)

    def __call__(self, url, script):
        self.open(url)
        return self.evaluate(script)

    def open(self, url):
        self._call("/url", url=url)
        # On a busy machine the driver can answer while the page before is still on show.
        deadline = time.monotonic() + 30
        page = url.partition("#")[0]
        while not self._call("/execute/sync", script="return document.URL", args=[]).startswith(
            page
        ):
            assert time.monotonic() < deadline, f"WebKit did not open {url}"
            time.sleep(0.05)

    def evaluate(self, promise):
        waiting = f"({promise}).then(arguments[0], (error) => arguments[0](String(error)))"
        return self._call("/execute/async", script=waiting, args=[])

    def click(self, selector):
        """As a person would, which the clipboard and downloads insist on."""
        self._call(f"/element/{self._find(selector)}/click")

    def type(self, selector, text):
        self._call(f"/element/{self._find(selector)}/value", text=text)

    def _find(self, selector):
        (element,) = self._call("/element", using="css selector", value=selector).values()
        return element

    def _call(self, path, **body):
        request = Request(self._address + path, json.dumps(body).encode())
        try:
            with urlopen(request, timeout=90) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(f"WebKit answered {path} with {error.read().decode()}") from None


@contextmanager
def webkit(program, profile):
    """On a virtual screen, with `profile` as the home folder."""
    # The screen has no graphics card, and compositing without one is slow.
    settings = [f"HOME={profile}", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]
    wrappers = ["env", *settings, "xvfb-run", "-a", "dbus-run-session"]
    with _running(lambda port: [*wrappers, program, f"--port={port}"]) as port:
        yield WebKit(port)
