"""Spares MicroPython needless work. It runs before PyScript imports its own package."""

import gc
import sys

if sys.implementation.name == "micropython":
    # By default it goes through the whole heap after every 16 KB, which is after every move.
    gc.threshold(4_000_000)  # type: ignore[attr-defined]


class _Unused:
    def __getattr__(self, name: str) -> None:
        return None


# PyScript would compile these. Line needs only `pyscript.document` and `pyscript.ffi`.
for _name in ("display", "events", "fetch", "storage", "websocket", "workers"):
    sys.modules["pyscript." + _name] = _Unused()  # type: ignore[assignment]
