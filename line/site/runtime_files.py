"""PyScript and an interpreter, as the page gets them."""

from __future__ import annotations

import re

from line.site.sources import Runtime, runtime_paths

# PyScript would search all that is ever drawn for more Python to run.
_WATCHING = b".observe(t,{childList:!0,subtree:!0,attributes:!0})"
_NOT_WATCHING = b".disconnect(/* Changed for Line. */)"
# It would also unpack and compile its whole Python package at every start.
_PACKAGE = re.compile(rb'\{"__init__\.py":.*?("ffi\.py":".*?"),"flatted\.py":.*?workers\[name\]"\}')
_USED_PART = rb'{/* Changed for Line. */"__init__.py":"from js import document",\1}'


def trimmed_files(runtime: Runtime) -> dict[str, bytes]:
    """Without the parts of PyScript that Line never uses, and which would only cost time."""
    return {
        name: _trimmed(content) if name.startswith("core-") else content
        for name, content in whole_files(runtime).items()
    }


def whole_files(runtime: Runtime) -> dict[str, bytes]:
    """`.mjs` becomes `.js`, because many hosts do not know that the first is JavaScript."""
    found = {}
    for path in runtime_paths(runtime):
        content = path.read_bytes()
        if path.suffix in (".js", ".mjs"):
            content = re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", content)
            content = content.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        found[path.name.replace(".mjs", ".js")] = content
    return found


def _trimmed(core: bytes) -> bytes:
    return _PACKAGE.sub(_USED_PART, core.replace(_WATCHING, _NOT_WATCHING))
