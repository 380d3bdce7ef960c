"""Compiles modules for MicroPython, so that a visitor's browser need not."""

import ast
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from line.site.sources import SiteError


def compiled(sources: dict[str, bytes], line_numbers: bool) -> dict[str, bytes]:
    level = "-O2" if line_numbers else "-O3"  # Both drop asserts.
    # Not in the pool: Python 3.11's parser fails now and then if threads share it.
    plain = [_without_types(source) for source in sources.values()]
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(sources, pool.map(partial(_compiled, level), sources, plain)))


@lru_cache(maxsize=1024)
def _compiled(level: str, name: str, source: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "module.py")
        path.write_bytes(source)
        command = [mpy_cross.mpy_cross, level, "-s", name, path]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SiteError(f"MicroPython cannot compile {name}: {done.stderr}")
        return path.with_suffix(".mpy").read_bytes()


@lru_cache(maxsize=1024)
def _without_types(source: bytes) -> bytes:
    """The source with its type-only imports and blocks blanked, so line numbers stay the same."""
    lines = source.split(b"\n")
    for node in ast.parse(source).body:
        is_import = isinstance(node, ast.ImportFrom) and node.module in ("__future__", "typing")
        if is_import or (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            for number in range(node.lineno - 1, node.end_lineno or 0):
                lines[number] = b""
    return b"\n".join(lines)
