"""The licences of all the third-party code in a build, gathered from the lock file."""

import json
from pathlib import Path
from typing import Any

from line.site.sources import ROOT, read

LOCK_FILE = "package-lock.json"
_TEXTS = ROOT / "assets" / "licences"
# Pyodide's package needs these under Node only.
_NOT_CARRIED = ("node_modules/ws", "node_modules/@types/emscripten")
# The interpreters' packages hold no licence, and hold more than the interpreter.
_INTERPRETERS = {
    "@micropython/micropython-webassembly-pyscript": ("micropython", "micropython-lib"),
    "pyodide": ("pyodide-source", "pyodide", "python"),
}
_INTRODUCTION = """Line is under the first licence below. It carries the other packages: PyScript
with those bundled inside it, MicroPython, Pyodide, the editor CodeMirror, and fflate.
line.html leaves out Pyodide and the editor, unless it was built to run on Pyodide.
PyScript and MicroPython have unused parts taken out, each marked "Changed for Line"."""


def packages() -> dict[str, Any]:
    """What the lock file says of each package that is carried, by its folder."""
    locked = json.loads(read(LOCK_FILE))["packages"]
    return {
        folder: about
        for folder, about in locked.items()
        if folder and folder not in _NOT_CARRIED and not about.get("dev")
    }


def paths() -> list[Path]:
    """The files in `node_modules` that `text` reads."""
    found = [ROOT / folder / "package.json" for folder in packages()]
    return found + [path for folder in packages() for path in _licence_files(folder)]


def text() -> str:
    titles = {read("LICENSE"): ["Line (MIT)"]}
    for folder, about in packages().items():
        name = folder.rpartition("node_modules/")[2]
        title = f"{name} {about['version']} ({about['license']})"
        titles.setdefault(_licence(folder, name, about), []).append(title)
    sections = [
        "".join(f"==== {title} ====\n" for title in sorted(set(names))) + "\n" + licence.strip()
        for licence, names in titles.items()
    ]
    return "\n\n\n".join([_INTRODUCTION, *sections]) + "\n"


def _licence_files(folder: str) -> list[Path]:
    return sorted((ROOT / folder).glob("LICENSE*"))


def _licence(folder: str, name: str, about: dict[str, Any]) -> str:
    files = _licence_files(folder) + [
        _TEXTS / f"{each}.txt" for each in _INTERPRETERS.get(name, ())
    ]
    # A package that only names its licence gets the standard text, under its author's name.
    files = files or [_TEXTS / f"{about['license'].lower()}.txt"]
    author = json.loads(read(f"{folder}/package.json")).get("author")
    licence = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    return licence.replace("{author}", str(author)).replace("{version}", about["version"])
