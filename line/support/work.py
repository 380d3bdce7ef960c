"""Long work is a generator. It yields wherever it may be paused, and returns its result.

What it yields is the share done, from 0 to 1, or None if it cannot tell. To cancel it, stop
asking for more. The page runs it in slices, with `web/platform/timing.py`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator, TypeAlias

if TYPE_CHECKING:
    from typing import TypeVar

    Outcome = TypeVar("Outcome")

Work: TypeAlias = "Generator[float | None, None, Outcome]"


def finish(work: Generator[object, None, Outcome]) -> Outcome:
    """Run the work to its end without pausing, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
