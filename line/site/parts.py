"""Sorts the package's files into the parts that the page fetches.

A part is all that a group of features needs, beyond what the page starts with. The few files that
two parts share are in both, since one request is quicker than several.
"""

from __future__ import annotations

import json

from line.site import lessons
from line.site.imports import files_for
from line.site.sources import PACKAGE, ROOT, Runtime
from line.web.features import FEATURES

START = "start"
FIRST_MODULE = "line.web.app"


def downloads() -> dict[str, set[str]]:
    """The names of the files that each download brings."""
    modules = {START: [FIRST_MODULE]}
    for download, module in FEATURES.values():
        modules.setdefault(download, []).append(module)
    needed = {
        download: {path.relative_to(PACKAGE.parent).as_posix() for path in files_for(names)}
        for download, names in modules.items()
    }
    return {name: files - needed[START] for name, files in needed.items()} | {START: needed[START]}


def collect(runtime: Runtime) -> dict[str, dict[str, str]]:
    """For each part, the text of its files."""
    parts = {
        part: {name: (PACKAGE.parent / name).read_text(encoding="utf-8") for name in sorted(names)}
        for part, names in sorted(downloads().items())
    }
    parts["learn"] |= lessons.files()
    if runtime.name == "micropython":
        for path in sorted((ROOT / "assets/standins").glob("*.py")):
            parts[START][path.name] = path.read_text(encoding="utf-8")
    return parts


def pack(files: dict[str, str]) -> bytes:
    return json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
