"""PyScript and an interpreter, as the page gets them."""

import re

from line.site.sources import Runtime, runtime_paths

# PyScript would run any Python that it found in what is drawn later.
_WATCHING = b".observe(t,{childList:!0,subtree:!0,attributes:!0})"
_NOT_WATCHING = b".disconnect(/* Changed for Line. */)"
# MicroPython is published with a debugging check that reads its table of functions at every call.
_TABLE_CHECK = b"assert(wasmTable.get(funcPtr)==func,"
_NO_CHECK = b"assert(/* Changed for Line. */true,"
# PyScript would unpack and compile its whole Python package at every start.
_PACKAGE = re.compile(rb'\{"__init__\.py":.*?("ffi\.py":".*?"),"flatted\.py":.*?workers\[name\]"\}')
_USED_PART = rb'{/* Changed for Line. */"__init__.py":"from js import document",\1}'


def trimmed_files(runtime: Runtime) -> dict[str, bytes]:
    """The runtime, without work that Line never needs and which would only cost time."""
    return {name: _trimmed(name, content) for name, content in whole_files(runtime).items()}


def whole_files(runtime: Runtime) -> dict[str, bytes]:
    """The runtime's files by name. `.mjs` becomes `.js`, which more hosts serve as JavaScript."""
    found = {}
    for path in runtime_paths(runtime):
        content = path.read_bytes()
        if path.suffix in (".js", ".mjs"):
            content = re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", content)
            content = content.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        found[path.name.replace(".mjs", ".js")] = content
    return found


def _trimmed(name: str, content: bytes) -> bytes:
    if name == "micropython.js":
        return content.replace(_TABLE_CHECK, _NO_CHECK)
    if name.startswith("core-"):
        return _PACKAGE.sub(_USED_PART, content.replace(_WATCHING, _NOT_WATCHING))
    return content
