"""Where the page's files and its runtimes are: in the installed package, or in a checkout."""

from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_INSTALLED = PACKAGE / "site" / "page"
# The wheel keeps the checkout's layout, under the package.
ROOT = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parent

PYSCRIPT = "node_modules/@pyscript/core"
ZIP_LIBRARY = "node_modules/fflate/umd/index.js"
PYSCRIPT_FILES = ("dist/core.js", "dist/core-*.js", "dist/error-*.js")


class SiteError(Exception):
    """Something that stops a build or the server, said in one line."""


@dataclass(frozen=True)
class Runtime:
    name: str
    script_type: str
    folder: str
    files: tuple[str, ...]


RUNTIMES = {
    "micropython": Runtime(
        "micropython",
        "mpy",
        "node_modules/@micropython/micropython-webassembly-pyscript",
        ("micropython.mjs", "micropython.wasm"),
    ),
    "pyodide": Runtime(
        "pyodide",
        "py",
        "node_modules/pyodide",
        (
            "pyodide.mjs",
            "pyodide.asm.mjs",
            "pyodide.asm.wasm",
            "pyodide-lock.json",
            "python_stdlib.zip",
        ),
    ),
}


def runtime_paths(runtime: Runtime) -> list[Path]:
    """PyScript's files and the interpreter's."""
    patterns = [f"{PYSCRIPT}/{pattern}" for pattern in PYSCRIPT_FILES]
    patterns += [f"{runtime.folder}/{name}" for name in runtime.files]
    found = [sorted(ROOT.glob(pattern)) for pattern in patterns]
    if not all(found):
        raise SiteError(f"the runtime is missing: run `npm ci` in {ROOT}")
    return [path for paths in found for path in paths]


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")
