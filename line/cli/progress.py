"""Shows the progress of long work on a terminal."""

from __future__ import annotations

import sys
from time import monotonic
from typing import TypeVar

from line.support.work import Work

Outcome = TypeVar("Outcome")

QUIET_SECONDS = 2.0
SECONDS_BETWEEN = 0.2


def show_progress(work: Work[Outcome], doing: str) -> Work[Outcome]:
    """Wrap `work`, so that a line on stderr shows its progress once it has taken two seconds."""
    if not sys.stderr.isatty():
        return (yield from work)
    due = monotonic() + QUIET_SECONDS
    line = ""
    try:
        while True:
            share = next(work)
            if monotonic() > due:
                due = monotonic() + SECONDS_BETWEEN
                line = f"{doing}: {share or 0:4.0%}"
                print("\r" + line, end="", file=sys.stderr, flush=True)
            yield share
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
    finally:
        if line:
            print("\r" + " " * len(line) + "\r", end="", file=sys.stderr, flush=True)
