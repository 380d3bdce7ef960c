"""Runs before PyScript imports its own package, which compiles six modules that Line never uses.

Empty ones take their places. Line needs only `pyscript.document` and `pyscript.ffi`.
"""

import sys


class _Unused:
    def __getattr__(self, name: str) -> None:
        return None


for _name in ("display", "events", "fetch", "storage", "websocket", "workers"):
    sys.modules["pyscript." + _name] = _Unused()  # type: ignore[assignment]
