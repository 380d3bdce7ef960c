"""Sorts the package's files into the parts that the page fetches."""

from __future__ import annotations

import json
from fnmatch import fnmatch

from line.site.sources import PACKAGE, ROOT, Runtime

# The first pattern that matches a file decides its part. Anything else is needed at the start.
_PATTERNS = {
    None: "line/site/* line/cli/* line/__main__.py",
    "start": """
        line/graph/__init__.py line/graph/store.py line/graph/bits.py
        line/search/__init__.py line/search/wave.py line/search/route.py
    """,
    "coach": "line/coach/* */coach.json line/web/play/coaching.py",
    "lab": "line/lab/* line/web/lab/* */lab.json */lab.css",
    "practice": "line/practice/* line/web/practice/* */practice.json */practice.css",
    "graphs": """
        line/graph/* line/search/* line/figure/* line/web/diagram.py line/web/picture.py
        */figure.json */diagram.css
    """,
    "dialogs": """
        line/web/dialogs/* line/web/play/replay.* line/web/transport.py
        line/saves/backup.py line/saves/statistics.py */dialog.json */dialogs.css
    """,
}
_LAZY_STYLES = ("dialogs", "diagram", "lab", "practice")


def part_of(name: str) -> str | None:
    for part, patterns in _PATTERNS.items():
        if any(fnmatch(name, pattern) for pattern in patterns.split()):
            return part
    return "start"


def collect(runtime: Runtime) -> dict[str, dict[str, str]]:
    """For each part, the text of each of its files."""
    paths = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for suffix in ("py", "json", "html")
        for path in PACKAGE.rglob(f"*.{suffix}")
    }
    styles = (ROOT / f"assets/css/{name}.css" for name in _LAZY_STYLES)
    paths |= {f"css/{path.name}": path for path in styles}
    if runtime.name == "micropython":
        paths |= {path.name: path for path in (ROOT / "assets/standins").glob("*.py")}
    parts: dict[str, dict[str, str]] = {}
    for name in sorted(paths):
        if part := part_of(name):
            parts.setdefault(part, {})[name] = paths[name].read_text(encoding="utf-8")
    return parts


def pack(files: dict[str, str]) -> bytes:
    return json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
