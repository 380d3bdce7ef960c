"""Firefox and WebKit, which Playwright cannot drive as systems ship them.

Each driver opens a page and runs scripts in it, which is all that the tests need.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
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


@contextmanager
def webkit(program, _profile):
    """By classic WebDriver, on a virtual screen."""
    wrappers = ["xvfb-run", "-a", "dbus-run-session"]
    with _running(lambda port: [*wrappers, program, f"--port={port}"]) as port:

        def call(path, **body):
            request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
            with urlopen(request, timeout=90) as reply:
                return json.load(reply)["value"]

        def run(url, script):
            call(f"/{session}/url", url=url)
            waiting = f"({script}).then(arguments[0], (error) => arguments[0](String(error)))"
            return call(f"/{session}/execute/async", script=waiting, args=[])

        session = call("", capabilities={})["sessionId"]
        yield run
