"""The runner as a process of its own, for the command."""

from __future__ import annotations

import _thread
import json
import os
import signal
import site
import sys
from threading import Timer

from .run import handle

MAX_MEMORY = 512 << 20


def serve() -> None:
    """Answer a request on each line of standard input.

    It uses copies of the pipes, so that the student's program cannot disturb them by accident.
    """
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    site.setquit()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for number in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
        for line in requests:
            alarm = Timer(json.loads(line)["seconds"], _thread.interrupt_main)
            alarm.start()
            reply = handle(line.decode())
            alarm.cancel()
            replies.write(reply.encode(errors="replace") + b"\n")
            replies.flush()
